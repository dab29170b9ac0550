"""Exact scores, the bot's moves and game reviews."""

from __future__ import annotations

import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _native
from ._answers import bot_column, column_scores, score_of, verdict_of
from ._board import Board, Position
from ._errors import PositionError, TimeLimitError, in_range
from ._forms import Array
from ._native import quick, slow
from ._plans import Plan, find_plan
from ._results import UNPROVEN, Analysis, Review, analysis_of, review_of
from ._search import Book, Search, share_out

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MAX_MEMORY_MIB = 1 << 20

T = TypeVar("T")


class Solver:
    """Solves boards of any size, and remembers what it has proven.

    Every search releases the GIL and stops on Ctrl-C. Threads that share a Solver take turns.

    `threads` is every core by default. `memory_mib` is the most that the table takes. `book` is
    True for the built-in opening book, False for none, or the path of another.
    """

    def __init__(
        self,
        *,
        threads: int | None = None,
        memory_mib: int | None = None,
        book: bool | str | os.PathLike[str] = True,
    ) -> None:
        self._options = _native.SolverOptions(no_book=book is not True)
        if threads is not None:
            self._options.threads = in_range("threads", threads, 1, _native.MAX_THREADS)
        if memory_mib is not None:
            self._options.memory_bytes = in_range("memory_mib", memory_mib, 1, MAX_MEMORY_MIB) << 20
        self._book = None if isinstance(book, bool) else Book(book)
        self._start_afresh()
        _solvers.add(self)

    def _start_afresh(self) -> None:
        self._lock = threading.Lock()
        self._search: Search | None = None
        self._batch_nodes = 0

    @contextmanager
    def _turn(self) -> Iterator[Search]:
        with self._lock:
            if self._search is None:
                search = Search(slow.df_solver_new, self._options, self._book)
                if self._book:
                    quick.df_solver_set_book(search.handle, self._book.handle)
                self._search = search
            yield self._search

    def clear(self) -> None:
        """Forgets all that was proven, and gives back the table's memory."""
        with self._lock:
            self._search = None
            self._batch_nodes = 0

    @property
    def nodes(self) -> int:
        """The positions searched since the solver was made or cleared."""
        with self._turn() as search:
            return search.nodes + self._batch_nodes

    def solve(
        self, position: Position, *, weak: bool = False, time_limit: float | None = None
    ) -> int:
        """The score for the side to move; if `weak`, only 1, 0 or -1. May raise TimeLimitError."""
        board = Board(position)
        with self._turn() as search:
            verdict = verdict_of(search, board, weak, time_limit)
        if (score := score_of(verdict, weak)) == UNPROVEN:
            known = f"from {verdict.lower} to {verdict.upper}"
            raise TimeLimitError(f"after {time_limit} s the score is known to be {known}")
        return score

    def analyze(self, position: Position, *, time_limit: float | None = None) -> Analysis:
        """Every column's verdict. If the time runs out, what is proven so far."""
        board, raw = Board(position), _native.Analysis()
        with self._turn() as search:
            complete = search.run(slow.df_analyze, board, result=raw, time_limit=time_limit)
        return analysis_of(raw, complete)

    def best_line(self, position: Position, *, time_limit: float | None = None) -> list[int]:
        """Best play by both sides to the end of the game. May raise TimeLimitError."""
        board, line = Board(position), _native.Moves()
        with self._turn() as search:
            if not search.run(slow.df_best_line, board, result=line, time_limit=time_limit):
                raise TimeLimitError(f"the best line was not proven in {time_limit} s")
        return list(line.columns[: line.count])

    def move(
        self,
        position: Position,
        level: int = _native.PERFECT_LEVEL,
        *,
        seed: int | None = None,
        time_limit: float | None = None,
    ) -> int:
        """The bot's column, from 0, at a level from 1 (a beginner) to 6 (perfect).

        A seed repeats its choices. If the time runs out, the move is sound but not proven best.
        The default limit is two seconds, but none on tiny boards or on 7x6 with the book.
        """
        level = in_range("level", level, 1, _native.PERFECT_LEVEL)
        return self._move(Board(position), level, seed, time_limit)

    def _move(
        self, board: Board, strength: float, seed: int | None, time_limit: float | None
    ) -> int:
        with self._turn() as search:
            return bot_column(search, board, strength, seed, time_limit)

    def plan(self, position: Position, *, seed: int = 0, time_limit: float | None = None) -> Plan:
        """A first move and a few rules that win, or hold the draw, against every defence.

        The default limit is one second. A longer one may find a plan, or a shorter one.
        """
        board = Board(position)
        with self._turn() as search:
            return find_plan(search, board, seed, time_limit)

    def review(self, game: Position, *, time_limit: float | None = None) -> Review:
        """Judges every move of a game. A move that takes over `time_limit` stays unjudged."""
        board = Board(game)
        if not board.has_history and board.derived == board.discs:
            raise PositionError("a review needs the moves of a game, not a picture of the board")
        with self._turn() as search:
            moves = search.review(board, board.derived, time_limit)
        return review_of(board._handle, moves)

    @overload
    def solve_batch(
        self, positions: Array, *, weak: bool = False, time_limit: float | None = None
    ) -> NDArray[np.int16]: ...
    @overload
    def solve_batch(
        self, positions: Iterable[Position], *, weak: bool = False, time_limit: float | None = None
    ) -> list[int]: ...
    def solve_batch(
        self, positions: Any, *, weak: bool = False, time_limit: float | None = None
    ) -> Any:
        """N scores, on every thread: a NumPy array for an array of positions, else a list.

        `time_limit` is for each position. A score that it leaves open is UNPROVEN.
        """
        scores = self._batch(
            positions,
            lambda search, board: score_of(verdict_of(search, board, weak, time_limit), weak),
        )
        return _like(positions, scores)

    @overload
    def analyze_batch(
        self, positions: Array, *, weak: bool = False, time_limit: float | None = None
    ) -> NDArray[np.int16]: ...
    @overload
    def analyze_batch(
        self, positions: Iterable[Position], *, weak: bool = False, time_limit: float | None = None
    ) -> list[list[int]]: ...
    def analyze_batch(
        self, positions: Any, *, weak: bool = False, time_limit: float | None = None
    ) -> Any:
        """N rows of every column's score, or UNPLAYABLE. Otherwise like solve_batch."""
        rows = self._batch(
            positions, lambda search, board: column_scores(search, board, weak, time_limit)
        )
        scores = _like(positions, rows)
        # With no row to give a width, an array is still N by 7.
        return scores if rows or scores is rows else scores.reshape(0, Board().width)

    @overload
    def move_batch(
        self,
        positions: Array,
        level: int = ...,
        *,
        seed: int | None = None,
        time_limit: float | None = None,
    ) -> NDArray[np.int16]: ...
    @overload
    def move_batch(
        self,
        positions: Iterable[Position],
        level: int = ...,
        *,
        seed: int | None = None,
        time_limit: float | None = None,
    ) -> list[int]: ...
    def move_batch(
        self,
        positions: Any,
        level: int = _native.PERFECT_LEVEL,
        *,
        seed: int | None = None,
        time_limit: float | None = None,
    ) -> Any:
        """N columns, each as from `move`, or -1 for a finished game. Otherwise like solve_batch."""
        level = in_range("level", level, 1, _native.PERFECT_LEVEL)

        def choose(search: Search, board: Board) -> int:
            return -1 if board.is_over else bot_column(search, board, level, seed, time_limit)

        return _like(positions, self._batch(positions, choose))

    def _batch(self, positions: Iterable[Position], work: Callable[[Search, Board], T]) -> list[T]:
        boards = read_all(positions)
        with self._turn() as search:
            threads = min(quick.df_solver_threads(search.handle), len(boards))
            if threads <= 1:
                return [work(search, board) for board in boards]
            answers, nodes = share_out(search, threads, work, boards)
            self._batch_nodes += nodes
            return answers


def read_all(positions: Iterable[Position]) -> list[Board]:
    """Reads a whole batch first, so that a bad position wastes no search."""
    if isinstance(positions, (str, bytes, Mapping)):
        raise TypeError("a batch is a list or an array of positions, not one position")
    boards = []
    for index, position in enumerate(positions):
        try:
            boards.append(Board(position))
        except (PositionError, TypeError) as error:
            raise type(error)(f"positions[{index}]: {error}") from None
    return boards


def read_unfinished(positions: Iterable[Position]) -> list[Board]:
    boards = read_all(positions)
    if not boards or any(board.is_over for board in boards):
        raise PositionError("an agent needs at least one position, and no finished game")
    return boards


def _like(positions: object, scores: list[Any]) -> Any:
    if not hasattr(positions, "tolist"):
        return scores
    import numpy as np

    return np.array(scores, dtype=np.int16)


_solvers: weakref.WeakSet[Solver] = weakref.WeakSet()


def _after_fork() -> None:
    """A search that another thread was running does not go on in the child process."""
    for solver in _solvers:
        if solver._lock.locked():
            solver._start_afresh()


if sys.platform != "win32":
    os.register_at_fork(after_in_child=_after_fork)

shared_solver = Solver()
