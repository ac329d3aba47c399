#!/usr/bin/env python3
"""Exits with 42 if every line of stdin is an answer, and with 43 if not."""

import re
import sys

ANSWERS = rb"(?:(?:Escaped in [1-9][0-9]{0,4} minute\(s\)\.|Trapped!)\n)+"

if __name__ == "__main__":
    sys.exit(42 if re.fullmatch(ANSWERS, sys.stdin.buffer.read()) else 43)
