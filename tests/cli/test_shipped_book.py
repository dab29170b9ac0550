"""The built-in book against published results."""

import json

import pytest
from conftest import ROOT

# Won, drawn and lost for the first player, from 1 disc on (Markus Böck, arXiv 2507.05267).
PUBLISHED = [
    (1, 2, 4),
    (27, 12, 10),
    (35, 58, 145),
    (690, 200, 230),
    (1_080, 697, 2_486),
    (10_889, 1_943, 3_590),
    (17_507, 5_944, 31_408),
    (124_624, 14_676, 44_975),
    (197_749, 42_896, 317_541),
    (1_122_696, 97_532, 442_395),
    (1_734_122, 255_780, 2_578_781),
    (8_191_645, 541_825, 3_502_631),
]
# Far too short to search an opening, so that an answer can only be the book's.
NO_SEARCH = ["--time-limit", "0.000001", "--threads", "1"]


def test_the_book_is_built_in_and_small(dropfour, tmp_path):
    info = json.loads(dropfour("book", "info", "--json", cwd=tmp_path).stdout)
    assert (info["width"], info["height"], info["depth"]) == (7, 6, len(PUBLISHED))
    assert info["bytes"] == (ROOT / "data" / "7x6.book").stat().st_size <= 4_000_000
    assert info["bytes_up_to"][8] <= 150_000


def test_outcome_counts_are_the_published_ones(dropfour):
    layers = json.loads(dropfour("book", "verify", "--json", "--sample", 50).stdout)["layers"]
    assert [(layer["won"], layer["drawn"], layer["lost"]) for layer in layers[1:]] == PUBLISHED


@pytest.mark.parametrize(
    ("moves", "score"), [("start", 1), ("226744515337", 7), ("475772722323", 4)]
)
def test_scores_that_other_books_got_wrong(dropfour, moves, score):
    assert dropfour("solve", moves, *NO_SEARCH).stdout == f"{moves} {score}\n"


@pytest.mark.parametrize(
    ("moves", "scores"), [("start", "-2 -1 0 1 0 -1 -2"), ("44", "-3 -3 -2 1 -2 -3 -3")]
)
def test_opening_columns(dropfour, moves, scores):
    assert dropfour("solve", "-a", moves, *NO_SEARCH).stdout == f"{moves} {scores}\n"


def test_no_book_leaves_the_opening_to_the_search(dropfour):
    assert "time limit" in dropfour("solve", "start", "--no-book", *NO_SEARCH, status=1).stderr


def test_every_benchmark_position_in_the_book(dropfour, positions):
    lines = [
        line
        for path in sorted((positions / "7x6").iterdir())
        for line in path.read_text().splitlines()
        if len(line.split()[0]) <= len(PUBLISHED)
    ]
    assert len(lines) > 1000
    assert dropfour("solve", *NO_SEARCH, stdin="\n".join(lines)).stdout.splitlines() == lines
