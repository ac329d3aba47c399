import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

/** A solution for the tests to change. */
public final class Search {
    private static final int[] MOVES = {1, -1, 32, -32, 1024, -1024};

    private static String explore(Map<Integer, Character> cells, int start) {
        Queue<int[]> waiting = new ArrayDeque<>();
        for (int[] visit = {start, 0}; visit != null; visit = waiting.poll()) {
            for (int by : MOVES) {
                char symbol = cells.getOrDefault(visit[0] + by, '#');
                cells.remove(visit[0] + by);
                if (symbol == 'E') return "Escaped in " + (visit[1] + 1) + " minute(s).";
                if (symbol == '.') waiting.add(new int[] {visit[0] + by, visit[1] + 1});
            }
        }
        return "Trapped!";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int levels = in.nextInt(); levels > 0; levels = in.nextInt()) {
            int rows = in.nextInt(), columns = in.nextInt(), start = 0;
            Map<Integer, Character> cells = new HashMap<>();
            for (int row = 0; row < levels * rows; row++) {
                String line = in.next();
                int first = row / rows * 1024 + row % rows * 32;
                for (int column = 0; column < columns; column++) cells.put(first + column, line.charAt(column));
                if (line.contains("S")) start = first + line.indexOf('S');
            }
            System.out.println(explore(cells, start));
        }
    }
}
