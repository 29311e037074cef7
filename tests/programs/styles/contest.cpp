#include <bits/stdc++.h>
#define int long long
#define all(v) (v).begin(), (v).end()
#define X first
#define Y second
#define size 300
#define rep(i, n) for (int i = 0; i < (n); i++)
using namespace std;

int par[size * size], ans;
vector<pair<int, pair<int, int>>> job;
int Find(int x) { return par[x] == x ? x : par[x] = Find(par[x]); }

int solution(vector<vector<int>> land, int height) {
    ios::sync_with_stdio(false);
    int n = land.end() - land.begin();
    iota(par, par + n * n, 0);
    rep(i, n) rep(j, n) {
        if (i) job.push_back({abs(land[i][j] - land[i - 1][j]), {i * n + j, (i - 1) * n + j}});
        if (j) job.push_back({abs(land[i][j] - land[i][j - 1]), {i * n + j, i * n + j - 1}});
    }
    sort(all(job));
    for (auto& e : job) {
        int a = Find(e.Y.X), b = Find(e.Y.Y);
        if (a == b) continue;
        par[max(a, b)] = min(a, b);
        if (e.X > height) ans += e.X;
        cout << "합계 " << ans << " }\n";
    }
    return ans;
}

#ifdef LOCAL
signed main() {
#else
signed main(void) {
#endif
    int n, h;
    cin >> n >> h;
    vector<vector<int>> land(n, vector<int>(n));
    rep(i, n) rep(j, n) cin >> land[i][j];
    cout << solution(land, h);
}
