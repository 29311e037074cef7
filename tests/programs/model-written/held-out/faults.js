// Model-written faults, made without sight of the edit rules. ../../lines.js describes the form.
// They are for measuring only: move this folder's programs to ../development before you fit a rule to them.

export const FAULTS = {
  "bfs-kruskal.py": [
    ["compares with the start cell", "land[nr][nc] - land[r][c]", "land[nr][nc] - land[sr][sc]"],
    ["keeps the last ladder, not the cheapest", "min(ladders.get(key, 10000), gap)", "gap"],
    ["compares parents, not roots", "find_parent(parent, a) != find_parent(parent, b)", "parent[a] != parent[b]"],
    ["parent list one short", "range(num + 1)", "range(num)"],
  ],
  "prim-rim.py": [
    ["starts on the rim", "h = [(0,1,1)]", "h = [(0,0,0)]"],
    ["pays for cells already seen", "        if (y,x) in seen: continue\n", ""],
    ["pays only the excess over height", "t if t>height else 0", "max(t-height,0)"],
    ["return inside the loop", "    return res", "        return res"],
  ],
  "stack-region-prim.py": [
    ["heapify omitted", "    heapq.heapify(heap)\n", ""],
    ["region counter inside the loop", "        self.count += 1", "            self.count += 1"],
    ["== for assignment", "connected[node] = True", "connected[node] == True"],
    ["flood does not go on", "                    stack.append(nxt)\n", ""],
  ],
  "cell-kruskal.js": [
    ["boolean comparator", "a.cost - b.cost", "a.cost > b.cost"],
    ["bare return in reduce", "if (p === q) return sum;", "if (p === q) return;"],
    ["links cells, not roots", "parents[Math.max(p, q)] = Math.min(p, q);", "parents[from] = to;"],
    ["else between two independent edges", "if (r > 0) add", "else if (r > 0) add"],
  ],
  "heap-prim.js": [
    [
      "rows share one array",
      "Array.from(Array(size), () => new Array(size).fill(false))",
      "Array(size).fill(new Array(size).fill(false))",
    ],
    ["parent index not rounded", "Math.floor(i / 2)", "i / 2"],
    ["sift-down stops after one step", "            i = child;\n", ""],
    ["method not called", "while (!pq.isEmpty())", "while (!pq.isEmpty)"],
  ],
  "flood-map-kruskal.js": [
    ["zone aliases the land's rows", "land.map(row => row.map(() => 0))", "land.map(row => row.fill(0))"],
    ["neighbour never marked", "        zone[nx][ny] = zoneCnt\n", ""],
    ["first ladder never stored", "!best.has(key) || cost < best.get(key)", "cost < best.get(key)"],
    ["default sort", ".sort((e, f) => e[1] - f[1])", ".sort()"],
  ],
  "bfs-kruskal.java": [
    ["constructor assigns the parameter to itself", "this.price = price;", "price = price;"],
    ["local hides the static N", "N = land.length;", "int N = land.length;"],
    ["sort omitted", "        Collections.sort(list);\n", ""],
    [
      "array read before the bounds test",
      "isOut(nx, ny) || section[nx][ny] != 0",
      "section[nx][ny] != 0 || isOut(nx, ny)",
    ],
  ],
  "prim-dist.java": [
    ["adds up the path as Dijkstra does", "pq.add(new Node(nr, nc, w));", "pq.add(new Node(nr, nc, cur.w + w));"],
    ["stops one cell early", "++cnt == n * n", "++cnt == n * n - 1"],
    ["no comparator", "new PriorityQueue<>((o1, o2) -> o1.w - o2.w)", "new PriorityQueue<>()"],
    ["one direction twice", "{ 0, -1 } }", "{ 0, 1 } }"],
  ],
  "dsu-class.java": [
    ["== on boxed integers", "rx.equals(ry)", "rx == ry"],
    ["HashMap is not sorted", "new TreeMap<>()", "new HashMap<>()"],
    [
      "short circuit skips free merges",
      "uf.merge(pair[0], pair[1]) && gap > height",
      "gap > height && uf.merge(pair[0], pair[1])",
    ],
    ["union-find sized by the side", "new UnionFind(n * n)", "new UnionFind(n)"],
  ],
  "macro-rim-kruskal.cpp": [
    ["global height never set", "    H = height;\n", ""],
    ["pop omitted", "        Q.pop();\n", ""],
    ["pasted line keeps the downward cost", "abs(MAP[i][j] - MAP[i][j + 1])", "abs(MAP[i][j] - MAP[i + 1][j])"],
    ["unsigned size minus one", "i < E.size();", "i <= E.size() - 1;"],
  ],
  "negated-prim.cpp": [
    ["cost not negated back", "int cost = -pq.top().first;", "int cost = pq.top().first;"],
    ["ladder at exactly height", "gap <= height", "gap < height"],
    ["break for continue", "if(done[there]) continue;", "if(done[there]) break;"],
    ["stray semicolon after if", "if(done[here]) continue;", "if(done[here]); continue;"],
  ],
  "dfs-region-set.cpp": [
    ["stale entry left in the set", "\t\t\ts.erase({ dist[e.first], e.first });\n", ""],
    [
      "map's default zero wins the minimum",
      "if (adj[a].count(b) == 0 || w < adj[a][b]) adj[a][b] = w;",
      "adj[a][b] = min(adj[a][b], w);",
    ],
    ["abs forgotten in the flood", "abs(board[y][x] - board[ny][nx])", "board[y][x] - board[ny][nx]"],
    ["chained comparison", "0 <= y && y < N && 0 <= x && x < N", "0 <= y < N && 0 <= x < N"],
  ],
};
