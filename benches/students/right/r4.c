#include <stdio.h>
#include <string.h>

#define QSIZE 27005

char open_cell[32][32][32];
int ql[QSIZE], qr[QSIZE], qc[QSIZE], qt[QSIZE];
int head, tail;

void push(int l, int r, int c, int t)
{
    if (!open_cell[l][r][c])
        return;
    open_cell[l][r][c] = 0;
    ql[tail] = l;
    qr[tail] = r;
    qc[tail] = c;
    qt[tail] = t;
    tail++;
}

int main(void)
{
    int L, R, C;
    while (scanf("%d%d%d", &L, &R, &C) == 3 && L) {
        int el = 0, er = 0, ec = 0;
        int answer = -1;
        memset(open_cell, 0, sizeof open_cell);
        head = tail = 0;
        for (int i = 1; i <= L; i++) {
            for (int j = 1; j <= R; j++) {
                for (int k = 1; k <= C; k++) {
                    char ch;
                    scanf(" %c", &ch);
                    open_cell[i][j][k] = ch != '#';
                    if (ch == 'S')
                        push(i, j, k, 0);
                    if (ch == 'E') {
                        el = i;
                        er = j;
                        ec = k;
                    }
                }
            }
        }
        while (head < tail) {
            int l = ql[head];
            int r = qr[head];
            int c = qc[head];
            int t = qt[head];
            head++;
            if (l == el && r == er && c == ec) {
                answer = t;
                break;
            }
            push(l + 1, r, c, t + 1);
            push(l - 1, r, c, t + 1);
            push(l, r + 1, c, t + 1);
            push(l, r - 1, c, t + 1);
            push(l, r, c + 1, t + 1);
            push(l, r, c - 1, t + 1);
        }
        if (answer >= 0)
            printf("Escaped in %d minute(s).\n", answer);
        else
            printf("Trapped!\n");
    }
    return 0;
}
