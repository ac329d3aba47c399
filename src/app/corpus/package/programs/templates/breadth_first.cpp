#include "dungeon.h"

#include <deque>
#include <utility>

// Breadth-first search. A wrong solution has one of these set.
const bool LACKS_UP_AND_DOWN = false;
const bool ALLOWS_A_COLUMN_TOO_MANY = false;
const bool TAKES_THE_NEWEST_CELL = false;
const int INFINITE = 1 << 30;

static int minutes_to_exit(Dungeon &dungeon) {
    if (ALLOWS_A_COLUMN_TOO_MANY)
        for (int level = 1; level <= dungeon.levels; level++)
            for (int row = 1; row <= dungeon.rows; row++) dungeon.cells[level * LEVEL + row * ROW + dungeon.columns + 1] = '.';
    std::deque<std::pair<int, int>> waiting(1, std::make_pair(int(dungeon.cells.find('S')), 0));
    while (!waiting.empty()) {
        const std::pair<int, int> visit = TAKES_THE_NEWEST_CELL ? waiting.back() : waiting.front();
        TAKES_THE_NEWEST_CELL ? waiting.pop_back() : waiting.pop_front();
        const int minutes = visit.second + 1;
        for (int move : MOVES) {
            if (minutes >= INFINITE || (LACKS_UP_AND_DOWN && move % LEVEL == 0)) continue;
            char &cell = dungeon.cells[visit.first + move];
            if (cell == 'E') return minutes;
            if (cell == '.') waiting.push_back(std::make_pair(visit.first + move, minutes));
            cell = '#';
        }
    }
    return 0;
}
