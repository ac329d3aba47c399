#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int l, r, c, time;
    struct Node *next;
} Node;
Node *front, *rear;
char maze[31][31][32];
int dl[] = {0, 0, 0, 0, 1, -1}, dr[] = {0, 0, 1, -1, 0, 0}, dc[] = {1, -1, 0, 0, 0, 0};

void enqueue(int l, int r, int c, int time) {
    Node *n = malloc(sizeof(Node));
    n->l = l; n->r = r; n->c = c; n->time = time; n->next = NULL;
    if (front == NULL) front = n;
    else rear->next = n;
    rear = n;
}

Node *dequeue(void) {
    Node *n = front;
    front = n->next;
    free(n);
    return n;
}

int main(void) {
    int L, R, C;
    while (scanf("%d %d %d", &L, &R, &C) == 3 && L != 0) {
        int found = 0;
        for (int i = 0; i < L; i++)
            for (int j = 0; j < R; j++) {
                scanf("%s", maze[i][j]);
                for (int k = 0; k < C; k++)
                    if (maze[i][j][k] == 'S') enqueue(i, j, k, 0);
            }
        while (front != NULL) {
            Node *p = dequeue();
            for (int d = 0; d < 6; d++) {
                int l = p->l + dl[d], r = p->r + dr[d], c = p->c + dc[d];
                if (l < 0 || r < 0 || c < 0 || l >= L || r >= R || c >= C) continue;
                if (maze[l][r][c] == '#' || maze[l][r][c] == 'S') continue;
                if (maze[l][r][c] == 'E') found = p->time + 1;
                maze[l][r][c] = '#';
                enqueue(l, r, c, p->time + 1);
            }
        }
        if (found) printf("Escaped in %d minute(s).\n", found);
        else printf("Trapped!\n");
    }
    return 0;
}
