#include <stdio.h>

char field[30][30][31];
short todo[27001][4];
int nz, ny, nx, last;

int try_cell(int z, int y, int x, int t) {
    if (z < 0 || y < 0 || x < 0 || z >= nz || y >= ny || x >= nx) return 0;
    if (field[z][y][x] == 'E') return 1;
    if (field[z][y][x] != '#') {
        field[z][y][x] = '#';
        todo[last][0] = z; todo[last][1] = y; todo[last][2] = x; todo[last][3] = t;
        last++;
    }
    return 0;
}

int one_case(void) {
    last = 0;
    for (int z = 0; z < nz; z++)
        for (int y = 0; y < ny; y++) {
            scanf("%30s", field[z][y]);
            for (int x = 0; x < nx; x++)
                if (field[z][y][x] == 'S') try_cell(z, y, x, 0);
        }
    for (int i = 0; i < last; i++) {
        int z = todo[i][0], y = todo[i][1], x = todo[i][2], t = todo[i][3] + 1;
        if (try_cell(z + 1, y, x, t) || try_cell(z - 1, y, x, t) ||
            try_cell(z, y + 1, x, t) || try_cell(z, y - 1, x, t) ||
            try_cell(z, y, x + 1, t) || try_cell(z, y, x - 1, t))
            return t;
    }
    return 0;
}

int main(void) {
    int results[100];
    int cases = 0;
    while (scanf("%d %d %d", &nz, &ny, &nx) == 3 && nz != 0)
        results[cases++] = one_case();
    for (int i = 0; i < cases; i++) {
        if (results[i] == 0) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", results[i]);
    }
    return 0;
}
