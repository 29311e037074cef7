// The parts of the JavaScript listings.

const parts = {
  neighbours: `
// ~neighbours
function neighbours(land, r, c) {
  return [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]].filter(
    ([nr, nc]) => nr >= 0 && nr < land.length && nc >= 0 && nc < land[0].length,
  );
}`,

  pairs: `
// ~pairs
function* pairs(land) {
  const rows = land.length, cols = land[0].length;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (c + 1 < cols) yield [r, c, r, c + 1];
      if (r + 1 < rows) yield [r, c, r + 1, c];
    }
  }
}`,

  bfs: `
// ~bfs
function flood(land, height, region, start) {
  const queue = [start];
  for (let head = 0; head < queue.length; head++) {
    const [r, c] = queue[head]; @visit
    for (const [nr, nc] of neighbours(land, r, c)) {
      if (region[nr][nc] !== -1) continue; @seen
      const diff = Math.abs(land[r][c] - land[nr][nc]);
      if (diff > height) continue; @blocked
      region[nr][nc] = region[r][c]; @spread
      queue.push([nr, nc]);
    }
  }
}`,

  dfs: `
// ~dfs
function flood(land, height, region, start) {
  const stack = [[...start, neighbours(land, ...start)]];
  while (stack.length > 0) {
    const [r, c, untried] = stack[stack.length - 1];
    if (untried.length === 0) {
      stack.pop(); @return
      continue;
    }
    const [nr, nc] = untried.shift();
    if (region[nr][nc] !== -1) continue; @seen
    const diff = Math.abs(land[r][c] - land[nr][nc]);
    if (diff > height) continue; @blocked
    region[nr][nc] = region[r][c]; @descend
    stack.push([nr, nc, neighbours(land, nr, nc)]);
  }
}`,

  label: `
function labelRegions(land, height) {
  // ~unlabelled
  const region = land.map((row) => row.map(() => -1)); @label
  let count = 0;
  for (let r = 0; r < land.length; r++) {
    for (let c = 0; c < land[0].length; c++) {
      if (region[r][c] !== -1) continue;
      region[r][c] = count; @seed
      flood(land, height, region, [r, c]);
      count++; @region-done
    }
  }
  return [region, count];
}`,

  border: "",

  cheapestBorders: `
// ~cheapest
function findBorders(land, region) {
  const cells = land.length * land[0].length;
  const best = new Map(); @borders
  for (const [r, c, nr, nc] of pairs(land)) {
    const a = region[r][c], b = region[nr][nc];
    if (a === b) continue; @inside
    const cost = Math.abs(land[r][c] - land[nr][nc]);
    const pair = Math.min(a, b) * cells + Math.max(a, b);
    if (!best.has(pair)) {
      best.set(pair, { cost, a, b }); @border
    } else if (cost < best.get(pair).cost) { @dearer
      best.set(pair, { cost, a, b }); @cheaper
    }
  }
  return [...best.values()];
}`,

  allBorders: `
// ~all
function findBorders(land, region) {
  const borders = []; @borders
  for (const [r, c, nr, nc] of pairs(land)) {
    const a = region[r][c], b = region[nr][nc];
    if (a === b) continue; @inside
    const cost = Math.abs(land[r][c] - land[nr][nc]);
    borders.push({ cost, a, b }); @listed
  }
  return borders;
}`,

  unionFind: `
class UnionFind {
  constructor(count) {
    this.parent = Array.from({ length: count }, (_, node) => node);
    this.size = new Array(count).fill(1);
    this.count = count;
  }

  find(node) {
    let root = node;
    while (this.parent[root] !== root) { @find
      root = this.parent[root];
    }
    // ~compress @pathCompression
    while (this.parent[node] !== root) { @pathCompression
      const above = this.parent[node]; @pathCompression
      this.parent[node] = root; @compress @pathCompression
      node = above; @pathCompression
    } @pathCompression
    return root;
  }

  union(keep, gone) {
    // ~bySize @unionBySize
    if (this.size[keep] < this.size[gone]) [keep, gone] = [gone, keep]; @unionBySize
    this.size[keep] += this.size[gone]; @unionBySize
    this.parent[gone] = keep; @union
    this.count--;
  }
}`,

  join: `
// ~join
function kruskal(edges, count) {
  edges.sort((x, y) => x.cost - y.cost); @sort @ranked @sorted
  const groups = new UnionFind(count); @join
  let total = 0;
  for (const { cost, a, b } of edges) { @consider
    const left = groups.find(a), right = groups.find(b);
    if (left === right) continue; @skip
    total += cost; @ladder @walk
    groups.union(left, right);
    if (groups.count === 1) break;
  }
  return total; @done
}`,

  kruskal: `
function solution(land, height) {
  const [region, count] = labelRegions(land, height);
  return kruskal(findBorders(land, region), count);
}`,

  cellKruskal: `
function solution(land, height) {
  const edges = []; @edges
  // ~singles
  const cols = land[0].length, count = land.length * cols; @singles
  for (const [r, c, nr, nc] of pairs(land)) {
    const diff = Math.abs(land[r][c] - land[nr][nc]);
    const cost = diff > height ? diff : 0;
    edges.push({ cost, a: r * cols + c, b: nr * cols + nc }); @listed
  }
  return kruskal(edges, count);
}`,

  rescan: `
// ~scan
function cheapestBorder(land, group) {
  let best = { cost: Infinity };
  for (const [r, c, nr, nc] of pairs(land)) {
    const a = group[r][c], b = group[nr][nc];
    const cost = Math.abs(land[r][c] - land[nr][nc]);
    if (a !== b && cost < best.cost) { @passed
      best = { cost, a, b }; @best
    }
  }
  return best; @scanned
}

function repaint(group, keep, gone) {
  for (let r = 0; r < group.length; r++) {
    for (let c = 0; c < group[0].length; c++) {
      if (group[r][c] === gone) group[r][c] = keep; @repaint
    }
  }
}

function solution(land, height) {
  const [group, count] = labelRegions(land, height);
  const size = new Array(count).fill(1); @rescan
  let total = 0;
  for (let groups = count; groups > 1; groups--) {
    let { cost, a: keep, b: gone } = cheapestBorder(land, group);
    total += cost; @ladder
    // ~bySize
    if (size[keep] < size[gone]) [keep, gone] = [gone, keep];
    size[keep] += size[gone];
    repaint(group, keep, gone); @repainted
  }
  return total; @done
}`,

  rewrite: `
// ~scan
function rewrite(borders, keep, gone) {
  const rest = [];
  for (const { cost, a, b } of borders) {
    if (a !== gone && b !== gone) {
      rest.push({ cost, a, b }); @keep
    } else if (a === keep || b === keep) { @prune
      continue; // ~prune
    } else {
      rest.push(a === gone ? { cost, a: keep, b } : { cost, a, b: keep }); @rename
    }
  }
  return rest;
}

function solution(land, height) {
  const [region, count] = labelRegions(land, height);
  let borders = findBorders(land, region);
  borders.sort((x, y) => x.cost - y.cost); @sort @ranked @sorted
  const size = new Array(count).fill(1); @rewrite
  let total = 0;
  while (borders.length > 0) {
    let { cost, a: keep, b: gone } = borders[0]; @consider
    total += cost; @ladder
    // ~bySize
    if (size[keep] < size[gone]) [keep, gone] = [gone, keep];
    size[keep] += size[gone];
    borders = rewrite(borders, keep, gone); @rewritten
  }
  return total; @done
}`,

  heap: `
// ~order
const before = (x, y) => (x.cost - y.cost || x.order - y.order) < 0;

class MinHeap {
  constructor() {
    this.items = [];
    this.pushed = 0;
  }

  push(cost, ...place) {
    const { items } = this;
    const item = { cost, order: this.pushed++, place };
    let i = items.length;
    while (i > 0 && before(item, items[(i - 1) >> 1])) {
      items[i] = items[(i - 1) >> 1];
      i = (i - 1) >> 1;
    }
    items[i] = item;
  }

  pop() {
    const { items } = this;
    const top = items[0], last = items.pop();
    let i = 0;
    for (let child = 1; child < items.length; child = 2 * i + 1) {
      if (child + 1 < items.length && before(items[child + 1], items[child])) {
        child++;
      }
      if (before(last, items[child])) break;
      items[i] = items[child];
      i = child;
    }
    if (items.length > 0) items[i] = last;
    return [top.cost, ...top.place];
  }
}`,

  prim: `
function solution(land, height) {
  const visited = land.map((row) => row.map(() => false));
  const heap = new MinHeap(); @grow
  let total = 0, cost = 0, r = 0, c = 0;
  visited[r][c] = true; @seed
  for (let reached = 1; reached < land.length * land[0].length; reached++) {
    for (const [nr, nc] of neighbours(land, r, c)) {
      if (visited[nr][nc]) continue; @seen
      const diff = Math.abs(land[r][c] - land[nr][nc]);
      cost = diff > height ? diff : 0;
      heap.push(cost, nr, nc); @push
    }
    // ~stale
    while (visited[r][c]) { @stale
      [cost, r, c] = heap.pop(); @pop
    }
    total += cost; @ladder
    visited[r][c] = true; @enter @arrive
  }
  return total; @done
}`,

  floodPrim: `
function solution(land, height) {
  const visited = land.map((row) => row.map(() => false));
  const heap = new MinHeap(); @grow
  let remaining = land.length * land[0].length;
  let total = 0, cost = 0, r = 0, c = 0;
  visited[r][c] = true; @seed
  while (true) {
    const queue = [[r, c]];
    for (let head = 0; head < queue.length; head++) {
      [r, c] = queue[head]; @visit
      remaining--;
      for (const [nr, nc] of neighbours(land, r, c)) {
        if (visited[nr][nc]) continue; @seen
        const diff = Math.abs(land[r][c] - land[nr][nc]);
        if (diff <= height) {
          visited[nr][nc] = true; @spread
          queue.push([nr, nc]);
        } else {
          heap.push(diff, nr, nc); @push
        }
      }
    }
    if (remaining === 0) break; @region-done
    // ~stale
    while (visited[r][c]) { @stale
      [cost, r, c] = heap.pop(); @pop
    }
    total += cost; @ladder
    visited[r][c] = true; @arrive
  }
  return total; @done
}`,

  regionPrim: `
function solution(land, height) {
  const [region, count] = labelRegions(land, height);
  const borders = findBorders(land, region);
  const exits = Array.from({ length: count }, () => []); @grow
  for (const { cost, a, b } of borders) {
    exits[a].push([cost, b]);
    exits[b].push([cost, a]);
  }
  const inTree = new Array(count).fill(false);
  const heap = new MinHeap();
  let total = 0, node = 0;
  inTree[node] = true; @start
  for (let reached = 1; reached < count; reached++) {
    for (const [cost, other] of exits[node]) {
      if (inTree[other]) continue; @known
      heap.push(cost, other); @push
    }
    let cost;
    // ~stale
    while (inTree[node]) { @stale
      [cost, node] = heap.pop(); @pop
    }
    total += cost; @ladder
    inTree[node] = true; @absorb
  }
  return total; @done
}`,
};

export const javascript = { comment: "//", gap: "\n\n", parts };
