// Java: finding regions and their borders.

export const regions = {
  grid: `
private static boolean onGrid(int[][] land, int r, int c) {
    return r >= 0 && r < land.length && c >= 0 && c < land[0].length;
}`,

  neighbours: `
// ~neighbours
private static final int[][] MOVES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};`,

  pairs: `
// ~pairs
private static final int[][] ONWARD = {{0, 1}, {1, 0}};`,

  bfs: `
// ~bfs
private void flood(int[][] land, int height, int[][] region, int[] start) {
    Queue<int[]> queue = new ArrayDeque<>();
    queue.add(start);
    while (!queue.isEmpty()) {
        int[] cell = queue.poll();
        int r = cell[0], c = cell[1]; @visit
        for (int[] move : MOVES) {
            int nr = r + move[0], nc = c + move[1];
            if (!onGrid(land, nr, nc)) continue;
            if (region[nr][nc] != -1) continue; @seen
            int diff = Math.abs(land[r][c] - land[nr][nc]);
            if (diff > height) continue; @blocked
            region[nr][nc] = region[r][c]; @spread
            queue.add(new int[] {nr, nc});
        }
    }
}`,

  dfs: `
// ~dfs
private void flood(int[][] land, int height, int[][] region, int[] start) {
    // ~call
    Deque<int[]> stack = new ArrayDeque<>();
    stack.push(new int[] {start[0], start[1], 0});
    while (!stack.isEmpty()) {
        int[] call = stack.peek();
        if (call[2] == MOVES.length) {
            stack.pop(); @return
            continue;
        }
        int[] move = MOVES[call[2]++];
        int r = call[0], c = call[1], nr = r + move[0], nc = c + move[1];
        if (!onGrid(land, nr, nc)) continue;
        if (region[nr][nc] != -1) continue; @seen
        int diff = Math.abs(land[r][c] - land[nr][nc]);
        if (diff > height) continue; @blocked
        region[nr][nc] = region[r][c]; @descend
        stack.push(new int[] {nr, nc, 0});
    }
}`,

  label: `
// ~fills
private int labelRegions(int[][] land, int height, int[][] region) {
    // ~unlabelled
    for (int[] row : region) Arrays.fill(row, -1); @label
    int count = 0;
    for (int r = 0; r < land.length; r++) {
        for (int c = 0; c < land[0].length; c++) {
            if (region[r][c] != -1) continue;
            region[r][c] = count; @seed
            flood(land, height, region, new int[] {r, c});
            count++; @region-done
        }
    }
    return count;
}`,

  border: `
private static class Edge {
    final int cost, a, b;

    Edge(int cost, int a, int b) {
        this.cost = cost;
        this.a = a;
        this.b = b;
    }
}`,

  cheapestBorders: `
// ~cheapest
private List<Edge> findBorders(int[][] land, int[][] region) {
    long cells = land.length * land[0].length;
    Map<Long, Edge> best = new LinkedHashMap<>(); @borders
    for (int r = 0; r < land.length; r++) {
        for (int c = 0; c < land[0].length; c++) {
            for (int[] move : ONWARD) {
                int nr = r + move[0], nc = c + move[1];
                if (!onGrid(land, nr, nc)) continue;
                int a = region[r][c], b = region[nr][nc];
                if (a == b) continue; @inside
                int cost = Math.abs(land[r][c] - land[nr][nc]);
                long pair = Math.min(a, b) * cells + Math.max(a, b);
                if (!best.containsKey(pair)) {
                    best.put(pair, new Edge(cost, a, b)); @border
                } else if (cost < best.get(pair).cost) { @dearer
                    best.put(pair, new Edge(cost, a, b)); @cheaper
                }
            }
        }
    }
    return new ArrayList<>(best.values());
}`,

  allBorders: `
// ~all
private List<Edge> findBorders(int[][] land, int[][] region) {
    List<Edge> borders = new ArrayList<>(); @borders
    for (int r = 0; r < land.length; r++) {
        for (int c = 0; c < land[0].length; c++) {
            for (int[] move : ONWARD) {
                int nr = r + move[0], nc = c + move[1];
                if (!onGrid(land, nr, nc)) continue;
                int a = region[r][c], b = region[nr][nc];
                if (a == b) continue; @inside
                int cost = Math.abs(land[r][c] - land[nr][nc]);
                borders.add(new Edge(cost, a, b)); @listed
            }
        }
    }
    return borders;
}`,
};
