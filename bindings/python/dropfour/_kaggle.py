"""Kaggle's ConnectX: a perfect agent, and the arguments with which Kaggle calls any agent."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ._board import Board
from ._errors import PositionError
from ._forms import STANDARD_SIZE
from ._solver import shared_solver

KAGGLE_SECONDS = 2
OVERAGE_SECONDS = 60
LINE_LENGTH = 4


class Fields(dict[str, Any]):
    """Kaggle's agents use their arguments both as keys and as attributes."""

    def __getattr__(self, name: str) -> Any:
        if name not in self:
            raise AttributeError(name)
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value


def _fields(source: Any) -> Mapping[str, Any]:
    if isinstance(source, ObservedBoard):
        return source.observation
    return source if isinstance(source, Mapping) else dict(vars(source))


def kaggle_agent(observation: Any, configuration: Any) -> int:
    """A perfect ConnectX player. Where half its time proves nothing, it plays a sound move."""
    rules = _fields(configuration)
    if rules.get("inarow", LINE_LENGTH) != LINE_LENGTH:
        raise PositionError(f"dropfour plays four in a row, not {rules['inarow']}")
    width, height = STANDARD_SIZE
    board = Board(
        _fields(observation), size=(rules.get("columns", width), rules.get("rows", height))
    )
    return shared_solver.move(board, time_limit=rules.get("actTimeout", KAGGLE_SECONDS) / 2)


def observation_of(board: Board) -> Fields:
    return Fields(
        board=[cell for row in board.to_list() for cell in row],
        mark=int(board.to_move),
        step=board.discs,
        remainingOverageTime=OVERAGE_SECONDS,
    )


def configuration_of(board: Board) -> Fields:
    return Fields(
        columns=board.width,
        rows=board.height,
        inarow=LINE_LENGTH,
        episodeSteps=1000,
        actTimeout=KAGGLE_SECONDS,
        timeout=KAGGLE_SECONDS,
        agentTimeout=OVERAGE_SECONDS,
        runTimeout=1200,
    )


class ObservedBoard(Board):
    """A Board that is also its observation, since `agent(x)` does not say which one it wants."""

    @property
    def observation(self) -> Fields:
        if "_observation" not in vars(self):
            self._observation = observation_of(self)
        return self._observation

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or not hasattr(self.observation, name):
            raise AttributeError(f"neither a Board nor Kaggle's observation has {name!r}")
        return getattr(self.observation, name)

    def __getitem__(self, key: str) -> Any:
        return self.observation[key]

    def __setitem__(self, key: str, value: Any) -> None:
        self.observation[key] = value

    def __contains__(self, key: str) -> bool:
        return key in self.observation

    def copy(self) -> ObservedBoard:
        return ObservedBoard(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return (ObservedBoard, (Board(self),))


def load_agent(path: str | os.PathLike[str]) -> Callable[..., Any]:
    """Runs a submission's file as Kaggle does: its agent is the last callable that it defines."""
    source = Path(path).resolve()
    names: dict[str, Any] = {}
    sys.path.append(str(source.parent))
    try:
        exec(compile(source.read_bytes(), source, "exec"), names)
    finally:
        sys.path.remove(str(source.parent))
    callables: list[Callable[..., Any]] = list(filter(callable, names.values()))
    if not callables:
        raise ValueError(f"{path} defines no agent")
    return callables[-1]
