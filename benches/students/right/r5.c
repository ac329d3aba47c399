#include <stdio.h>
#include <string.h>

typedef struct {
    int pos[3];
    int steps;
} Entry;

static char rows[30][30][40];
static Entry queue[27000];
static int size[3];

static int next_line(char *buf)
{
    while (fgets(buf, 40, stdin) != NULL) {
        if (buf[0] != '\n' && buf[0] != '\r')
            return 1;
    }
    return 0;
}

static int search(void)
{
    int count = 1;
    for (int i = 0; i < count; i++) {
        for (int axis = 0; axis < 3; axis++) {
            for (int sign = -1; sign <= 1; sign += 2) {
                Entry e = queue[i];
                e.pos[axis] += sign;
                e.steps += 1;
                if (e.pos[axis] < 0 || e.pos[axis] >= size[axis])
                    continue;
                char *cell = &rows[e.pos[0]][e.pos[1]][e.pos[2]];
                if (*cell == 'E')
                    return e.steps;
                if (*cell == '.') {
                    *cell = '#';
                    queue[count++] = e;
                }
            }
        }
    }
    return 0;
}

int main(void)
{
    char header[40];
    while (next_line(header)) {
        sscanf(header, "%d %d %d", &size[0], &size[1], &size[2]);
        if (size[0] == 0)
            break;
        for (int l = 0; l < size[0]; l++) {
            for (int r = 0; r < size[1]; r++) {
                next_line(rows[l][r]);
                char *s = strchr(rows[l][r], 'S');
                if (s != NULL) {
                    queue[0].pos[0] = l;
                    queue[0].pos[1] = r;
                    queue[0].pos[2] = s - rows[l][r];
                    queue[0].steps = 0;
                }
            }
        }
        int result = search();
        if (result > 0)
            printf("Escaped in %d minute(s).\n", result);
        else
            puts("Trapped!");
    }
    return 0;
}
