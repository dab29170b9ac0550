"""What the solver and the coach answer. Columns count from 0."""

from __future__ import annotations

from ctypes import Array, c_void_p, create_string_buffer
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
class Finding:
    """What a move teaches, such as "misses_short_win", even if it kept the outcome."""

    code: str
    text: str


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
    finding: Finding | None = None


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
    lesson_move: int | None = None
    """The index of the move that the loser should look at first."""
    lost_from_start: Color | None = None
    """The loser, if it was lost before every move."""
    complete: bool = True
    """False if a move ran out of time. The accuracies then count only the others."""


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


def _finding(
    game: c_void_p, moves: Array[_native.MoveReview], start: int, index: int
) -> Finding | None:
    finding = quick.df_finding_at(game, moves, start, index)
    if not finding:
        return None
    text = create_string_buffer(_native.SENTENCE_SIZE)
    return Finding(
        code=quick.df_finding_name(finding).decode(),
        text=quick.df_finding_text(finding, game, index, moves[index], text).decode(),
    )


def _move_review(raw: _native.MoveReview, finding: Finding | None) -> MoveReview:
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
        finding=finding,
    )


def review_of(game: c_void_p, moves: Array[_native.MoveReview], start: int = 0) -> Review:
    """The moves before `start` were never played."""
    summary = _native.ReviewSummary()
    quick.df_summarize_review(moves, len(moves), summary)
    red, gold = (
        PlayerSummary(side.chances, side.mistakes, _unless_negative(side.accuracy))
        for side in (summary.red, summary.gold)
    )
    loser = quick.df_lost_from_start(game, moves, start)
    return Review(
        moves=tuple(
            _move_review(move, _finding(game, moves, start, index))
            for index, move in enumerate(moves)
        ),
        deciding_move=_unless_negative(summary.deciding_move),
        red=red,
        gold=gold,
        lesson_move=_unless_negative(quick.df_lesson_move(game, moves, start)),
        lost_from_start=Color(loser) if loser else None,
        complete=all(move.judgement for move in moves[start:]),
    )
