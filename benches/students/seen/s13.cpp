#include <iostream>
#include <deque>
#include <cstring>
using namespace std;

class Dungeon {
    int levels, rows, cols;
    char grid[31][31][31];
    int time_[31][31][31];
    struct P { int l, r, c; } start;

    bool inside(const P &p) const {
        if (p.l < 0 || p.l >= levels) return false;
        if (p.r < 0 || p.r >= rows) return false;
        if (p.c < 0 || p.c >= rows) return false;
        return true;
    }
public:
    bool read() {
        cin >> levels >> rows >> cols;
        if (!cin || levels == 0) return false;
        memset(grid, '#', sizeof grid);
        memset(time_, 0, sizeof time_);
        for (int l = 0; l < levels; l++)
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) {
                    cin >> grid[l][r][c];
                    if (grid[l][r][c] == 'S') start = P{l, r, c};
                }
        return true;
    }
    int solve() {
        deque<P> open(1, start);
        for (; !open.empty(); open.pop_front()) {
            P p = open.front();
            P near[] = {{p.l-1,p.r,p.c},{p.l+1,p.r,p.c},{p.l,p.r-1,p.c},{p.l,p.r+1,p.c},{p.l,p.r,p.c-1},{p.l,p.r,p.c+1}};
            for (P n : near) {
                if (!inside(n)) continue;
                char ch = grid[n.l][n.r][n.c];
                if (ch == 'E') return time_[p.l][p.r][p.c] + 1;
                if (ch == '.' && time_[n.l][n.r][n.c] == 0) {
                    time_[n.l][n.r][n.c] = time_[p.l][p.r][p.c] + 1;
                    open.push_back(n);
                }
            }
        }
        return 0;
    }
} dungeon;

int main() {
    while (dungeon.read()) {
        if (int t = dungeon.solve()) cout << "Escaped in " << t << " minute(s).\n";
        else cout << "Trapped!\n";
    }
}
