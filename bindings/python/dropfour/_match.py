"""Matches between any two players, and an agent's place on the bot's Elo scale."""

from __future__ import annotations

import itertools
import operator
import random
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._board import Board, Position
from ._errors import MAX_COUNT, in_range
from ._forms import STANDARD_SIZE, Color, Size
from ._native import quick
from ._players import Asker, Bot, Player, asker, legal_column
from ._progress import Progress, reporter
from ._results import Outcome
from ._solver import Solver, read_unfinished, shared_solver
from ._statistics import Interval, Round, estimate_elo

FIRST_OPPONENT_LEVEL = 3
_SIGNS: dict[Outcome, int] = {"win": 1, "draw": 0, "loss": -1}


@dataclass(frozen=True)
class Forfeit:
    """A game lost by an illegal move or an exception."""

    player: Literal["a", "b"]
    reason: str
    error: Exception | None
    """What the player raised, with its traceback."""


@dataclass(frozen=True)
class Game:
    board: Board
    """The game to its end, or to the forfeit. Its first `opening_discs` moves were given."""
    opening_discs: int
    color: Color
    """The side that `a`, or the rated agent, played. The outcome is theirs too."""
    outcome: Outcome
    forfeit: Forfeit | None


@dataclass(frozen=True, repr=False)
class Match:
    """The results for `a`. Its `elo` is its lead over `b`."""

    games: tuple[Game, ...]
    elo: float
    elo_interval: Interval
    """Holds 95%. After a clean sweep, one end is infinite."""
    seed: int
    """Plays the same games again, if the players repeat their own choices."""

    @property
    def wins(self) -> int:
        return sum(game.outcome == "win" for game in self.games)

    @property
    def draws(self) -> int:
        return sum(game.outcome == "draw" for game in self.games)

    @property
    def losses(self) -> int:
        return sum(game.outcome == "loss" for game in self.games)

    @property
    def forfeits(self) -> tuple[Forfeit, ...]:
        return tuple(game.forfeit for game in self.games if game.forfeit)

    def __repr__(self) -> str:
        low, high = self.elo_interval
        text = (
            f"Elo {self.elo:.0f} (95%: {low:.0f} to {high:.0f}); "
            f"won {self.wins}, drew {self.draws}, lost {self.losses}"
        )
        if forfeits := self.forfeits:
            first = forfeits[0]
            text += f"; {len(forfeits)} forfeited, first when {self._name(first)} {first.reason}"
        return text

    def _name(self, forfeit: Forfeit) -> str:
        return f"player {forfeit.player}"


class Rating(Match):
    """An agent's games against the bot. Its `elo` is on the bot's scale, where random play is 0."""

    def _name(self, forfeit: Forfeit) -> str:
        return "the agent" if forfeit.player == "a" else "the bot"


def match(
    a: Player,
    b: Player,
    games: int = 100,
    seed: int | None = None,
    *,
    size: Size | None = None,
    openings: Iterable[Position] | None = None,
    progress: Progress = False,
    solver: Solver = shared_solver,
) -> Match:
    """Plays `a` against `b`, twice from each opening so that each has both colours.

    A player is an agent as for `evaluate`, a level from 1 to 6, a Bot, or "random". An illegal
    move or an exception forfeits that game.

    Each opening is four random discs on a board of `size` (7x6), unless `openings` lists positions
    to take in turn. `[""]` plays every game from the empty board.
    """
    ask_a, ask_b = asker(a, None, solver), asker(b, None, solver)
    series = _Series(games, seed, progress)
    if openings is None:
        starts = series.openings(size)
    else:
        starts = itertools.cycle(read_unfinished(_sized(openings, size)))
    while not series.is_over:
        series.play_round(ask_a, ask_b, next(starts), opponent_elo=0)
    return Match(tuple(series.games), *estimate_elo(series.rounds), series.seed)


def rate(
    agent: Player,
    seed: int | None = None,
    *,
    games: int = 200,
    progress: Progress = False,
    solver: Solver = shared_solver,
) -> Rating:
    """Places a player on the bot's Elo scale, by games on 7x6 against a bot that adapts to it.

    Four times the games halve the interval. No rating is above that of perfect play.
    """
    ask = asker(agent, None, solver)
    series = _Series(games, seed, progress)
    starts = series.openings(STANDARD_SIZE)
    opponent_elo = Bot(FIRST_OPPONENT_LEVEL).elo
    while not series.is_over:
        bot = asker(Bot(elo=opponent_elo, solver=solver), None, solver)
        before = len(series.games)
        series.play_round(ask, bot, next(starts), opponent_elo)
        for number, game in enumerate(series.games[before:], before):
            opponent_elo = quick.df_adapt_elo(opponent_elo, number, _SIGNS[game.outcome])
    elo, (low, high) = estimate_elo(series.rounds)
    top = Bot(_native.PERFECT_LEVEL).elo
    return Rating(tuple(series.games), min(elo, top), (min(low, top), min(high, top)), series.seed)


def _sized(openings: Iterable[Position], size: Size | None) -> Iterable[Position]:
    if size is None or isinstance(openings, str):
        return openings
    return [Board(each, size=size) for each in openings]


class _Series:
    """The games so far, and the source of every seed."""

    def __init__(self, length: int, seed: int | None, progress: Progress) -> None:
        self.length = in_range("games", length, 1, MAX_COUNT)
        self.seed = secrets.randbits(32) if seed is None else operator.index(seed)
        self.games: list[Game] = []
        self.rounds: list[Round] = []
        self._source = random.Random(self.seed)
        self._report = reporter(progress, self.length, "games")

    @property
    def is_over(self) -> bool:
        return len(self.games) == self.length

    def openings(self, size: Size | None) -> Iterator[Board]:
        board = Board(size=size)
        while True:
            quick.df_match_opening(board._handle, self._source.getrandbits(64))
            yield board

    def play_round(self, a: Asker, b: Asker, opening: Board, opponent_elo: float) -> None:
        colors = [opening.to_move, opening.to_move.other][: self.length - len(self.games)]
        games = [_play(a, b, color, opening, self._source.getrandbits(64)) for color in colors]
        points = sum(1 + _SIGNS[game.outcome] for game in games) / 2
        self.games += games
        self.rounds.append(Round(opponent_elo, len(games), points))
        self._report(len(self.games))


def _play(a: Asker, b: Asker, color: Color, opening: Board, seed: int) -> Game:
    board, forfeit = opening.copy(), None
    a_moves = board.to_move == color
    while not (forfeit or board.is_over):
        forfeit = _take_turn(a, "a", board, seed) if a_moves else _take_turn(b, "b", board, seed)
        a_moves = not a_moves
    winner = board.to_move.other if forfeit else board.winner
    outcome: Outcome = "draw" if winner is None else "win" if winner == color else "loss"
    return Game(board, opening.discs, color, outcome, forfeit)


def _take_turn(ask: Asker, player: Literal["a", "b"], board: Board, seed: int) -> Forfeit | None:
    try:
        answer = ask(board, seed)
    except Exception as error:
        return Forfeit(player, f"raised {error!r} in {board!r}", error)
    if (column := legal_column(answer, board)) is None:
        return Forfeit(player, f"played {answer!r}, which is illegal in {board!r}", None)
    board.play(column)
    return None
