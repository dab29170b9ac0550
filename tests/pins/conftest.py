"""Pins of the public interface.

Each test lists facts about the interface as it is. Every line of its .txt file must still be among
them, so a break fails and an addition passes. `make pins` adds the new facts to the files.
"""

import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture
def pin():
    def check(name, facts):
        path = Path(__file__).with_name(f"{name}.txt")
        facts = set(facts)
        if os.environ.get("DROPFOUR_ADD_PINS"):
            earlier = path.read_text().splitlines() if path.exists() else []
            path.write_text("".join(f"{line}\n" for line in sorted(facts.union(earlier))))
        pinned = path.read_text().splitlines()
        broken = [line for line in pinned if line not in facts]
        assert pinned
        assert not broken, "Users rely on these:\n" + "\n".join(broken)

    return check


@pytest.fixture(scope="session")
def run():
    def output_of(*command, stdin="", status=0):
        words = list(map(str, command))
        result = subprocess.run(words, input=stdin, capture_output=True, text=True, timeout=300)
        assert result.returncode == status, result.stderr
        return result.stdout

    return output_of


@pytest.fixture(scope="session")
def program(run):
    return lambda *arguments, **options: run(os.environ["DROPFOUR"], *arguments, **options)
