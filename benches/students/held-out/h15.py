import sys

INF = float('inf')
text = [ln for ln in sys.stdin.read().splitlines() if ln.strip()]
at = 0
while True:
    nl, nr, nc = map(int, text[at].split())
    at += 1
    if nl + nr + nc == 0:
        break
    best = {}
    for n in range(nl * nr):
        for k, ch in enumerate(text[at + n]):
            key = (n // nr) * 10000 + (n % nr) * 100 + k
            if ch != '#':
                best[key] = 0 if ch == 'S' else INF
            if ch == 'E':
                target = key
    at += nl * nr
    while True:
        u = min(best, key=best.get)
        du = best.pop(u)
        if du == INF:
            print('Trapped!')
            break
        if u == target:
            print('Escaped in %d minute(s).' % du)
            break
        for v in (u - 1, u + 1, u - 100, u + 100, u - 10000, u + 10000):
            if v in best and best[v] > du + 1:
                best[v] = du + 1
