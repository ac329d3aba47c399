#include <functional>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
typedef pair<int, int> pii;
const int INF = 9999;

int id(int z, int y, int x) { return z * 1024 + y * 32 + x; }

int main() {
    const int off[] = {1, -1, 32, -32, 1024, -1024};
    int L, R, C;
    while (cin >> L >> R >> C && L != 0) {
        vector<char> cell(32768, '#');
        vector<int> dist(32768, INF);
        int src = 0, dst = 0;
        for (int z = 1; z <= L; z++)
            for (int y = 1; y <= R; y++)
                for (int x = 1; x <= C; x++) {
                    int v = id(z, y, x);
                    cin >> cell[v];
                    if (cell[v] == 'S') src = v;
                    if (cell[v] == 'E') dst = v;
                }
        priority_queue<pii, vector<pii>, greater<pii> > pq;
        dist[src] = 0;
        pq.push(pii(0, src));
        while (!pq.empty()) {
            pii top = pq.top();
            pq.pop();
            if (top.first > dist[top.second]) continue;
            for (int o : off) {
                int v = top.second + o;
                if (cell[v] != '#' && top.first + 1 < dist[v]) {
                    dist[v] = top.first + 1;
                    pq.push(pii(dist[v], v));
                }
            }
        }
        if (dist[dst] == INF) cout << "Trapped!\n";
        else cout << "Escaped in " << dist[dst] << " minute(s).\n";
    }
}
