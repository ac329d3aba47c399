#!/usr/bin/env python3
"""Too slow: every step searches a list of the cells visited."""


def minutes_to_exit(cells: dict[tuple[int, ...], str]) -> int:
    visited = [cell for cell, symbol in cells.items() if symbol == "S"]
    times = [0]
    for (z, y, x), minutes in zip(visited, times):
        if cells[z, y, x] == "E":
            return minutes
        for by in (-1, 1):
            for near in ((z + by, y, x), (z, y + by, x), (z, y, x + by)):
                if near not in visited and cells.get(near, "#") != "#":
                    visited.append(near)
                    times.append(minutes + 1)
    return 0


while (header := input()) != "0 0 0":
    levels, rows, _ = map(int, header.split())
    lines = {(z, y): input() for z in range(levels) for y in range(rows + 1)}
    found = minutes_to_exit(
        {(*row, x): c for row, line in lines.items() for x, c in enumerate(line)}
    )
    print(f"Escaped in {found} minute(s)." if found else "Trapped!")
