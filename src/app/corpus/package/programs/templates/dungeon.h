// Reading and writing. The search itself is `minutes_to_exit`, further down.
#include <array>
#include <iostream>
#include <string>

const int LONGEST_SIDE = 30;
const std::string FRAMING = "zeros";
const std::string CELLS = "#.SE";
const std::string BEFORE_MINUTES = "Escaped in ";
const std::string AFTER_MINUTES = " minute(s).";
const std::string TRAPPED = "Trapped!";

// The cells lie in one string, as `#`, `.`, `S` and `E`, with a margin of rock all round.
const int ROW = LONGEST_SIDE + 2, LEVEL = ROW * ROW;
const std::array<int, 6> MOVES = {{-LEVEL, -ROW, -1, 1, ROW, LEVEL}};
struct Dungeon {
    int levels, rows, columns;
    std::string cells;
};

// Returns 0 if there is no way out.
static int minutes_to_exit(Dungeon &dungeon);

static bool read_dungeon(Dungeon &dungeon) {
    if (!(std::cin >> dungeon.levels >> dungeon.rows >> dungeon.columns) || dungeon.levels == 0) return false;
    dungeon.cells.assign((dungeon.levels + 2) * LEVEL, '#');
    std::string line;
    for (int level = 1; level <= dungeon.levels; level++)
        for (int row = 1; row <= dungeon.rows && std::cin >> line; row++)
            for (int column = 0; column < dungeon.columns; column++)
                dungeon.cells[level * LEVEL + row * ROW + column + 1] = "#.SE"[CELLS.find(line[column])];
    return true;
}

int main() {
    std::ios::sync_with_stdio(false);
    int count = 0;
    if (FRAMING == "count") std::cin >> count;
    for (Dungeon dungeon; read_dungeon(dungeon);) {
        const int minutes = minutes_to_exit(dungeon);
        if (minutes > 0) std::cout << BEFORE_MINUTES << minutes << AFTER_MINUTES << '\n';
        else std::cout << TRAPPED << '\n';
    }
}
