"""The C library: its structures and functions, as include/dropfour/ declares them."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import (
    POINTER,
    Structure,
    c_bool,
    c_char,
    c_char_p,
    c_double,
    c_int,
    c_size_t,
    c_uint64,
    c_void_p,
)
from pathlib import Path
from typing import Any

MAX_SIDE = 10
MAX_CELLS = MAX_SIDE * MAX_SIDE
MAX_WINNING_LINES = 4
MAX_MARKS = 8
MAX_THREADS = 256
SENTENCE_SIZE = 256
PERFECT_LEVEL = 6
GOAL_SCORE, GOAL_OUTCOME = 0, 1
UNKNOWN = 2


def _ints(names: str) -> list[tuple[str, Any]]:
    return [(name, c_int) for name in names.split()]


class Error(Structure):
    _fields_ = (("status", c_int), ("message", c_char * 256))


class Cell(Structure):
    _fields_ = _ints("column row")


class Line(Structure):
    _fields_ = (("length", c_int), ("cells", Cell * MAX_SIDE))


class ReadOptions(Structure):
    _fields_ = (
        *_ints("format width height first"),
        ("zero_based", c_bool),
        ("typed", c_bool),
        ("column", c_char_p),
    )


class Record(Structure):
    """Only the start of it: the library owns every record."""

    _fields_ = (
        ("line", c_uint64),
        ("board", c_void_p),
        ("error", Error),
        ("has_history", c_bool),
        ("note", c_char_p),
    )


class WriteOptions(Structure):
    _fields_ = (("zero_based", c_bool), ("no_history", c_bool), ("link_base", c_char_p))


class SolverOptions(Structure):
    _fields_ = (
        ("threads", c_int),
        ("memory_bytes", c_size_t),
        ("variant", c_char_p),
        ("no_book", c_bool),
        ("reserved", c_uint64 * 4),
    )


class Request(Structure):
    _fields_ = (
        ("goal", c_int),
        ("seconds", c_double),
        ("nodes", c_uint64),
        ("on_progress", c_void_p),
        ("context", c_void_p),
        ("reserved", c_uint64 * 4),
    )


class Verdict(Structure):
    _fields_ = _ints("lower upper outcome distance safe_for")


class Column(Structure):
    _fields_ = (("playable", c_bool), ("best", c_bool), ("verdict", Verdict))


class Analysis(Structure):
    _fields_ = (("width", c_int), ("position", Verdict), ("columns", Column * MAX_SIDE))


class Moves(Structure):
    _fields_ = (("count", c_int), ("columns", c_int * MAX_CELLS))


class Choice(Structure):
    _fields_ = (("column", c_int), ("proven", c_bool))


class Mark(Structure):
    _fields_ = (*_ints("role color"), ("cell", Cell), ("line", Line), ("open_lines", c_int))


class Reason(Structure):
    _fields_ = (
        *_ints("code theme outcome score distance"),
        ("distant", c_bool),
        ("mark_count", c_int),
        ("marks", Mark * MAX_MARKS),
        ("play", Moves),
        ("point", c_int),
    )


class MoveReview(Structure):
    _fields_ = (
        ("player", c_int),
        ("cell", Cell),
        *_ints("judgement before after score_before score_after better"),
        ("mistake", c_bool),
        ("reason", Reason),
        ("better_reason", Reason),
    )


class ReviewOptions(Structure):
    _fields_ = (
        ("first_move", c_int),
        ("move_seconds", c_double),
        ("give_up_early", c_bool),
        ("reserved", c_uint64 * 4),
    )


class PlayerSummary(Structure):
    _fields_ = _ints("chances mistakes accuracy")


class ReviewSummary(Structure):
    _fields_ = (("deciding_move", c_int), ("red", PlayerSummary), ("gold", PlayerSummary))


_P = c_void_p
# The result's type, then the arguments'.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "df_version": (c_char_p,),
    "df_status_text": (c_char_p, c_int),
    "df_board_new": (c_int, c_int, c_int, c_int, _P),
    "df_board_free": (None, _P),
    "df_board_reset": (c_int, _P, c_int, c_int, c_int),
    "df_board_copy": (None, _P, _P),
    "df_board_play": (c_int, _P, c_int),
    "df_board_undo": (c_int, _P),
    "df_board_can_play": (c_bool, _P, c_int),
    "df_board_width": (c_int, _P),
    "df_board_height": (c_int, _P),
    "df_board_move_count": (c_int, _P),
    "df_board_move": (c_int, _P, c_int),
    "df_board_cell": (c_int, _P, c_int, c_int),
    "df_board_first": (c_int, _P),
    "df_board_to_move": (c_int, _P),
    "df_board_is_over": (c_bool, _P),
    "df_board_winner": (c_int, _P),
    "df_board_winning_lines": (c_int, _P, POINTER(Line)),
    "df_board_from_cells": (c_int, _P, c_int, c_int, c_char_p, c_int, _P, POINTER(Error)),
    "df_format_name": (c_char_p, c_int),
    "df_reader_from_bytes": (c_int, c_char_p, c_size_t, POINTER(ReadOptions), _P),
    "df_reader_next": (POINTER(Record), _P),
    "df_reader_free": (None, _P),
    "df_reader_set_audience": (None, _P, c_int),
    "df_reader_refusal": (_P, _P),
    "df_message_code": (c_char_p, _P),
    "df_message_argument": (c_char_p, _P, c_int),
    "df_reader_derived": (c_int, _P),
    "df_write_derived": (c_size_t, _P, c_int, c_int, POINTER(WriteOptions), c_char_p, c_size_t),
    "df_book_open_file": (c_int, c_char_p, _P, POINTER(Error)),
    "df_book_free": (None, _P),
    "df_solver_new": (c_int, POINTER(SolverOptions), _P),
    "df_solver_fork": (c_int, _P, _P),
    "df_solver_free": (None, _P),
    "df_solver_set_book": (None, _P, _P),
    "df_solver_nodes": (c_uint64, _P),
    "df_solver_threads": (c_int, _P),
    "df_solve": (c_int, _P, _P, POINTER(Request), POINTER(Verdict)),
    "df_analyze": (c_int, _P, _P, POINTER(Request), POINTER(Analysis)),
    "df_best_line": (c_int, _P, _P, POINTER(Request), POINTER(Moves)),
    "df_column_text": (c_char_p, POINTER(Analysis), c_int, c_char_p),
    "df_strength_move": (c_int, _P, _P, c_double, c_uint64, POINTER(Request), POINTER(Choice)),
    "df_move_seconds": (c_double, _P, _P),
    "df_strength_elo": (c_double, c_double),
    "df_elo_strength": (c_double, c_double),
    "df_adapt_elo": (c_double, c_double, c_int, c_int),
    "df_match_opening": (None, _P, c_uint64),
    "df_sampler_new": (c_int, _P, c_int, c_bool, c_uint64, _P),
    "df_sampler_next": (c_int, _P, _P),
    "df_sampler_free": (None, _P),
    "df_review_new": (c_int, _P, POINTER(ReviewOptions), _P),
    "df_review_step": (c_int, _P, _P, POINTER(Request)),
    "df_review_moves": (_P, _P),
    "df_review_free": (None, _P),
    "df_summarize_review": (None, POINTER(MoveReview), c_int, POINTER(ReviewSummary)),
    "df_finding_at": (c_int, _P, POINTER(MoveReview), c_int, c_int),
    "df_finding_name": (c_char_p, c_int),
    "df_finding_text": (c_char_p, c_int, _P, c_int, POINTER(MoveReview), c_char_p),
    "df_lesson_move": (c_int, _P, POINTER(MoveReview), c_int),
    "df_lost_from_start": (c_int, _P, POINTER(MoveReview), c_int),
    "df_plan_seconds": (c_double,),
    "df_planner_new": (c_int, _P, c_uint64, _P),
    "df_planner_run": (c_int, _P, _P, POINTER(Request)),
    "df_planner_plan": (_P, _P),
    "df_planner_free": (None, _P),
    "df_plan_free": (None, _P),
    "df_plan_goal": (c_int, _P),
    "df_plan_move": (c_int, _P),
    "df_plan_rule_count": (c_int, _P),
    "df_plan_text": (c_char_p, _P, c_char_p),
    "df_plan_basics_text": (c_char_p,),
    "df_plan_why_text": (c_char_p, _P, c_char_p),
    "df_plan_code": (c_char_p, _P, c_char_p),
    "df_plan_from_code": (c_int, _P, c_char_p, _P),
    "df_plan_follow": (c_int, _P, _P, _P, _P),
    "df_rule_after": (c_int, _P, c_int, POINTER(Cell)),
    "df_rule_take": (c_int, _P, c_int, POINTER(Cell)),
    "df_rule_text": (c_char_p, _P, c_int, c_char_p),
    "df_rule_term": (c_char_p, _P, c_int),
    "df_judgement_name": (c_char_p, c_int),
    "df_reason_name": (c_char_p, c_int),
    "df_reason_text": (c_char_p, POINTER(Reason), c_char_p),
}


_NAME = "libdropfour" + {"darwin": ".dylib", "win32": ".dll"}.get(sys.platform, ".so")
LIBRARY = os.environ.get("DROPFOUR_LIBRARY") or str(Path(__file__).with_name(_NAME))


def _load(kind: type[ctypes.CDLL]) -> ctypes.CDLL:
    try:
        library = kind(LIBRARY)
    except OSError as error:
        raise ImportError(f"dropfour cannot load its C library: {error}") from error
    for function, (result, *arguments) in _SIGNATURES.items():
        getattr(library, function).restype = result
        getattr(library, function).argtypes = arguments
    return library


# Calls through `slow` release the GIL. For the rest, that would cost more than the call.
quick = _load(ctypes.PyDLL)
slow = _load(ctypes.CDLL)
