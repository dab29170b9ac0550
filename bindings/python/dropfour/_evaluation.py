"""Judges an agent's single moves against the exact scores."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any, Literal

from ._board import Board, Position
from ._cases import PHASES, Case, critical_cases, default_cases, phase_of, sign
from ._errors import MAX_COUNT, in_range
from ._forms import STANDARD_SIZE, Size
from ._players import Player, asker, legal_column
from ._results import UNPLAYABLE
from ._solver import Solver, read_unfinished, shared_solver
from ._statistics import Interval, share_interval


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
    random_optimal_share: float = 0
    """What random play would score here on average, exactly. So is the next."""
    random_outcome_share: float = 0
    phases: Mapping[str, Evaluation] = field(default_factory=dict, hash=False)
    """The same for "opening", "middle" and "end", each a third of the board, if it has any."""

    @property
    def optimal_share(self) -> float:
        return self.optimal / self.positions

    @property
    def outcome_share(self) -> float:
        return self.kept_outcome / self.positions

    # The names under which Kaggle's players publish the two shares.
    perfect_move_rate = optimal_share
    good_move_rate = outcome_share

    @property
    def optimal_interval(self) -> Interval:
        return share_interval(self.optimal, self.positions)

    @property
    def outcome_interval(self) -> Interval:
        return share_interval(self.kept_outcome, self.positions)

    def table(self) -> str:
        """Both shares by phase, with their 95% intervals and what random play would score."""

        def cell(share: float, interval: Interval, baseline: float) -> str:
            return f"{share:7.1%} {interval[0]:6.1%} to {interval[1]:6.1%} {baseline:7.1%}"

        headings = (f"{name:>7} {'95% interval':>16}  Random" for name in ("Perfect", "Good"))
        lines = ["Phase   Positions  " + "  ".join(headings)]
        for name, part in {**self.phases, "all": self}.items():
            perfect = cell(part.optimal_share, part.optimal_interval, part.random_optimal_share)
            good = cell(part.outcome_share, part.outcome_interval, part.random_outcome_share)
            lines.append(f"{name:7} {part.positions:9}  {perfect}  {good}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        return (
            f"{self.optimal_share:.1%} optimal moves in {self.positions} positions; "
            f"{self.outcome_share:.1%} kept the outcome; {self.illegal} illegal"
        )


def evaluate(
    agent: Player,
    positions: int | Literal["critical"] | Iterable[Position] = 200,
    *,
    seed: int = 0,
    size: Size = STANDARD_SIZE,
    min_discs: int = 0,
    kaggle: bool | None = None,
    batch_size: int | None = None,
    solver: Solver = shared_solver,
) -> Evaluation:
    """Asks an agent for one move in each position, and reports its share of optimal moves.

    The agent takes a Board, or Kaggle's observation with or without the configuration, and returns
    a column, from 0. `kaggle` settles which, should its parameters mislead. With `batch_size` it
    takes a list of up to so many Boards, and returns a column for each. It may also be a level, a
    Bot, "random", or the path of a Kaggle submission's .py file.

    A number of `positions` draws that many from seeded games between weak bots on a board of
    `size`: all different, of `min_discs` or more, and each with a column that is not optimal.
    "critical" draws 200 for each phase, each with a column that throws away a win or a draw.
    """
    if batch_size is None:
        ask, source = asker(agent, kaggle, solver), random.Random(seed)
        cases = _cases(positions, solver, seed, size, min_discs)
        answers = [ask(board, source.getrandbits(64)) for board, _ in cases]
    else:
        batch_size = in_range("batch_size", batch_size, 1, MAX_COUNT)
        if kaggle or not callable(agent):
            raise TypeError("with batch_size, the agent is a callable that takes a list of Boards")
        cases = _cases(positions, solver, seed, size, min_discs)
        answers = _ask_in_batches(agent, cases, batch_size)

    tried = list(zip(cases, answers, strict=True))
    parts = {phase: [each for each in tried if phase_of(each[0][0]) == phase] for phase in PHASES}
    return replace(_judge(tried), phases={name: _judge(p) for name, p in parts.items() if p})


def _cases(
    positions: int | Iterable[Position], solver: Solver, seed: int, size: Size, min_discs: int
) -> list[Case]:
    if isinstance(positions, int):
        count = in_range("positions", positions, 1, MAX_COUNT)
        return default_cases(solver, count, seed, size, min_discs)
    if isinstance(positions, str):
        if positions != "critical":
            raise TypeError(f'positions is a number, a list or "critical", not {positions!r}')
        return critical_cases(solver, seed, Board(size=size).size, min_discs)
    boards = read_unfinished(positions)
    return list(zip(boards, solver.analyze_batch(boards), strict=True))


def _ask_in_batches(agent: Callable[..., Any], cases: list[Case], batch_size: int) -> list[Any]:
    answers = []
    for start in range(0, len(cases), batch_size):
        batch = cases[start : start + batch_size]
        columns = list(agent([board.copy() for board, _ in batch]))
        if len(columns) != len(batch):
            raise ValueError(f"the agent gave {len(columns)} columns for {len(batch)} boards")
        answers += columns
    return answers


def _judge(tried: Sequence[tuple[Case, Any]]) -> Evaluation:
    misses = []
    kept_outcome = illegal = 0
    random_optimal, random_outcome = [], []
    for (board, scores), answer in tried:
        best = max(scores)
        column = legal_column(answer, board)
        illegal += column is None
        kept_outcome += column is not None and sign(scores[column]) == sign(best)
        if column is None or scores[column] != best:
            misses.append(Miss(board.copy(), answer, tuple(scores)))
        open_scores = [score for score in scores if score != UNPLAYABLE]
        random_optimal.append(fmean(score == best for score in open_scores))
        random_outcome.append(fmean(sign(score) == sign(best) for score in open_scores))
    counts = (len(tried), len(tried) - len(misses), kept_outcome, illegal)
    return Evaluation(*counts, tuple(misses), fmean(random_optimal), fmean(random_outcome))
