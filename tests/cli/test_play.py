"""`dropfour play` without a terminal."""

import re

import pytest

RED_WINS = "1 2 1 2 1 2 1"


@pytest.fixture
def play(dropfour):
    def run(words, *options, status=0):
        lines = words.split() if isinstance(words, str) else words
        return dropfour("play", "--memory", 8, *options, stdin="\n".join(lines), status=status)

    return run


@pytest.fixture
def two_players(play):
    return lambda words, **more: play(words, "--mode", "two-players", "--no-verdicts", **more)


def series(result):
    return re.findall(r"Series: Red (\d), Gold (\d), drawn (\d)", result.stdout)


def played(result):
    return re.findall(r"(\w+) played (\w+)\.", result.stdout)


def test_a_series_alternates_who_begins(two_players):
    result = two_players(f"{RED_WINS} next {RED_WINS} reset")
    assert "Red has won with A1 A2 A3 A4." in result.stdout
    assert "Gold has won with A1 A2 A3 A4." in result.stdout
    assert series(result) == [("1", "0", "0"), ("1", "1", "0"), ("0", "0", "0")]
    assert "\x1b" not in result.stdout


def test_a_draw_is_scored(play):
    result = play(list("1212212134344343"), "--mode", "two-players", "--size", "4x4")
    assert series(result) == [("0", "0", "1")]


def test_undo_and_redo_never_count_a_game_twice(two_players):
    result = two_players(f"{RED_WINS} undo redo undo 7 2 reset undo redo")
    assert series(result) == [tuple(each) for each in ("100", "100", "010", "000", "010")]


def test_against_the_bot_undo_takes_back_a_whole_turn(play):
    result = play("d undo undo", "--no-verdicts", status=1)
    assert [side for side, _ in played(result)] == ["Red", "Gold"]
    boards = result.stdout.split("\n\n")[1::2]
    assert boards[0] == boards[2] != boards[1]
    assert result.stderr == "dropfour: Nothing to undo.\n"


def test_the_bot_plays_at_the_level_asked_for(play, dropfour):
    for level in (1, 4):
        result = play([f"level {level}", "1"], "--seed", 3, "--no-verdicts")
        column = int(dropfour("move", "1", "--level", level, "--seed", 3).stdout)
        assert played(result)[1][1][0] == "ABCDEFG"[column - 1]


def test_from_a_position_with_verdicts_and_a_hint(play):
    result = play("hint a", "121212", "--size", "5x4")
    assert "  A  Win in 1  [Best]" in result.stdout
    assert "Hint: A4 is best." in result.stdout
    assert "Red has won" in result.stdout
    assert series(result) == []


def test_a_board_too_large_to_solve(play):
    result = play("10 j hint", "--size", "10x10", "--level", 6, "--time-limit", 0.02)
    assert played(result)[0] == ("Red", "J1")
    assert "not proven best" in result.stdout


def test_without_a_book_the_bot_has_the_default_limit(play):
    result = play("a", "--size", "10x4", "--level", 6, "--threads", 1, "--no-verdicts")
    assert "level 6 (Strongest)" in result.stdout
    assert [side for side, _ in played(result)] == ["Red", "Gold"]


def test_bad_lines_are_named_and_the_game_goes_on(two_players):
    lines = ["\ufeff4\r", "", "8", "0", "dance", "level 9", *"44444", " D ", "C", "quit", "1"]
    result = two_players(lines, status=1)
    assert played(result)[-2:] == [("Gold", "D6"), ("Red", "C1")]
    assert result.stderr.replace("dropfour: ", "").splitlines() == [
        "The board has no such column.",
        "The board has no such column.",
        "'dance' is no column or command; type help for the list.",
        "The level is from 1 to 6.",
        "Column D is full.",
    ]


@pytest.mark.parametrize(("position", "cause"), [("1212121", "over"), ("4444444", "full")])
def test_a_bad_start_is_refused(play, position, cause):
    assert cause in play("", position, status=1).stderr
