#include <iostream>
#include <string>
#include <vector>
using namespace std;

int walk(string &all, int R, int C) {
    int n = all.size();
    int jump[6] = {-1, 1, -C, C, -R * C, R * C};
    vector<pair<int, int> > todo;
    todo.push_back(make_pair((int)all.find('S'), 0));
    for (unsigned at = 0; at < todo.size(); at++) {
        int p = todo[at].first, t = todo[at].second;
        for (int d = 0; d < 6; d++) {
            int q = p + jump[d];
            if (q < 0 || q >= n) continue;
            if ((d == 2 || d == 3) && q / (R * C) != p / (R * C)) continue;
            if (all[q] == 'E') return t + 1;
            if (all[q] != '.') continue;
            all[q] = ',';
            todo.push_back(make_pair(q, t + 1));
        }
    }
    return -1;
}

int main() {
    int L, R, C;
    while (cin >> L >> R >> C && L * R * C > 0) {
        string all(L * R * C, ' ');
        for (char &ch : all) cin >> ch;
        int t = walk(all, R, C);
        if (t != -1) cout << "Escaped in " << t << " minute(s).\n";
        else cout << "Trapped!\n";
    }
}
