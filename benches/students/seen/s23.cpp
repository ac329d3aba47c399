#include <iostream>
#include <queue>
using namespace std;
int t[30][30][30];
int main()
{
    int l, r, c;
    cin >> l >> r >> c;
    while (l != 0)
    {
        queue<int> qz, qy, qx;
        int ez = 0, ey = 0, ex = 0;
        for (int z = 0; z < l; z++)
            for (int y = 0; y < r; y++)
                for (int x = 0; x < c; x++)
                {
                    char k;
                    cin >> k;
                    t[z][y][x] = (k == '#') ? -2 : -1;
                    if (k == 'S') { t[z][y][x] = 0; qz.push(z); qy.push(y); qx.push(x); }
                    if (k == 'E') { ez = z; ey = y; ex = x; }
                }
        while (!qz.empty())
        {
            int z = qz.front(), y = qy.front(), x = qx.front();
            qz.pop(); qy.pop(); qx.pop();
            int n = t[z][y][x] + 1;
            if (z > 0 && t[z-1][y][x] == -1) { t[z-1][y][x] = n; qz.push(z-1); qy.push(y); qx.push(x); }
            if (z < l-1 && t[z+1][y][x] == -1) { t[z+1][y][x] = n; qz.push(z+1); qy.push(y); qx.push(x); }
            if (y > 1 && t[z][y-1][x] == -1) { t[z][y-1][x] = n; qz.push(z); qy.push(y-1); qx.push(x); }
            if (y < r-1 && t[z][y+1][x] == -1) { t[z][y+1][x] = n; qz.push(z); qy.push(y+1); qx.push(x); }
            if (x > 0 && t[z][y][x-1] == -1) { t[z][y][x-1] = n; qz.push(z); qy.push(y); qx.push(x-1); }
            if (x < c-1 && t[z][y][x+1] == -1) { t[z][y][x+1] = n; qz.push(z); qy.push(y); qx.push(x+1); }
        }
        if (t[ez][ey][ex] > 0) cout << "Escaped in " << t[ez][ey][ex] << " minute(s)." << endl;
        else cout << "Trapped!" << endl;
        cin >> l >> r >> c;
    }
    return 0;
}
