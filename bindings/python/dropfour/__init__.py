"""Connect Four, solved.

    >>> import dropfour
    >>> dropfour.solve("226744515337")
    7

Columns count from 0, except in move strings, where they count from 1. A score is for the side to
move: 0 is a draw, and the sooner a win comes, the higher it scores. The functions here are the
methods of one shared Solver.
"""

from . import _native
from ._agents import Evaluation, Miss, evaluate, kaggle_agent
from ._board import Board, Position
from ._errors import BookError, Error, MoveError, PositionError, TimeLimitError
from ._forms import Color
from ._results import (
    UNPLAYABLE,
    UNPROVEN,
    Analysis,
    Column,
    MoveReview,
    Outcome,
    PlayerSummary,
    Reason,
    Review,
    Verdict,
)
from ._solver import Solver
from ._solver import shared_solver as _shared

__version__: str = _native.quick.df_version().decode()

solve = _shared.solve
analyze = analyse = _shared.analyze
best_line = _shared.best_line
move = _shared.move
review = _shared.review
solve_batch = _shared.solve_batch
analyze_batch = analyse_batch = _shared.analyze_batch

__all__ = [
    "UNPLAYABLE",
    "UNPROVEN",
    "Analysis",
    "Board",
    "BookError",
    "Color",
    "Column",
    "Error",
    "Evaluation",
    "Miss",
    "MoveError",
    "MoveReview",
    "Outcome",
    "PlayerSummary",
    "Position",
    "PositionError",
    "Reason",
    "Review",
    "Solver",
    "TimeLimitError",
    "Verdict",
    "analyse",
    "analyse_batch",
    "analyze",
    "analyze_batch",
    "best_line",
    "evaluate",
    "kaggle_agent",
    "move",
    "review",
    "solve",
    "solve_batch",
]
