"""Runs the C library's searches so that they can be stopped, alone or many at a time."""

from __future__ import annotations

import math
import os
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from ctypes import Array, Structure, byref, c_void_p
from typing import Any, TypeVar

from . import _native
from ._board import Board
from ._errors import Status, check
from ._native import quick, slow

# Python sees Ctrl-C only between calls, so a search runs in slices. Each goes on from the last.
SLICE_SECONDS = 0.1
SHORTEST_SLICE_SECONDS = 1e-6

T = TypeVar("T")


class Book:
    """Owns one C book."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.handle = c_void_p()
        error = _native.Error()
        if b"\0" in (name := os.fsencode(path)):
            raise ValueError("the book's path holds a null byte")
        check(slow.df_book_open_file(name, byref(self.handle), error), error)

    def __del__(self, _free: Any = quick.df_book_free) -> None:
        _free(self.handle)


class Search:
    """Owns one C solver, and keeps alive the book or the parent that it borrows from."""

    def __init__(self, make: Callable[..., int], source: object, lender: object) -> None:
        self.handle = c_void_p()
        self.lender = lender
        self.stopped = False
        check(make(source, byref(self.handle)))

    def __del__(self, _free: Any = quick.df_solver_free) -> None:
        _free(self.handle)

    @property
    def nodes(self) -> int:
        return int(quick.df_solver_nodes(self.handle))

    def run(
        self,
        function: Callable[..., int],
        board: Board,
        *arguments: float,
        result: Structure | None = None,
        time_limit: float | None = None,
        weak: bool = False,
    ) -> bool:
        """Fills `result`. False if it was cut short, and holds only what is proven so far."""
        left = _seconds(time_limit)
        deadline = time.monotonic() + left
        request = _native.Request(_native.GOAL_OUTCOME if weak else _native.GOAL_SCORE)
        while left > 0 and not self.stopped:
            request.seconds = max(min(left, SLICE_SECONDS), SHORTEST_SLICE_SECONDS)
            status = function(self.handle, board._handle, *arguments, request, result)
            if status != Status.LIMIT_REACHED:
                check(status)
                return True
            left = deadline - time.monotonic()
        return False

    def review(
        self, game: Board, first_move: int, time_limit: float | None
    ) -> Array[_native.MoveReview]:
        """An entry for every move. The limit is for each."""
        review = c_void_p()
        options = _native.ReviewOptions(first_move, _seconds(time_limit))

        def step(solver: c_void_p, _game: c_void_p, request: Structure, _result: None) -> int:
            return int(slow.df_review_step(solver, review, request))

        check(quick.df_review_new(game._handle, options, byref(review)))
        try:
            self.run(step, game)
            entries = _native.MoveReview * game.discs
            return entries.from_buffer_copy(entries.from_address(quick.df_review_moves(review)))
        finally:
            quick.df_review_free(review)


def _seconds(time_limit: float | None) -> float:
    if time_limit is not None and not time_limit > 0:
        raise ValueError(f"time_limit must be above 0 seconds, not {time_limit}")
    return math.inf if time_limit is None else time_limit


def share_out(
    parent: Search, threads: int, work: Callable[[Search, Board], T], boards: Sequence[Board]
) -> tuple[list[T], int]:
    """Gives each thread a fork of the solver. Returns the answers, and the nodes of the forks."""
    answers: dict[int, T] = {}
    waiting = iter(range(len(boards)))
    turn = threading.Lock()

    def serve(fork: Search) -> None:
        while not fork.stopped:
            with turn:
                index = next(waiting, None)
            if index is None:
                return
            answers[index] = work(fork, boards[index])

    forks = [Search(slow.df_solver_fork, parent.handle, parent) for _ in range(threads)]
    with ThreadPoolExecutor(threads, "dropfour") as pool:
        try:
            jobs = [pool.submit(serve, fork) for fork in forks]
            for job in wait(jobs, return_when=FIRST_EXCEPTION).done:
                job.result()
        finally:
            for fork in forks:
                fork.stopped = True
    return [answers[index] for index in range(len(boards))], sum(fork.nodes for fork in forks)
