#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Pos {
    int l, r, c, step;
    Pos(int a, int b, int d, int s) : l(a), r(b), c(d), step(s) {}
};
string room[30][30];
int L, R, C;

bool canGo(int l, int r, int c) {
    return l >= 0 && l < L && r >= 0 && r < R && c >= 0 && c < C && room[l][r][c] != '#';
}

int main() {
    while (cin >> L >> R >> C) {
        if (L == 0 && R == 0 && C == 0) break;
        queue<Pos> q;
        for (int i = 0; i < L; i++)
            for (int j = 0; j < R; j++) {
                cin >> room[i][j];
                if (room[i][j].find('S') != string::npos)
                    q.push(Pos(i, j, room[i][j].find('S'), 0));
            }
        bool out = false;
        while (!q.empty()) {
            Pos p = q.front();
            q.pop();
            if (room[p.l][p.r][p.c] == 'E') {
                cout << "Escaped in " << p.step << " minute(s)." << endl;
                out = true;
                break;
            }
            room[p.l][p.r][p.c] = '#';
            if (canGo(p.l + 1, p.r, p.c)) q.push(Pos(p.l + 1, p.r, p.c, p.step + 1));
            if (canGo(p.l - 1, p.r, p.c)) q.push(Pos(p.l - 1, p.r, p.c, p.step + 1));
            if (canGo(p.l, p.r + 1, p.c)) q.push(Pos(p.l, p.r + 1, p.c, p.step + 1));
            if (canGo(p.l, p.r - 1, p.c)) q.push(Pos(p.l, p.r - 1, p.c, p.step + 1));
            if (canGo(p.l, p.r, p.c + 1)) q.push(Pos(p.l, p.r, p.c + 1, p.step + 1));
            if (canGo(p.l, p.r, p.c - 1)) q.push(Pos(p.l, p.r, p.c - 1, p.step + 1));
        }
        if (!out) cout << "Trapped!" << endl;
    }
    return 0;
}
