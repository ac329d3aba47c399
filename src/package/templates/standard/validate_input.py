#!/usr/bin/env python3
"""Exits with 42 if stdin is exactly in judge format, and with 43 if not."""

import re
import sys

HEADER = re.compile(rb"([1-9][0-9]?) ([1-9][0-9]?) ([1-9][0-9]?)\n")
END = b"0 0 0\n"


def complaint(data: bytes) -> str:
    at = 0
    while len(data) - at != len(END) or not data.endswith(END):
        header = HEADER.match(data, at)
        if not header:
            return f"byte {at}: expected `L R C`, or `0 0 0` as the last line"
        levels, rows, columns = map(int, header.groups())
        if max(levels, rows, columns) > 30:
            return f"byte {at}: a side is over 30"
        layout = rb"(?:(?:[#.SE]{%d}\n){%d}\n){%d}" % (columns, rows, levels)
        cells = re.compile(layout).match(data, header.end())
        if not cells:
            return f"byte {at}: the rows do not match the header"
        if cells.group().count(b"S") != 1 or cells.group().count(b"E") != 1:
            return f"byte {at}: a dungeon needs exactly one S and one E"
        at = cells.end()
    return ""


if __name__ == "__main__":
    problem = complaint(sys.stdin.buffer.read())
    if problem:
        print(problem, file=sys.stderr)
    sys.exit(43 if problem else 42)
