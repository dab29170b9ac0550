"""The positions in which `evaluate` asks for a move, each with its columns' scores."""

from __future__ import annotations

import functools
import random
from collections.abc import Callable

from ._board import Board
from ._errors import in_range
from ._forms import Size
from ._results import UNPLAYABLE
from ._solver import Solver

Case = tuple[Board, list[int]]

PHASES = ("opening", "middle", "end")
SAMPLING_LEVEL = 2
CRITICAL_LEVEL = 3
CRITICAL_PER_PHASE = 200
ATTEMPTS_PER_POSITION = 100


def sign(score: int) -> int:
    return (score > 0) - (score < 0)


def _phase_at(discs: int, size: Size) -> str:
    return PHASES[len(PHASES) * discs // (size[0] * size[1])]


def phase_of(board: Board) -> str:
    """Each phase fills a third of the board."""
    return _phase_at(board.discs, board.size)


def _disc_range(size: Size, min_discs: int) -> range:
    cells = size[0] * size[1]
    return range(in_range("min_discs", min_discs, 0, cells - 2), cells)


def default_cases(solver: Solver, count: int, seed: int, size: Size, min_discs: int) -> list[Case]:
    """Each has a column that is not optimal."""
    source, discs = random.Random(seed), _disc_range(size, min_discs)

    def draw() -> Board | None:
        return _cut(_self_play(solver, SAMPLING_LEVEL, source, size), discs, source)

    return _sample(solver, count, draw, discs, grade=int)


# Training evaluates again and again, so the last few sets are kept.
@functools.lru_cache(maxsize=4)
def critical_cases(solver: Solver, seed: int, size: Size, min_discs: int) -> list[Case]:
    """Each has a column that throws away a win or a draw. Every phase has as many."""
    source, cases = random.Random(seed), []
    for phase in PHASES:
        counts = [n for n in _disc_range(size, min_discs) if _phase_at(n, size) == phase]
        if counts:
            discs = range(counts[0], counts[-1] + 1)
            draw = functools.partial(_draw_critical, solver, source, size, discs)
            cases += _sample(solver, CRITICAL_PER_PHASE, draw, discs, grade=sign)
    return cases


def _draw_critical(solver: Solver, source: random.Random, size: Size, discs: range) -> Board | None:
    game = _self_play(solver, CRITICAL_LEVEL, source, size, until=discs.stop)
    return _cut(game, discs, source)


def _self_play(
    solver: Solver, level: int, source: random.Random, size: Size, until: int | None = None
) -> Board:
    game = Board(size=size)
    while not game.is_over and game.discs != until:
        game.play(solver._move(game, level, source.getrandbits(64), None))
    return game


def _cut(game: Board, discs: range, source: random.Random) -> Board | None:
    """One position before the game's last, or None if the game is too short."""
    if game.discs <= discs.start:
        return None
    return Board(game.moves[: source.randrange(discs.start, game.discs)], size=game.size)


def _sample(
    solver: Solver,
    count: int,
    draw: Callable[[], Board | None],
    discs: range,
    grade: Callable[[int], int],
) -> list[Case]:
    """Distinct positions in which not all the open columns get the same grade."""
    cases: list[Case] = []
    seen = set()
    attempts = 0
    while missing := count - len(cases):
        attempts += missing
        if attempts > count * ATTEMPTS_PER_POSITION:
            raise ValueError(
                f"found only {len(cases)} positions of {discs.start} to {discs[-1]} discs"
            )
        boards = []
        for _ in range(missing):
            if (board := draw()) and board.key not in seen:
                seen.add(board.key)
                boards.append(board)
        for board, scores in zip(boards, solver.analyze_batch(boards), strict=True):
            if len({grade(score) for score in scores if score != UNPLAYABLE}) > 1:
                cases.append((board, scores))
    return cases
