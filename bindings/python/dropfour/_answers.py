"""One position's answer from one C solver, for single calls and batches alike."""

from __future__ import annotations

import operator
import secrets

from . import _native
from ._board import Board
from ._native import quick, slow
from ._results import UNPLAYABLE, UNPROVEN
from ._search import Search


def bot_column(
    search: Search, board: Board, strength: float, seed: int | None, time_limit: float | None
) -> int:
    choice = _native.Choice()
    seed = secrets.randbits(64) if seed is None else operator.index(seed)
    if time_limit is None:
        time_limit = quick.df_move_seconds(search.handle, board._handle) or None
    search.run(slow.df_strength_move, board, strength, seed, result=choice, time_limit=time_limit)
    return int(choice.column)


def score_of(verdict: _native.Verdict, weak: bool) -> int:
    if weak:
        return UNPROVEN if verdict.outcome == _native.UNKNOWN else int(verdict.outcome)
    return int(verdict.lower) if verdict.lower == verdict.upper else UNPROVEN


def verdict_of(
    search: Search, board: Board, weak: bool, time_limit: float | None
) -> _native.Verdict:
    verdict = _native.Verdict()
    search.run(slow.df_solve, board, result=verdict, time_limit=time_limit, weak=weak)
    return verdict


def column_scores(search: Search, board: Board, weak: bool, time_limit: float | None) -> list[int]:
    analysis = _native.Analysis()
    search.run(slow.df_analyze, board, result=analysis, time_limit=time_limit, weak=weak)
    return [
        score_of(column.verdict, weak) if column.playable else UNPLAYABLE
        for column in analysis.columns[: analysis.width]
    ]
