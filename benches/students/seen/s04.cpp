#include <iostream>
using namespace std;

char a[32][32][32];
int got[32][32][32];
int n, m, p, best;

void go(int i, int j, int k, int s) {
    if (i < 1 || j < 1 || k < 1 || i > n || j > m || k > p) return;
    if (a[i][j][k] == '#') return;
    if (got[i][j][k] != -1) return;
    got[i][j][k] = s;
    if (a[i][j][k] == 'E') {
        if (best == -1 || s < best) best = s;
        return;
    }
    go(i, j, k + 1, s + 1);
    go(i, j + 1, k, s + 1);
    go(i + 1, j, k, s + 1);
    go(i, j, k - 1, s + 1);
    go(i, j - 1, k, s + 1);
    go(i - 1, j, k, s + 1);
}

int main() {
    while (cin >> n >> m >> p, n + m + p) {
        int x = 0, y = 0, z = 0;
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= m; j++)
                for (int k = 1; k <= p; k++) {
                    cin >> a[i][j][k];
                    got[i][j][k] = -1;
                    if (a[i][j][k] == 'S') { x = i; y = j; z = k; }
                }
        best = -1;
        go(x, y, z, 0);
        if (best == -1) cout << "Trapped!" << endl;
        else cout << "Escaped in " << best << " minute(s)." << endl;
    }
}
