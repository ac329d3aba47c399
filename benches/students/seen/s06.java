import java.util.*;

public class Main {
    static int[][] DIR = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, -1, 0}, {0, 0, -1}};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (in.hasNextInt()) {
            int l = in.nextInt(), r = in.nextInt(), c = in.nextInt();
            if (l == 0) break;
            char[][][] map = new char[l][r][];
            Queue<int[]> q = new LinkedList<>();
            for (int i = 0; i < l; i++) {
                for (int j = 0; j < r; j++) {
                    String s = in.next();
                    map[i][j] = s.toCharArray();
                    if (s.contains("S")) q.add(new int[]{i, j, s.indexOf('S'), 0});
                }
            }
            int ans = -1;
            while (!q.isEmpty() && ans < 0) {
                int[] p = q.poll();
                for (int[] d : DIR) {
                    int x = p[0] + d[0], y = p[1] + d[1], z = p[2] + d[2];
                    if (x < 0 || y < 0 || z < 0 || x >= l || y >= r || z >= c) continue;
                    if (map[x][y][z] == 'E') ans = p[3] + 1;
                    if (map[x][y][z] == '.') {
                        map[x][y][z] = '#';
                        q.add(new int[]{x, y, z, p[3] + 1});
                    }
                }
            }
            System.out.println(ans < 0 ? "Trapped!" : "Escaped in " + ans + " minute(s).");
        }
    }
}
