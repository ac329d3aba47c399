#include <cstdio>
#include <cstring>
int ok[33][33][33], dis[33][33][33];
int Q[30000][3];
const int D[6][3] = {{1,0,0},{-1,0,0},{0,1,0},{0,-1,0},{0,0,1},{0,0,-1}};
int main()
{
	int a, b, c;
	while (~scanf("%d%d%d", &a, &b, &c) && (a || b || c))
	{
		memset(dis, -1, sizeof dis);
		int *target = 0;
		for (int i = 1; i <= a; ++i)
			for (int j = 1; j <= b; ++j)
				for (int k = 1; k <= c; ++k)
				{
					char ch;
					scanf(" %c", &ch);
					ok[i][j][k] = ch != '#';
					if (ch == 'S') Q[0][0] = i, Q[0][1] = j, Q[0][2] = k, dis[i][j][k] = 0;
					if (ch == 'E') target = &dis[i][j][k];
				}
		for (int f = 0, e = 1; f < e; ++f)
			for (int t = 0; t < 6; ++t)
			{
				int x = Q[f][0] + D[t][0], y = Q[f][1] + D[t][1], z = Q[f][2] + D[t][2];
				if (ok[x][y][z] && dis[x][y][z] == -1)
				{
					dis[x][y][z] = dis[Q[f][0]][Q[f][1]][Q[f][2]] + 1;
					Q[e][0] = x, Q[e][1] = y, Q[e++][2] = z;
				}
			}
		if (*target == -1) puts("Trapped!");
		else printf("Escaped in %d minute(s).\n", *target);
	}
	return 0;
}
