"""A Kaggle ConnectX agent, and a judge of other agents."""

from __future__ import annotations

import inspect
import operator
import random
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ._board import Board, Position
from ._errors import PositionError, in_range
from ._forms import STANDARD_SIZE, Size
from ._results import UNPLAYABLE
from ._solver import Solver, read_all, shared_solver

KAGGLE_SECONDS = 2
LINE_LENGTH = 4
SAMPLING_LEVEL = 2
ATTEMPTS_PER_POSITION = 100


class _Fields(dict[str, Any]):
    """Kaggle's agents read their arguments both as keys and as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]


def _fields(source: Any) -> Mapping[str, Any]:
    return source if isinstance(source, Mapping) else dict(vars(source))


def kaggle_agent(observation: Any, configuration: Any) -> int:
    """A perfect ConnectX player. Where half its time proves nothing, it plays a sound move."""
    rules = _fields(configuration)
    if rules.get("inarow", LINE_LENGTH) != LINE_LENGTH:
        raise PositionError(f"dropfour plays four in a row, not {rules['inarow']}")
    width, height = STANDARD_SIZE
    board = Board(
        _fields(observation), size=(rules.get("columns", width), rules.get("rows", height))
    )
    return shared_solver.move(board, time_limit=rules.get("actTimeout", KAGGLE_SECONDS) / 2)


@dataclass(frozen=True)
class Miss:
    """A position in which the agent did not play a best column."""

    board: Board
    played: object
    scores: tuple[int, ...]


@dataclass(frozen=True, repr=False)
class Evaluation:
    positions: int
    optimal: int
    """The moves with the top score."""
    kept_outcome: int
    """The moves that kept the win, draw or loss that there was, if more slowly."""
    illegal: int
    misses: tuple[Miss, ...]

    @property
    def optimal_share(self) -> float:
        return self.optimal / self.positions

    @property
    def outcome_share(self) -> float:
        return self.kept_outcome / self.positions

    def __repr__(self) -> str:
        return (
            f"{self.optimal_share:.1%} optimal moves in {self.positions} positions; "
            f"{self.outcome_share:.1%} kept the outcome; {self.illegal} illegal"
        )


def evaluate(
    agent: Callable[..., Any],
    positions: int | Iterable[Position] = 200,
    *,
    seed: int = 0,
    size: Size = STANDARD_SIZE,
    min_discs: int = 0,
    kaggle: bool | None = None,
    solver: Solver = shared_solver,
) -> Evaluation:
    """Asks an agent for one move in each position, and reports its share of optimal moves.

    The agent returns a column, from 0. It is given a Board, or Kaggle's observation and
    configuration if it needs two arguments or `kaggle` is true.

    A number of `positions` draws that many from seeded games between weak bots on a board of
    `size`: all different, of `min_discs` or more, and each with a column that is not optimal.
    """
    ask = _asker(agent, kaggle)
    if isinstance(positions, int):
        count = in_range("positions", positions, 1, 1 << 30)
        cases = _sample(solver, count, random.Random(seed), size, min_discs)
    else:
        boards = read_all(positions)
        if not boards or any(board.is_over for board in boards):
            raise PositionError("an agent needs at least one position, and no finished game")
        cases = list(zip(boards, solver.analyze_batch(boards), strict=True))

    misses = []
    kept_outcome = illegal = 0
    for board, scores in cases:
        played = ask(board.copy())
        score = _score_of(played, scores)
        illegal += score == UNPLAYABLE
        kept_outcome += score != UNPLAYABLE and _sign(score) == _sign(max(scores))
        if score != max(scores):
            misses.append(Miss(board, played, tuple(scores)))
    return Evaluation(len(cases), len(cases) - len(misses), kept_outcome, illegal, tuple(misses))


def _sign(score: int) -> int:
    return (score > 0) - (score < 0)


def _score_of(played: Any, scores: list[int]) -> int:
    try:
        column = operator.index(played)
    except TypeError:
        return UNPLAYABLE
    return scores[column] if 0 <= column < len(scores) else UNPLAYABLE


def _accepts(agent: Callable[..., Any], arguments: int) -> bool:
    try:
        inspect.signature(agent).bind(*range(arguments))
    except TypeError:
        return False
    return True


def _asker(agent: Callable[..., Any], kaggle: bool | None) -> Callable[[Board], Any]:
    if kaggle is False or (kaggle is None and _accepts(agent, 1)):
        return agent
    arguments = 2 if _accepts(agent, 2) else 1

    def ask(board: Board) -> Any:
        observation = _Fields(
            board=[cell for row in board.to_list() for cell in row],
            mark=int(board.to_move),
            step=board.discs,
            remainingOverageTime=60,
        )
        configuration = _Fields(
            columns=board.width,
            rows=board.height,
            inarow=LINE_LENGTH,
            actTimeout=KAGGLE_SECONDS,
            timeout=KAGGLE_SECONDS,
        )
        return agent(*(observation, configuration)[:arguments])

    return ask


def _draw(solver: Solver, source: random.Random, size: Size, min_discs: int) -> Board | None:
    """A position from one game, or None if the game is too short."""
    board = Board(size=size)
    while not board.is_over:
        board.play(solver.move(board, SAMPLING_LEVEL, seed=source.getrandbits(64)))
    if board.discs <= min_discs:
        return None
    return Board(board.moves[: source.randrange(min_discs, board.discs)], size=size)


def _sample(
    solver: Solver, count: int, source: random.Random, size: Size, min_discs: int
) -> list[tuple[Board, list[int]]]:
    min_discs = in_range("min_discs", min_discs, 0, size[0] * size[1] - 2)
    cases: list[tuple[Board, list[int]]] = []
    seen = set()
    attempts = 0
    while missing := count - len(cases):
        attempts += missing
        if attempts > count * ATTEMPTS_PER_POSITION:
            raise ValueError(f"found only {len(cases)} positions of {min_discs} discs or more")
        boards = []
        for _ in range(missing):
            board = _draw(solver, source, size, min_discs)
            if board and str(board) not in seen:
                seen.add(str(board))
                boards.append(board)
        for board, scores in zip(boards, solver.analyze_batch(boards), strict=True):
            if len(set(scores) - {UNPLAYABLE}) > 1:
                cases.append((board, scores))
    return cases
