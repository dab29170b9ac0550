"""Distinct random positions with exact labels, as arrays to train on."""

from __future__ import annotations

import itertools
import operator
import secrets
from collections.abc import Iterable, Iterator
from ctypes import byref, c_void_p
from dataclasses import dataclass
from typing import TYPE_CHECKING, SupportsIndex

from ._board import Board
from ._errors import MAX_COUNT, Status, check, in_range
from ._forms import STANDARD_SIZE, Size
from ._native import quick, slow
from ._progress import Progress, reporter
from ._solver import Solver, shared_solver

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

BATCH = 500


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """N positions that red began. `np.savez(path, **vars(dataset))` saves it."""

    moves: NDArray[np.int8]
    """(N, the most discs): the columns played, from 0, padded with -1."""
    boards: NDArray[np.int8]
    """(N, height, width): 0, 1 (red) and 2 (gold), the top row first."""
    planes: NDArray[np.int8]
    """(N, height, width, 2): the discs of the side to move, and the opponent's."""
    scores: NDArray[np.int16]
    """(N, width): each column's score for the side to move, or UNPLAYABLE."""
    values: NDArray[np.int16]
    """(N,): the position's score."""

    def __len__(self) -> int:
        return len(self.values)

    def __repr__(self) -> str:
        shapes = ", ".join(f"{name}={array.shape}" for name, array in vars(self).items())
        return f"Dataset({shapes})"


def generate(
    count: int,
    discs: int | Iterable[int] | None = None,
    *,
    seed: int | None = None,
    size: Size = STANDARD_SIZE,
    calm: bool = False,
    weak: bool = False,
    progress: Progress = False,
    solver: Solver = shared_solver,
) -> Dataset:
    """Makes `count` different unfinished positions by random play, and solves every column.

    `discs` is their number of discs, or several numbers that take turns while each has positions
    left; by default, every number. With `calm`, nobody passed up or gave away a win in one. If
    `weak`, the labels are only 1, 0 and -1. Needs NumPy.
    """
    import numpy as np

    model = Board(size=size)
    count = in_range("count", count, 1, MAX_COUNT)
    counts = _disc_counts(discs, model.width * model.height)
    seed = secrets.randbits(64) if seed is None else operator.index(seed)
    positions = _in_turns([_sample(model, each, calm, seed, counts[0]) for each in counts])
    report = reporter(progress, count, "positions")

    moves = np.full((count, max(counts)), -1, dtype=np.int8)
    cells = np.empty((count, model.height, model.width), dtype=np.int8)
    movers = np.empty((count, 1, 1), dtype=np.int8)
    scores = np.empty((count, model.width), dtype=np.int16)
    for start in range(0, count, BATCH):
        end = min(start + BATCH, count)
        boards = list(itertools.islice(positions, end - start))
        if (found := start + len(boards)) < end:
            raise ValueError(f"{count} positions were asked for, but only {found} such exist")
        scores[start:end] = solver.analyze_batch(boards, weak=weak)
        for row, board in enumerate(boards, start):
            moves[row, : board.discs] = board.moves
            cells[row], movers[row] = board.to_list(), board.to_move
        report(end)
    own = cells == movers
    planes = np.stack([own, (cells != 0) & ~own], axis=-1).astype(np.int8)
    return Dataset(moves, cells, planes, scores, scores.max(axis=1))


def _disc_counts(discs: int | Iterable[int] | None, cells: int) -> list[int]:
    if discs is None:
        return list(range(cells))
    given: Iterable[SupportsIndex] = discs if isinstance(discs, Iterable) else [discs]
    if not (counts := sorted({in_range("discs", each, 0, cells - 1) for each in given})):
        raise ValueError("discs holds no number")
    return counts


def _sample(model: Board, discs: int, calm: bool, seed: int, fewest: int) -> Iterator[Board]:
    sampler, found = c_void_p(), c_void_p()
    # With one seed, the longer games would be the shorter ones played on.
    own_seed = seed + ((discs - fewest) << 56)
    check(quick.df_sampler_new(model._handle, discs, calm, own_seed, byref(sampler)))
    try:
        while True:
            if (status := slow.df_sampler_next(sampler, byref(found))) == Status.LIMIT_REACHED:
                continue
            check(status)
            if not found:
                return
            board = model.copy()
            quick.df_board_copy(board._handle, found)
            yield board
    finally:
        quick.df_sampler_free(sampler)


def _in_turns(sources: list[Iterator[Board]]) -> Iterator[Board]:
    return filter(None, itertools.chain.from_iterable(itertools.zip_longest(*sources)))
