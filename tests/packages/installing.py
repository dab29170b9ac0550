"""What the checks of every package share. `make test-packages` builds what they install."""

import os
import re
import subprocess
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
