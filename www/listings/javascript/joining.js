// JavaScript: joining groups, cheapest border first.

export const joining = {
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
};
