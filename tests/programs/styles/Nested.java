import java.util.PriorityQueue;

public class Main {
    public static void main(String[] args) {
        System.out.println(new Main().new Solution().solution(new int[][] {{1, 9}, {9, 1}}, 1));
    }

    class Solution {
        long answer;
        final PriorityQueue<Long> queue = new PriorityQueue<>();

        public long solution(final int[][] land, int height) {
            int n = land.length;
            boolean[] visited = new boolean[n * n];
            queue.add(0L);
            while (!queue.isEmpty()) {
                long top = queue.poll();
                int at = (int) (top % 100_000), r = at / n, c = at % n;
                if (visited[at]) continue;
                visited[at] = true;
                answer += top / 100_000;
                System.err.println("at " + at + '}');
                for (int next : new int[] {r > 0 ? at - n : at, r < n - 1 ? at + n : at, c > 0 ? at - 1 : at, c < n - 1 ? at + 1 : at}) {
                    long gap = Math.abs(land[r][c] - land[next / n][next % n]);
                    if (!visited[next]) queue.add((gap > height ? gap : 0) * 100_000 + next);
                }
            }
            return answer;
        }
    }
}
