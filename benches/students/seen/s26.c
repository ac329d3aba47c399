#include <stdio.h>
#define BIG 1000000
int d[32][32][32];
char g[32][32][32];
int changed;

void relax(int i, int j, int k)
{
    int m = d[i - 1][j][k];
    if (g[i][j][k] == '#') return;
    if (d[i + 1][j][k] < m) m = d[i + 1][j][k];
    if (d[i][j - 1][k] < m) m = d[i][j - 1][k];
    if (d[i][j + 1][k] < m) m = d[i][j + 1][k];
    if (d[i][j][k - 1] < m) m = d[i][j][k - 1];
    if (d[i][j][k + 1] < m) m = d[i][j][k + 1];
    if (m + 1 < d[i][j][k]) {
        d[i][j][k] = m + 1;
        changed = 1;
    }
}

int main()
{
    int L, R, C, i, j, k, pass, x = 0, y = 0, z = 0;
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L) {
        for (i = 0; i <= L + 1; i++)
            for (j = 0; j <= R + 1; j++)
                for (k = 0; k <= C + 1; k++)
                    d[i][j][k] = BIG;
        for (i = 1; i <= L; i++)
            for (j = 1; j <= R; j++)
                for (k = 1; k <= C; k++) {
                    scanf(" %c", &g[i][j][k]);
                    if (g[i][j][k] == 'S') d[i][j][k] = 0;
                    if (g[i][j][k] == 'E') x = i, y = j, z = k;
                }
        changed = 1;
        for (pass = 0; pass < 2 && changed; pass++) {
            changed = 0;
            for (i = 1; i <= L; i++)
                for (j = 1; j <= R; j++)
                    for (k = 1; k <= C; k++)
                        relax(i, j, k);
            for (i = L; i; i--)
                for (j = R; j; j--)
                    for (k = C; k; k--)
                        relax(i, j, k);
        }
        if (d[x][y][z] < BIG) printf("Escaped in %d minute(s).\n", d[x][y][z]);
        else printf("Trapped!\n");
    }
    return 0;
}
