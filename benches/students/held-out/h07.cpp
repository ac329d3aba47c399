#include <stdio.h>
#include <string.h>

int cost[32][32][32];
char word[64];

void flood(int u, int v, int w, int t)
{
    if (t >= cost[u][v][w])
        return;
    cost[u][v][w] = t++;
    flood(u - 1, v, w, t);
    flood(u + 1, v, w, t);
    flood(u, v - 1, w, t);
    flood(u, v + 1, w, t);
    flood(u, v, w - 1, t);
    flood(u, v, w + 1, t);
}

int main()
{
    const int NEVER = 1 << 28;
    int U, V, W, s[3] = {0}, e[3] = {0};
    while (scanf("%d %d %d", &U, &V, &W) == 3 && U + V + W > 0)
    {
        memset(cost, 0, sizeof(cost));
        for (int u = 1; u <= U; u++)
            for (int v = 1; v <= V; v++)
            {
                scanf("%s", word + 1);
                for (int w = 1; w <= W; w++)
                {
                    if (word[w] == '#') continue;
                    cost[u][v][w] = NEVER;
                    if (word[w] == '.') continue;
                    int *p = word[w] == 'S' ? s : e;
                    p[0] = u; p[1] = v; p[2] = w;
                }
            }
        flood(s[0], s[1], s[2], 0);
        int got = cost[e[0]][e[1]][e[2]];
        if (got == NEVER) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", got);
    }
    return 0;
}
