// Model-written faults, by a model that had not seen the checker's edit rules. Some rules have since been added for
// them. Each is [name, text, its replacement], and the text occurs once in the correct program.
// The programs end in .txt so that no formatter evens out their styles.

import { readFileSync } from "node:fs";

const FAULTS = {
  "bfs-dict.py": [
    ["compares with the seed", "land[ny][nx] - land[y][x]", "land[ny][nx] - land[sy][sx]"],
    ["last border wins", "min(table[key], abs(land[a][b] - land[i][j]))", "abs(land[a][b] - land[i][j])"],
    ["sorts by key", "item: item[1]", "item: item[0]"],
    ["links a member", "parent[rb] = ra", "parent[b] = ra"],
    ["counter indented too little", "                number += 1", "        number += 1"],
    ["first row left out", "0 <= ny < len", "0 < ny < len"],
  ],
  "heap-cells.py": [
    ["ladder at equal height", "gap > height", "gap >= height"],
    ["appends to the heap", "heapq.heappush(heap, (gap", "heap.append((gap"],
    ["direction twice", "[0, -1], [0, 1]]", "[0, 1], [0, 1]]"],
    ["negative index wraps", "nr < 0 or nr >= N", "nr >= N"],
    ["stops a cell early", "< N * N:", "< N * N - 1:"],
  ],
  "class-sets.py": [
    ["root zero missed", "self.up[v] >= 0", "self.up[v] > 0"],
    ["sort discarded", "links.sort()", "sorted(links)"],
    ["free moves never merged", "sets.merge(a, b) and diff > height", "diff > height and sets.merge(a, b)"],
    ["copied neighbour", "land[row + 1][col])", "land[row][col - 1])"],
  ],
  "stack-objects.js": [
    ["shared rows", "Array.from({ length: n }, () => Array(n).fill(-1))", "Array(n).fill(Array(n).fill(-1))"],
    ["boolean comparator", "a.cost - b.cost", "a.cost > b.cost"],
    ["only climbs are limited", "Math.abs(land[nx][ny] - land[x][y])", "land[nx][ny] - land[x][y]"],
    ["parent for root", "const b = getParent(to);", "const b = parent[to];"],
    ["break for continue", "area[nx][ny] !== -1) continue;", "area[nx][ny] !== -1) break;"],
  ],
  "own-heap.js": [
    ["one-based parent", "Math.floor((i - 1) / 2)", "Math.floor(i / 2)"],
    ["larger child", "a[child + 1][0] < a[child][0]", "a[child + 1][0] > a[child][0]"],
    ["no check after pop", "        if (visited[r][c]) continue;\n", ""],
    ["pays the excess", "? 0 : diff,", "? 0 : diff - height,"],
    ["row step for column", "c + dc[d]", "c + dr[d]"],
  ],
  "map-keys.js": [
    ["row end joins next row", "i % len !== len - 1", "i + 1 < flat.length"],
    ["keeps the dearest", "gap < cheapest.get(key)", "gap > cheapest.get(key)"],
    ["parseInt given to map", ".split(',').map(Number)", ".split(',').map(parseInt)"],
    ["no union", "    root[find(root, a)] = find(root, b)\n    answer", "    answer"],
  ],
  "static-fields.java": [
    ["descending", "this.weight - o.weight", "o.weight - this.weight"],
    ["stops an edge early", "++cnt == idx - 1", "++cnt == idx - 2"],
    ["one for i", "parents[i] = i;", "parents[i] = 1;"],
    ["compares parents", "find(e.from) == find(e.to)", "parents[e.from] == parents[e.to]"],
    ["strict flood", "land[nx][ny]) <= height", "land[nx][ny]) < height"],
    ["field assigned to itself", "this.to = to;", "to = this.to;"],
  ],
  "queue-nodes.java": [
    ["accumulates like Dijkstra", "new Node(nr, nc, gap)", "new Node(nr, nc, now.cost + gap)"],
    ["no absolute value", "Math.abs(land[now.r][now.c] - land[nr][nc])", "land[now.r][now.c] - land[nr][nc]"],
    ["overwrites the total", "answer += now.cost", "answer = now.cost"],
    ["column bound", "nc < n &&", "nc <= n &&"],
    ["swapped coordinates", "new Node(nr, nc, 0)", "new Node(nc, nr, 0)"],
  ],
  "ranked-arrays.java": [
    ["find climbs once", "while (boss[x] != x)", "if (boss[x] != x)"],
    ["sorts by an end", "e -> e[2]", "e -> e[0]"],
    ["links the argument", "boss[y] = x;", "boss[b] = x;"],
    ["skips the last border", "j = 1; j < n;", "j = 1; j < n - 1;"],
  ],
  "global-arrays.cpp": [
    ["no sort", "    sort(Edge.begin(), Edge.end());\n", ""],
    ["one root not found", "    B = Find(B);\n", ""],
    ["labels from zero", "++Num, height", "Num++, height"],
    ["parents too few", "Parent[MAX * MAX]", "Parent[MAX]"],
    ["misplaced bracket", "abs(MAP[x][y] - MAP[nx][ny]) <= H", "abs(MAP[x][y] - MAP[nx][ny] <= H)"],
  ],
  "tuple-queue.cpp": [
    ["max-heap", "priority_queue<T, vector<T>, greater<T>>", "priority_queue<T>"],
    ["three directions", "k < 4", "k < 3"],
    ["pays for free moves", "diff > height ? diff : 0", "diff"],
    ["transposed read", "land[ny][nx] - land[y][x]", "land[ny][nx] - land[x][y]"],
  ],
  "struct-lambda.cpp": [
    ["cell number collides", "r2 * n + c2", "r2 + c2"],
    ["else for a second if", "if (c > 0) connect", "else if (c > 0) connect"],
    ["links a root to itself", "else p[a] = b;", "else p[b] = b;"],
    ["assignment for comparison", "if (a == b) return false;", "if (a = b) return false;"],
  ],
};

const LANGUAGES = { py: "python", js: "javascript", java: "java", cpp: "cpp" };

export const correctPrograms = Object.keys(FAULTS).map((file) => ({
  file,
  language: LANGUAGES[file.split(".").pop()],
  source: readFileSync(new URL(`${file}.txt`, import.meta.url), "utf8"),
}));

/** `lines` count from 1 in the faulty source. For a deleted line they are the two lines around the gap. */
export const faultyPrograms = correctPrograms.flatMap(({ file, language, source }) =>
  FAULTS[file].map(([fault, text, replacement]) => {
    const [before, ...rest] = source.split(text);
    if (rest.length !== 1) throw new Error(`${file}, ${fault}: the text occurs ${rest.length} times`);
    const line = before.split("\n").length;
    const deletesLine = text.includes("\n");
    return {
      file,
      fault,
      language,
      source: before + replacement + rest[0],
      lines: deletesLine ? [line - 1, line] : [line],
    };
  }),
);
