"""Plans: a first move and a few rules that reach the goal against every defence."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import Structure, byref, c_int, c_uint, c_void_p, create_string_buffer
from dataclasses import dataclass, field
from typing import Literal

from . import _native
from ._board import Board, Position
from ._errors import PositionError, check
from ._forms import Color
from ._native import quick, slow
from ._search import Search

CODE_SIZE = 4096

Goal = Literal["win", "draw", "unknown"]
Cells = tuple[tuple[int, int], ...]
_GOALS: dict[int, Goal] = {1: "win", 0: "draw", _native.UNKNOWN: "unknown"}


@dataclass(frozen=True)
class Rule:
    """Cells are (column, row), from 0 and from the bottom."""

    after: Cells | None
    """It applies only if the opponent's last disc is one of these; None for any disc."""
    take: Cells | Literal["above"]
    """Any safe one of these cells, or the cell on top of the opponent's last disc."""
    text: str
    term: str | None
    """The players' word for it, such as "claimeven"."""


@dataclass(frozen=True)
class Plan:
    """For the side to move on `board`. It is checked against every reply."""

    board: Board = field(hash=False)
    player: Color
    goal: Goal | None
    """None in a lost position, and "unknown" if time ran out before the outcome was proven."""
    move: int | None
    """It keeps the goal, even where no rules were found."""
    rules: tuple[Rule, ...] | None
    """None where there is no plan. Empty where winning at once and blocking are enough."""
    text: str
    why: str | None
    code: str
    """The whole plan as a short line."""

    def columns(self, game: Position) -> list[int]:
        """Those that the plan allows in a game that went on from its board. Any will do."""
        board, allowed = Board(game, size=self.board.size, first=self.board.first), c_uint()
        if board.derived == board.discs > self.board.discs:
            raise PositionError(
                "a plan's rules depend on the last move, which a picture of the board does not show"
            )
        with _from_code(self.board, self.code) as plan:
            quick.df_plan_follow(plan, board._handle, byref(allowed), byref(c_int()))
        return [column for column in range(board.width) if allowed.value >> column & 1]

    def __str__(self) -> str:
        if self.rules is None:
            return self.text
        numbered = [f"{number}. {rule.text}" for number, rule in enumerate(self.rules, 1)]
        basics = quick.df_plan_basics_text().decode()
        return "\n".join([self.text, basics, *numbered, self.why or ""])


@contextmanager
def _from_code(board: Board, code: str) -> Iterator[c_void_p]:
    plan = c_void_p()
    check(quick.df_plan_from_code(board._handle, code.encode(), byref(plan)))
    try:
        yield plan
    finally:
        quick.df_plan_free(plan)


def _cells(function: Callable[..., int], plan: int, rule: int) -> Cells:
    cells = (_native.Cell * _native.MAX_CELLS)()
    return tuple((cell.column, cell.row) for cell in cells[: function(plan, rule, cells)])


def _text(function: Callable[..., bytes], *arguments: int) -> str:
    return function(*arguments, create_string_buffer(CODE_SIZE)).decode()


def _rule(plan: int, index: int) -> Rule:
    term = quick.df_rule_term(plan, index)
    return Rule(
        after=_cells(quick.df_rule_after, plan, index) or None,
        take=_cells(quick.df_rule_take, plan, index) or "above",
        text=_text(quick.df_rule_text, plan, index),
        term=term and term.decode(),
    )


def _plan_of(plan: int, board: Board) -> Plan:
    move, count = quick.df_plan_move(plan), quick.df_plan_rule_count(plan)
    return Plan(
        board=board,
        player=board.to_move,
        goal=_GOALS.get(quick.df_plan_goal(plan)),
        move=None if move < 0 else move,
        rules=None if count < 0 else tuple(_rule(plan, index) for index in range(count)),
        text=_text(quick.df_plan_text, plan),
        why=_text(quick.df_plan_why_text, plan) or None,
        code=_text(quick.df_plan_code, plan),
    )


def find_plan(search: Search, board: Board, seed: int, time_limit: float | None) -> Plan:
    planner = c_void_p()

    def go_on(solver: c_void_p, _board: c_void_p, request: Structure, _result: None) -> int:
        return int(slow.df_planner_run(planner, solver, request))

    check(quick.df_planner_new(board._handle, operator.index(seed), byref(planner)))
    try:
        usual = quick.df_plan_seconds()
        search.run(go_on, board, time_limit=usual if time_limit is None else time_limit)
        return _plan_of(quick.df_planner_plan(planner), board)
    finally:
        quick.df_planner_free(planner)
