#!/usr/bin/env python3
"""Breadth-first search, a minute at a time, on a flat grid with a margin of rock."""

import sys

FRAMING: str = "zeros"
CELLS: bytes = b"#.SE"
BEFORE_MINUTES: bytes = b"Escaped in "
AFTER_MINUTES: bytes = b" minute(s)."
TRAPPED: bytes = b"Trapped!"

ROCK, _, START, EXIT = CELLS


def answer(lines: list[bytes], rows: int, columns: int) -> bytes:
    width = columns + 1
    area = width * (rows + 1)
    rock = bytes([ROCK])
    grid = bytearray(rock * area)
    for first in range(0, len(lines), rows):
        grid += rock.join(lines[first : first + rows]) + rock * (width + 1)
    grid += rock * area
    frontier, goal = [grid.find(START)], grid.find(EXIT)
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
    return b"%s%d%s" % (BEFORE_MINUTES, minutes, AFTER_MINUTES) if grid[goal] == ROCK else TRAPPED


def main() -> None:
    words = sys.stdin.buffer.read().split()
    at = 1 if FRAMING == "count" else 0
    while at < len(words) and int(words[at]) > 0:
        levels, rows, columns = map(int, words[at : at + 3])
        first, at = at + 3, at + 3 + levels * rows
        sys.stdout.buffer.write(answer(words[first:at], rows, columns) + b"\n")


main()
