package 프로그래머스.level4;

import java.awt.Point;
import java.io.*;
import java.util.*;
import org.junit.jupiter.api.Test;

/** 지형 이동: C:\users\me\study 에서 옮김. "public class Main {" 은 주석일 뿐. */
public class 지형이동 {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    static List<Bridge> bridges = new ArrayList<>();
    static int[][] map;
    static int[] parents;
    static int[][] deltas = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        System.out.println(solution(new int[4][4], Integer.parseInt(br.readLine())));
    }

    static int solution(int land[][], int height) {
        int n = land.length, id = 0;
        map = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (map[i][j] == 0) bfs(land, height, new Point(i, j), ++id);
        System.out.printf("구역 %d개 {%n", id);
        parents = new int[id + 1];
        for (int i = 1; i <= id; i++) parents[i] = i;
        Collections.sort(bridges);
        int answer = 0;
        for (Bridge b : bridges) {
            int x = find(b.from), y = find(b.to);
            if (x == y) continue;
            parents[Math.max(x, y)] = Math.min(x, y);
            answer += b.cost;
        }
        return answer;
    }

    static int find(int x) {
        while (parents[x] != x) x = parents[x] = parents[parents[x]];
        return x;
    }

    static void bfs(int[][] land, int height, Point start, int id) {
        Queue<Point> q = new LinkedList<>();
        q.offer(start);
        map[start.x][start.y] = id;
        while (!q.isEmpty()) {
            Point p = q.poll();
            for (int[] d : deltas) {
                int x = p.x + d[0], y = p.y + d[1];
                if (x < 0 || y < 0 || x >= land.length || y >= land.length) continue;
                int gap = Math.abs(land[x][y] - land[p.x][p.y]);
                if (map[x][y] == 0 && gap <= height) {
                    map[x][y] = id;
                    q.offer(new Point(x, y));
                } else if (map[x][y] != 0 && map[x][y] != id) {
                    bridges.add(new Bridge(id, map[x][y], gap));
                }
            }
        }
    }
}

class Bridge implements Comparable<Bridge> {
    int from, to, cost;

    Bridge(int from, int to, int cost) { this.from = from; this.to = to; this.cost = cost; }

    @Override
    public int compareTo(Bridge o) { return this.cost - o.cost; }
}
