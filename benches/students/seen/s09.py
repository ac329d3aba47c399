from collections import deque


def next_line():
    s = input().strip()
    while not s:
        s = input().strip()
    return s


while True:
    L, R, C = map(int, next_line().split())
    if L == R == C == 0:
        break
    free = set()
    for z in range(L):
        for y in range(R):
            for x, ch in enumerate(next_line()):
                if ch == 'S':
                    start = (z, y, x)
                elif ch != '#':
                    free.add((z, y, x))
                if ch == 'E':
                    goal = (z, y, x)
    q = deque([(start, 0)])
    minutes = 0
    while q:
        cur, before = q.popleft()
        if cur == goal:
            print(f"Escaped in {before} minute(s).")
            break
        minutes += 1
        z, y, x = cur
        for n in [(z, y, x-1), (z, y, x+1), (z, y-1, x), (z, y+1, x), (z-1, y, x), (z+1, y, x)]:
            if n in free:
                free.remove(n)
                q.append((n, minutes))
    else:
        print("Trapped!")
