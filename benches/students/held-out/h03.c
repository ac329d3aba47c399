#include <stdio.h>
#include <string.h>

typedef struct { int a, b, c, d; } T;
T fifo[28000];
char s[31][31][33];
int seen[31][31][31];
int A, B, C;

int run(T st)
{
    static const int k[8] = {0, 0, 1, 0, 0, -1, 0, 0};
    T *lo = fifo, *hi = fifo;
    int i;
    memset(seen, 0, A * B * C);
    seen[st.a][st.b][st.c] = 1;
    for (*hi++ = st; lo != hi; lo++) {
        if (s[lo->a][lo->b][lo->c] == 'E')
            return lo->d;
        for (i = 0; i < 6; i++) {
            T n = {lo->a + k[i], lo->b + k[i + 1], lo->c + k[i + 2], lo->d + 1};
            if (n.a < 0 || n.a >= A || n.b < 0 || n.b >= B || n.c < 0 || n.c >= C)
                continue;
            if (s[n.a][n.b][n.c] == '#' || seen[n.a][n.b][n.c])
                continue;
            seen[n.a][n.b][n.c] = 1;
            *hi++ = n;
        }
    }
    return -1;
}

int main(void)
{
    while (scanf("%d%d%d", &A, &B, &C) == 3 && A) {
        T st = {0, 0, 0, 0};
        int i, j, r;
        for (i = 0; i < A; i++)
            for (j = 0; j < B; j++) {
                char *p;
                scanf("%s", s[i][j]);
                if ((p = strchr(s[i][j], 'S')) != NULL) {
                    st.a = i; st.b = j; st.c = p - s[i][j];
                }
            }
        r = run(st);
        if (r < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", r);
    }
    return 0;
}
