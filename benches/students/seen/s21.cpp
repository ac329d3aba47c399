#include <cstdio>
#include <cstdlib>
#include <vector>
using namespace std;

struct Item { short z, y, x; int len; };
char cube[31][31][32];

int main() {
    int Z, Y, X;
    for (;;) {
        if (scanf("%d%d%d", &Z, &Y, &X) < 3 || !Z) return 0;
        vector<Item> v;
        for (short z = 0; z < Z; z++)
            for (short y = 0; y < Y; y++) {
                scanf("%s", cube[z][y]);
                for (short x = 0; x < X; x++)
                    if (cube[z][y][x] == 'S') v.push_back({z, y, x, 0});
            }
        int result = 0;
        for (size_t i = 0; i < v.size() && !result; i++) {
            Item it = v[i];
            for (int a = -1; a <= 1; a++)
                for (int b = -1; b <= 1; b++)
                    for (int c = -1; c <= 1; c++) {
                        if (abs(a) + abs(b) + abs(c) > 2) continue;
                        short z = it.z + a, y = it.y + b, x = it.x + c;
                        if (z < 0 || z >= Z || y < 0 || y >= Y || x < 0 || x >= X) continue;
                        if (cube[z][y][x] == 'E') result = it.len + 1;
                        else if (cube[z][y][x] == '.') {
                            cube[z][y][x] = 'o';
                            v.push_back({z, y, x, it.len + 1});
                        }
                    }
        }
        result ? printf("Escaped in %d minute(s).\n", result) : printf("Trapped!\n");
    }
}
