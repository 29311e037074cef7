// JavaScript: growing one tree with a heap.

export const growing = {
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
