#include <cstdio>
#include <queue>
using namespace std;

struct Vec {
    int a, b, c;
    Vec operator+(Vec o) const { return {a + o.a, b + o.b, c + o.c}; }
};
template <class T> struct Box {
    T v[33][33][33];
    T &operator[](Vec p) { return v[p.a][p.b][p.c]; }
};
Box<char> kind;
Box<int> when;
int L, R, C;

bool legal(Vec p) {
    return 1 <= p.a && p.a < L && 1 <= p.b && p.b <= R && 1 <= p.c && p.c <= C;
}

int main() {
    const Vec unit[6] = {{-1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L && R && C) {
        Vec p, goal = {0, 0, 0};
        queue<Vec> line;
        for (p.a = 1; p.a <= L; p.a++)
            for (p.b = 1; p.b <= R; p.b++)
                for (p.c = 1; p.c <= C; p.c++) {
                    scanf(" %c", &kind[p]);
                    when[p] = kind[p] == 'S' ? 0 : -1;
                    if (kind[p] == 'S') line.push(p);
                    if (kind[p] == 'E') goal = p;
                }
        while (line.size() && when[goal] < 0) {
            p = line.front();
            line.pop();
            for (Vec u : unit)
                if (legal(p + u) && kind[p + u] != '#' && when[p + u] < 0) {
                    when[p + u] = when[p] + 1;
                    line.push(p + u);
                }
        }
        if (when[goal] < 0) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", when[goal]);
    }
}
