import copy
import csv
import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from dropfour import Board, Color, MoveError, PositionError

SAMPLES = Path(__file__).resolve().parents[1] / "samples"
EMPTY_ROW = [0] * 7
# After 4453, and after 44535.
EVEN = [EMPTY_ROW] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]
ODD = [EMPTY_ROW] * 4 + [[0, 0, 0, 2, 1, 0, 0], [0, 0, 2, 1, 1, 0, 0]]


def planes(rows, observer):
    cells = np.array(rows)
    return np.stack([cells == observer, cells == 3 - observer], axis=2).astype(np.int8)


def test_a_game_is_played_won_and_taken_back():
    board = Board()
    for column in (0, 1, 0, 1, 0, 1):
        board.play(column)
    assert (board.to_move, board.winner, board.is_over) == (Color.RED, None, False)
    board.play(np.int64(0))
    assert (board.winner, board.is_over, board.legal_moves) == (Color.RED, True, [])
    assert board.winning_lines == [[(0, 0), (0, 1), (0, 2), (0, 3)]]
    assert board.undo() == 0
    assert (board.to_text(), board.moves) == ("121212", [0, 1, 0, 1, 0, 1])
    assert Board("444444").legal_moves == [0, 1, 2, 4, 5, 6]


@pytest.mark.parametrize(
    ("moves", "column"), [("444444", 3), ("4", 7), ("4", -1), ("4", 2**32), ("1212121", 3)]
)
def test_a_refused_move_changes_nothing(moves, column):
    board = Board(moves)
    with pytest.raises(MoveError, match=f"column {column}"):
        board.play(column)
    assert board.to_text() == moves


def test_the_empty_board_has_nothing_to_undo():
    assert Board("") == Board("start") == Board([]) == Board(np.zeros((6, 7, 2)))
    with pytest.raises(MoveError):
        Board().undo()


@pytest.mark.parametrize(("moves", "rows", "mover"), [("4453", EVEN, 1), ("44535", ODD, 2)])
def test_every_form_gives_the_same_board(moves, rows, mover):
    cells = np.array(rows)
    columns = [int(digit) - 1 for digit in moves]
    forms = [
        moves.encode(),
        columns,
        np.array(columns, dtype=np.uint8),
        rows,
        list(cells),
        cells.astype(np.float32),
        np.asfortranarray(cells),
        cells.flatten(),
        np.where(cells == 2, -1, cells),
        str(cells),
        planes(rows, mover),
        planes(rows, mover).astype(bool),
        planes(rows, mover).transpose(2, 0, 1),
        {"observation": planes(rows, mover), "action_mask": np.ones(7)},
        {"observation": planes(rows, 3 - mover), "action_mask": np.zeros(7)},
        {"board": cells.flatten().tolist(), "mark": mover},
    ]
    for form in forms:
        board = Board(form)
        assert (board.to_list(), board.to_move) == (rows, mover), form
    assert np.array_equal(Board(moves).to_planes(), planes(rows, mover))
    assert np.array_equal(Board(moves).to_numpy(), cells)


@pytest.mark.parametrize("moves", ["1212121", "12123212"])
@pytest.mark.parametrize("observer", [1, 2])
def test_either_side_may_observe_a_finished_game(moves, observer):
    assert Board(planes(Board(moves).to_list(), observer)) == Board(moves)


def test_a_mark_says_who_began():
    board = Board({"board": np.array(Board("12").to_list()).flatten(), "mark": 2})
    assert (board.first, board.to_move) == (Color.GOLD, Color.GOLD)


def test_a_dictionary_is_read_with_all_its_keys():
    rows = Board("12").to_numpy()
    assert Board({"board": rows, "to_move": "gold"}).moves == [1, 0]
    assert Board({"board": rows, "mark": 2}, first=Color.RED).moves == [0, 1]
    assert Board({"board": rows, "moves": np.array([1, 0])}).first == Color.GOLD
    wide = {"observation": {"board": [0] * 42}, "configuration": {"columns": 6, "rows": 7}}
    assert Board(wide).size == (6, 7)
    with pytest.raises(PositionError, match="needs 5 in a row"):
        Board({"board": rows, "inarow": 5})


def test_an_assumption_is_told():
    [note] = Board(str(Board("12"))).copy().notes
    assert "taken to have begun" in note
    assert Board("12").notes == ()


def test_a_full_game_is_not_taken_for_cells():
    moves = "211131416572345677654327654322345677654321"
    assert Board([int(digit) - 1 for digit in moves]).to_text() == moves


def test_text_is_read_as_the_program_reads_it(program):
    with (SAMPLES / "expected.tsv").open() as table:
        names = [row[0] for row in csv.reader(table, delimiter="\t")]
    names = [name for name in names if name.startswith(("grid", "link", "letters", "kaggle-obs"))]
    assert len(names) >= 8
    for name in names:
        [expected] = program("convert", "--file", SAMPLES / name)
        assert json.loads(Board((SAMPLES / name).read_bytes()).to_text("json")) == expected


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("4444444", "move 7"),
        ("12121212", "move 8"),
        ("44\0" + "53", "."),
        ("4453\n4454", "more than one"),
        ([3, 7], "move 2"),
        ([3, 2**32 + 3], "move 2"),
        ([3, 1.5], "move 2"),
        ([*EVEN[1:], EVEN[0]], "float"),
        ([*EVEN[:5], [0, 1]], "differ in length"),
        ([*EVEN[:5], [0, 0, 257, 1, 1, 0, 0]], "257"),
        ([*EVEN[:5], [0, 0, -1, 1, 1, 0, 0]], "not 2"),
        (np.zeros(72), "72 cells"),
        (np.zeros((3, 3)), "3x3"),
        (np.zeros((20, 20)), "20x20"),
        (np.ones((6, 7, 2)), "at most one disc"),
        (np.zeros((6, 7, 3)), "shape"),
        ({"board": [0] * 20, "mark": 1}, "20 cells"),
        ({"board": [0] * 42, "mark": 3}, "mark"),
        ({"cells": []}, "key"),
    ],
)
def test_a_bad_position_names_its_cause(position, cause):
    with pytest.raises(PositionError, match=cause):
        Board(position)


@pytest.mark.parametrize("position", [4453, None])
def test_other_types_are_refused(position):
    with pytest.raises(TypeError, match="a position is"):
        Board(position)


def test_sizes():
    assert Board([9], size=(10, 10)).to_list()[9][9] == 1
    assert Board(np.zeros((5, 9))).size == (9, 5)
    for position, size in [("", (3, 6)), ("", (2**32 + 7, 6)), (EVEN, (8, 8)), (Board(), (8, 8))]:
        with pytest.raises(PositionError):
            Board(position, size=size)
    with pytest.raises(TypeError, match="width, height"):
        Board(size="7x6")


@pytest.mark.parametrize("clone", [copy.copy, copy.deepcopy, Board, Board.copy])
@pytest.mark.parametrize("position", [[9, 0, 9], np.eye(1, 50, 45).reshape(5, 10) * 2])
def test_copies_are_whole_and_apart(clone, position):
    board = Board(position, size=(10, 5), first=Color.GOLD)
    twin = pickle.loads(pickle.dumps(clone(board)))
    assert (repr(twin), twin.has_history) == (repr(board), board.has_history)
    clone(board).play(1)
    assert twin == board == eval(repr(board))
