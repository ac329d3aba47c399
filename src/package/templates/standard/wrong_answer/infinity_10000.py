#!/usr/bin/env python3
"""Wrong: a corridor can be longer than this "infinity"."""

import sys

INFINITY = 10000
MOVES = (1, -1, 32, -32, 1024, -1024)

tokens = iter(sys.stdin.read().split())
while (L := int(next(tokens))) > 0:
    R, C = int(next(tokens)), int(next(tokens))
    time: dict[int, int] = {}
    ends: dict[str, int] = {}
    for row in range(L * R):
        for cell, symbol in enumerate(next(tokens), row // R * 1024 + row % R * 32):
            if symbol != "#":
                time[cell] = INFINITY
                ends[symbol] = cell
    queue = [ends["S"]]
    time[ends["S"]] = 0
    for cell in queue:
        for move in MOVES:
            if time[cell] + 1 < time.get(cell + move, 0):
                time[cell + move] = time[cell] + 1
                queue.append(cell + move)
    best = time[ends["E"]]
    print(f"Escaped in {best} minute(s)." if best < INFINITY else "Trapped!")
