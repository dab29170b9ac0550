"""The exceptions, and the statuses of the C library that raise them."""

from __future__ import annotations

import enum
import operator
from typing import SupportsIndex

from . import _native

MAX_COUNT = 1 << 30


class Error(Exception):
    """The base of this package's exceptions."""


class PositionError(Error, ValueError):
    """The input is no position, or no game reaches it.

    Where the reader refused it, `code` names the cause, as "COLUMN_FULL" does, and `arguments`
    are the numbers, names and quotations in the message.
    """

    code: str | None = None
    arguments: tuple[str, ...] = ()


class MoveError(Error, ValueError):
    """The move cannot be made or taken back, or the game is over."""


class BookError(Error):
    """The opening book cannot be read, or is damaged."""


class TimeLimitError(Error, TimeoutError):
    """The time ran out before the answer was proven. Repeating the call goes on from there."""


class Status(enum.IntEnum):
    OK = 0
    LIMIT_REACHED = 1
    MEMORY = 4
    SIZE = 5
    NO_SUCH_COLUMN = 6
    COLUMN_FULL = 7
    GAME_OVER = 8
    NOTHING_TO_UNDO = 9
    INPUT = 10
    BOOK = 11
    IO = 12


_EXCEPTIONS: dict[int, type[Exception]] = {
    Status.LIMIT_REACHED: TimeLimitError,
    Status.MEMORY: MemoryError,
    Status.SIZE: PositionError,
    Status.NO_SUCH_COLUMN: MoveError,
    Status.COLUMN_FULL: MoveError,
    Status.GAME_OVER: MoveError,
    Status.NOTHING_TO_UNDO: MoveError,
    Status.INPUT: PositionError,
    Status.BOOK: BookError,
    Status.IO: BookError,
}


def check(status: int, error: _native.Error | None = None, subject: str = "") -> None:
    """Raises the exception for any status but OK."""
    if status != Status.OK:
        cause = error.message if error else _native.quick.df_status_text(status)
        prefix = f"{subject}: " if subject else ""
        raise _EXCEPTIONS.get(status, Error)(prefix + cause.decode(errors="replace"))


def in_range(name: str, value: SupportsIndex, lowest: int, highest: int) -> int:
    number = operator.index(value)
    if not lowest <= number <= highest:
        raise ValueError(f"{name} must be from {lowest} to {highest}, not {number}")
    return number


def small_int(value: SupportsIndex) -> int:
    """For C to judge: ctypes would wrap a huge number round into a valid one."""
    return max(-1, min(operator.index(value), 1 << 30))
