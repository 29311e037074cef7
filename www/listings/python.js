// The parts of the Python listings.

const parts = {
  neighbours: `
def neighbours(land, r, c):
    # ~neighbours
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < len(land) and 0 <= nc < len(land[0]):
            yield nr, nc`,

  pairs: `
def pairs(land):
    # ~pairs
    rows, cols = len(land), len(land[0])
    for r in range(rows):
        for c in range(cols):
            for nr, nc in (r, c + 1), (r + 1, c):
                if nr < rows and nc < cols:
                    yield r, c, nr, nc`,

  bfs: `
from collections import deque
def flood(land, height, region, r, c):
    # ~bfs
    queue = deque([(r, c)])
    while queue:
        r, c = queue.popleft() @visit
        for nr, nc in neighbours(land, r, c):
            if region[nr][nc] != -1: @seen
                continue
            diff = abs(land[r][c] - land[nr][nc])
            if diff > height: @blocked
                continue
            region[nr][nc] = region[r][c] @spread
            queue.append((nr, nc))`,

  dfs: `
def flood(land, height, region, r, c):
    # ~dfs
    stack = [(r, c, neighbours(land, r, c))]
    while stack:
        r, c, untried = stack[-1]
        for nr, nc in untried:
            if region[nr][nc] != -1: @seen
                continue
            diff = abs(land[r][c] - land[nr][nc])
            if diff > height: @blocked
                continue
            region[nr][nc] = region[r][c] @descend
            stack.append((nr, nc, neighbours(land, nr, nc)))
            break
        else:
            stack.pop() @return`,

  label: `
def label_regions(land, height):
    # ~unlabelled
    region = [[-1] * len(row) for row in land] @label
    count = 0
    for r in range(len(land)):
        for c in range(len(land[0])):
            if region[r][c] == -1:
                region[r][c] = count @seed
                flood(land, height, region, r, c)
                count += 1 @region-done
    return region, count`,

  border: "",

  cheapestBorders: `
def find_borders(land, region):
    # ~cheapest
    best = {} @borders
    for r, c, nr, nc in pairs(land):
        a, b = region[r][c], region[nr][nc]
        if a == b: @inside
            continue
        cost = abs(land[r][c] - land[nr][nc])
        pair = (min(a, b), max(a, b))
        if pair not in best:
            best[pair] = (cost, a, b) @border
        elif cost < best[pair][0]: @dearer
            best[pair] = (cost, a, b) @cheaper
    return list(best.values())`,

  allBorders: `
def find_borders(land, region):
    # ~all
    borders = [] @borders
    for r, c, nr, nc in pairs(land):
        a, b = region[r][c], region[nr][nc]
        if a == b: @inside
            continue
        cost = abs(land[r][c] - land[nr][nc])
        borders.append((cost, a, b)) @listed
    return borders`,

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

  heap: `
from heapq import heappop, heappush
import itertools
`,

  prim: `
def solution(land, height):
    visited = [[False] * len(row) for row in land]
    # ~order
    heap, order = [], itertools.count() @grow
    total = r = c = 0
    visited[r][c] = True @seed
    for _ in range(len(land) * len(land[0]) - 1):
        for nr, nc in neighbours(land, r, c):
            if visited[nr][nc]: @seen
                continue
            diff = abs(land[r][c] - land[nr][nc])
            cost = diff if diff > height else 0
            heappush(heap, (cost, next(order), nr, nc)) @push
        # ~stale
        while visited[r][c]: @stale
            cost, _, r, c = heappop(heap) @pop
        total += cost @ladder
        visited[r][c] = True @enter @arrive
    return total @done`,

  floodPrim: `
from collections import deque
def solution(land, height):
    visited = [[False] * len(row) for row in land]
    # ~order
    heap, order = [], itertools.count() @grow
    remaining = len(land) * len(land[0])
    total = r = c = 0
    visited[r][c] = True @seed
    while True:
        queue = deque([(r, c)])
        while queue:
            r, c = queue.popleft() @visit
            remaining -= 1
            for nr, nc in neighbours(land, r, c):
                if visited[nr][nc]: @seen
                    continue
                diff = abs(land[r][c] - land[nr][nc])
                if diff <= height:
                    visited[nr][nc] = True @spread
                    queue.append((nr, nc))
                else:
                    heappush(heap, (diff, next(order), nr, nc)) @push
        if remaining == 0: @region-done
            return total @done
        # ~stale
        while visited[r][c]: @stale
            cost, _, r, c = heappop(heap) @pop
        total += cost @ladder
        visited[r][c] = True @arrive`,

  regionPrim: `
def solution(land, height):
    region, count = label_regions(land, height)
    borders = find_borders(land, region)
    exits = [[] for _ in range(count)] @grow
    for cost, a, b in borders:
        exits[a].append((cost, b))
        exits[b].append((cost, a))
    in_tree = [False] * count
    # ~order
    heap, order = [], itertools.count()
    total = node = 0
    in_tree[node] = True @start
    for _ in range(count - 1):
        for cost, other in exits[node]:
            if in_tree[other]: @known
                continue
            heappush(heap, (cost, next(order), other)) @push
        # ~stale
        while in_tree[node]: @stale
            cost, _, node = heappop(heap) @pop
        total += cost @ladder
        in_tree[node] = True @absorb
    return total @done`,
};

export const python = { comment: "#", gap: "\n\n\n", parts, wrap: (/** @type {string} */ body) => `\n${body}` };
