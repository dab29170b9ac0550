"""Plans through the Python package."""

import random

import pytest

import dropfour

FOLLOW_UP = "4244462411223467"


def test_a_plan_has_its_rules_and_sentences():
    plan = dropfour.plan(FOLLOW_UP, time_limit=300)
    assert (plan.player, plan.goal) == (dropfour.Color.RED, "win")
    assert plan.rules == (dropfour.Rule(None, "above", "Answer on top.", "follow-up"),)
    assert str(plan).splitlines()[2] == "1. Answer on top."
    assert plan.columns(FOLLOW_UP) == [plan.move]


def test_following_a_plan_wins_every_game():
    plan = dropfour.plan("4333345447473342", seed=3, time_limit=300)
    assert plan == dropfour.plan("4333345447473342", seed=3, time_limit=300)
    chance = random.Random(1)
    for _ in range(50):
        game = plan.board.copy()
        while not game.is_over:
            mine = game.to_move == plan.player
            game.play(chance.choice(plan.columns(game) if mine else game.legal_moves))
        assert game.winner == plan.player


def test_a_game_that_goes_on_from_a_plan_is_read_on_the_plans_board():
    plan = dropfour.plan(dropfour.Board("5566", size=(9, 7)), time_limit=300)
    assert plan.columns("5566") == [plan.move]
    with pytest.raises(dropfour.PositionError, match="size"):
        plan.columns(dropfour.Board("5566"))


def test_a_picture_cannot_tell_a_plan_the_last_move():
    plan = dropfour.plan(FOLLOW_UP, time_limit=300)
    assert plan.columns(plan.board.to_list()) == [plan.move]
    game = plan.board.copy()
    game.play(plan.move)
    game.play(0)
    with pytest.raises(dropfour.PositionError, match="last move"):
        plan.columns(game.to_list())


def test_where_there_is_no_plan():
    lost = dropfour.plan("33445", time_limit=300)
    assert (lost.goal, lost.move, lost.rules, lost.why) == (None, None, None, None)
    assert str(lost) == "Gold loses against best play, so there is no plan."
    assert dropfour.plan(dropfour.Board(size=(10, 10)), time_limit=0.01).goal == "unknown"
    with pytest.raises(dropfour.Error, match="over"):
        dropfour.plan("1212121")
