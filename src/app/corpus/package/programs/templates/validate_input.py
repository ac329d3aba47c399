#!/usr/bin/env python3
"""Exits with 42 if stdin is exactly in the problem's format and within its limits, else with 43.

A group's own limits come as arguments, such as `size=1x1x1-1x30x30 max_dungeons=20`.
If `or` joins the limits of several groups, the input must keep to one of them.
"""

import functools
import re
import sys

FRAMING: str = "zeros"
BLANK_LINES: str = "after"
CELLS: bytes = b"#.SE"
LIMITS: str = "size=1x1x1-30x30x30"

NUMBER = rb"([1-9][0-9]{0,8})"
HEADER = re.compile(b" ".join([NUMBER] * 3) + b"\n")


@functools.cache
def layout(levels: int, rows: int, columns: int) -> re.Pattern[bytes]:
    level = rb"(?:[%s]{%d}\n){%d}" % (re.escape(CELLS), columns, rows)
    between = b"" if BLANK_LINES == "none" else b"\n"
    last = b"\n" if BLANK_LINES == "after" else b""
    return re.compile(b"(?:%s%s){%d}%s%s" % (level, between, levels - 1, level, last))


def complaint(data: bytes, words: list[str]) -> str:
    limits = dict(word.split("=") for word in words)
    least, most = ([int(side) for side in size.split("x")] for size in limits["size"].split("-"))
    first_line = re.match(NUMBER + b"\n", data)
    if FRAMING == "count" and not first_line:
        return "the first line must be the number of dungeons"
    at = first_line.end() if first_line and FRAMING == "count" else 0
    ending = b"0 0 0\n" if FRAMING == "zeros" else b""
    count = 0
    while len(data) - at != len(ending) or not data.endswith(ending):
        header = HEADER.match(data, at)
        if not header:
            return f"byte {at}: expected `L R C`, or the end of the input"
        sides = [int(side) for side in header.groups()]
        if not all(low <= side <= high for low, side, high in zip(least, sides, most)):
            return f"byte {at}: a side is outside the limits"
        cells = layout(*sides).match(data, header.end())
        if not cells:
            return f"byte {at}: the rows do not match the header"
        if [cells.group().count(end) for end in CELLS[2:]] != [1, 1]:
            return f"byte {at}: a dungeon needs exactly one start and one exit"
        at, count = cells.end(), count + 1
    if first_line and count != int(first_line.group(1)):
        return f"the first line does not say {count}"
    if not 1 <= count <= (1 if FRAMING == "single" else int(limits.get("max_dungeons", count))):
        return f"there are {count} dungeons, which is outside the limits"
    return ""


if __name__ == "__main__":
    text = sys.stdin.buffer.read()
    groups = " ".join(sys.argv[1:]).split(" or ")
    problems = [complaint(text, f"{LIMITS} {group}".split()) for group in groups]
    if all(problems):
        print(problems[0], file=sys.stderr)
    sys.exit(43 if all(problems) else 42)
