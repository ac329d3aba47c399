/* A solution for the tests to change. It is valid in every standard of C and C++. */
#include <stdio.h>
#include <string.h>
/* GLOBALS */

static int levels, rows, columns, minutes[30][30][30], waiting[27000][3];
static char grid[30][30][32];
static const int moves[6][3] = {{0, 0, 1}, {0, 1, 0}, {1, 0, 0}, {0, 0, -1}, {0, -1, 0}, {-1, 0, 0}};

static int is_open(int l, int r, int c) {
    if (l < 0 || r < 0 || c < 0) return 0;
    return l < levels && r < rows && c < columns && grid[l][r][c] != '#';
}

static int explore(void) {
    int head, tail = 1, k;
    minutes[waiting[0][0]][waiting[0][1]][waiting[0][2]] = 0;
    for (head = 0; head < tail; head++) {
        const int *at = waiting[head];
        const int now = minutes[at[0]][at[1]][at[2]];
        if (grid[at[0]][at[1]][at[2]] == 'E') return now;
        for (k = 0; k < 6; k++) {
            const int l = at[0] + moves[k][0], r = at[1] + moves[k][1], c = at[2] + moves[k][2];
            if (!is_open(l, r, c) || minutes[l][r][c] >= 0) continue;
            minutes[l][r][c] = now + 1;
            waiting[tail][0] = l, waiting[tail][1] = r, waiting[tail][2] = c;
            tail++;
        }
    }
    return -1;
}

int main(void) {
    int l, r, c, answer;
    /* BEFORE */
    while (scanf("%d %d %d", &levels, &rows, &columns) == 3 && levels > 0) {
        for (l = 0; l < levels; l++)
            for (r = 0; r < rows && scanf("%31s", grid[l][r]) == 1; r++)
                for (c = 0; c < columns; c++)
                    if (grid[l][r][c] == 'S') waiting[0][0] = l, waiting[0][1] = r, waiting[0][2] = c;
        memset(minutes, -1, sizeof minutes);
        answer = explore();
        if (answer < 0) puts("Trapped!");
        else printf("Escaped in %d minute(s).\n", answer);
    }
    /* AFTER */
    return 0;
}
