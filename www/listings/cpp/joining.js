// C++: joining groups, cheapest border first.

export const joining = {
  unionFind: `
#include <numeric>
#include <utility>
struct UnionFind {
    vector<int> parent, size;
    int count;

    explicit UnionFind(int n) : parent(n), size(n, 1), count(n) {
        iota(parent.begin(), parent.end(), 0);
    }

    int find(int node) {
        int root = node;
        while (parent[root] != root) root = parent[root]; @find
        // ~compress @pathCompression
        while (parent[node] != root) { @pathCompression
            int above = parent[node]; @pathCompression
            parent[node] = root; @compress @pathCompression
            node = above; @pathCompression
        } @pathCompression
        return root;
    }

    void unite(int keep, int gone) {
        // ~bySize @unionBySize
        if (size[keep] < size[gone]) swap(keep, gone); @unionBySize
        size[keep] += size[gone]; @unionBySize
        parent[gone] = keep; @union
        count--;
    }
};`,

  join: `
#include <algorithm>
// ~join
long long kruskal(vector<Edge> edges, int count) {
    stable_sort(edges.begin(), edges.end()); @sort @ranked @sorted
    UnionFind groups(count); @join
    long long total = 0;
    for (auto [cost, a, b] : edges) { @consider
        int left = groups.find(a), right = groups.find(b);
        if (left == right) continue; @skip
        total += cost; @ladder @walk
        groups.unite(left, right);
        if (groups.count == 1) break;
    }
    return total; @done
}`,

  kruskal: `
long long leastCost(const Grid& land, int height) {
    auto [region, count] = labelRegions(land, height);
    return kruskal(findBorders(land, region), count);
}`,

  cellKruskal: `
long long leastCost(const Grid& land, int height) {
    vector<Edge> edges; @edges
    // ~singles
    int rows = land.size(), cols = land[0].size(), count = rows * cols; @singles
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            for (auto [dr, dc] : ONWARD) {
                int nr = r + dr, nc = c + dc;
                if (!onGrid(land, nr, nc)) continue;
                int diff = abs(land[r][c] - land[nr][nc]);
                int cost = diff > height ? diff : 0;
                edges.push_back({cost, r * cols + c, nr * cols + nc}); @listed
            }
        }
    }
    return kruskal(std::move(edges), count);
}`,

  rescan: `
#include <climits>
// ~scan
Edge cheapestBorder(const Grid& land, const Grid& group) {
    int rows = land.size(), cols = land[0].size();
    Edge best = {INT_MAX, -1, -1};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            for (auto [dr, dc] : ONWARD) {
                int nr = r + dr, nc = c + dc;
                if (!onGrid(land, nr, nc)) continue;
                int a = group[r][c], b = group[nr][nc];
                int cost = abs(land[r][c] - land[nr][nc]);
                if (a != b && cost < best.cost) { @passed
                    best = {cost, a, b}; @best
                }
            }
        }
    }
    return best; @scanned
}

void repaint(Grid& group, int keep, int gone) {
    for (size_t r = 0; r < group.size(); r++) {
        for (size_t c = 0; c < group[0].size(); c++) {
            if (group[r][c] == gone) group[r][c] = keep; @repaint
        }
    }
}

long long leastCost(const Grid& land, int height) {
    auto [group, count] = labelRegions(land, height);
    vector<int> size(count, 1); @rescan
    long long total = 0;
    for (int groups = count; groups > 1; groups--) {
        auto [cost, keep, gone] = cheapestBorder(land, group);
        total += cost; @ladder
        // ~bySize
        if (size[keep] < size[gone]) swap(keep, gone);
        size[keep] += size[gone];
        repaint(group, keep, gone); @repainted
    }
    return total; @done
}`,

  rewrite: `
#include <algorithm>
// ~scan
vector<Edge> rewrite(const vector<Edge>& borders, int keep, int gone) {
    vector<Edge> rest;
    for (auto [cost, a, b] : borders) {
        if (a != gone && b != gone) {
            rest.push_back({cost, a, b}); @keep
        } else if (a == keep || b == keep) { @prune
            continue; // ~prune
        } else {
            if (a == gone) a = keep; else b = keep; @rename
            rest.push_back({cost, a, b});
        }
    }
    return rest;
}

long long leastCost(const Grid& land, int height) {
    auto [region, count] = labelRegions(land, height);
    vector<Edge> borders = findBorders(land, region);
    stable_sort(borders.begin(), borders.end()); @sort @ranked @sorted
    vector<int> size(count, 1); @rewrite
    long long total = 0;
    while (!borders.empty()) {
        auto [cost, keep, gone] = borders.front(); @consider
        total += cost; @ladder
        // ~bySize
        if (size[keep] < size[gone]) swap(keep, gone);
        size[keep] += size[gone];
        borders = rewrite(borders, keep, gone); @rewritten
    }
    return total; @done
}`,
};
