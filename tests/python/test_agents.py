from types import SimpleNamespace

import pytest

import dropfour
from dropfour import Board

SMALL = {"size": (5, 4), "positions": 20}


def test_the_kaggle_agent_is_perfect(late_positions):
    def unhurried(observation, configuration):
        return dropfour.kaggle_agent(observation, {**configuration, "actTimeout": 1e6})

    assert dropfour.evaluate(unhurried, late_positions).optimal_share == 1
    assert dropfour.evaluate(unhurried, **SMALL).optimal_share == 1


@pytest.mark.parametrize("kind", [dict, SimpleNamespace])
@pytest.mark.parametrize(("mark", "column"), [(1, 0), (2, 6)])
def test_the_kaggle_agent_plays_for_its_mark(kind, mark, column):
    observation = kind(board=[0] * 21 + [1, 0, 0, 0, 0, 0, 2] * 3, mark=mark)
    assert dropfour.kaggle_agent(observation, kind(rows=6, columns=7, inarow=4)) == column
    with pytest.raises(dropfour.PositionError, match="not 5"):
        dropfour.kaggle_agent(observation, kind(rows=6, columns=7, inarow=5))


def test_each_kind_of_move_is_counted():
    board = Board("1212123", size=(5, 4))
    scores = dropfour.analyze(board).scores
    assert scores[1] > 0 > scores[4]
    answers = iter([1, 4, 5, -1, None])
    report = dropfour.evaluate(lambda _: next(answers), [board] * 5)
    assert (report.optimal, report.kept_outcome, report.illegal) == (1, 1, 3)
    assert [miss.played for miss in report.misses] == [4, 5, -1, None]
    assert str(report).startswith("20.0% optimal moves in 5 positions")


def test_a_slower_win_keeps_the_outcome_without_being_optimal(late_positions):
    rows = dict(zip(late_positions, dropfour.analyze_batch(late_positions), strict=True))
    slower = {
        moves: column
        for moves, row in rows.items()
        for column, score in enumerate(row)
        if 0 < score < max(row)
    }
    report = dropfour.evaluate(lambda board: slower[board.to_text()], list(slower))
    assert (report.optimal_share, report.outcome_share) == (0, 1)


def test_every_style_of_agent_meets_the_same_positions():
    def on_board(board):
        column = board.legal_moves[0]
        board.play(column)
        return column

    report = dropfour.evaluate(on_board, **SMALL)
    assert 0 < report.optimal_share < 1
    assert dropfour.evaluate(lambda obs, config: obs.board.index(0), **SMALL) == report
    assert dropfour.evaluate(lambda obs: obs["board"].index(0), kaggle=True, **SMALL) == report
    assert dropfour.evaluate(on_board, seed=1, **SMALL) != report


def test_drawn_positions_differ_and_each_has_a_wrong_move():
    misses = dropfour.evaluate(lambda _: None, min_discs=6, **SMALL).misses
    assert len({str(miss.board) for miss in misses}) == 20
    for miss in misses:
        assert miss.board.discs >= 6
        assert len({miss.scores[column] for column in miss.board.legal_moves}) > 1


@pytest.mark.parametrize("positions", [[], ["1212121"]])
def test_positions_without_a_move_are_refused(positions):
    with pytest.raises(dropfour.PositionError):
        dropfour.evaluate(dropfour.move, positions)
