#include <bits/stdc++.h>
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;
struct St {
    int p[3], cost;
    bool operator<(const St &o) const { return cost < o.cost; }
};
int sz[3];
char f[30][30][30];
char &at(const St &s) { return f[s.p[0]][s.p[1]][s.p[2]]; }
void solve() {
    priority_queue<St> pq;
    rep(i, sz[0]) rep(j, sz[1]) rep(k, sz[2]) {
        cin >> f[i][j][k];
        if (f[i][j][k] == 'S') pq.push({{i, j, k}, 0});
    }
    while (!pq.empty()) {
        St s = pq.top();
        pq.pop();
        rep(d, 6) {
            St t = s;
            t.cost++;
            int v = (t.p[d / 2] += d % 2 ? 1 : -1);
            if (v < 0 || v >= sz[d / 2]) continue;
            if (at(t) == 'E') {
                printf("Escaped in %d minute(s).\n", t.cost);
                return;
            }
            if (at(t) == '.') {
                at(t) = 'x';
                pq.push(t);
            }
        }
    }
    puts("Trapped!");
}
int main() {
    while (cin >> sz[0] >> sz[1] >> sz[2] && sz[0]) solve();
}
