#include <array>
#include <iostream>
#include <optional>
#include <queue>
#include <set>
using Cell = std::array<int, 3>;

std::optional<int> escape(std::set<Cell> &open, Cell from, Cell to) {
    std::queue<Cell> q;
    q.push(from);
    for (int minute = 0; !q.empty(); ++minute) {
        for (auto left = q.size(); left > 0; --left) {
            auto [l, r, c] = q.front();
            if (q.front() == to) return minute;
            q.pop();
            const Cell next[] = {{l, r, c + 1}, {l, r, c - 1}, {l, r + 1, c}, {l, r - 1, c}, {l + 1, r, c}, {l - 1, r, c}};
            for (const Cell &n : next)
                if (open.erase(n)) q.push(n);
        }
    }
    return std::nullopt;
}

int main() {
    for (int L, R, C; std::cin >> L >> R >> C && L;) {
        std::set<Cell> open;
        Cell from{}, to{};
        for (int n = 0; n < L * R * C; ++n) {
            char ch;
            std::cin >> ch;
            Cell here{n / (R * C), n / C % R, n % C};
            if (ch == 'S') from = here;
            else if (ch != '#') open.insert(here);
            if (ch == 'E') to = here;
        }
        if (auto t = escape(open, from, to))
            std::cout << "Escaped in " << *t << " minute(s)\n";
        else
            std::cout << "Trapped!\n";
    }
}
