from collections import deque
import itertools

STEPS = [s for s in itertools.product((-1, 0, 1), repeat=3) if sum(map(abs, s)) == 1]


def route(board, s, e):
    parent = {s: None}
    line = deque([s])
    while line and e not in parent:
        p = line.popleft()
        for d in STEPS:
            n = (p[0] + d[0], p[1] + d[1], p[2] + d[2])
            if n not in parent and board.get(n, "#") != "#":
                parent[n] = p
                line.append(n)
    if e not in parent:
        return None
    path = []
    while e != s:
        path.append(e)
        e = parent[e]
    return path


L, R, C = map(int, input().split())
while L > 0:
    board = {}
    for i in range(L):
        for j in range(R):
            board.update(((i, j, k), ch) for k, ch in enumerate(input().strip()))
        input()
    where = {ch: p for p, ch in board.items()}
    path = route(board, where["S"], where["E"])
    if path is None:
        print("Trapped!")
    else:
        print("Escaped in", len(path) - 1, "minute(s).")
    L, R, C = map(int, input().split())
