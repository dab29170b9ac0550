"""Times start-up with the built-in book, and begin-hard with and without it."""

import argparse
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path


def time_solve(program: str, lines: list[str], *options: str) -> float:
    """Seconds to solve `moves score` lines in one process. A wrong score ends the benchmark."""
    start = time.perf_counter()
    result = subprocess.run(
        [program, "solve", *options],
        input="\n".join(lines),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    seconds = time.perf_counter() - start
    if result.stdout.splitlines() != lines:
        sys.exit("a score differs from the published one")
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--count", type=int, default=50, help="positions of begin-hard to compare")
    arguments = parser.parse_args()
    program: str = arguments.program

    subprocess.run([program, "book", "info"], check=True)
    start_up = statistics.median(time_solve(program, ["start 1"]) for _ in range(51))
    print(f"Start-up, solving the empty board: median {start_up * 1000:.1f} ms")

    folder = os.environ.get("DROPFOUR_POSITIONS")
    if not folder:
        print("begin-hard: skipped, as DROPFOUR_POSITIONS is not set")
        return
    lines = (Path(folder) / "7x6" / "begin-hard.txt").read_text().splitlines()
    print(f"begin-hard with the book: {time_solve(program, lines, '--threads', '1'):.3f} s")
    lines = lines[: arguments.count]
    booked = time_solve(program, lines, "--threads", "1")
    searched = time_solve(program, lines, "--threads", "1", "--no-book")
    print(
        f"Its first {len(lines)}: {booked:.3f} s with the book, {searched:.1f} s without,"
        f" {searched / booked:.0f} times faster"
    )


if __name__ == "__main__":
    main()
