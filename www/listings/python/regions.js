// Python: finding regions and their borders.

export const regions = {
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
};
