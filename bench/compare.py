"""Times the search, without the book, beside any programs that speak the line protocol.

A peer is a command that reads one move string per line (columns from 1, or from A on boards of ten
columns; a blank line for the empty board) and prints a line that ends in the score. `{size}` in it
stands for the board's size. Times include start-up, and every score is checked.
"""

import argparse
import os
import shlex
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
# Positions from games of level 4 against itself, in a file for each size.
GAME_SETS = {path.stem: path for path in (Path(__file__).parent / "positions").glob("*.txt")}
FROM_ZERO_TO_FROM_ONE = str.maketrans("012345678", "123456789")


@dataclass(frozen=True)
class Work:
    name: str
    moves: list[str]
    scores: list[int]


def read_work(name: str, path: Path, count: int | None = None) -> Work:
    rows = [line.split() for line in path.read_text().splitlines()[:count]]
    return Work(name, [row[0] for row in rows], [int(row[1]) for row in rows])


def list_work(size: str) -> list[Work]:
    if size in GAME_SETS:
        return [read_work("games", GAME_SETS[size])]
    work = [Work("empty", [""], [EMPTY_BOARD_SCORES[size]])] if size in EMPTY_BOARD_SCORES else []
    folder = os.environ.get("DROPFOUR_POSITIONS")
    if not folder:
        print("The position sets are skipped, as DROPFOUR_POSITIONS is not set.")
        return work
    for name, count in SETS.get(size, {}).items():
        found = read_work(name, Path(folder) / size / f"{name}.txt", count)
        if size == "9x5":
            found.moves[:] = [game.translate(FROM_ZERO_TO_FROM_ONE) for game in found.moves]
        work.append(found)
    return work


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:9.3f} s{self.cpu_seconds:9.3f} s of CPU{self.mebibytes:6.0f} MiB"


def measure(command: list[str], work: Work) -> Cost:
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
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def compare(work: Work, peers: list[list[str]], ours: dict[str, list[str]]) -> None:
    peer_costs = []
    for peer in peers:
        name, cost = Path(peer[0]).name, measure(peer, work)
        peer_costs.append((name, cost))
        print(f"  {name:18}{cost}", flush=True)
    for name, command in ours.items():
        cost = measure(command, work)
        ratios = (f"  {other.seconds / cost.seconds:.1f}x {peer}" for peer, other in peer_costs)
        print(f"  {name:18}{cost}{''.join(ratios)}", flush=True)


def main() -> None:
    sizes = sorted({*EMPTY_BOARD_SCORES, *SETS, *GAME_SETS})
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--peers", nargs="*", default=[], help="built for this size and threads")
    parser.add_argument("--size", nargs="+", default=["7x6"], choices=sizes)
    parser.add_argument("--threads", default="1")
    parser.add_argument("--variants", nargs="*", default=[], help="default: the fastest")
    parser.add_argument("--only", nargs="*", default=[], help="names of sets, or `empty`")
    arguments = parser.parse_args()

    for size in arguments.size:
        solve = [arguments.program, "solve", "--from", "pons", "--no-book", "--size", size]
        solve += ["--threads", arguments.threads]
        ours = {name: [*solve, "--variant", name] for name in arguments.variants}
        peers = [shlex.split(peer.replace("{size}", size)) for peer in arguments.peers]
        for work in list_work(size):
            if not arguments.only or work.name in arguments.only:
                print(f"{size} {work.name} ({len(work.moves)}), threads: {arguments.threads}")
                compare(work, peers, ours or {"dropfour": solve})


if __name__ == "__main__":
    main()
