"""The bot at any strength, and one way to ask every kind of player for a move."""

from __future__ import annotations

import inspect
import operator
import os
import re
from collections.abc import Callable
from typing import Any, Literal, TypeAlias

from . import _native
from ._board import Board, Position
from ._errors import in_range
from ._kaggle import ObservedBoard, configuration_of, load_agent, observation_of
from ._native import quick
from ._solver import Solver, shared_solver

Player: TypeAlias = "Callable[..., Any] | int | Literal['random'] | str | os.PathLike[str]"
# Takes the position and the game's seed. It leaves the board alone, and may return anything.
Asker = Callable[[Board, int], Any]


class Bot:
    """The bot at a `strength` from 0 (random) through the levels to 6 (perfect), or at an `elo`.

    Strength 2.25 plays as level 3 on a quarter of its moves, and otherwise as level 2.
    """

    def __init__(
        self,
        strength: float | None = None,
        *,
        elo: float | None = None,
        solver: Solver = shared_solver,
    ) -> None:
        if elo is not None and strength is None:
            highest = quick.df_strength_elo(_native.PERFECT_LEVEL)
            if not 0 <= elo <= highest:
                raise ValueError(f"elo must be from 0 to {highest:.0f}, not {elo}")
            strength = quick.df_elo_strength(elo)
        elif elo is not None or strength is None:
            raise TypeError("a Bot takes either a strength or an elo")
        if not 0 <= strength <= _native.PERFECT_LEVEL:
            raise ValueError(f"strength must be from 0 to {_native.PERFECT_LEVEL}, not {strength}")
        self._strength = float(strength)
        self._solver = solver

    @property
    def strength(self) -> float:
        return self._strength

    @property
    def elo(self) -> float:
        """As measured on 7x6, with random play at 0."""
        return float(quick.df_strength_elo(self._strength))

    def __call__(
        self, position: Position, *, seed: int | None = None, time_limit: float | None = None
    ) -> int:
        """Its column, as from `move`."""
        return self._solver._move(Board(position), self._strength, seed, time_limit)

    def __repr__(self) -> str:
        return f"Bot({self._strength:g})"

    def __reduce__(self) -> tuple[Any, ...]:
        return (Bot, (self._strength,))


def asker(player: Player, kaggle: bool | None, solver: Solver) -> Asker:
    """`kaggle` says how a callable is called; None goes by its parameters."""
    if isinstance(player, (str, os.PathLike)):
        if player == "random":
            player = Bot(0, solver=solver)
        elif os.fspath(player).endswith(".py"):
            player, kaggle = load_agent(player), True
        else:
            raise ValueError(f'a named player is "random" or a .py file, not {player!r}')
    elif not callable(player):
        if not hasattr(player, "__index__"):
            raise TypeError(f'a player is a callable, a level, a Bot or "random", not {player!r}')
        player = Bot(in_range("level", player, 1, _native.PERFECT_LEVEL), solver=solver)
    if isinstance(bot := player, Bot):
        return lambda board, seed: bot._solver._move(board, bot.strength, seed, None)
    return _agent_asker(player, kaggle)


def _agent_asker(agent: Callable[..., Any], kaggle: bool | None) -> Asker:
    if kaggle is False:
        return lambda board, _: agent(board.copy())
    if kaggle is None and _accepts(agent, 1):
        if _has_optional_configuration(agent):
            return lambda board, _: agent(ObservedBoard(board), configuration_of(board))
        return lambda board, _: agent(ObservedBoard(board))
    if _accepts(agent, 2):
        return lambda board, _: agent(observation_of(board), configuration_of(board))
    if not _accepts(agent, 1):
        raise TypeError("an agent takes a board, or Kaggle's observation and configuration")
    return lambda board, _: agent(observation_of(board))


def _signature(agent: Callable[..., Any]) -> inspect.Signature:
    try:
        return inspect.signature(agent)
    except ValueError:  # Compiled functions may have none.
        return inspect.signature(lambda board: None)


def _accepts(agent: Callable[..., Any], arguments: int) -> bool:
    try:
        _signature(agent).bind(*range(arguments))
    except TypeError:
        return False
    return True


def _has_optional_configuration(agent: Callable[..., Any]) -> bool:
    """Only the names tell `agent(obs, config=None)` from `agent(board, depth=3)`."""
    first, second, *_ = [*_signature(agent).parameters, ""]
    return _accepts(agent, 2) and "board" not in first and bool(re.search("conf|cfg", second))


def legal_column(answer: Any, board: Board) -> int | None:
    try:
        column = operator.index(answer)
    except TypeError:
        return None
    is_open = 0 <= column < _native.MAX_SIDE and quick.df_board_can_play(board._handle, column)
    return column if is_open else None
