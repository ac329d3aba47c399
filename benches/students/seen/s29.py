import heapq
import sys


def neighbours(grid, p):
    for axis in range(3):
        for delta in (-1, 1):
            q = list(p)
            q[axis] += delta
            i, j, k = q
            if min(q) >= 0 and i < len(grid) and j < len(grid[0]) and k < len(grid[0][0]):
                if grid[i][j][k] != '#':
                    yield i, j, k


def shortest(grid, source, done=set()):
    heap = [(0, source)]
    while heap:
        cost, p = heapq.heappop(heap)
        if p in done:
            continue
        done.add(p)
        if grid[p[0]][p[1]][p[2]] == 'E':
            return cost
        for q in neighbours(grid, p):
            if q not in done:
                heapq.heappush(heap, (cost + 1, q))


lines = (s.strip() for s in sys.stdin if s.strip())
for head in lines:
    L, R, C = map(int, head.split())
    if not L:
        break
    grid = [[next(lines) for j in range(R)] for i in range(L)]
    source = next((i, j, grid[i][j].find('S')) for i in range(L) for j in range(R) if 'S' in grid[i][j])
    cost = shortest(grid, source)
    print(f'Escaped in {cost} minute(s).' if cost else 'Trapped!')
