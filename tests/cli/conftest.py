"""Fixtures for tests of the program. DROPFOUR names the binary; the default is build/dropfour."""

import os
import subprocess
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program() -> str:
    """The path of the program, for tests that start it themselves."""
    return os.environ.get("DROPFOUR", str(ROOT / "build" / "dropfour"))


@pytest.fixture(scope="session")
def dropfour(program):
    """Runs the program to its end, checks its exit status and returns its output as text."""

    def run(*arguments, stdin: str | bytes = "", status: int | None = 0, **options):
        # On a pipe, the program would take a pause of this process for the end of a record.
        with tempfile.TemporaryFile() as source:
            source.write(stdin.encode() if isinstance(stdin, str) else stdin)
            source.seek(0)
            result = subprocess.run(
                [program, *map(str, arguments)],
                stdin=source,
                capture_output=True,
                timeout=options.pop("timeout", 300),
                **options,
            )
        result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
        assert status in (None, result.returncode), result.stderr
        return result

    return run


@pytest.fixture(scope="session")
def positions() -> Path:
    """The folder of public benchmark sets; skips the test where there is none."""
    folder = os.environ.get("DROPFOUR_POSITIONS")
    if not folder:
        pytest.skip("DROPFOUR_POSITIONS is not set")
    return Path(folder)
