import sys


def spread(cells, wave, minute, width, floor):
    if not wave:
        return "Trapped!"
    new_wave = []
    for p in wave:
        for n in (p + 1, p - 1, p + width, p - width, p + floor, p - floor):
            if cells[n] == "E":
                return "Escaped in " + str(minute + 1) + " minute(s)."
            if cells[n] == ".":
                cells[n] = "S"
                new_wave.append(n)
    return spread(cells, new_wave, minute + 1, width, floor)


tokens = sys.stdin.read().split()[::-1]
while tokens:
    levels = int(tokens.pop())
    rows = int(tokens.pop())
    cols = int(tokens.pop())
    if levels == 0:
        break
    width = cols + 1
    floor = width * (rows + 1)
    cells = ["#"] * floor
    for _ in range(levels):
        for _ in range(rows):
            cells += tokens.pop() + "#"
        cells += "#" * width
    cells += "#" * floor
    print(spread(cells, [cells.index("S")], 0, width, floor))
