import sys

read = sys.stdin.readline
while True:
    header = read().split()
    if not header or header[0] == '0':
        break
    L, R, C = [int(v) for v in header]
    world = {}
    for l in range(L):
        for r in range(R):
            text = read()
            for c in range(C):
                world[l, r, c] = text[c]
        if l < L - 1:
            read()
    frontier = {p for p in world if world[p] == 'S'}
    t = 0
    while frontier and all(world[p] != 'E' for p in frontier):
        for p in frontier:
            world[p] = '#'
        around = set()
        for l, r, c in frontier:
            around |= {(l+1, r, c), (l-1, r, c), (l, r+1, c), (l, r-1, c), (l, r, c+1), (l, r, c-1)}
        frontier = {p for p in around if world.get(p, '#') != '#'}
        t += 1
    if frontier:
        print('Escaped in', t, 'minute(s).')
    else:
        print('Trapped!')
