import math
import pickle
import random
import runpy
from pathlib import Path

import pytest

import dropfour
from dropfour import Board, Bot, Color
from dropfour._statistics import Round, estimate_elo, share_interval


def leftmost(board):
    return board.legal_moves[0]


def holds(result, elo):
    low, high = result.elo_interval
    return low <= elo <= high


def test_each_opening_is_played_with_both_colours():
    result = dropfour.match(3, 1, games=41, seed=1)
    assert result.wins + result.draws + result.losses == len(result.games) == 41
    openings = [tuple(game.board.moves[: game.opening_discs]) for game in result.games]
    assert openings[:40:2] == openings[1::2]
    assert len(set(openings)) == 21
    assert [game.color for game in result.games[:2]] == [Color.RED, Color.GOLD]
    assert all(game.board.is_over for game in result.games)
    assert result.wins == sum(game.board.winner == game.color for game in result.games)
    assert result.elo == pytest.approx(400 * math.log10(result.wins / result.losses), abs=30)
    assert 0 < result.elo_interval[0] < result.elo < result.elo_interval[1]


def test_a_seed_repeats_a_match():
    result = dropfour.match(2, "random", games=10)
    assert dropfour.match(2, "random", games=10, seed=result.seed) == result
    assert dropfour.match(2, "random", games=10, seed=result.seed + 1).games != result.games


@pytest.mark.parametrize("player", ["random", 2, leftmost])
def test_identical_players_come_out_level(player):
    results = [dropfour.match(player, player, games=60, seed=seed) for seed in range(40)]
    assert sum(holds(result, 0) for result in results) >= 36
    assert all(10 < result.elo_interval[1] - result.elo < 130 for result in results)


@pytest.mark.parametrize(("lead", "bias"), [(0, 0), (100, 0), (400, 0), (0, 300)])
def test_the_interval_holds_the_truth_95_times_in_100(lead, bias):
    source, held = random.Random(1), 0
    chances = [1 / (1 + 10 ** (-(lead + side * bias) / 400)) for side in (1, -1)]
    for _ in range(400):
        rounds = [Round(0, 2, sum(source.random() < each for each in chances)) for _ in range(50)]
        low, high = estimate_elo(rounds)[1]
        held += low <= lead <= high
    assert 370 <= held <= 395


def test_a_share_has_wilsons_interval():
    assert share_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert share_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


@pytest.mark.parametrize("answer", [7, -1, 2**32, None, "3", 2.5])
def test_an_illegal_move_forfeits_that_game(answer):
    result = dropfour.match(lambda _: answer, "random", games=4, seed=1)
    assert (result.losses, [each.player for each in result.forfeits]) == (4, ["a"] * 4)
    assert f"4 forfeited, first when player a played {answer!r}, which is illegal" in str(result)
    assert result.elo_interval[0] == -math.inf < result.elo < result.elo_interval[1] < 0


def test_an_exception_forfeits_only_its_game_and_ctrl_c_ends_the_match():
    errors = [KeyError("weights")]

    def agent(board):
        if errors:
            raise errors.pop()
        return leftmost(board)

    result = dropfour.match("random", agent, games=6, seed=1)
    [forfeit] = result.forfeits
    assert (forfeit.player, type(forfeit.error), result.games[0].outcome) == ("b", KeyError, "win")
    assert "b raised KeyError('weights')" in str(result)
    errors.append(KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        dropfour.match("random", agent)


def test_perfect_play_wins_from_the_empty_board_and_draws_itself_on_5x4():
    assert dropfour.match(6, 3, games=1, seed=1, openings=[""]).wins == 1
    assert dropfour.match(6, dropfour.move, games=2, size=(5, 4), openings=[""]).draws == 2
    assert dropfour.match(1, 1, games=1, size=(8, 7)).games[0].board.size == (8, 7)


@pytest.mark.parametrize(
    ("player", "cause"),
    [(0, "level"), (7, "level"), ("best", "random"), (2.5, "Bot"), (lambda: 3, "takes a board")],
)
def test_what_is_no_player_is_refused(player, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        dropfour.match(player, 1)


@pytest.mark.parametrize("strength", [0, 0.5, 1, 2.25, 4])
def test_a_bot_is_rated_at_its_own_elo(strength):
    bot = Bot(strength)
    rating = dropfour.rate(bot, seed=1, games=400)
    assert rating.elo == pytest.approx(bot.elo, abs=55)
    assert 20 < rating.elo_interval[1] - rating.elo < 45


def test_the_scale_predicts_a_match():
    assert holds(dropfour.match(Bot(elo=900), Bot(elo=750), games=600, seed=1), 150)


def test_a_broken_agent_is_rated_below_random_play():
    rating = dropfour.rate(lambda _: None, seed=1, games=40)
    assert rating.elo_interval[1] < 0
    assert "40 forfeited, first when the agent played None" in str(rating)


def test_a_bot_takes_a_strength_or_an_elo(late_positions):
    bot = pickle.loads(pickle.dumps(Bot(elo=Bot(3).elo)))
    assert [bot(each, seed=1) for each in late_positions] == dropfour.move_batch(
        late_positions, 3, seed=1
    )
    for arguments in ({"strength": 6.1}, {"strength": math.nan}, {"elo": -1}, {"elo": 9000}):
        with pytest.raises(ValueError, match="must be from 0"):
            Bot(**arguments)
    with pytest.raises(TypeError, match="either"):
        Bot(1, elo=500)


def test_the_example_rates_its_agent(capsys):
    runpy.run_path(Path(__file__).resolve().parents[2] / "examples/python/rate_agent.py")
    rating, against, *table = capsys.readouterr().out.splitlines()
    assert 0 < int(rating.split()[2]) < Bot(2).elo
    assert against.startswith("Against level 2: Elo -")
    assert [line.split()[0] for line in table] == ["Phase", "opening", "middle", "end", "all"]


@pytest.mark.parametrize(
    ("size", "levels", "game"),
    [
        ((7, 6), (1, 2), "BBBCCDAEFEDEEDDBGBEDCC"),
        ((7, 6), (3, 4), "BDEEBBDBDDDBBEEGGEDEAAGGCCCFFF"),
        ((7, 6), (5, 6), "DDDDCEEEEBFFGBDEFGFFEDBFGGGGBCCCCCBBAA"),
        ((8, 7), (4, 5), "EDFEHGEFDFFCHDEABEDDEFFCBDGDEABBBBAFHHHBAHHAAACCCCCGG"),
        ((10, 7), (5, 3), "EFFGHGGGFFHFGFFIGGHHHAIII"),
    ],
)
def test_the_levels_play_as_released_and_as_measured(size, levels, game):
    board = Board(size=size)
    while not board.is_over:
        board.play(dropfour.move(board, levels[board.discs % 2], seed=7))
    assert board.to_text("letters") == game
