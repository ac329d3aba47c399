#include <bits/stdc++.h>
using namespace std;
#define FOR(i,a,b) for(int i=a;i<b;++i)
#define F first
#define S second
int dh[]={1,-1,0,0,0,0},di[]={0,0,1,-1,0,0},dj[]={0,0,0,0,1,-1};
string g[33][33];
int D[33][33][33];
int main(){
  int H,N,M;
  while(cin>>H>>N>>M&&H){
    FOR(h,0,H)FOR(i,0,N)cin>>g[h][i];
    deque<pair<int,pair<int,int>>> q;
    FOR(h,0,H)FOR(i,0,N)FOR(j,0,M){
      D[h][i][j]=INT_MAX;
      if(g[h][i][j]=='S')D[h][i][j]=0,q.push_back({h,{i,j}});
    }
    while(!q.empty()){
      auto u=q[0];q.pop_front();
      FOR(k,0,5){
        int h=u.F+dh[k],i=u.S.F+di[k],j=u.S.S+dj[k];
        if(min({h,i,j})<0||h>=H||i>=N||j>=M||g[h][i][j]=='#')continue;
        int w=D[u.F][u.S.F][u.S.S]+1;
        if(w<D[h][i][j])D[h][i][j]=w,q.push_back({h,{i,j}});
      }
    }
    FOR(h,0,H)FOR(i,0,N)FOR(j,0,M)if(g[h][i][j]=='E'){
      if(D[h][i][j]==INT_MAX)cout<<"Trapped!\n";
      else cout<<"Escaped in "<<D[h][i][j]<<" minute(s).\n";
    }
  }
}
