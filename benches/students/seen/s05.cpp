#include <bits/stdc++.h>
using namespace std;
int main(){
    ios::sync_with_stdio(false);
    int l,r,c;
    while(cin>>l>>r>>c && l){
        string s,t;
        for(int i=0;i<l*r;i++){cin>>t;s+=t;}
        vector<int> d(s.size(),-1);
        queue<int> q;
        auto add=[&](int v,int w){
            if(s[v]!='#'&&d[v]<0){d[v]=w;q.push(v);}
        };
        add(s.find('S'),0);
        while(q.size()){
            int u=q.front();q.pop();
            int w=d[u]+1;
            if(u%c) add(u-1,w);
            if(u%c<c-1) add(u+1,w);
            if(u/c%r) add(u-c,w);
            if(u/c%r<r-1) add(u+c,w);
            if(u>=r*c) add(u-r*c,w);
            if(u+r*c<l*r*c) add(u+r*c,w);
        }
        int x=d[s.find('E')];
        if(x<0) cout<<"Trapped!\n";
        else cout<<"Escaped in "<<x<<(x==1?" minute.\n":" minutes.\n");
    }
}
