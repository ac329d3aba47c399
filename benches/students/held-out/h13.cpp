#include <iostream>
#include <queue>
using namespace std;

struct Coord { int x, y, z; };
int X, Y, Z, total;
bool escaped;
char area[32][32][32];
int steps[32][32][32];
queue<Coord> Q;

void init() {
    while (!Q.empty()) Q.pop();
    for (int x = 0; x < 32; x++)
        for (int y = 0; y < 32; y++)
            for (int z = 0; z < 32; z++) {
                area[x][y][z] = '#';
                steps[x][y][z] = 0;
            }
}

void input() {
    for (int x = 1; x <= X; x++)
        for (int y = 1; y <= Y; y++)
            for (int z = 1; z <= Z; z++) {
                cin >> area[x][y][z];
                if (area[x][y][z] == 'S') Q.push({x, y, z});
            }
}

void work() {
    while (!escaped && !Q.empty()) {
        Coord a = Q.front();
        Q.pop();
        for (int i = 0; i < 6; i++) {
            Coord b = {a.x + (i == 0) - (i == 1), a.y + (i == 2) - (i == 3), a.z + (i == 4) - (i == 5)};
            if (area[b.x][b.y][b.z] == '#' || steps[b.x][b.y][b.z]) continue;
            steps[b.x][b.y][b.z] = steps[a.x][a.y][a.z] + 1;
            Q.push(b);
            if (area[b.x][b.y][b.z] == 'E') {
                escaped = true;
                total = steps[b.x][b.y][b.z];
            }
        }
    }
}

int main() {
    while (cin >> X >> Y >> Z && X) {
        init();
        input();
        work();
        if (escaped) cout << "Escaped in " << total << " minute(s)." << endl;
        else cout << "Trapped!" << endl;
    }
}
