/* A right solution that packs a cell into one number, and clears only the distances that it uses. */
#include <stdio.h>

static char map[32][32][40];
static int far[32][32][32], ring[40000], L, R, C;

static int search(int start) {
    int head = 0, tail = 0, way;
    ring[tail++] = start;
    while (head != tail) {
        int cell = ring[head++], a = cell / 1024, b = cell / 32 % 32, c = cell % 32;
        if (map[a][b][c] == 'E') return far[a][b][c];
        for (way = 0; way < 6; way++) {
            int i = a + (way == 0) - (way == 1), j = b + (way == 2) - (way == 3), k = c + (way == 4) - (way == 5);
            if (i >= 0 && i < L && j >= 0 && j < R && k >= 0 && k < C && map[i][j][k] != '#' && far[i][j][k] > far[a][b][c] + 1) {
                far[i][j][k] = far[a][b][c] + 1;
                ring[tail++] = i * 1024 + j * 32 + k;
            }
        }
    }
    return 0;
}

int main(void) {
    int i, j, k, start = 0, answer;
    while (scanf("%d %d %d", &L, &R, &C) == 3 && L > 0) {
        for (i = 0; i < L; i++)
            for (j = 0; j < R && scanf("%39s", map[i][j]) > 0; j++)
                for (k = 0; k < C; k++) {
                    far[i][j][k] = 30000;
                    if (map[i][j][k] == 'S') far[i][j][k] = 0, start = i * 1024 + j * 32 + k;
                }
        answer = search(start);
        if (answer > 0) printf("Escaped in %d minute(s).\n", answer);
        else puts("Trapped!");
    }
    return 0;
}
