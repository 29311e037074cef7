// JavaScript: finding regions and their borders.

export const regions = {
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
};
