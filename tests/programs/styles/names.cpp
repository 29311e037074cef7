#include <cstdio>
#include <cstdlib>
#include <queue>
#include <vector>

// 시스템 헤더에 있는 이름을 전역 변수로 쓴다.
struct Step {
    int cost, y, x;
    bool operator<(const Step& other) const { return cost > other.cost; }
};
bool access[302][302];
int link[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}, read, out;
std::priority_queue<Step> wait;
int solution(std::vector<std::vector<int>>& land, int height);

int main() {
    std::vector<std::vector<int>> land = {{1, 10'000}, {9, 1}};
    printf("%d\n", solution(land, 1));
}

int solution(std::vector<std::vector<int>>& land, int height) {
    const int n = land.size();
    wait.push({0, 0, 0});
    while (read < n * n) {
        Step now = wait.top();
        wait.pop();
        if (access[now.y][now.x]) continue;
        access[now.y][now.x] = true;
        read++;
        out += now.cost;
        for (auto& d : link) {
            int y = now.y + d[0], x = now.x + d[1];
            if (y < 0 || x < 0 || y >= n || x >= n || access[y][x]) continue;
            int gap = std::abs(land.at(y).at(x) - land[now.y][now.x]);
            wait.push({gap > height ? gap : 0, y, x});
        }
    }
    printf("[0_=%d_0]\n", out);
    return out;
}
