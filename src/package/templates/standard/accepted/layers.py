#!/usr/bin/env python3
"""Breadth-first search, a minute at a time, on a flat grid with a margin of rock."""

import sys
from collections.abc import Iterator

ROCK = ord("#")


def answer(words: Iterator[bytes], levels: int, rows: int, columns: int) -> str:
    width = columns + 1
    area = width * (rows + 1)
    grid = bytearray(b"#" * area)
    for _ in range(levels):
        grid += b"#".join([next(words) for _ in range(rows)]) + b"#" * (width + 1)
    grid += b"#" * area
    frontier, goal = [grid.find(b"S")], grid.find(b"E")
    minutes = 0
    while frontier and grid[goal] != ROCK:
        minutes += 1
        fresh = []
        for cell in frontier:
            for step in (1, -1, width, -width, area, -area):
                if grid[cell + step] != ROCK:
                    grid[cell + step] = ROCK
                    fresh.append(cell + step)
        frontier = fresh
    return f"Escaped in {minutes} minute(s)." if grid[goal] == ROCK else "Trapped!"


def main() -> None:
    words = iter(sys.stdin.buffer.read().split())
    while (levels := int(next(words))) > 0:
        print(answer(words, levels, int(next(words)), int(next(words))))


main()
