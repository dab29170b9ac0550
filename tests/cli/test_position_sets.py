"""The published position sets, by search alone. DROPFOUR_THOROUGH takes far more of each."""

import os

import pytest

THOROUGH = "DROPFOUR_THOROUGH" in os.environ

# The set, and how many of its positions are solved: always, and when thorough.
SETS = [
    ("7x6/end-easy", 1000, 1000),
    ("7x6/middle-easy", 1000, 1000),
    ("7x6/middle-medium", 1000, 1000),
    ("7x6/begin-easy", 1000, 1000),
    ("7x6/begin-medium", 200, 1000),
    ("7x6/begin-hard", 10, 1000),
    ("9x5/endgame_L1", 1000, 1000),
    ("9x5/midgame_L1", 1000, 1000),
    ("9x5/opening_L1", 1000, 1000),
    ("9x5/midgame_L2", 100, 1000),
    ("9x5/opening_L2", 10, 200),
    ("9x5/opening_L3", 1, 10),
]


@pytest.mark.parametrize(("name", "usual_count", "thorough_count"), SETS)
def test_scores_match(dropfour, positions, name, usual_count, thorough_count):
    lines = (positions / f"{name}.txt").read_text().splitlines()
    lines = lines[: thorough_count if THOROUGH else usual_count]
    assert lines
    options = ["--size", "9x5", "--zero-based"] if name.startswith("9x5") else []
    result = dropfour("solve", "--no-book", *options, stdin="\n".join(lines), timeout=3600)
    assert result.stdout.splitlines() == lines
