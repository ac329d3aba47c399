#include <iostream>
#include <string>
#include <vector>
using namespace std;

struct State {
    int floor, row, col, elapsed;
};

int main() {
    const State moves[] = {{0, 0, 1, 1}, {0, 0, -1, 1}, {0, 1, 0, 1}, {0, -1, 0, 1}, {1, 0, 0, 1}, {-1, 0, 0, 1}};
    int floors, rows, cols;
    while (cin >> floors >> rows >> cols && floors > 0) {
        vector<vector<string>> tower(floors + 2, vector<string>(rows + 2, string(cols + 2, '#')));
        vector<State> states;
        for (int f = 1; f <= floors; f++) {
            for (int r = 1; r <= rows; r++) {
                string text;
                cin >> text;
                tower[f][r] = "#" + text + "#";
                int c = tower[f][r].find('S');
                if (c != -1) states.push_back({f, r, c, 0});
            }
        }
        string verdict = "Trapped!";
        for (size_t index = 0; index < states.size(); index++) {
            const State &now = states[index];
            for (const State &m : moves) {
                State next = {now.floor + m.floor, now.row + m.row, now.col + m.col, now.elapsed + m.elapsed};
                char &tile = tower[next.floor][next.row][next.col];
                if (tile == 'E') verdict = "Escaped in " + to_string(next.elapsed) + " minute(s).";
                if (tile == '.') states.push_back(next);
                tile = '#';
            }
        }
        cout << verdict << endl;
    }
    return 0;
}
