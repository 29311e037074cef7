// Model-written faults, made without sight of the edit rules. ../../lines.js describes the form.
// They are for measuring only: move this folder's programs to ../development before you fit a rule to them.

export const FAULTS = {
  "groups-heap.py": [
    ["rows of the grid are one list", "[[0] * n for _ in range(n)]", "[[0] * n] * n"],
    ["edge stored in one direction only", "                    graph[group[ni][nj]].append((cost, group[i][j]))\n", ""],
    ["height compared with the start cell", "land[nx][ny] - land[x][y]", "land[nx][ny] - land[sx][sy]"],
    ["append in place of heappush", "heapq.heappush(heap, edge)", "heap.append(edge)"],
  ],
  "dict-kruskal.py": [
    ["last ladder overwrites the cheapest", "min(ladders.get(key, math.inf), diff)", "diff"],
    [
      "parents compared in place of roots",
      "if find_parent(parent, a) != find_parent(parent, b):",
      "if parent[a] != parent[b]:",
    ],
    ["sorted by the pair of regions", "key=lambda x: x[1]", "key=lambda x: x[0]"],
    ["region counter indented into the search", "            cnt += 1", "                cnt += 1"],
  ],
  "terse-prim.py": [
    ["stale heap entries not skipped", "        if seen[y][x]: continue\n", ""],
    ["row and column swapped on pop", "v, y, x = heappop(h)", "v, x, y = heappop(h)"],
    ["ladder costs only the excess", "d if d > height else 0", "max(d-height, 0)"],
    ["return indented into the loop", "    return ans", "        return ans"],
  ],
  "flood-minheap.js": [
    ["parent index not rounded down", "Math.floor((idx - 1) / 2)", "(idx - 1) / 2"],
    ["heap never gives up its last item", "    if (this.heap.length === 1) return this.heap.pop();\n", ""],
    [
      "fill shares one row",
      "Array.from({ length: n }, () => Array(n).fill(false))",
      "Array(n).fill(Array(n).fill(false))",
    ],
    ["sift down does not descend", "      cur = child;\n", ""],
  ],
  "map-kruskal.js": [
    ["comparator returns a boolean", "a[2] - b[2]", "a[2] > b[2]"],
    ["missing key never stored", "!bridge.has(key) || bridge.get(key) > cost", "bridge.get(key) > cost"],
    ["parent array one short", "length: count + 1", "length: count"],
    ["start cell not painted", "        color[sr][sc] = count;\n", ""],
  ],
  "flat-cells.js": [
    ["right edge wraps into the next row", "i % n !== n - 1", "i + 1 < n * n"],
    ["reduce callback returns nothing", "if (a === b) return sum", "if (a === b) return"],
    ["cell linked in place of its root", "root[b] = a", "root[v] = a"],
    ["else makes the two directions exclusive", "if (i + n < n * n)", "else if (i + n < n * n)"],
  ],
  "static-kruskal.java": [
    ["local variable hides the field", "        N = land.length;", "        int N = land.length;"],
    ["groups numbered from the unvisited mark", "int idx = 1;", "int idx = 0;"],
    ["dx used for the column", "int nj = j + dy[k];", "int nj = j + dx[k];"],
    ["array read before the bounds check", "isOut(nx, ny) || map[nx][ny] != 0", "map[nx][ny] != 0 || isOut(nx, ny)"],
  ],
  "dist-prim.java": [
    ["best costs left at zero", "        for (int[] row : minEdge) Arrays.fill(row, INF);\n", ""],
    ["cost accumulated as in Dijkstra", "new int[]{nr, nc, cost}", "new int[]{nr, nc, now[2] + cost}"],
    ["break at the border", "nc >= n) continue;", "nc >= n) break;"],
    [
      "queue made without a comparator",
      "new PriorityQueue<>((a, b) -> Integer.compare(a[2], b[2]))",
      "new PriorityQueue<>()",
    ],
  ],
  "two-queues.java": [
    ["only one stale ladder skipped", "while (check[best.y][best.x]) {", "if (check[best.y][best.x]) {"],
    ["constructor leaves a field unset", "        this.price = price;\n", ""],
    ["constructor arguments swapped", "new Point(ny, nx, diff)", "new Point(nx, ny, diff)"],
    ["start queued without being marked and counted", "visit(new Point(0, 0, 0));", "walk.add(new Point(0, 0, 0));"],
  ],
  "global-kruskal.cpp": [
    ["queue never popped", "        Q.pop();\n", ""],
    [
      "copied line keeps the lower cell's height",
      "abs(land[i][j] - land[i][j + 1])",
      "abs(land[i][j] - land[i + 1][j])",
    ],
    ["parents set up for N regions", "i < Area_Num; i++", "i < N; i++"],
    ["bracket of abs misplaced", "abs(MAP[x][y] - MAP[nx][ny]) <= H", "abs(MAP[x][y] - MAP[nx][ny] <= H)"],
  ],
  "rim-macros.cpp": [
    ["inclusive macro used as exclusive", "rep(k, 0, 3)", "rep(k, 0, 4)"],
    ["start on the rim", "pq.emplace(0, 1, 1);", "pq.emplace(0, 0, 0);"],
    ["reference to the top outlives the pop", "auto [w, y, x]", "auto& [w, y, x]"],
    ["cost not negated for the max heap", "0 : -c", "0 : c"],
  ],
  "struct-dsu.cpp": [
    ["merge falls off its end", "        return true;\n", ""],
    ["set sized for one row", "ds(n * n)", "ds(n)"],
    ["stray semicolon after if", "if (ds.merge(l.s, l.e)) answer", "if (ds.merge(l.s, l.e)); answer"],
    ["equal difference needs a ladder", "diff <= height", "diff < height"],
  ],
};
