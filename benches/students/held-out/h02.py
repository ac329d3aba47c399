import sys


class Cave:
    def __init__(self, stream, levels, rows):
        self.time = {}
        for a in range(levels):
            for b in range(rows):
                for c, mark in enumerate(next(stream)):
                    if mark != '#':
                        self.time[a, b, c] = None
                    if mark == 'S':
                        self.entry = a, b, c
                    elif mark == 'E':
                        self.exit = a, b, c

    def explore(self):
        self.time[self.entry] = 0
        pending = [self.entry]
        while pending:
            a, b, c = here = pending.pop()
            for s in (1, -1):
                for there in ((a + s, b, c), (a, b + s, c), (a, b, c + s)):
                    if self.time.get(there, 0) is None:
                        self.time[there] = self.time[here] + 1
                        pending.append(there)
        return self.time[self.exit]


stream = iter(sys.stdin.read().split())
while True:
    size = [int(next(stream)) for _ in range(3)]
    if size == [0, 0, 0]:
        break
    t = Cave(stream, size[0], size[1]).explore()
    print('Trapped!' if t is None else 'Escaped in %s minute(s).' % t)
