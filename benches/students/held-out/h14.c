#include <stdio.h>
#include <string.h>

#define AT(p) grid[(p).h][(p).y][(p).x]
struct pt { int h, y, x; } wave[2][27000];
char grid[34][34][40];

int main()
{
    int height, rows, cols;
    while (scanf("%d %d %d", &height, &cols, &rows) == 3) {
        int count[2] = {0, 0}, minute, hit = 0;
        struct pt p;
        if (height == 0)
            break;
        memset(grid, 0, sizeof grid);
        for (p.h = 1; p.h <= height; p.h++)
            for (p.y = 1; p.y <= rows; p.y++) {
                scanf("%s", grid[p.h][p.y] + 1);
                for (p.x = 1; p.x <= cols; p.x++)
                    if (AT(p) == 'S')
                        wave[0][count[0]++] = p;
            }
        for (minute = 0; count[minute & 1] && !hit; minute++) {
            int a = minute & 1, b = !a, i, d;
            count[b] = 0;
            for (i = 0; i < count[a]; i++)
                for (d = 0; d < 6; d++) {
                    p = wave[a][i];
                    switch (d) {
                    case 0: p.h++; break;
                    case 1: p.h--; break;
                    case 2: p.y++; break;
                    case 3: p.y--; break;
                    case 4: p.x++; break;
                    default: p.x--;
                    }
                    if (AT(p) == 'E')
                        hit = 1;
                    else if (AT(p) == '.') {
                        AT(p) = '#';
                        wave[b][count[b]++] = p;
                    }
                }
        }
        if (hit)
            printf("Escaped in %d minute(s).\n", minute);
        else
            printf("Trapped!\n");
    }
    return 0;
}
