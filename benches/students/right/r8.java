import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static final int[] DL = {0, 0, 0, 0, -1, 1};
    static final int[] DR = {0, 0, -1, 1, 0, 0};
    static final int[] DC = {-1, 1, 0, 0, 0, 0};

    static int solve(String[][] map, int[] start, int levels, int rows, int cols) {
        boolean[][][] seen = new boolean[levels][rows][cols];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.addLast(start);
        seen[start[0]][start[1]][start[2]] = true;
        while (!queue.isEmpty()) {
            int[] cur = queue.pollFirst();
            if (map[cur[0]][cur[1]].charAt(cur[2]) == 'E') {
                return cur[3];
            }
            for (int d = 0; d < 6; d++) {
                int l = cur[0] + DL[d];
                int r = cur[1] + DR[d];
                int c = cur[2] + DC[d];
                if (l < 0 || l >= levels || r < 0 || r >= rows || c < 0 || c >= cols) {
                    continue;
                }
                if (!seen[l][r][c] && map[l][r].charAt(c) != '#') {
                    seen[l][r][c] = true;
                    queue.addLast(new int[] {l, r, c, cur[3] + 1});
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int levels = in.nextInt();
            int rows = in.nextInt();
            int cols = in.nextInt();
            if (levels == 0) {
                break;
            }
            String[][] map = new String[levels][rows];
            int[] start = null;
            for (int i = 0; i < levels; i++) {
                for (int j = 0; j < rows; j++) {
                    map[i][j] = in.next();
                    int k = map[i][j].indexOf('S');
                    if (k >= 0) {
                        start = new int[] {i, j, k, 0};
                    }
                }
            }
            int time = solve(map, start, levels, rows, cols);
            if (time == -1) {
                System.out.println("Trapped!");
            } else {
                System.out.println("Escaped in " + time + " minute(s).");
            }
        }
    }
}
