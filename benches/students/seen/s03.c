#include <stdio.h>
#include <string.h>
#define LEN 31
char g[30][30][LEN];
int d[30][30][30];
int qa[27005], qb[27005], qc[27005];
int mv[6][3] = {{0,0,1},{0,0,-1},{0,1,0},{0,-1,0},{1,0,0},{-1,0,0}};
int main(void) {
    char line[LEN];
    int l, r, c, i, j, k;
    while (fgets(line, LEN, stdin)) {
        int h = 0, t = 0, ans = 0;
        if (sscanf(line, "%d %d %d", &l, &r, &c) != 3) continue;
        if (l == 0) break;
        memset(d, 0, sizeof d);
        for (i = 0; i < l; i++) {
            for (j = 0; j < r; j++) {
                fgets(g[i][j], LEN, stdin);
                for (k = 0; k < c; k++)
                    if (g[i][j][k] == 'S') {
                        qa[t] = i; qb[t] = j; qc[t] = k; t++;
                    }
            }
            fgets(line, LEN, stdin);
        }
        for (; h < t && !ans; h++) {
            for (i = 0; i < 6; i++) {
                int a = qa[h] + mv[i][0], b = qb[h] + mv[i][1], e = qc[h] + mv[i][2];
                if (a < 0 || a >= l || b < 0 || b >= r || e < 0 || e >= c) continue;
                if (g[a][b][e] == 'E') ans = d[qa[h]][qb[h]][qc[h]] + 1;
                if (g[a][b][e] == '.' && !d[a][b][e]) {
                    d[a][b][e] = d[qa[h]][qb[h]][qc[h]] + 1;
                    qa[t] = a; qb[t] = b; qc[t] = e; t++;
                }
            }
        }
        if (ans) printf("Escaped in %d minute(s).\n", ans);
        else puts("Trapped!");
    }
    return 0;
}
