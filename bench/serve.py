"""Loads `dropfour serve` with wrk on loopback, checking every answer and the server's memory."""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONNECTIONS = 200
COLD_SECONDS = 10
ALLOWED_GROWTH_MIB = 2


def describe_book(program: str, path: str | None) -> dict[str, int]:
    command = [program, "book", "info", "--json", *([path] if path else [])]
    result = subprocess.run(command, stdout=subprocess.PIPE, text=True)
    if result.returncode != 0:
        sys.exit("this benchmark needs a book")
    book: dict[str, int] = json.loads(result.stdout)
    return book


def expected_replies(solve: list[str], width: int, depth: int, count: int) -> list[str]:
    """Distinct random games whose every column is in the book, as `solve -a` scores them."""
    chance = random.Random(1)
    games: dict[str, None] = {}
    while len(games) < min(count, width ** (depth - 1)):
        game = "".join(chance.choices("123456789"[:width], k=chance.randrange(1, depth)))
        games[game] = None
    # Games that cannot be played are refused, and so left out.
    lines = subprocess.run(
        [*solve, "-a", "--from", "moves"],
        input="\n".join(games),
        capture_output=True,
        text=True,
    ).stdout.splitlines()
    replies = [
        json.dumps({"pos": moves, "score": [100 if s == "-1000" else int(s) for s in scores]})
        for moves, *scores in map(str.split, lines)
    ]
    chance.shuffle(replies)
    return replies


def resident_mib(process: subprocess.Popen[str]) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmRSS:")[2].split()[0]) / 1024


def processor_seconds(process: subprocess.Popen[str]) -> float:
    user, system = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def load(server: subprocess.Popen[str], url: str, replies: str, seconds: int) -> list[float]:
    """Runs wrk and prints its result. Returns the server's memory, sampled each second."""
    script = str(Path(__file__).with_suffix(".lua"))
    command = ["wrk", "-t1", f"-c{CONNECTIONS}", f"-d{seconds}", "-s", script, url, "--", replies]
    memory: list[float] = []
    spent_before = processor_seconds(server)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as wrk:
        while wrk.poll() is None and server.poll() is None:
            time.sleep(1)
            memory.append(resident_mib(server))
        result = json.loads(wrk.communicate()[0].splitlines()[-1])
    cost = (processor_seconds(server) - spent_before) / max(result["replies"], 1)
    print(
        f"{result['replies']:,} replies in {seconds} s,"
        f" {result['replies'] / result['seconds']:,.0f} a second, {cost * 1e6:.0f} µs of CPU each;"
        f" 99% within {result['p99_ms']:.1f} ms; {result['wrong']} wrong, {result['failed']} failed"
    )
    if result["wrong"] or result["failed"] or not result["replies"]:
        sys.exit("not every request got the right answer")
    return memory


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--positions", type=int, default=300_000)
    parser.add_argument("--book", help="a book in place of the built-in one")
    arguments = parser.parse_args()
    program: str = arguments.program
    book = describe_book(program, arguments.book)
    options = ["--size", f"{book['width']}x{book['height']}"]
    options += ["--book", arguments.book] if arguments.book else []
    solve = [program, "solve", *options]
    replies = expected_replies(solve, book["width"], book["depth"], arguments.positions)
    print(f"GET /solve for {len(replies):,} book positions in turn, on {CONNECTIONS} connections")

    command = [program, "serve", "--port", "0", *options]
    with (
        tempfile.NamedTemporaryFile("w") as file,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            print(*replies, sep="\n", file=file, flush=True)
            assert server.stdout
            url = next(m[0] for line in server.stdout if (m := re.search(r"http://.*/", line)))
            print("From a cold start: ", end="", flush=True)
            load(server, url, file.name, COLD_SECONDS)
            print("Then, as positions repeat: ", end="", flush=True)
            memory = load(server, url, file.name, arguments.seconds)
        finally:
            server.terminate()
    halfway = memory[len(memory) // 2]
    print(f"Memory: {memory[0]:.1f} MiB, {halfway:.1f} halfway, {memory[-1]:.1f} at the end")
    if server.returncode != 0:
        sys.exit(f"the server ended with status {server.returncode}")
    if memory[-1] - halfway > ALLOWED_GROWTH_MIB:
        sys.exit("the server's memory kept growing")


if __name__ == "__main__":
    main()
