"""Builds and starts the targets, in the same way for every script here."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TARGETS = sorted(path.stem for path in (ROOT / "fuzz/fuzz_targets").glob("*.rs"))

# The seconds after which one input counts as stuck.
TIMEOUT = 60
# What the solve oracle prints before it shrinks a file.
SHRINKING = "Disagreement:"
# The first line of a report, from Rust, libFuzzer or the sanitizer.
FAILURE = re.compile(
    r"panicked at \S+|ALARM: working on the last Unit|ERROR: (?:libFuzzer|\w+Sanitizer): [a-z -]+"
)


def cargo_fuzz(command: str, asan: bool = False) -> list[str]:
    # Tracing comparisons takes about half of the time. The dictionaries and the structured inputs
    # supply the values that it would find.
    flags = [command, "--no-trace-compares"]
    if asan:
        return ["cargo", "+nightly", "fuzz", *flags, "--target-dir", "fuzz/target/asan"]
    return ["cargo", "fuzz", *flags, "-s", "none"]


def install_cargo_fuzz() -> None:
    if subprocess.run(["cargo", "fuzz", "--version"], capture_output=True, check=False).returncode:
        print("Installing cargo-fuzz, which takes a few minutes.", flush=True)
        if subprocess.run(["cargo", "install", "cargo-fuzz", "--locked"], check=False).returncode:
            sys.exit(2)


class BuildError(Exception):
    """Holds what cargo said."""


def build(target: str, root: Path = ROOT, asan: bool = False) -> Path:
    """Builds a target of the project at `root`, and returns the program."""
    folder = root / "fuzz/target"
    env = os.environ | {"CARGO_TARGET_DIR": str(folder)}
    command = [*cargo_fuzz("build", asan), target]
    if root != ROOT:
        # A copy is built again for each bug. This makes that ten times as fast, and the target
        # about half as fast.
        env["CARGO_INCREMENTAL"] = "1"
        command.append("--codegen-units=256")
    cargo = subprocess.run(command, cwd=root, env=env, capture_output=True, text=True, check=False)
    if cargo.returncode:
        raise BuildError(cargo.stderr)
    programs = (folder / "asan" if asan else folder).glob(f"*/release/{target}")
    return max(programs, key=os.path.getmtime)


def command(program: Path, corpus: Path, seconds: int, *flags: str) -> list[str]:
    """Fuzzes from the seeds and `corpus`. New inputs go to the latter only."""
    seeds = ROOT / "fuzz/seeds" / program.name
    dictionary = seeds.with_suffix(".dict")
    return [
        str(program),
        str(corpus),
        str(seeds),
        *([f"-dict={dictionary}"] if dictionary.exists() else []),
        f"-max_total_time={seconds}",
        f"-timeout={TIMEOUT}",
        "-malloc_limit_mb=64",
        # Otherwise a few slow inputs get most of the time.
        "-entropic_scale_per_exec_time=1",
        "-print_final_stats=1",
        "-print_funcs=0",
        *flags,
    ]


def runs(log: str) -> int:
    """How many inputs a fuzzer has tried, by the last count in its log."""
    counts = re.findall(r"^(?:#|stat::number_of_executed_units: )(\d+)", log, re.MULTILINE)
    return int(counts[-1]) if counts else 0


def report(log: str) -> str:
    """The part of a log that says what went wrong, without the fuzzer's own lines."""
    failure = FAILURE.search(log)
    if not failure:
        return "\n".join(log.splitlines()[-10:])
    end = r"^(?:note: run with|stack backtrace|==\d+== ERROR|NOTE: |SUMMARY: |stat::)"
    return re.split(end, log[failure.start() :], maxsplit=1, flags=re.MULTILINE)[0].strip()
