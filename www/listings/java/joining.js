// Java: joining groups, cheapest border first.

export const joining = {
  unionFind: `
private static class UnionFind {
    final int[] parent, size;
    int count;

    UnionFind(int count) {
        this.count = count;
        parent = new int[count];
        size = new int[count];
        Arrays.setAll(parent, node -> node);
        Arrays.fill(size, 1);
    }

    int find(int node) {
        int root = node;
        while (parent[root] != root) root = parent[root]; @find
        // ~compress @pathCompression
        while (parent[node] != root) { @pathCompression
            int above = parent[node]; @pathCompression
            parent[node] = root; @compress @pathCompression
            node = above; @pathCompression
        } @pathCompression
        return root;
    }

    void union(int left, int right) {
        int keep = left, gone = right;
        // ~bySize @unionBySize
        if (size[keep] < size[gone]) { @unionBySize
            keep = right; @unionBySize
            gone = left; @unionBySize
        } @unionBySize
        size[keep] += size[gone]; @unionBySize
        parent[gone] = keep; @union
        count--;
    }
}`,

  join: `
// ~join
private int kruskal(List<Edge> edges, int count) {
    edges.sort(Comparator.comparingInt(edge -> edge.cost)); @sort @ranked @sorted
    UnionFind groups = new UnionFind(count); @join
    int total = 0;
    for (Edge edge : edges) { @consider
        int left = groups.find(edge.a), right = groups.find(edge.b);
        if (left == right) continue; @skip
        total += edge.cost; @ladder @walk
        groups.union(left, right);
        if (groups.count == 1) break;
    }
    return total; @done
}`,

  kruskal: `
public int solution(int[][] land, int height) {
    int[][] region = new int[land.length][land[0].length];
    int count = labelRegions(land, height, region);
    return kruskal(findBorders(land, region), count);
}`,

  cellKruskal: `
public int solution(int[][] land, int height) {
    List<Edge> edges = new ArrayList<>(); @edges
    // ~singles
    int cols = land[0].length, count = land.length * cols; @singles
    for (int r = 0; r < land.length; r++) {
        for (int c = 0; c < cols; c++) {
            for (int[] move : ONWARD) {
                int nr = r + move[0], nc = c + move[1];
                if (!onGrid(land, nr, nc)) continue;
                int diff = Math.abs(land[r][c] - land[nr][nc]);
                int cost = diff > height ? diff : 0;
                edges.add(new Edge(cost, r * cols + c, nr * cols + nc)); @listed
            }
        }
    }
    return kruskal(edges, count);
}`,

  rescan: `
// ~scan
private Edge cheapestBorder(int[][] land, int[][] group) {
    Edge best = new Edge(Integer.MAX_VALUE, -1, -1);
    for (int r = 0; r < land.length; r++) {
        for (int c = 0; c < land[0].length; c++) {
            for (int[] move : ONWARD) {
                int nr = r + move[0], nc = c + move[1];
                if (!onGrid(land, nr, nc)) continue;
                int a = group[r][c], b = group[nr][nc];
                int cost = Math.abs(land[r][c] - land[nr][nc]);
                if (a != b && cost < best.cost) { @passed
                    best = new Edge(cost, a, b); @best
                }
            }
        }
    }
    return best; @scanned
}

private void repaint(int[][] group, int keep, int gone) {
    for (int r = 0; r < group.length; r++) {
        for (int c = 0; c < group[0].length; c++) {
            if (group[r][c] == gone) group[r][c] = keep; @repaint
        }
    }
}

public int solution(int[][] land, int height) {
    int[][] group = new int[land.length][land[0].length];
    int count = labelRegions(land, height, group);
    int[] size = new int[count]; @rescan
    Arrays.fill(size, 1);
    int total = 0;
    for (int groups = count; groups > 1; groups--) {
        Edge edge = cheapestBorder(land, group);
        total += edge.cost; @ladder
        // ~bySize
        int keep = size[edge.a] < size[edge.b] ? edge.b : edge.a;
        int gone = keep == edge.a ? edge.b : edge.a;
        size[keep] += size[gone];
        repaint(group, keep, gone); @repainted
    }
    return total; @done
}`,

  rewrite: `
// ~scan
private List<Edge> rewrite(List<Edge> borders, int keep, int gone) {
    List<Edge> rest = new ArrayList<>();
    for (Edge edge : borders) {
        int a = edge.a, b = edge.b;
        if (a != gone && b != gone) {
            rest.add(edge); @keep
        } else if (a == keep || b == keep) { @prune
            continue; // ~prune
        } else {
            if (a == gone) a = keep; else b = keep; @rename
            rest.add(new Edge(edge.cost, a, b));
        }
    }
    return rest;
}

public int solution(int[][] land, int height) {
    int[][] region = new int[land.length][land[0].length];
    int count = labelRegions(land, height, region);
    List<Edge> borders = findBorders(land, region);
    borders.sort(Comparator.comparingInt(edge -> edge.cost)); @sort @ranked @sorted
    int[] size = new int[count]; @rewrite
    Arrays.fill(size, 1);
    int total = 0;
    while (!borders.isEmpty()) {
        Edge edge = borders.get(0); @consider
        total += edge.cost; @ladder
        // ~bySize
        int keep = size[edge.a] < size[edge.b] ? edge.b : edge.a;
        int gone = keep == edge.a ? edge.b : edge.a;
        size[keep] += size[gone];
        borders = rewrite(borders, keep, gone); @rewritten
    }
    return total; @done
}`,
};
