"""What the solver and the coach answer. Columns count from 0."""

from __future__ import annotations

from ctypes import Array, create_string_buffer
from dataclasses import dataclass
from typing import Literal

from . import _native
from ._forms import Color
from ._native import quick

UNPLAYABLE = -1000
"""The score of a column that takes no disc, in a batch."""
UNPROVEN = -2000
"""Stands in a batch for a score that its time limit left open."""

Outcome = Literal["win", "draw", "loss"]
_OUTCOMES: dict[int, Outcome] = {1: "win", 0: "draw", -1: "loss"}


@dataclass(frozen=True)
class Verdict:
    """What is proven for the side to move. Only a time limit leaves anything open."""

    score: int | None
    outcome: Outcome | None
    distance: int | None
    """The N of "win in N" or "loss in N"; None in a draw, and until the score is exact."""
    lower: int
    upper: int


@dataclass(frozen=True)
class Column(Verdict):
    best: bool
    text: str
    """Such as "Win in 21" or "Trap: loss in 20"."""


@dataclass(frozen=True)
class Analysis(Verdict):
    columns: tuple[Column | None, ...]
    """None where no disc can be dropped."""
    complete: bool

    @property
    def scores(self) -> list[int | None]:
        return [column.score if column else None for column in self.columns]

    @property
    def best_moves(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if column and column.best]


@dataclass(frozen=True)
class Reason:
    code: str
    """A stable name, such as "fails_to_block"."""
    text: str
    play: tuple[int, ...]
    """The move itself, then best play to the end of the game."""


@dataclass(frozen=True)
class MoveReview:
    """Outcomes and scores are for the player who made the move; None if the time ran out."""

    player: Color
    column: int
    judgement: str
    before: Outcome | None
    after: Outcome | None
    score_before: int | None
    score_after: int | None
    better: int | None
    mistake: bool
    """It throws away a win or a draw. Only a mistake has the two reasons."""
    reason: Reason | None
    better_reason: Reason | None


@dataclass(frozen=True)
class PlayerSummary:
    chances: int
    """The moves made with a win or a draw to keep."""
    mistakes: int
    accuracy: int | None
    """The percentage of chances without a mistake."""


@dataclass(frozen=True)
class Review:
    moves: tuple[MoveReview, ...]
    deciding_move: int | None
    """The index in `moves` of the last mistake."""
    red: PlayerSummary
    gold: PlayerSummary


def _unless_negative(number: int) -> int | None:
    return None if number < 0 else number


def _verdict(raw: _native.Verdict) -> tuple[int | None, Outcome | None, int | None, int, int]:
    score = raw.lower if raw.lower == raw.upper else None
    return score, _OUTCOMES.get(raw.outcome), raw.distance if score else None, raw.lower, raw.upper


def analysis_of(raw: _native.Analysis, complete: bool) -> Analysis:
    text = create_string_buffer(_native.SENTENCE_SIZE)
    columns = tuple(
        Column(*_verdict(each.verdict), each.best, quick.df_column_text(raw, index, text).decode())
        if each.playable
        else None
        for index, each in enumerate(raw.columns[: raw.width])
    )
    return Analysis(*_verdict(raw.position), columns, complete)


def _reason(raw: _native.Reason) -> Reason | None:
    if raw.outcome not in _OUTCOMES:
        return None
    text = create_string_buffer(_native.SENTENCE_SIZE)
    return Reason(
        code=quick.df_reason_name(raw.code).decode(),
        text=quick.df_reason_text(raw, text).decode(),
        play=tuple(raw.play.columns[: raw.play.count]),
    )


def _move_review(raw: _native.MoveReview) -> MoveReview:
    return MoveReview(
        player=Color(raw.player),
        column=raw.cell.column,
        judgement=quick.df_judgement_name(raw.judgement).decode(),
        before=_OUTCOMES.get(raw.before),
        after=_OUTCOMES.get(raw.after),
        score_before=raw.score_before if raw.judgement else None,
        score_after=raw.score_after if raw.judgement else None,
        better=_unless_negative(raw.better),
        mistake=raw.mistake,
        reason=_reason(raw.reason),
        better_reason=_reason(raw.better_reason),
    )


def review_of(moves: Array[_native.MoveReview]) -> Review:
    summary = _native.ReviewSummary()
    quick.df_summarize_review(moves, len(moves), summary)
    red, gold = (
        PlayerSummary(side.chances, side.mistakes, _unless_negative(side.accuracy))
        for side in (summary.red, summary.gold)
    )
    return Review(
        tuple(map(_move_review, moves)), _unless_negative(summary.deciding_move), red, gold
    )
