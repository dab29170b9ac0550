"""What the checks of every package share. `make test-packages` builds what they install."""

import os
import re
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DROPFOUR_BUILD", ROOT / "build"))
HERE = Path(__file__).parent
EXAMPLES = ROOT / "examples"
BOOK = ROOT / "data" / "7x6.book"
VERSION = re.findall(r'DF_VERSION "(.+)"', (ROOT / "include/dropfour/status.h").read_text())[0]

# A position past the book, with one best move.
POSITION = "2267445153373"
# What each probe prints: the empty board's score, and the nodes searched for it.
FROM_THE_BOOK = "1 0\n"
# A CMake build type that adds no flags. Optimising is most of the library's build time.
UNOPTIMISED = "None"
DEBIAN_WHEELS = "/usr/share/python-wheels"

needs_book = pytest.mark.skipif(not BOOK.exists(), reason="data/7x6.book is missing")

_LEAKS = ("DROPFOUR", "PYTHON", "MAKE", "MFLAGS", "GIT_", "LD_LIBRARY_PATH")


def run(*command, cwd="/", stdin="", **variables) -> str:
    """Runs a command that knows nothing of the checkout, and returns its output."""
    environment = {key: value for key, value in os.environ.items() if not key.startswith(_LEAKS)}
    environment |= {key: str(value) for key, value in variables.items()}
    result = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=environment,
        input=stdin,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def check_example(output: str) -> None:
    """Every example prints the same for POSITION."""
    assert output == (HERE / "analysis.txt").read_text()


def make_environment(folder, source) -> Path:
    """Installs `source` with no package index, and returns a Python that has nothing else."""
    run(sys.executable, "-m", "venv", "--without-pip", folder / "venv")
    python = folder / "venv/bin/python"
    pip = (sys.executable, "-m", "pip", "--python", python)
    offline = ("--no-cache-dir", "--no-index", "--find-links", DEBIAN_WHEELS)
    run(*pip, "install", *offline, source, CMAKE_BUILD_TYPE=UNOPTIMISED)
    return python


def check_javascript_examples(project) -> None:
    check_example(run("node", "analyze.mjs", POSITION, cwd=project))
    assert re.fullmatch(r"Rating: Elo -?\d+\n", run("node", "rate_agent.mjs", cwd=project))
    for arguments, last_line in {
        ("4",): r"Your move\. The position is 4\d",
        ("7", "121212"): "The winner is gold!",
        ("4", "444444"): r"Sorry: move 7: the column is full\.",
    }.items():
        message = run("node", "chat_turn.mjs", *arguments, cwd=project)
        assert re.fullmatch(last_line, message.splitlines()[-1])


@contextmanager
def serving(*program, data):
    """Gives the server's address. Its games go into `data`, never among the user's own."""
    command = [*program, "serve", "--port", "0", "--data", data]
    with subprocess.Popen(command, cwd="/", stdout=subprocess.PIPE, text=True) as server:
        try:
            yield re.search(r"(http://\S+)/", server.stdout.readline())[1]
        finally:
            server.terminate()


def fetch(address, body=None) -> bytes:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with direct.open(address, body, timeout=60) as reply:
        return reply.read()


def check_chat_example(address, examples=EXAMPLES) -> None:
    example = (sys.executable, examples / "python/chat_turn.py")
    words, picture = run(*example, address, "G", "121212", no_proxy="*").splitlines()
    assert words == "I play B. Gold wins!"
    assert fetch(picture).startswith(b"\x89PNG")
