// Wrong: with a stack for a queue, the first route found need not be the shortest.
#include <cstdio>
#include <cstring>
#include <stack>
#include <utility>

static char cells[32 * 32 * 32 + 32];

int main() {
    for (int L, R, C; scanf("%d%d%d", &L, &R, &C) == 3 && L;) {
        memset(cells, 0, sizeof cells);
        for (int row = 0; row < L * R; row++)
            if (scanf("%30s", cells + (row / R + 1) * 1024 + row % R * 32) != 1) return 1;
        std::stack<std::pair<char *, int>> todo;
        todo.push({static_cast<char *>(memchr(cells, 'S', sizeof cells)), 0});
        int found = 0;
        while (!todo.empty() && !found) {
            const auto [at, minutes] = todo.top();
            todo.pop();
            for (char *next : {at - 1024, at - 32, at - 1, at + 1, at + 32, at + 1024}) {
                if (*next == 'E') found = minutes + 1;
                if (*next == '.') todo.push({next, minutes + 1});
                *next = '#';
            }
        }
        found ? printf("Escaped in %d minute(s).\n", found) : puts("Trapped!");
    }
}
