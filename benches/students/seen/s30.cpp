#include <cstdio>
#include <bitset>
#include <queue>

static std::bitset<32768> walkable;
static unsigned char minutes[32768];

static int nextCell() {
    int ch;
    do ch = getchar(); while (ch == '\n' || ch == '\r' || ch == ' ');
    return ch;
}

int main() {
    int l, r, c;
    while (std::scanf("%d %d %d", &l, &r, &c) == 3 && l) {
        walkable.reset();
        int from = 0, to = 0;
        for (int i = 1; i <= l; ++i)
            for (int j = 1; j <= r; ++j)
                for (int k = 1; k <= c; ++k) {
                    int code = i << 10 | j << 5 | k;
                    switch (nextCell()) {
                    case 'S': from = code; break;
                    case 'E': to = code; walkable.set(code); break;
                    case '.': walkable.set(code); break;
                    }
                }
        std::queue<int> q;
        q.push(from);
        minutes[from] = 0;
        while (!q.empty() && walkable[to]) {
            int u = q.front();
            q.pop();
            for (int shift = 0; shift <= 10; shift += 5)
                for (int v : {u - (1 << shift), u + (1 << shift)})
                    if (walkable[v]) {
                        walkable.reset(v);
                        minutes[v] = minutes[u] + 1;
                        q.push(v);
                    }
        }
        if (walkable[to]) std::puts("Trapped!");
        else std::printf("Escaped in %d minute(s).\n", minutes[to]);
    }
}
