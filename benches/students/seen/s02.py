import sys
from collections import deque

def escape(maze, start):
    todo = deque([(start, 0)])
    while todo:
        (a, b, c), t = todo.popleft()
        for x, y, z in ((a+1, b, c), (a-1, b, c), (a, b+1, c), (a, b-1, c), (a, b, c+1), (a, b, c-1)):
            try:
                ch = maze[x][y][z]
            except IndexError:
                continue
            if ch == 'E':
                return t + 1
            if ch == '.':
                maze[x][y][z] = '#'
                todo.append(((x, y, z), t + 1))
    return None

words = iter(sys.stdin.read().split())
while True:
    l, r, c = int(next(words)), int(next(words)), int(next(words))
    if l == 0:
        break
    maze = [[list(next(words)) for _ in range(r)] for _ in range(l)]
    for i in range(l):
        for j in range(r):
            if 'S' in maze[i][j]:
                start = (i, j, maze[i][j].index('S'))
    res = escape(maze, start)
    if res is None:
        print("Trapped!")
    else:
        print("Escaped in {} minute(s).".format(res))
