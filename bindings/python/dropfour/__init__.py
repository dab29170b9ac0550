"""Connect Four, solved.

    >>> import dropfour
    >>> dropfour.solve("226744515337")
    7

Columns count from 0, except in move strings, where they count from 1. A score is for the side to
move: 0 is a draw, and the sooner a win comes, the higher it scores. The functions here are the
methods of one shared Solver.
"""

from . import _native
from ._board import Board, Position, mirror
from ._errors import BookError, Error, MoveError, PositionError, TimeLimitError
from ._evaluation import Evaluation, Miss, evaluate
from ._forms import Color
from ._generate import Dataset, generate
from ._kaggle import kaggle_agent
from ._match import Forfeit, Game, Match, Rating, match, rate
from ._plans import Plan, Rule
from ._players import Bot, Player
from ._results import (
    UNPLAYABLE,
    UNPROVEN,
    Analysis,
    Column,
    Finding,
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
move_batch = _shared.move_batch
plan = _shared.plan
review = _shared.review
solve_batch = _shared.solve_batch
analyze_batch = analyse_batch = _shared.analyze_batch

__all__ = [
    "UNPLAYABLE",
    "UNPROVEN",
    "Analysis",
    "Board",
    "BookError",
    "Bot",
    "Color",
    "Column",
    "Dataset",
    "Error",
    "Evaluation",
    "Finding",
    "Forfeit",
    "Game",
    "Match",
    "Miss",
    "MoveError",
    "MoveReview",
    "Outcome",
    "Plan",
    "Player",
    "PlayerSummary",
    "Position",
    "PositionError",
    "Rating",
    "Reason",
    "Review",
    "Rule",
    "Solver",
    "TimeLimitError",
    "Verdict",
    "analyse",
    "analyse_batch",
    "analyze",
    "analyze_batch",
    "best_line",
    "evaluate",
    "generate",
    "kaggle_agent",
    "match",
    "mirror",
    "move",
    "move_batch",
    "plan",
    "rate",
    "review",
    "solve",
    "solve_batch",
]
