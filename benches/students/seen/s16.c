#include <stdio.h>
#include <string.h>

char m[40000];
int cur[27000], nxt[27000];
int step[] = {1, -1, 33, -33, 1089, -1089};

int main(void)
{
    int l, r, c;
    freopen("out.txt", "w", stdout);
    while (scanf("%d%d%d", &l, &r, &c) == 3 && l) {
        int n = 1, t = 0, done = 0;
        memset(m, 0, sizeof m);
        for (int i = 1; i <= l; i++)
            for (int j = 1; j <= r; j++) {
                char *row = m + i * 1089 + j * 33 + 1;
                scanf("%s", row);
                if (strchr(row, 'S'))
                    cur[0] = strchr(row, 'S') - m;
            }
        while (n > 0 && !done) {
            int k = 0;
            t++;
            for (int i = 0; i < n; i++)
                for (int j = 0; j < 6; j++) {
                    int p = cur[i] + step[j];
                    if (m[p] == 'E')
                        done = 1;
                    if (m[p] == '.') {
                        m[p] = '*';
                        nxt[k++] = p;
                    }
                }
            memcpy(cur, nxt, k * sizeof(int));
            n = k;
        }
        if (done)
            printf("Escaped in %d minute(s).\n", t);
        else
            printf("Trapped!\n");
    }
    return 0;
}
