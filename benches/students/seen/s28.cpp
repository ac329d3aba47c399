#include <cstdio>
#include <algorithm>
using namespace std;
const int N = 35;
int L, R, C, ans;
char G[N][N][N];
bool used[N][N][N];
int dir[6][3] = {{0,1,0},{0,-1,0},{1,0,0},{-1,0,0},{0,0,1},{0,0,-1}};
void dfs(int x, int y, int z, int dep){
    if(dep >= ans) return;
    if(G[x][y][z] == 'E'){
        ans = min(ans, dep);
        return;
    }
    used[x][y][z] = 1;
    for(int i = 0; i < 6; i++){
        int nx = x + dir[i][0], ny = y + dir[i][1], nz = z + dir[i][2];
        if(nx >= 0 && nx < L && ny >= 0 && ny < R && nz >= 0 && nz < C && !used[nx][ny][nz] && G[nx][ny][nz] != '#')
            dfs(nx, ny, nz, dep + 1);
    }
    used[x][y][z] = 0;
}
int main(){
    while(scanf("%d%d%d", &L, &R, &C), L){
        for(int i = 0; i < L; i++)
            for(int j = 0; j < R; j++)
                scanf("%s", G[i][j]);
        ans = 0x3f3f3f3f;
        for(int i = 0; i < L; i++)
            for(int j = 0; j < R; j++)
                for(int k = 0; k < C; k++)
                    if(G[i][j][k] == 'S') dfs(i, j, k, 0);
        if(ans == 0x3f3f3f3f) printf("Trapped!\n");
        else printf("Escaped in %d minute(s).\n", ans);
    }
}
