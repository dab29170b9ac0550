"""How a batch of `solve` scales with its length and with threads: batch.py PROGRAM."""

import subprocess
import sys
import tempfile
from pathlib import Path


def write_positions(program: str, path: Path, discs: int, count: int, copies: int = 1) -> Path:
    options = f"generate --calm --seed 1 --discs {discs} --count {count}".split()
    path.write_bytes(subprocess.check_output([program, *options]) * copies)
    return path


def solve(program: str, path: Path, label: str, *options: str) -> float:
    """Prints the figures of one run, checks its answers and their order, and returns its time."""
    answers = path.with_suffix(".out")
    # A child of Python would count Python's own memory as its peak, so GNU time measures.
    command = ["time", "--format", "%e %U %S %M", program, "solve", "--file", str(path), *options]
    with answers.open("wb") as output:
        result = subprocess.run(command, stdout=output, stderr=subprocess.PIPE, check=True)
    if answers.read_bytes() != path.read_bytes():
        sys.exit(f"{label}: the answers differ from those of generate")
    wall, user, system, kib = map(float, result.stderr.split()[-4:])
    print(f"{label}: {wall:.2f} s, {user + system:.2f} s of CPU, {kib / 1024:.1f} MiB")
    return wall


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A small table, full in both runs, leaves any growth of the program's own memory visible.
        times = []
        for lines in (100_000, 1_000_000):
            path = write_positions(program, folder / "late.txt", 34, 100_000, lines // 100_000)
            times.append(solve(program, path, f"{lines:,} lines of 34 discs", "--memory", "1"))
        print(f"Ten times the lines take {times[1] / times[0]:.1f} times as long")

        path = write_positions(program, folder / "middle.txt", 18, 30_000)
        one, two = (
            solve(program, path, f"30,000 lines of 18 discs, threads: {n}", "--threads", n)
            for n in "12"
        )
        print(f"Two threads are {one / two:.2f} times as fast as one")


if __name__ == "__main__":
    main(sys.argv[1])
