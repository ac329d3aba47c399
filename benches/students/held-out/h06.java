import java.util.*;

public class Main {
    int nl, nr, nc;
    boolean[][][] free;
    Deque<int[]> work = new ArrayDeque<>();

    void offer(int l, int r, int c, int t) {
        if (l >= 0 && l < nl && r >= 0 && r < nr && c >= 0 && c < nc && free[l][r][c]) {
            free[l][r][c] = false;
            work.addLast(new int[]{l, r, c, t});
        }
    }

    String solve(Scanner sc) {
        free = new boolean[nl][nr][nc];
        int[] end = {-1, -1, -1};
        for (int l = 0; l < nl; l++) {
            for (int r = 0; r < nr; r++) {
                char[] row = sc.nextLine().toCharArray();
                for (int c = 0; c < row.length; c++) {
                    free[l][r][c] = row[c] != '#';
                    if (row[c] == 'S') offer(l, r, c, 0);
                    if (row[c] == 'E') end = new int[]{l, r, c};
                }
            }
            sc.nextLine();
        }
        while (!work.isEmpty()) {
            int[] w = work.removeFirst();
            if (w[0] == end[0] && w[1] == end[1] && w[2] == end[2])
                return String.format("Escaped in %d minute(s).", w[3]);
            for (int s = -1; s < 2; s += 2) {
                offer(w[0] + s, w[1], w[2], w[3] + 1);
                offer(w[0], w[1] + s, w[2], w[3] + 1);
                offer(w[0], w[1], w[2] + s, w[3] + 1);
            }
        }
        return "Trapped!";
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            Main m = new Main();
            m.nl = sc.nextInt();
            m.nr = sc.nextInt();
            m.nc = sc.nextInt();
            if (m.nl == 0) break;
            System.out.println(m.solve(sc));
        }
    }
}
