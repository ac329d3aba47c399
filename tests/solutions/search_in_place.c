/* A right solution that counts from 1, reads cell by cell, and marks cells in the grid itself. */
#include <stdio.h>

struct Visit { int z, y, x, time; };
static struct Visit line[27001];
static char maze[31][31][31];
static int L, R, C, front, back;
static const int dz[6] = {1, -1, 0, 0, 0, 0}, dy[6] = {0, 0, 1, -1, 0, 0}, dx[6] = {0, 0, 0, 0, 1, -1};

static void add(int z, int y, int x, int time) {
    line[back].z = z, line[back].y = y, line[back].x = x, line[back].time = time;
    maze[z][y][x] = '#';
    back++;
}

static void explore(void) {
    int k;
    while (front < back) {
        struct Visit now = line[front++];
        for (k = 0; k < 6; k++) {
            int z = now.z + dz[k], y = now.y + dy[k], x = now.x + dx[k];
            if (z < 1 || z > L || y < 1 || y > R || x < 1 || x > C) continue;
            if (maze[z][y][x] == 'E') {
                printf("Escaped in %d minute(s).\n", now.time + 1);
                return;
            }
            if (maze[z][y][x] == '.') add(z, y, x, now.time + 1);
        }
    }
    puts("Trapped!");
}

int main(void) {
    int z, y, x;
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L + R + C != 0) {
        front = 0, back = 0;
        for (z = 1; z <= L; z++)
            for (y = 1; y <= R; y++)
                for (x = 1; x <= C; x++)
                    if (scanf(" %c", &maze[z][y][x]) == 1 && maze[z][y][x] == 'S') add(z, y, x, 0);
        explore();
    }
    return 0;
}
