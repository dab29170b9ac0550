"""Plays many games at once on `dropfour serve` over loopback, and times each move's journey."""

import argparse
import gc
import json
import re
import resource
import selectors
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from serve import processor_seconds

# Two layers of a pattern in which nobody gets more than two in a row.
COLUMNS = "".join(f"{a}{b}{a}{b}{b}{a}{b}{a}" for a, b in zip("ACEGI", "BDFHJ", strict=True)) * 2
SETTINGS = {"size": "10x10", "clock": {"initial": 600, "increment": 1}}
PATIENCE = 30
PLY = re.compile(rb'"ply": (\d+)')


def message(method: str, path: str, token: str = "", body: object = None) -> bytes:
    content = "" if body is None else json.dumps(body)
    headers = f"Host: bench\r\nContent-Length: {len(content)}\r\n"
    headers += f"Authorization: Bearer {token}\r\n" if token else ""
    return f"{method} {path} HTTP/1.1\r\n{headers}\r\n{content}".encode()


def connect(port: int) -> socket.socket:
    return socket.create_connection(("127.0.0.1", port), timeout=PATIENCE)


def receive_through(connection: socket.socket, end: bytes) -> bytes:
    received = b""
    while end not in received:
        part = connection.recv(4096)
        if not part:
            sys.exit("the server closed a connection")
        received += part
    return received


def post(connection: socket.socket, path: str, body: object = None) -> dict[str, str]:
    connection.sendall(message("POST", path, body=body))
    reply: dict[str, str] = json.loads(
        receive_through(connection, b"}\n").partition(b"\r\n\r\n")[2]
    )
    if "error" in reply:
        sys.exit(reply["error"])
    return reply


class Game:
    """Like a browser, each player has one connection for requests and one for events."""

    def __init__(self, port: int) -> None:
        with connect(port) as connection:
            made = post(connection, "/games", SETTINGS)
            self.path = f"/games/{made['id']}"
            self.tokens = [made["token"], post(connection, f"{self.path}/join")["token"]]
        self.streams = [connect(port), connect(port)]
        for stream, token in zip(self.streams, self.tokens, strict=True):
            stream.sendall(message("GET", f"{self.path}/events", token))
            receive_through(stream, b"}\n\n")
        self.requests: list[socket.socket] = []
        self.sent = 0
        self.due: float | None = None  # of the move on its way
        self.awaits_reply = [False, False]

    def is_ready(self) -> bool:
        return self.due is None and not self.awaits_reply[self.sent % 2]

    def move(self, due: float) -> None:
        side = self.sent % 2
        body = {"ply": self.sent, "column": COLUMNS[self.sent]}
        self.requests[side].sendall(message("POST", f"{self.path}/moves", self.tokens[side], body))
        self.due, self.awaits_reply[side] = due, True
        self.sent += 1

    def take_reply(self, side: int) -> None:
        reply = receive_through(self.requests[side], b"}\n")
        if not reply.startswith(b"HTTP/1.1 200"):
            sys.exit(f"a move was refused: {reply!r}")
        self.awaits_reply[side] = False

    def take_event(self, side: int, delays: list[float]) -> None:
        received = self.streams[side].recv(65536)
        if not received:
            sys.exit("the server closed a stream")
        is_awaited = self.due is not None and side == self.sent % 2
        if is_awaited and str(self.sent).encode() in PLY.findall(received):
            delays.append(time.monotonic() - (self.due or 0))
            self.due = None


def play(port: int, games: list[Game], seconds: int) -> list[float]:
    """Each delay counts from when the move was due, so a stall cannot hide by slowing the load."""
    delays: list[float] = []
    selector = selectors.DefaultSelector()
    for game in games:
        game.requests = [connect(port), connect(port)]
        for side in (0, 1):
            on_event: Callable[[], None] = partial(game.take_event, side, delays)
            selector.register(game.streams[side], selectors.EVENT_READ, on_event)
            selector.register(
                game.requests[side], selectors.EVENT_READ, partial(game.take_reply, side)
            )

    def listen(timeout: float) -> None:
        ready = selector.select(timeout)
        if not ready and timeout == PATIENCE:
            sys.exit("a move never arrived")
        for key, _ in ready:
            key.data()

    start = time.monotonic() + 0.5
    for turn in range(seconds * len(games)):
        game, due = games[turn % len(games)], start + turn / len(games)
        while (left := due - time.monotonic()) > 0 or not game.is_ready():
            listen(left if left > 0 else PATIENCE)
        game.move(due)
        listen(0)
    while len(delays) < seconds * len(games):
        listen(PATIENCE)
    return sorted(delays)


def peak_mib(process: subprocess.Popen[str]) -> float:
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def measure(server: subprocess.Popen[str], count: int, seconds: int, searches: int) -> None:
    assert server.stdout
    port = next(int(m[1]) for line in server.stdout if (m := re.search(r":(\d+)/", line)))
    games = [Game(port) for _ in range(count)]
    heavy = [connect(port) for _ in range(searches)]
    for connection in heavy:
        connection.sendall(message("GET", "/analyze?pos=&size=10x10"))
    spent = processor_seconds(server)
    delays = play(port, games, seconds)
    share = (processor_seconds(server) - spent) / seconds
    median, most = (1000 * delays[int(part * len(delays))] for part in (0.5, 0.99))
    print(
        f"{count:,} games, {len(delays):,} moves in {seconds} s, beside {searches} searches:"
        f" half reach the other player within {median:.1f} ms, 99% within {most:.1f} ms,"
        f" all within {1000 * delays[-1]:.0f} ms; {peak_mib(server):.0f} MiB at most,"
        f" {share:.2f} cores"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument(
        "--seconds", type=int, default=30, choices=range(1, len(COLUMNS) + 1), metavar="N"
    )
    parser.add_argument("--searches", type=int, default=0, help="endless analyses to run meanwhile")
    parser.add_argument("--memory", help="the server's limit on the search's table, in MiB")
    parser.add_argument("--folder", default=".", help="a place on the disk to be measured")
    arguments = parser.parse_args()
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (files, files))
    gc.disable()  # its pauses would count as the server's
    with tempfile.TemporaryDirectory(dir=arguments.folder) as data:
        options = ["--port", "0", "--data", data, "--time-limit", "1000"]
        options += ["--memory", arguments.memory] if arguments.memory else []
        command = [
            arguments.program,
            "serve",
            *options,
            "--games-per-hour",
            str(arguments.games + 1),
        ]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                measure(server, arguments.games, arguments.seconds, arguments.searches)
            finally:
                server.terminate()
    if server.returncode != 0:
        sys.exit(f"the server ended with status {server.returncode}")


if __name__ == "__main__":
    main()
