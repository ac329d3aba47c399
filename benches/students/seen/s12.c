#include <stdio.h>

int w[32][32][32];
int L, R, C;
int list[27010], cnt;

void mark(int i, int j, int k, int v)
{
    if (i < 0 || j < 0 || k < 0 || i == L || j == R || k == C) return;
    if (w[i][j][k] != -1) return;
    w[i][j][k] = v;
    list[cnt++] = i * 10000 + j * 100 + k;
}

int main()
{
    int i, j, k, p, ch;
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L + R + C) {
        int s = 0, e = 0;
        getchar();
        for (i = 0; i < L; i++) {
            for (j = 0; j < R; j++) {
                for (k = 0; k < C; k++) {
                    ch = getchar();
                    w[i][j][k] = ch == '#' ? -2 : -1;
                    if (ch == 'S') s = i * 10000 + j * 100 + k;
                    if (ch == 'E') e = i * 10000 + j * 100 + k;
                }
                getchar();
            }
        }
        cnt = 0;
        mark(s / 10000, s / 100 % 100, s % 100, 0);
        for (p = 0; p < cnt; p++) {
            int v;
            i = list[p] / 10000; j = list[p] / 100 % 100; k = list[p] % 100;
            v = w[i][j][k] + 1;
            mark(i + 1, j, k, v); mark(i - 1, j, k, v);
            mark(i, j + 1, k, v); mark(i, j - 1, k, v);
            mark(i, j, k + 1, v); mark(i, j, k - 1, v);
        }
        p = w[e / 10000][e / 100 % 100][e % 100];
        if (p < 0) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", p);
    }
    return 0;
}
