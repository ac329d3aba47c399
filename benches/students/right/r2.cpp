#include <iostream>
#include <string>
#include <vector>
using namespace std;

class Solver {
public:
    Solver(int l, int r, int c) : levels(l), rows(r), cols(c) {}

    void read() {
        for (int i = 0; i < levels * rows; i++) {
            string line;
            cin >> line;
            cells += line;
        }
    }

    int escape() {
        int area = rows * cols;
        int goal = cells.find('E');
        int minutes = 0;
        add(cells.find('S'));
        while (!next.empty()) {
            vector<int> layer;
            layer.swap(next);
            for (int p : layer) {
                if (p == goal)
                    return minutes;
                int level = p / area;
                int row = p % area / cols;
                int col = p % cols;
                if (col > 0)
                    add(p - 1);
                if (col + 1 < cols)
                    add(p + 1);
                if (row > 0)
                    add(p - cols);
                if (row + 1 < rows)
                    add(p + cols);
                if (level > 0)
                    add(p - area);
                if (level + 1 < levels)
                    add(p + area);
            }
            minutes++;
        }
        return -1;
    }

private:
    int levels, rows, cols;
    string cells;
    vector<int> next;

    void add(int p) {
        if (cells[p] != '#') {
            cells[p] = '#';
            next.push_back(p);
        }
    }
};

int main() {
    int l, r, c;
    while (cin >> l >> r >> c && l > 0) {
        Solver solver(l, r, c);
        solver.read();
        int t = solver.escape();
        if (t < 0)
            cout << "Trapped!" << endl;
        else
            cout << "Escaped in " << t << " minute(s)." << endl;
    }
    return 0;
}
