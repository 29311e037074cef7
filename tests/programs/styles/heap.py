# -*- coding: cp949 -*-
import sys
import heapq
input = sys.stdin.readline

DIRS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # 우, 하, 좌, 상


def solution(land, height):
    """방문한 칸은 land에 0을 적어 둔다."""
    size = len(land)
    answer = 0
    pq = [(0, 0, 0)]
    while pq:
        cost, y, x = heapq.heappop(pq)
        if land[y][x] == 0:
            continue
        here, land[y][x] = land[y][x], 0
        answer += cost
        print("방문", y, x, cost)
        for dy, dx in DIRS:
            ny, nx = y + dy, x + dx
            if 0 <= ny < size and 0 <= nx < size and land[ny][nx]:
                gap = abs(here - land[ny][nx])
                heapq.heappush(pq, (gap if gap > height else 0, ny, nx))
    return answer


n, h = map(int, input().split())
board = [list(map(int, input().split())) for _ in range(n)]
result = solution(board, h)
print(f"답: {result}")
