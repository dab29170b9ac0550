import copy
import random
from types import SimpleNamespace

import numpy as np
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


def first_open(cells):
    return cells.index(0)


def with_options(board, depth=3, config=None):
    assert (depth, config) == (3, None)
    return board.legal_moves[0]


def with_own_config(board, config=None):
    assert config is None
    return board.legal_moves[0]


def changes_its_observation(obs):
    obs = copy.deepcopy(obs)
    obs["board"] = obs.board[:5]
    assert "mark" in obs
    assert obs.get("mark") == dict(obs)["mark"] == 1 + obs.step % 2
    return first_open(obs.board)


@pytest.mark.parametrize(
    "agent",
    [
        lambda obs: first_open(obs.board),
        lambda obs: first_open(obs["board"]),
        lambda obs, config=None: first_open(obs.board[: config.columns]),
        changes_its_observation,
        with_options,
        with_own_config,
    ],
)
def test_an_agent_is_called_as_its_parameters_ask(agent):
    expected = dropfour.evaluate(lambda board: board.legal_moves[0], **SMALL)
    assert dropfour.evaluate(agent, **SMALL) == expected
    assert not dropfour.match(agent, 1, games=2, size=(5, 4)).forfeits


def test_the_configuration_is_kaggles():
    seen = []
    dropfour.evaluate(lambda _, config: seen.append(config), ["4"])
    times = {"actTimeout": 2, "timeout": 2, "agentTimeout": 60, "runTimeout": 1200}
    assert seen == [{"columns": 7, "rows": 6, "inarow": 4, "episodeSteps": 1000, **times}]


def test_the_default_positions_are_those_of_the_release():
    report = dropfour.evaluate(lambda board: board.legal_moves[0])
    assert str(report) == "22.5% optimal moves in 200 positions; 51.0% kept the outcome; 0 illegal"


def test_every_critical_position_can_be_got_wrong():
    report = dropfour.evaluate(lambda _: None, "critical")
    assert len({miss.board.key for miss in report.misses}) == 600
    for miss in report.misses:
        scores = [miss.scores[column] for column in miss.board.legal_moves]
        assert len({(score > 0) - (score < 0) for score in scores}) > 1
    for third, part in enumerate(report.phases.values()):
        assert part.positions == 200
        assert {miss.board.discs // 14 for miss in part.misses} == {third}


def test_random_play_meets_its_baseline():
    reports = [dropfour.evaluate(Chooser(seed), "critical") for seed in range(5)]
    good = sum(report.good_move_rate for report in reports) / 5
    perfect = sum(report.perfect_move_rate for report in reports) / 5
    assert good == pytest.approx(reports[0].random_outcome_share, abs=0.02)
    assert perfect == pytest.approx(reports[0].random_optimal_share, abs=0.02)
    low, high = reports[0].outcome_interval
    assert low < reports[0].outcome_share < high < low + 0.09


class Chooser(random.Random):
    def __call__(self, board):
        return self.choice(board.legal_moves)


def test_a_batched_agent_is_judged_alike():
    sizes = []

    def agent(boards):
        sizes.append(len(boards))
        return np.array([board.legal_moves[0] for board in boards])

    one_by_one = dropfour.evaluate(lambda board: board.legal_moves[0], **SMALL)
    assert dropfour.evaluate(agent, batch_size=8, **SMALL) == one_by_one
    assert sizes == [8, 8, 4]
    with pytest.raises(ValueError, match="1 columns for 8 boards"):
        dropfour.evaluate(lambda _: [0], batch_size=8, **SMALL)
