#include <cstdio>
#include <cstring>
const int CAP = 512;
struct Ring {
    int buf[CAP], rd, wr;
    void clear() { rd = wr = 0; }
    bool empty() { return rd == wr; }
    void push(int v) { buf[wr] = v; wr = (wr + 1) % CAP; }
    int pop() { int v = buf[rd]; rd = (rd + 1) % CAP; return v; }
} ring;
char z[40 * 40 * 40];
int far_[40 * 40 * 40];

void visit(int from, int to) {
    if (z[to] != '.' && z[to] != 'E') return;
    z[to] = '-';
    far_[to] = far_[from] + 1;
    ring.push(to);
}

int main() {
    int l, r, c, e = 0;
    while (scanf("%d%d%d", &l, &r, &c) > 0 && l) {
        memset(z, 0, sizeof z);
        ring.clear();
        for (int i = 1; i <= l; i++)
            for (int j = 1; j <= r; j++) {
                int base = i * 1600 + j * 40 + 1;
                scanf("%s", z + base);
                for (int p = base; z[p]; p++) {
                    far_[p] = 0;
                    if (z[p] == 'S') ring.push(p);
                    if (z[p] == 'E') e = p;
                }
            }
        while (!ring.empty()) {
            int p = ring.pop();
            visit(p, p + 1);
            visit(p, p - 1);
            visit(p, p + 40);
            visit(p, p - 40);
            visit(p, p + 1600);
            visit(p, p - 1600);
        }
        if (far_[e]) printf("Escaped in %d minute(s).\n", far_[e]);
        else printf("Trapped!\n");
    }
}
