"""Times the search, without the book, beside any programs that speak the line protocol.

A peer reads one move string per line (columns from 1, a blank line for the empty board) and prints
a line that ends in the score. Times are wall-clock, start-up included; every score is checked.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

# For each size: the empty board's score, and the sets with how many of their positions to take.
EMPTY_BOARD_SCORES = {"7x6": 1, "6x7": 1}
SETS = {
    "7x6": {
        "end-easy": 1000,
        "middle-easy": 1000,
        "middle-medium": 1000,
        "begin-easy": 1000,
        "begin-medium": 1000,
        "begin-hard": 50,
    },
    "9x5": {"opening_L1": 1000, "opening_L2": 30},
}
FROM_ZERO_TO_FROM_ONE = str.maketrans("012345678", "123456789")


@dataclass(frozen=True)
class Work:
    name: str
    moves: list[str]
    scores: list[int]


def list_work(size: str) -> list[Work]:
    work = [Work("empty", [""], [EMPTY_BOARD_SCORES[size]])] if size in EMPTY_BOARD_SCORES else []
    folder = os.environ.get("DROPFOUR_POSITIONS")
    if not folder:
        print("The position sets are skipped, as DROPFOUR_POSITIONS is not set.")
        return work
    for name, count in SETS.get(size, {}).items():
        lines = (Path(folder) / size / f"{name}.txt").read_text().splitlines()[:count]
        moves = [line.split()[0] for line in lines]
        if size == "9x5":
            moves = [game.translate(FROM_ZERO_TO_FROM_ONE) for game in moves]
        work.append(Work(name, moves, [int(line.split()[1]) for line in lines]))
    return work


def measure(command: list[str], work: Work) -> tuple[float, float]:
    """Seconds and peak MiB for one run."""
    with (
        tempfile.TemporaryFile("w+") as given,
        tempfile.TemporaryFile("w+") as answers,
        tempfile.TemporaryFile("w+") as errors,
    ):
        given.write("".join(f"{moves}\n" for moves in work.moves))
        given.seek(0)
        start = time.perf_counter()
        process = subprocess.Popen(command, stdin=given, stdout=answers, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode != 0:
            errors.seek(0)
            sys.exit(f"{errors.read()}{command[0]} ended with status {process.returncode}")
        answers.seek(0)
        scores = [line.split()[-1] for line in answers if line.strip()]
    if scores != [str(score) for score in work.scores]:
        sys.exit(f"{command[0]} gave a wrong score on {work.name}")
    return seconds, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--peers", nargs="*", default=[], help="built for this size and threads")
    parser.add_argument("--size", default="7x6", choices=sorted({*EMPTY_BOARD_SCORES, *SETS}))
    parser.add_argument("--threads", default="1")
    parser.add_argument("--variants", nargs="*", default=[], help="default: the fastest")
    parser.add_argument("--only", nargs="*", default=[], help="names of sets, or `empty`")
    arguments = parser.parse_args()

    solve = [arguments.program, "solve", "--from", "pons", "--no-book", "--size", arguments.size]
    solve += ["--threads", arguments.threads]
    ours = {name: [*solve, "--variant", name] for name in arguments.variants} or {"dropfour": solve}
    for work in list_work(arguments.size):
        if arguments.only and work.name not in arguments.only:
            continue
        print(f"{arguments.size} {work.name} ({len(work.moves)}), threads: {arguments.threads}")
        peer_seconds = {}
        for peer in arguments.peers:
            name = Path(peer).name
            peer_seconds[name], mebibytes = measure([peer], work)
            print(f"  {name:10}{peer_seconds[name]:9.3f} s{mebibytes:6.0f} MiB", flush=True)
        for name, command in ours.items():
            seconds, mebibytes = measure(command, work)
            ratios = "".join(f"  {t / seconds:.1f}x {peer}" for peer, t in peer_seconds.items())
            print(f"  {name:10}{seconds:9.3f} s{mebibytes:6.0f} MiB{ratios}", flush=True)


if __name__ == "__main__":
    main()
