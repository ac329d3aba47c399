#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;

struct Node {
    int z, y, x;
};

const int dz[6] = {1, -1, 0, 0, 0, 0};
const int dy[6] = {0, 0, 1, -1, 0, 0};
const int dx[6] = {0, 0, 0, 0, 1, -1};
char maze[32][32][32];
int dist[32][32][32];
int L, R, C;

int bfs(Node start) {
    memset(dist, -1, sizeof(dist));
    queue<Node> q;
    q.push(start);
    dist[start.z][start.y][start.x] = 0;
    while (!q.empty()) {
        Node cur = q.front();
        q.pop();
        if (maze[cur.z][cur.y][cur.x] == 'E')
            return dist[cur.z][cur.y][cur.x];
        for (int d = 0; d < 6; d++) {
            int z = cur.z + dz[d];
            int y = cur.y + dy[d];
            int x = cur.x + dx[d];
            if (z < 0 || y < 0 || x < 0)
                continue;
            if (z >= L || y >= R || x >= C)
                continue;
            if (maze[z][y][x] == '#' || dist[z][y][x] != -1)
                continue;
            dist[z][y][x] = dist[cur.z][cur.y][cur.x] + 1;
            q.push({z, y, x});
        }
    }
    return -1;
}

int main() {
    while (scanf("%d %d %d", &L, &R, &C) == 3 && L != 0) {
        Node start = {0, 0, 0};
        for (int i = 0; i < L; i++) {
            for (int j = 0; j < R; j++) {
                scanf("%s", maze[i][j]);
                for (int k = 0; k < C; k++) {
                    if (maze[i][j][k] == 'S')
                        start = {i, j, k};
                }
            }
        }
        int ans = bfs(start);
        if (ans == -1)
            printf("Trapped!\n");
        else
            printf("Escaped in %d minute(s).\n", ans);
    }
    return 0;
}
