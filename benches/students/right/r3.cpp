#include <algorithm>
#include <iostream>
#include <set>
using namespace std;

const int SIDE = 32;
const int TOTAL = SIDE * SIDE * SIDE;
const int INF = 100000;
bool passable[TOTAL];
int best[TOTAL];

int encode(int a, int b, int c) {
    return (a * SIDE + b) * SIDE + c;
}

void dijkstra(int source) {
    const int delta[] = {1, -1, SIDE, -SIDE, SIDE * SIDE, -SIDE * SIDE};
    fill(best, best + TOTAL, INF);
    set<pair<int, int>> active;
    best[source] = 0;
    active.insert({0, source});
    while (!active.empty()) {
        int u = active.begin()->second;
        active.erase(active.begin());
        for (int d : delta) {
            int v = u + d;
            if (passable[v] && best[u] + 1 < best[v]) {
                best[v] = best[u] + 1;
                active.insert({best[v], v});
            }
        }
    }
}

int main() {
    int n, m, w;
    while (cin >> n >> m >> w) {
        if (n == 0)
            break;
        fill(passable, passable + TOTAL, false);
        int source = 0;
        int target = 0;
        for (int a = 1; a <= n; a++) {
            for (int b = 1; b <= m; b++) {
                for (int c = 1; c <= w; c++) {
                    char ch;
                    cin >> ch;
                    int id = encode(a, b, c);
                    passable[id] = ch != '#';
                    if (ch == 'S')
                        source = id;
                    if (ch == 'E')
                        target = id;
                }
            }
        }
        dijkstra(source);
        if (best[target] < INF)
            cout << "Escaped in " << best[target] << " minute(s).\n";
        else
            cout << "Trapped!\n";
    }
}
