#!/usr/bin/env python3
"""Exits with 42 if every line of stdin is an answer, and with 43 if not."""

import re
import sys

BEFORE_MINUTES: bytes = b"Escaped in "
AFTER_MINUTES: bytes = b" minute(s)."
TRAPPED: bytes = b"Trapped!"

ESCAPED = re.escape(BEFORE_MINUTES) + b"[1-9][0-9]{0,4}" + re.escape(AFTER_MINUTES)
ANSWERS = b"(?:(?:%s|%s)\n)+" % (ESCAPED, re.escape(TRAPPED))

if __name__ == "__main__":
    sys.exit(42 if re.fullmatch(ANSWERS, sys.stdin.buffer.read()) else 43)
