// Python: growing one tree with a heap.

export const growing = {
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
