// C++: finding regions and their borders.

export const regions = {
  grid: `
#include <cstdlib>
#include <vector>
using Grid = vector<vector<int>>;

bool onGrid(const Grid& land, int r, int c) {
    return r >= 0 && r < int(land.size()) && c >= 0 && c < int(land[0].size());
}`,

  neighbours: `
// ~neighbours
const int MOVES[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};`,

  pairs: `
// ~pairs
const int ONWARD[2][2] = {{0, 1}, {1, 0}};`,

  bfs: `
#include <queue>
#include <utility>
// ~bfs
void flood(const Grid& land, int height, Grid& region, int row, int col) {
    queue<pair<int, int>> cells;
    cells.push({row, col});
    while (!cells.empty()) {
        auto [r, c] = cells.front(); @visit
        cells.pop();
        for (auto [dr, dc] : MOVES) {
            int nr = r + dr, nc = c + dc;
            if (!onGrid(land, nr, nc)) continue;
            if (region[nr][nc] != -1) continue; @seen
            int diff = abs(land[r][c] - land[nr][nc]);
            if (diff > height) continue; @blocked
            region[nr][nc] = region[r][c]; @spread
            cells.push({nr, nc});
        }
    }
}`,

  dfs: `
// ~dfs
void flood(const Grid& land, int height, Grid& region, int row, int col) {
    // ~call
    struct Call { int r, c, tried; };
    vector<Call> calls = {{row, col, 0}};
    while (!calls.empty()) {
        auto [r, c, tried] = calls.back();
        if (tried == 4) {
            calls.pop_back(); @return
            continue;
        }
        calls.back().tried++;
        int nr = r + MOVES[tried][0], nc = c + MOVES[tried][1];
        if (!onGrid(land, nr, nc)) continue;
        if (region[nr][nc] != -1) continue; @seen
        int diff = abs(land[r][c] - land[nr][nc]);
        if (diff > height) continue; @blocked
        region[nr][nc] = region[r][c]; @descend
        calls.push_back({nr, nc, 0});
    }
}`,

  label: `
#include <utility>
pair<Grid, int> labelRegions(const Grid& land, int height) {
    int rows = land.size(), cols = land[0].size(), count = 0;
    // ~unlabelled
    Grid region(rows, vector<int>(cols, -1)); @label
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (region[r][c] != -1) continue;
            region[r][c] = count; @seed
            flood(land, height, region, r, c);
            count++; @region-done
        }
    }
    return {std::move(region), count};
}`,

  border: `
struct Edge {
    int cost, a, b;
    bool operator<(const Edge& other) const { return cost < other.cost; }
};`,

  cheapestBorders: `
#include <algorithm>
#include <unordered_map>
// ~cheapest
vector<Edge> findBorders(const Grid& land, const Grid& region) {
    int rows = land.size(), cols = land[0].size();
    vector<Edge> best; @borders
    unordered_map<long long, int> slots;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            for (auto [dr, dc] : ONWARD) {
                int nr = r + dr, nc = c + dc;
                if (!onGrid(land, nr, nc)) continue;
                int a = region[r][c], b = region[nr][nc];
                if (a == b) continue; @inside
                int cost = abs(land[r][c] - land[nr][nc]);
                long long key = 1LL * min(a, b) * rows * cols + max(a, b);
                auto [slot, isNew] = slots.try_emplace(key, best.size());
                if (isNew) {
                    best.push_back({cost, a, b}); @border
                } else if (cost < best[slot->second].cost) { @dearer
                    best[slot->second] = {cost, a, b}; @cheaper
                }
            }
        }
    }
    return best;
}`,

  allBorders: `
// ~all
vector<Edge> findBorders(const Grid& land, const Grid& region) {
    int rows = land.size(), cols = land[0].size();
    vector<Edge> borders; @borders
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            for (auto [dr, dc] : ONWARD) {
                int nr = r + dr, nc = c + dc;
                if (!onGrid(land, nr, nc)) continue;
                int a = region[r][c], b = region[nr][nc];
                if (a == b) continue; @inside
                int cost = abs(land[r][c] - land[nr][nc]);
                borders.push_back({cost, a, b}); @listed
            }
        }
    }
    return borders;
}`,
};
