#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void)
{
    int L, R, C;
    while (scanf("%d %d %d", &L, &R, &C) == 3 && L > 0) {
        int total = L * R * C;
        int plane = C * C;
        char *a = malloc(total + 1);
        int *dist = calloc(total, sizeof(int));
        int *q = malloc(total * sizeof(int));
        int in = 0, out = 0, i, goal;
        for (i = 0; i < L * R; i++)
            scanf("%s", a + i * C);
        q[in++] = strchr(a, 'S') - a;
        goal = strchr(a, 'E') - a;
        while (out < in) {
            int u = q[out++], nb[6], n = 0;
            if (u % C != 0) nb[n++] = u - 1;
            if (u % C != C - 1) nb[n++] = u + 1;
            if (u / C % R != 0) nb[n++] = u - C;
            if (u / C % R != R - 1) nb[n++] = u + C;
            if (u - plane >= 0) nb[n++] = u - plane;
            if (u + plane < total) nb[n++] = u + plane;
            while (n--) {
                int v = nb[n];
                if (a[v] != '#' && a[v] != 'S' && dist[v] == 0) {
                    dist[v] = dist[u] + 1;
                    q[in++] = v;
                }
            }
        }
        if (dist[goal])
            printf("Escaped in %d minute(s).\n", dist[goal]);
        else
            printf("Trapped!\n");
        free(a);
        free(dist);
        free(q);
    }
    return 0;
}
