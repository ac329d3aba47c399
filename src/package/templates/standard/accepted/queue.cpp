// Breadth-first search with a queue.
#include <array>
#include <iostream>
#include <queue>
#include <string>

int main() {
    std::ios::sync_with_stdio(false);
    int levels, rows, columns;
    while (std::cin >> levels >> rows >> columns && levels > 0) {
        std::string grid, line;
        for (int row = 0; row < levels * rows && std::cin >> line; row++) grid += line;
        const int start = grid.find('S'), goal = grid.find('E');
        const std::array<int, 3> strides{1, columns, rows * columns}, sides{columns, rows, levels};
        std::queue<std::array<int, 2>> waiting({{start, 0}});
        for (; !waiting.empty() && waiting.front()[0] != goal; waiting.pop()) {
            const auto [cell, minutes] = waiting.front();
            for (int move = 0; move < 6; move++) {
                const int axis = move / 2, sign = move % 2 * 2 - 1, next = cell + sign * strides[axis];
                const int coordinate = cell / strides[axis] % sides[axis] + sign;
                if (coordinate < 0 || coordinate >= sides[axis] || grid[next] == '#') continue;
                grid[next] = '#';
                waiting.push({next, minutes + 1});
            }
        }
        if (waiting.empty()) std::cout << "Trapped!\n";
        else std::cout << "Escaped in " << waiting.front()[1] << " minute(s).\n";
    }
}
