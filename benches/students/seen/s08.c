#include <stdio.h>
#include <string.h>

struct cell { int f, r, c, n; };
struct cell que[10000];
char map[32][32][32];
int head, tail;

void put(int f, int r, int c, int n)
{
    if (map[f][r][c] == 0 || map[f][r][c] == '#')
        return;
    map[f][r][c] = '#';
    que[tail].f = f;
    que[tail].r = r;
    que[tail].c = c;
    que[tail].n = n;
    tail++;
}

int main()
{
    int F, R, C, i, j, k, ef = 0, er = 0, ec = 0;
    while (scanf("%d %d %d", &F, &R, &C) == 3 && F > 0) {
        memset(map, 0, sizeof(map));
        head = tail = 0;
        for (i = 1; i <= F; i++)
            for (j = 1; j <= R; j++) {
                scanf("%s", &map[i][j][1]);
                for (k = 1; k <= C; k++) {
                    if (map[i][j][k] == 'E') { ef = i; er = j; ec = k; }
                    if (map[i][j][k] == 'S') put(i, j, k, 0);
                }
            }
        while (head < tail) {
            struct cell u = que[head];
            if (u.f == ef && u.r == er && u.c == ec)
                break;
            head++;
            put(u.f - 1, u.r, u.c, u.n + 1);
            put(u.f + 1, u.r, u.c, u.n + 1);
            put(u.f, u.r - 1, u.c, u.n + 1);
            put(u.f, u.r + 1, u.c, u.n + 1);
            put(u.f, u.r, u.c - 1, u.n + 1);
            put(u.f, u.r, u.c + 1, u.n + 1);
        }
        if (head < tail)
            printf("Escaped in %d minute(s).\n", que[head].n);
        else
            printf("Trapped!\n");
    }
    return 0;
}
