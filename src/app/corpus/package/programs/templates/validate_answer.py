#!/usr/bin/env python3
"""Exits with 42 if every line of stdin is an answer, and with 43 if not."""

import re
import sys

BEFORE_MINUTES: bytes = b"Escaped in "
AFTER_MINUTES: bytes = b" minute(s)."
TRAPPED: bytes = b"Trapped!"
MAX_MINUTES: int = 26999

ESCAPED = re.compile(re.escape(BEFORE_MINUTES) + b"([1-9][0-9]{0,8})" + re.escape(AFTER_MINUTES))


def is_answer(line: bytes) -> bool:
    escaped = ESCAPED.fullmatch(line)
    return int(escaped.group(1)) <= MAX_MINUTES if escaped else line == TRAPPED


if __name__ == "__main__":
    *lines, after_last_line = sys.stdin.buffer.read().split(b"\n")
    sys.exit(42 if lines and not after_last_line and all(map(is_answer, lines)) else 43)
