#include "dungeon.h"

#include <algorithm>

// Too slow: it tries every route.
const int NEVER = 1 << 30;

static int shortest(std::string &cells, int at) {
    if (cells[at] == 'E') return 0;
    if (cells[at] == '#') return NEVER;
    cells[at] = '#';
    int best = NEVER;
    for (int move : MOVES) best = std::min(best, shortest(cells, at + move) + 1);
    cells[at] = '.';
    return best;
}

static int minutes_to_exit(Dungeon &dungeon) {
    const int minutes = shortest(dungeon.cells, int(dungeon.cells.find('S')));
    return minutes < NEVER ? minutes : 0;
}
