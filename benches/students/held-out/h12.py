def solve(dungeon, L, R, C):
    dist = [[[-1] * C for _ in range(R)] for _ in range(L)]
    queue = []
    for l in range(L):
        for r in range(R):
            for c in range(C):
                if dungeon[l][r][c] == "S":
                    dist[l][r][c] = 0
                    queue.append([l, r, c])
    while len(queue) > 0:
        l, r, c = queue.pop(0)
        if dungeon[l][r][c] == "E":
            return "Escaped in " + str(dist[l][r][c]) + " minute(s)."
        for a, b, d in zip([1, -1, 0, 0, 0, 0], [0, 0, 1, -1, 0, 0], [0, 0, 0, 0, 1, -1]):
            if l + a in range(L) and r + b in range(R) and c + d in range(C):
                if dungeon[l + a][r + b][c + d] != "#" and dist[l + a][r + b][c + d] == -1:
                    dist[l + a][r + b][c + d] = dist[l][r][c] + 1
                    queue.append([l + a, r + b, c + d])
    return "Trapped!"


while True:
    sizes = input("Enter L R C: ").split()
    L = int(sizes[0])
    R = int(sizes[1])
    C = int(sizes[2])
    if L == 0:
        break
    dungeon = []
    for l in range(L):
        level = []
        for r in range(R):
            level.append(input())
        input()
        dungeon.append(level)
    print(solve(dungeon, L, R, C))
