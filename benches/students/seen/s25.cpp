#include <bits/stdc++.h>
using namespace std;
vector<int> adj[27000];
int lv[27000];
char ch[27000];
void link_(int a, int b) {
    if (ch[a] == '#' || ch[b] == '#') return;
    adj[a].push_back(b);
    adj[b].push_back(a);
}
int main() {
    int L, R, C;
    while (cin >> L >> R >> C, L) {
        int n = 0, S = 0, E = 0;
        for (int i = 0; i < L; i++)
            for (int j = 0; j < R; j++)
                for (int k = 0; k < C; k++, n++) {
                    cin >> ch[n];
                    adj[n].clear();
                    lv[n] = 0;
                    if (ch[n] == 'S') S = n;
                    if (ch[n] == 'E') E = n;
                    if (k) link_(n, n - 1);
                    if (j) link_(n, n - C);
                    if (i) link_(n, n - R * C);
                }
        queue<int> q({S});
        lv[S] = 1;
        for (; !q.empty(); q.pop())
            for (int v : adj[q.front()])
                if (!lv[v]) lv[v] = lv[q.front()] + 1, q.push(v);
        if (!lv[E]) {
            cout << "Trapped!\n";
            return 0;
        }
        cout << "Escaped in " << lv[E] - 1 << " minute(s).\n";
    }
}
