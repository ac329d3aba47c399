// Too slow: it tries every route.
#include <algorithm>
#include <iostream>
#include <string>

static const int NEVER = 1 << 20;
static std::string rock;

static int shortest(int cell) {
    if (rock[cell] == 'E') return 0;
    if (rock[cell] == '#') return NEVER;
    rock[cell] = '#';
    int best = NEVER;
    for (int step : {1, -1, 32, -32, 1024, -1024}) best = std::min(best, shortest(cell + step) + 1);
    rock[cell] = '.';
    return best;
}

int main() {
    for (int L, R, C; std::cin >> L >> R >> C && L;) {
        rock.assign((L + 2) * 1024, '#');
        std::string line;
        for (int row = 0; row < L * R && std::cin >> line; row++) rock.replace((row / R + 1) * 1024 + row % R * 32, C, line);
        const int minutes = shortest(rock.find('S'));
        std::cout << (minutes < NEVER ? "Escaped in " + std::to_string(minutes) + " minute(s)." : "Trapped!") << std::endl;
    }
}
