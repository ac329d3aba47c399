import sys
from collections import deque

MOVES = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]


def bfs(grid, start, L, R, C):
    queue = deque([start])
    while queue:
        z, y, x, t = queue.popleft()
        for dz, dy, dx in MOVES:
            nz = z + dz
            ny = y + dy
            nx = x + dx
            if 0 <= nz < L and 0 <= ny < R and 0 <= nx < C:
                cell = grid[nz][ny][nx]
                if cell == 'E':
                    return t + 1
                if cell == '.':
                    grid[nz][ny][nx] = '#'
                    queue.append((nz, ny, nx, t + 1))
    return -1


def main():
    tokens = sys.stdin.read().split()
    pos = 0
    while pos < len(tokens):
        L, R, C = map(int, tokens[pos:pos + 3])
        pos += 3
        if L == 0:
            break
        grid = []
        for z in range(L):
            level = []
            for y in range(R):
                row = tokens[pos]
                pos += 1
                if 'S' in row:
                    start = (z, y, row.index('S'), 0)
                level.append(list(row))
            grid.append(level)
        answer = bfs(grid, start, L, R, C)
        if answer < 0:
            print("Trapped!")
        else:
            print("Escaped in %d minute(s)." % answer)


main()
