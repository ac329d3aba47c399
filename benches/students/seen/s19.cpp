#include <iostream>
#include <map>
#include <list>
#include <string>
#include <vector>
using namespace std;
typedef vector<int> Point;

int main()
{
    int L, R, C;
    while (cin >> L >> R >> C && L > 0)
    {
        vector<vector<string> > maze(L, vector<string>(R));
        Point s, e;
        for (int i = 0; i < L; i++)
        {
            for (int j = 0; j < R; j++)
            {
                cin >> maze[i][j];
                for (int k = 0; k < C; k++)
                {
                    if (maze[i][j][k] == 'S') s = {i, j, k};
                    if (maze[i][j][k] == 'E') e = {i, j, k};
                }
            }
        }
        Point size = {L, R, C};
        map<Point, int> dist;
        list<Point> waiting;
        waiting.push_back(s);
        dist[s] = 1;
        while (!waiting.empty() && !dist.count(e))
        {
            Point u = waiting.front();
            waiting.pop_front();
            for (int axis = 0; axis < 3; axis++)
                for (int sign : {-1, 1})
                {
                    Point v = u;
                    v[axis] += sign;
                    if (v[axis] < 0 || v[axis] == size[axis]) continue;
                    if (maze[v[0]][v[1]][v[2]] == '#' || dist.count(v)) continue;
                    dist[v] = dist[u] + 1;
                    waiting.push_back(v);
                }
        }
        if (dist.count(e))
            cout << "Escaped in " << dist[e] << " minute(s)." << endl;
        else
            cout << "Trapped!" << endl;
    }
}
