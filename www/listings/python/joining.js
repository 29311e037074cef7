// Python: joining groups, cheapest border first.

export const joining = {
  unionFind: `
class UnionFind:
    def __init__(self, count):
        self.parent = list(range(count))
        self.size = [1] * count
        self.count = count

    def find(self, node):
        root = node
        while self.parent[root] != root: @find
            root = self.parent[root]
        # ~compress @pathCompression
        while self.parent[node] != root: @pathCompression
            above = self.parent[node] @pathCompression
            self.parent[node] = root @compress @pathCompression
            node = above @pathCompression
        return root

    def union(self, keep, gone):
        # ~bySize @unionBySize
        if self.size[keep] < self.size[gone]: @unionBySize
            keep, gone = gone, keep @unionBySize
        self.size[keep] += self.size[gone] @unionBySize
        self.parent[gone] = keep @union
        self.count -= 1`,

  join: `
def kruskal(edges, count):
    # ~join
    edges.sort(key=lambda edge: edge[0]) @sort @ranked @sorted
    groups = UnionFind(count) @join
    total = 0
    for cost, a, b in edges: @consider
        left, right = groups.find(a), groups.find(b)
        if left == right: @skip
            continue  # ~cycle
        total += cost @ladder @walk
        groups.union(left, right)
        if groups.count == 1:
            break
    return total @done`,

  kruskal: `
def solution(land, height):
    region, count = label_regions(land, height)
    return kruskal(find_borders(land, region), count)`,

  cellKruskal: `
def solution(land, height):
    edges = [] @edges
    # ~singles
    rows, cols = len(land), len(land[0])
    count = rows * cols @singles
    for r, c, nr, nc in pairs(land):
        diff = abs(land[r][c] - land[nr][nc])
        cost = diff if diff > height else 0
        edges.append((cost, r * cols + c, nr * cols + nc)) @listed
    return kruskal(edges, count)`,

  rescan: `
def cheapest_border(land, group):
    # ~scan
    best = (float("inf"), -1, -1)
    for r, c, nr, nc in pairs(land):
        a, b = group[r][c], group[nr][nc]
        cost = abs(land[r][c] - land[nr][nc])
        if a != b and cost < best[0]: @passed
            best = (cost, a, b) @best
    return best @scanned


def repaint(group, keep, gone):
    for r, row in enumerate(group):
        for c, number in enumerate(row):
            if number == gone:
                group[r][c] = keep @repaint


def solution(land, height):
    group, count = label_regions(land, height)
    size = [1] * count @rescan
    total = 0
    for _ in range(count - 1):
        cost, keep, gone = cheapest_border(land, group)
        total += cost @ladder
        # ~bySize
        if size[keep] < size[gone]:
            keep, gone = gone, keep
        size[keep] += size[gone]
        repaint(group, keep, gone) @repainted
    return total @done`,

  rewrite: `
def rewrite(borders, keep, gone):
    # ~scan
    rest = []
    for cost, a, b in borders:
        if gone not in (a, b):
            rest.append((cost, a, b)) @keep
        elif keep in (a, b): @prune
            continue  # ~prune
        else:
            a, b = (keep, b) if a == gone else (a, keep) @rename
            rest.append((cost, a, b))
    return rest


def solution(land, height):
    region, count = label_regions(land, height)
    borders = find_borders(land, region)
    borders.sort(key=lambda border: border[0]) @sort @ranked @sorted
    size = [1] * count @rewrite
    total = 0
    while borders:
        cost, keep, gone = borders[0] @consider
        total += cost @ladder
        # ~bySize
        if size[keep] < size[gone]:
            keep, gone = gone, keep
        size[keep] += size[gone]
        borders = rewrite(borders, keep, gone) @rewritten
    return total @done`,
};
