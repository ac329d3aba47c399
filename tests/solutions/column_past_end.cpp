// Wrong: `x > C` lets the search walk along the zero bytes that end the rows. It passes the sample.
#include <cstdio>
#include <cstring>
#include <vector>

struct Visit { int z, y, x, minutes; };
static char grid[30][30][32];

int main() {
    for (int L, R, C; scanf("%d%d%d", &L, &R, &C) == 3 && L;) {
        std::vector<Visit> queue;
        for (int row = 0; row < L * R; row++) {
            char *line = grid[row / R][row % R];
            if (scanf("%30s", line) != 1) return 1;
            if (const char *start = strchr(line, 'S')) queue.push_back({row / R, row % R, int(start - line), 0});
        }
        int answer = 0;
        for (size_t head = 0; head < queue.size() && !answer; head++) {
            const auto [z, y, x, minutes] = queue[head];
            if (z < 0 || y < 0 || x < 0 || z >= L || y >= R || x > C || grid[z][y][x] == '#') continue;
            if (grid[z][y][x] == 'E') answer = minutes;
            grid[z][y][x] = '#';
            for (int by : {-1, 1})
                queue.insert(queue.end(), {{z + by, y, x, minutes + 1}, {z, y + by, x, minutes + 1}, {z, y, x + by, minutes + 1}});
        }
        if (answer) printf("Escaped in %d minute(s).\n", answer);
        else puts("Trapped!");
    }
}
