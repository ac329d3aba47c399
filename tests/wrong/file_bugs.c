/* A right solution with mistakes that only a particular file shows. Defining a macro switches one on.
 *
 * NUMBER_CUT=n, ROW_CUT=n, LINE_END_CUT=n   The reader fails if its buffer of n bytes ends there
 * STAMP=type                                Marks are not cleared, and their stamp wraps
 * SKIP_ZERO=1, CLEARED=n                    When it wraps, it skips 0 and clears only n levels
 * OUTPUT=n                                  The output buffer has n bytes, and is never flushed
 * SAME_ENDS, SAME_ROCK_COUNT, SAME_CELLS,
 * SAME_START=n                              The last answer is reused if that much is the same
 * MARGIN=n, RADIUS=n                        The search stays so near its ends' box, or its start
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef STAMP
#define STAMP int
#endif
#ifndef OUTPUT
#define OUTPUT (1 << 23)
#endif
#ifndef MARGIN
#define MARGIN 99
#endif
#ifndef RADIUS
#define RADIUS 999
#endif

static char input[1 << 23], output[OUTPUT], cells[27001], last_cells[27001];
static int at, written, sides[3], start[3], end[3], minutes[27000], waiting[27000][3];
static STAMP stamp, marks[30][30][30];

static int read_number(void) {
    int number = 0;
    while (input[at] == ' ' || input[at] == '\n') at++;
    do {
        number = 10 * number + input[at++] - '0';
#ifdef NUMBER_CUT
        if (at % NUMBER_CUT == 0) break;
#endif
    } while (input[at] >= '0' && input[at] <= '9');
    return number;
}

static void read_row(char *row) {
    while (input[at] == '\n') at++;
    for (int column = 0; column < sides[2]; column++) {
#ifdef ROW_CUT
        if (column > 0 && at % ROW_CUT == 0) abort();
#endif
        row[column] = input[at++];
    }
#ifdef LINE_END_CUT
    if (at % LINE_END_CUT == 0) abort();
#endif
}

static void locate(char letter, int *place) {
    const int index = strchr(cells, letter) - cells;
    place[0] = index / sides[2] / sides[1], place[1] = index / sides[2] % sides[1], place[2] = index % sides[2];
}

static int may_enter(const int *cell) {
    int distance = 0;
    for (int axis = 0; axis < 3; axis++) {
        if (cell[axis] < 0 || cell[axis] >= sides[axis]) return 0;
        if (cell[axis] > start[axis] + MARGIN && cell[axis] > end[axis] + MARGIN) return 0;
        if (cell[axis] < start[axis] - MARGIN && cell[axis] < end[axis] - MARGIN) return 0;
        distance += abs(cell[axis] - start[axis]) - abs(end[axis] - start[axis]);
    }
    return distance <= RADIUS && marks[cell[0]][cell[1]][cell[2]] != stamp &&
           cells[(cell[0] * sides[1] + cell[1]) * sides[2] + cell[2]] != '#';
}

static int search(void) {
    stamp++;
#ifdef SKIP_ZERO
    if (stamp == 0) stamp = 1, memset(marks, 0, CLEARED * sizeof marks[0]);
#endif
    memcpy(waiting[0], start, sizeof start);
    marks[start[0]][start[1]][start[2]] = stamp;
    for (int head = 0, tail = 1; head < tail; head++) {
        if (memcmp(waiting[head], end, sizeof end) == 0) return minutes[head];
        for (int move = 0; move < 6; move++) {
            int next[3] = {waiting[head][0], waiting[head][1], waiting[head][2]};
            next[move / 2] += move % 2 * 2 - 1;
            if (!may_enter(next)) continue;
            marks[next[0]][next[1]][next[2]] = stamp;
            memcpy(waiting[tail], next, sizeof next);
            minutes[tail++] = minutes[head] + 1;
        }
    }
    return -1;
}

static int rock_count(const char *text) {
    int count = 0;
    while (*text) count += *text++ == '#';
    return count;
}

static int resembles_the_last(void) {
    static int last_sides[3];
    const int same_size = memcmp(sides, last_sides, sizeof sides) == 0;
    const int same_ends = same_size && strchr(cells, 'S') - cells == strchr(last_cells, 'S') - last_cells &&
                          strchr(cells, 'E') - cells == strchr(last_cells, 'E') - last_cells;
    int result = 0;
#if defined SAME_ENDS
    result = same_ends && strlen(cells) > 20;
#elif defined SAME_ROCK_COUNT
    result = same_ends && strlen(cells) > SAME_ROCK_COUNT && rock_count(cells) == rock_count(last_cells);
#elif defined SAME_CELLS
    result = strlen(cells) > 20 && strcmp(cells, last_cells) == 0;
#elif defined SAME_START
    result = same_ends && strncmp(cells, last_cells, SAME_START) == 0;
#endif
    memcpy(last_sides, sides, sizeof sides);
    strcpy(last_cells, cells);
    return result;
}

int main(void) {
    int answer = 0;
    if (!fread(input, 1, sizeof input, stdin)) return 1;
    while ((sides[0] = read_number()) > 0) {
        sides[1] = read_number(), sides[2] = read_number();
        for (int row = 0; row < sides[0] * sides[1]; row++) read_row(cells + row * sides[2]);
        cells[sides[0] * sides[1] * sides[2]] = 0;
        locate('S', start), locate('E', end);
        if (!resembles_the_last()) answer = search();
        if (written + 40 > OUTPUT) continue;
        written += answer < 0 ? sprintf(output + written, "Trapped!\n")
                              : sprintf(output + written, "Escaped in %d minute(s).\n", answer);
    }
    fputs(output, stdout);
}
