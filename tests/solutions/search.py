"""A solution for the tests to change."""

from collections import deque

MOVES = [(0, 0, 1), (0, 1, 0), (1, 0, 0), (0, 0, -1), (0, -1, 0), (-1, 0, 0)]


def explore(cells: dict[tuple[int, int, int], str]) -> str:
    waiting = deque((cell, 0) for cell, symbol in cells.items() if symbol == "S")
    while waiting:
        (z, y, x), minutes = waiting.popleft()
        for dz, dy, dx in MOVES:
            near = (z + dz, y + dy, x + dx)
            symbol = cells.pop(near, "#")
            if symbol == "E":
                return f"Escaped in {minutes + 1} minute(s)."
            if symbol == ".":
                waiting.append((near, minutes + 1))
    return "Trapped!"


while (header := input()) != "0 0 0":
    levels, rows, _ = map(int, header.split())
    lines = [(z, y, input()) for z in range(levels) for y in range(rows + 1)]
    print(explore({(z, y, x): symbol for z, y, line in lines for x, symbol in enumerate(line)}))
