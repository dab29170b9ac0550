"""The move, review and puzzles commands. Whole games are on small boards, which need no book."""

import json

import pytest

SMALL = ("--size", "5x4")
# Gold leaves red's open two on the bottom row alone at move 4.
OPEN_TWO = "3344251"


@pytest.mark.parametrize("level", range(1, 7))
def test_every_level_takes_a_win(dropfour, level):
    assert dropfour("move", "121212", "--level", level).stdout == "1\n"


def test_move_follows_zero_based(dropfour):
    assert dropfour("move", "010101", "--zero-based").stdout == "0\n"


def test_a_seed_repeats_and_without_one_moves_vary(dropfour):
    starts = "start\n" * 40
    seeded = dropfour("move", "--level", 1, "--seed", 5, stdin=starts).stdout
    assert seeded == dropfour("move", "--level", 1, "--seed", 5, stdin=starts).stdout
    assert len(set(dropfour("move", "--level", 1, stdin=starts).stdout.split())) > 1


def test_move_as_json(dropfour):
    answer = json.loads(dropfour("move", "4455", "--seed", 1, "--json").stdout)
    assert (answer["column"], answer["move"]) in (("C", 3), ("F", 6))
    assert (answer["moves"], answer["level"], answer["proven"]) == ("4455", 6, True)


def test_move_refuses_a_finished_game_and_goes_on(dropfour):
    result = dropfour("move", "1212121", "121212", status=1)
    assert "over" in result.stderr
    assert result.stdout == "1\n"


@pytest.mark.parametrize("level", [0, 7])
def test_move_refuses_an_unknown_level(dropfour, level):
    assert "--level" in dropfour("move", "44", "--level", level, status=2).stderr


def test_an_unproven_move_is_printed_and_called_so(dropfour):
    result = dropfour("move", "start", "--size", "10x10", "--time-limit", 0.05, status=1)
    assert 1 <= int(result.stdout) <= 10
    assert "not proven" in result.stderr


def test_a_small_board_without_a_book_has_the_default_limit(dropfour):
    result = dropfour("move", "start", "--size", "10x4", "--threads", 1, "--memory", 1)
    assert 1 <= int(result.stdout) <= 10
    assert "the time limit was reached" in result.stderr


def test_review_as_json(dropfour):
    review = json.loads(dropfour("review", OPEN_TWO, *SMALL, "--json").stdout)
    assert [move["column"] for move in review["moves"]] == list("CCDDBEA")
    assert (review["winner"], review["deciding_move"]) == ("red", 4)
    mistake = review["moves"][3]
    assert (mistake["player"], mistake["before"], mistake["after"]) == ("gold", "win", "loss")
    assert mistake["judgement"] == "throws_win"
    assert mistake["reason"]["code"] == "allows_double_threat"
    assert [mark["cell"] for mark in mistake["reason"]["marks"]] == ["D2", "B1", "A1", "E1"]
    assert mistake["better_reason"]["play"][0] == mistake["better"]
    assert review["gold"] == {"chances": 2, "mistakes": 1, "accuracy": 50}


def test_review_finds_the_lesson_of_a_game_lost_from_the_start(dropfour):
    game = ("414731572", "--first", "gold")
    sentence = "A2 lets gold win in 2; after E1 the win would take 9 moves."
    review = json.loads(dropfour("review", *game, "--json").stdout)
    assert (review["lost_from_start"], review["lesson_move"]) == ("red", 6)
    assert (review["deciding_move"], review["complete"]) == (None, True)
    findings = {move["number"]: move["finding"] for move in review["moves"] if move["finding"]}
    assert findings == {6: {"code": "allows_short_loss", "text": sentence}}
    text = dropfour("review", *game).stdout
    assert f"     Allows a short loss: {sentence}\n" in text
    assert "Red was lost from the start, against best play. Learn from move 6, red's A2." in text


def test_a_partial_review_says_so(dropfour):
    limited = ("review", "55", "--size", "10x10", "--time-limit", 0.01)
    assert "This review is partial" in dropfour(*limited, status=1).stdout
    assert json.loads(dropfour(*limited, "--json", status=1).stdout)["complete"] is False


def test_review_as_text(dropfour):
    text = dropfour("review", OPEN_TWO, *SMALL).stdout
    assert "  4. gold D2  Throws away a win: loss in 2" in text
    assert "D2 lets red play B1, with two threats at once, at A1 and E1." in text
    assert "What decided it was move 4, gold's D2." in text


def test_review_names_the_colour_that_began(dropfour):
    assert "won by gold" in dropfour("review", OPEN_TWO, *SMALL, "--first", "gold").stdout


def test_review_refuses_a_board_without_history(dropfour):
    grid = dropfour("convert", OPEN_TWO, *SMALL, "--to", "grid").stdout
    result = dropfour("review", stdin=grid, status=1)
    assert "a review needs the moves" in result.stderr
    assert result.stdout == ""


def test_review_leaves_what_it_cannot_prove_unjudged(dropfour):
    result = dropfour("review", "55", "--size", "10x10", "--time-limit", 0.02, "--json", status=1)
    moves = json.loads(result.stdout)["moves"]
    assert [(move["judgement"], move["before"]) for move in moves] == [("unjudged", None)] * 2
    assert "2 of 2 moves not judged" in result.stderr


def test_puzzles_follow_their_seed(dropfour):
    def make(seed):
        return dropfour("puzzles", *SMALL, "--count", 12, "--seed", seed).stdout

    lines = make(1).splitlines()
    assert lines[0] == "dropfour-puzzles\t1\t5x4"
    assert len({line.split("\t")[0] for line in lines[2:]}) == 12
    assert make(1) == make(1) != make(2)
