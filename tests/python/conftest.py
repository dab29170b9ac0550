"""Fixtures for the Python package. `make test-python` says where it and the library are."""

import json
import os
import subprocess

import pytest


@pytest.fixture(scope="session")
def program():
    """The program's JSON answers, to compare the package with."""

    def run(*arguments):
        command = [os.environ["DROPFOUR"], *map(str, arguments), "--json"]
        output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        return [json.loads(line) for line in output.splitlines()]

    return run


@pytest.fixture(scope="session")
def late_positions(program):
    return [row["moves"] for row in program("generate", "--discs", 22, "--count", 40, "--seed", 1)]
