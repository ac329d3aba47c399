#include<iostream>
#include<cstring>
using namespace std;
#define MAXN 30
char dun[MAXN][MAXN][MAXN];
int book[MAXN][MAXN][MAXN];
struct note{int x,y,z,s;}line[27100];
int nx[6][3]={{0,0,1},{0,1,0},{1,0,0},{0,0,-1},{0,-1,0},{-1,0,0}};
int main(){
	int l,r,c;
	while(cin>>l>>r>>c){
		if(!l)break;
		memset(book,0,sizeof(book));
		int head=1,tail=1,flag=0;
		for(int i=1;i<=l;i++)
		for(int j=1;j<=r;j++)
		for(int k=1;k<=c;k++){
			cin>>dun[i][j][k];
			if(dun[i][j][k]=='S'){
				line[tail++]={i,j,k,0};
				book[i][j][k]=1;
			}
		}
		while(head<tail&&!flag){
			for(int k=0;k<6;k++){
				int tx=line[head].x+nx[k][0];
				int ty=line[head].y+nx[k][1];
				int tz=line[head].z+nx[k][2];
				if(tx<1||tx>l||ty<1||ty>r||tz<1||tz>c)continue;
				if(dun[tx][ty][tz]!='#'&&book[tx][ty][tz]==0){
					book[tx][ty][tz]=1;
					line[tail++]={tx,ty,tz,line[head].s+1};
					if(dun[tx][ty][tz]=='E'){flag=1;break;}
				}
			}
			head++;
		}
		if(flag)cout<<"Escaped in "<<line[tail-1].s<<" minute(s)."<<endl;
		else cout<<"Trapped!"<<endl;
	}
	return 0;
}
