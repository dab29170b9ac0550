import json
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import dropfour
from dropfour import Board, Color, PositionError

REPLAY = Path(__file__).resolve().parents[1] / "samples/kaggle-replay.json"


def open_spiel(board, first_plane=Color.RED):
    cells = board.to_numpy()[::-1]
    return np.array([cells == first_plane, cells == first_plane.other, cells == 0], dtype=float)


def test_generate_agrees_with_the_program(program):
    rows = program("generate", "--discs", 24, "--count", 30, "--seed", 5, "--calm")
    data = dropfour.generate(30, 24, seed=5, calm=True)
    assert [Board(moves).to_text() for moves in data.moves] == [row["moves"] for row in rows]
    assert data.values.tolist() == [row["score"] for row in rows]


def test_generated_arrays_show_the_same_distinct_positions():
    steps = []
    data = dropfour.generate(600, size=(5, 4), seed=1, progress=lambda *step: steps.append(step))
    assert steps == [(500, 600), (600, 600)]
    boards = [Board(moves, size=(5, 4)) for moves in data.moves]
    assert len({board.key for board in boards}) == len(data) == 600
    assert {board.discs for board in boards} == set(range(20))
    assert np.array_equal(data.boards, [board.to_numpy() for board in boards])
    assert np.array_equal(data.planes, [board.to_planes() for board in boards])
    assert np.array_equal(data.scores, dropfour.analyze_batch(data.planes))
    assert np.array_equal(data.values, dropfour.solve_batch(data.boards))


def test_generate_counts_on_standard_error_and_knows_when_positions_run_out(capsys):
    assert set(dropfour.generate(49, 2, weak=True, progress=True).values) == {-1, 0, 1}
    assert capsys.readouterr().err == "\r49 of 49 positions\n"
    with pytest.raises(ValueError, match="only 56 such"):
        dropfour.generate(57, [1, 2])
    with pytest.raises(ValueError, match="discs must be from 0 to 41"):
        dropfour.generate(1, 42)


def test_move_batch_plays_as_move_does(late_positions):
    expected = [dropfour.move(each, seed=2) for each in late_positions]
    assert dropfour.move_batch(late_positions, seed=2) == expected
    padded = np.array([[0, 1, 0, 1, 0, 1, -1], [0, 1, 0, 1, 0, 1, 0]])
    assert dropfour.move_batch(padded, level=1).tolist() == [0, -1]


def test_a_mirror_swaps_left_and_right():
    assert dropfour.mirror("4451").to_text() == "4437"
    picture = Board(Board("125", size=(5, 4), first=Color.GOLD).to_list())
    image = picture.mirror()
    assert np.array_equal(image.to_numpy(), picture.to_numpy()[:, ::-1])
    assert (image.first, image.has_history) == (Color.GOLD, False)


def test_a_key_is_the_position_and_not_its_moves():
    assert Board("1234").key == Board("3412").key
    boards = [Board("12"), Board("21"), Board("21", first=Color.GOLD), Board(), Board(size=(6, 7))]
    assert len({board.key for board in boards}) == 5


def test_a_notebook_gets_a_picture():
    assert ElementTree.fromstring(Board("4453")._repr_svg_()).tag.endswith("svg")


def test_a_replay_may_be_a_dictionary():
    assert Board(json.loads(REPLAY.read_text())).moves == Board(REPLAY.read_text()).moves != []


@pytest.mark.parametrize("columns", [[], [0], [1, 0], [3, 3, 4, 2], [0, 1, 2] * 3])
@pytest.mark.parametrize("length", [9, 42, 84, 126])
def test_moves_may_be_padded(columns, length):
    assert Board(np.array(columns + [-1] * (length - len(columns)))).moves == columns


def test_padding_is_not_confused_with_gold_or_a_gap():
    assert Board([0] * 40 + [1, -1]) == Board("67")
    with pytest.raises(PositionError, match="move 2"):
        Board([3, -1, 3, -1])


def test_every_position_of_some_games_survives_each_tensor():
    for game in dropfour.match(2, 2, games=6, seed=1).games:
        for discs in range(game.board.discs + 1):
            board = Board(game.board.moves[:discs])
            assert Board(open_spiel(board), layout="openspiel") == board
            egocentric = open_spiel(board, board.to_move.other).ravel().tolist()
            assert Board(egocentric, layout="openspiel-egocentric") == board
            if discs > 3:
                assert Board(board.to_planes().ravel()) == board
                assert Board(board.to_planes().transpose(2, 0, 1).ravel()) == board


@pytest.mark.filterwarnings("error")
def test_an_assumed_order_of_planes_is_told():
    for plane in Color:
        assert Board(open_spiel(Board("445"), plane)) == Board("445")
    with pytest.warns(UserWarning, match="egocentric"):
        board = Board(open_spiel(Board("45")))
    assert board == Board("45")
    assert "layout" in board.notes[0]


@pytest.mark.parametrize(
    ("tensor", "cause"),
    [
        (open_spiel(Board("445"))[:, ::-1], "float"),
        (open_spiel(Board("445"))[::-1], "."),
        (np.zeros((3, 6, 7)), "empty cells"),
        (open_spiel(Board("445")).transpose(1, 2, 0).ravel(), "empty cells"),
        (Board("4").to_planes().ravel(), "fit both"),
        (np.ones(84), "fit neither"),
    ],
)
def test_another_tensor_is_refused(tensor, cause):
    with pytest.raises(PositionError, match=cause):
        Board(tensor)
