#include <stdio.h>
#include <queue>
#include <tuple>
using namespace std;

char s[40][40][40];
int h, n, m;

int search(int a, int b, int c) {
    queue<tuple<int, int, int, int>> q;
    q.emplace(a, b, c, 0);
    while (!q.empty()) {
        int t;
        tie(a, b, c, t) = q.front();
        q.pop();
        if (a < 0 || b < 0 || c < 0 || a >= h || b >= n || c >= m) continue;
        if (s[a][b][c] == '#') continue;
        if (s[a][b][c] == 'E') return t;
        s[a][b][c] = '#';
        for (int d = -1; d <= 1; d += 2) {
            q.emplace(a + d, b, c, t + 1);
            q.emplace(a, b + d, c, t + 1);
            q.emplace(a, b, c + d, t + 1);
        }
    }
}

int main() {
    while (scanf("%d %d %d", &h, &n, &m) != EOF && h) {
        for (int i = 0; i < h * n; i++) scanf("%s", s[i / n][i % n]);
        int res = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < n; j++)
                for (int k = 0; k < m; k++)
                    if (s[i][j][k] == 'S') res = search(i, j, k);
        if (res > 0) printf("Escaped in %d minute(s).\n", res);
        else printf("Trapped!\n");
    }
    return 0;
}
