"""Puts a bug into a copy of the project, and times the targets on it."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import libfuzzer
from libfuzzer import FAILURE, ROOT, SHRINKING

# No input of a sound target takes a fifth of this, so one that does is stuck.
HANG_SECONDS = 10


class Find(NamedTuple):
    runs: int
    seconds: float
    by_seeds: bool
    report: str


def hunt(program: Path, limit: int, fault: str | None = None) -> Find | None:
    """Fuzzes from the committed seeds alone. The time leaves out the shrinking."""
    command = libfuzzer.command(program, Path(), limit, "-seed=1", f"-timeout={HANG_SECONDS}")
    env = os.environ | {"RUST_BACKTRACE": "0"} | ({"DUNGEON_FAULT": fault} if fault else {})
    # With a fault, a panic that is no disagreement is not the find that was asked for.
    sign = re.compile(SHRINKING if fault else f"{SHRINKING}|{FAILURE.pattern}")
    log, seconds, began = "", None, time.monotonic()
    with (
        tempfile.TemporaryDirectory() as work,
        subprocess.Popen(command, cwd=work, env=env, stderr=subprocess.PIPE) as fuzzer,
    ):
        # libFuzzer reports a timeout from a signal handler, and may deadlock there.
        watchdog = threading.Timer(limit + 2 * HANG_SECONDS, fuzzer.kill)
        watchdog.daemon = True
        watchdog.start()
        for raw_line in fuzzer.stderr or []:
            line = raw_line.decode(errors="replace")
            log += line
            if seconds is None and sign.search(line):
                seconds = time.monotonic() - began
        watchdog.cancel()
    if seconds is None and fuzzer.returncode < 0 and not fault:
        took = time.monotonic() - began
        report = f"it ends on {signal.Signals(-fuzzer.returncode).name} without a report"
        return Find(libfuzzer.runs(log), took, "INITED" not in log, report)
    if seconds is None:
        if fuzzer.returncode:
            raise SystemExit(f"{program.name} failed in an unknown way:\n{libfuzzer.report(log)}")
        return None
    return Find(libfuzzer.runs(log), seconds, "INITED" not in log, libfuzzer.report(log))


def fresh_copy(name: str) -> Path:
    """A copy of the project under fuzz/target. Its own builds are kept for the next time."""
    copy = ROOT / "fuzz/target" / name
    shutil.rmtree(copy / "src", ignore_errors=True)
    for folder in "src", "benches", "tests", "fuzz":
        ignored = (
            shutil.ignore_patterns("target", "corpus", "artifacts") if folder == "fuzz" else None
        )
        # New times of change, or cargo would keep a build that has the last bug in it.
        shutil.copytree(
            ROOT / folder,
            copy / folder,
            ignore=ignored,
            copy_function=shutil.copy,
            dirs_exist_ok=True,
        )
    shutil.copy(ROOT / "Cargo.toml", copy)
    return copy


@contextmanager
def changed(source: Path, text: str) -> Iterator[None]:
    """Gives a file of a copy another text for a while."""
    original = source.read_text(encoding="utf-8")
    source.write_text(text, encoding="utf-8")
    try:
        yield
    finally:
        source.write_text(original, encoding="utf-8")
