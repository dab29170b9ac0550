"""Solves the empty board of each size in the published tables, and checks the result."""

import argparse
import subprocess
import sys
import time

# The move that ends a perfect game, from John Tromp's and Christophe Steininger's tables: odd where
# the first player wins, even where the second does, and 0 for a draw. Widths are 4 to 9.
LAST_MOVES_BY_HEIGHT = {
    4: [0, 0, 24, 0, 32, 36],
    5: [0, 0, 0, 0, 39, 41],
    6: [0, 0, 36, 41, 48, 52],
    7: [0, 0, 41, 0, 53, 55],
}


def published_score(cells: int, last_move: int) -> int:
    if last_move == 0:
        return 0
    return (cells + 2 - last_move) // 2 * (1 if last_move % 2 else -1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--time-limit", default="600", help="seconds for each size")
    parser.add_argument("--memory", default="4096", help="MiB")
    parser.add_argument("--only", nargs="*", default=[], help="sizes such as 8x5")
    arguments = parser.parse_args()

    for height, last_moves in LAST_MOVES_BY_HEIGHT.items():
        for width, last_move in enumerate(last_moves, start=4):
            size = f"{width}x{height}"
            if arguments.only and size not in arguments.only:
                continue
            command = [arguments.program, "solve", "start", "--no-book", "--size", size]
            command += ["--time-limit", arguments.time_limit, "--memory", arguments.memory]
            start = time.perf_counter()
            result = subprocess.run(command, capture_output=True, text=True, check=False)
            seconds = time.perf_counter() - start
            if result.returncode != 0:
                print(f"{size}: not solved: {result.stderr.strip()}", flush=True)
            elif result.stdout == f"start {published_score(width * height, last_move)}\n":
                print(f"{size}: as published, {seconds:.2f} s", flush=True)
            else:
                sys.exit(f"{size}: {result.stdout.strip()} differs from the published result")


if __name__ == "__main__":
    main()
