import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static class Room {
        char type;
        int dist = -1;
        int i, j, k;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        StringBuilder sb = new StringBuilder();
        for (int a = sc.nextInt(); a != 0; a = sc.nextInt()) {
            int b = sc.nextInt(), c = sc.nextInt();
            Room[][][] rooms = new Room[a + 2][b + 2][c + 2];
            ArrayDeque<Room> dq = new ArrayDeque<>();
            Room exit = null;
            for (int i = 1; i <= a; i++)
                for (int j = 1; j <= b; j++) {
                    String s = sc.next();
                    for (int k = 1; k <= c; k++) {
                        Room r = rooms[i][j][k] = new Room();
                        r.type = s.charAt(k - 1);
                        r.i = i; r.j = j; r.k = k;
                        if (r.type == 'S') { r.dist = 0; dq.add(r); }
                        if (r.type == 'E') exit = r;
                    }
                }
            while (!dq.isEmpty()) {
                Room r = dq.remove();
                Room[] near = {rooms[r.i - 1][r.j][r.k], rooms[r.i + 1][r.j][r.k], rooms[r.i][r.j - 1][r.k],
                        rooms[r.i][r.j + 1][r.k], rooms[r.i][r.j][r.k - 1], rooms[r.i][r.j][r.k + 1]};
                for (Room n : near)
                    if (n != null && n.type != '#' && n.dist < 0) {
                        n.dist = r.dist + 1;
                        dq.add(n);
                    }
            }
            if (exit.dist < 0) sb.append("Trapped!");
            else sb.append("Escaped in ").append(exit.dist).append(" minute(s).\n");
        }
        System.out.print(sb);
    }
}
