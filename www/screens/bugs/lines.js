// The faulty and the mended line of each mistake, in Python.

const UNION_IF_APART = "if find(a) != find(b):\n    union(a, b); total += cost";
const KRUSKAL = `for cost, a, b in sorted(borders):\n    ${UNION_IF_APART.replace("\n", "\n    ")}`;
const FREE = "if abs(land[nr][nc] - land[r][c]) <= height:";

/** @type {Record<string, string[]>} */
export const LINES = {
  "no-cycle-check": ["for cost, a, b in sorted(borders)[:count - 1]:\n    total += cost", KRUSKAL],
  "earlier-region": ["for a in range(1, count):\n    total += min(cost for cost, b in exits[a] if b < a)", KRUSKAL],
  "keyed-by-cost": ["borders[cost] = (a, b)", "borders.append((cost, a, b))"],
  "both-ends-seen": ["if seen[a] and seen[b]: continue", "if find(a) == find(b): continue"],
  "not-a-heap": ["heap = list(borders)", "heap = list(borders); heapify(heap)"],
  "row-wrap": ["if i + 1 < n * n: visit(i + 1)", "if i % n + 1 < n: visit(i + 1)"],
  "parent-not-root": ["left, right = parent[a], parent[b]", "left, right = find(a), find(b)"],
  "dijkstra-order": ["heappush(heap, (so_far + cost, cost, nr, nc))", "heappush(heap, (cost, nr, nc))"],
  "first-border": [
    "if pair not in best: best[pair] = cost",
    "if pair not in best or cost < best[pair]: best[pair] = cost",
  ],
  "link-non-root": ["parent[b] = find(a)", "parent[find(b)] = find(a)"],
  "corner-route": ["return distance[n - 1][n - 1]", `${KRUSKAL}\nreturn total`],
  "flood-start": ["if abs(land[nr][nc] - land[r0][c0]) <= height:", FREE],
  "no-abs": ["if land[nr][nc] - land[r][c] <= height:", FREE],
  "every-pair": ["total = sum(cost for cost, a, b in borders)", KRUSKAL],
  "per-region": ["for a in range(count - 1):\n    total += min(cost for cost, b in exits[a])", KRUSKAL],
  "per-cell": ["for cell in cells:\n    total += min(cost for cost, _ in moves(cell))", KRUSKAL],
  "strict-less": [FREE.replace("<=", "<"), FREE],
  "minus-height": ["cost = diff - height if diff > height else 0", "cost = diff if diff > height else 0"],
  "mark-on-push": [
    "heappush(heap, (cost, nr, nc))\nvisited[nr][nc] = True",
    "cost, r, c = heappop(heap)\nif visited[r][c]: continue\nvisited[r][c] = True",
  ],
};
