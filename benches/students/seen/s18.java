import java.io.*;
import java.util.*;

public class Main {
    static int answer = -1;
    static HashMap<Integer, Character> cells = new HashMap<>();

    static void bfs(int start) {
        ArrayList<Integer> layer = new ArrayList<>();
        layer.add(start);
        for (int time = 1; !layer.isEmpty(); time++) {
            ArrayList<Integer> next = new ArrayList<>();
            for (int p : layer) {
                for (int d : new int[]{1, -1, 50, -50, 2500, -2500}) {
                    Character ch = cells.remove(p + d);
                    if (ch == null || ch == '#') continue;
                    if (ch == 'E') {
                        answer = time;
                        return;
                    }
                    next.add(p + d);
                }
            }
            layer = next;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            String[] t = br.readLine().trim().split("\\s+");
            int l = Integer.parseInt(t[0]), r = Integer.parseInt(t[1]), c = Integer.parseInt(t[2]);
            if (l == 0) return;
            cells.clear();
            int start = 0;
            for (int i = 0; i < l; i++) {
                for (int j = 0; j < r; j++) {
                    String row = br.readLine();
                    for (int k = 0; k < c; k++) {
                        if (row.charAt(k) == 'S') start = i * 2500 + j * 50 + k;
                        else cells.put(i * 2500 + j * 50 + k, row.charAt(k));
                    }
                }
                br.readLine();
            }
            bfs(start);
            if (answer == -1) System.out.println("Trapped!");
            else System.out.println("Escaped in " + answer + " minute(s).");
        }
    }
}
