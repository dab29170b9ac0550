"""A game: its size, who began, and the moves so far."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from ctypes import byref, c_void_p, create_string_buffer
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeAlias

from . import _native
from ._errors import PositionError, check, small_int
from ._forms import FORMATS, STANDARD_SIZE, Array, Color, Reader, Size
from ._native import quick
from ._tensors import Layout

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Position: TypeAlias = "Board | str | bytes | Sequence[Any] | Array | Mapping[str, Any]"
Format = Literal["moves", "letters", "cells", "grid", "emoji", "json", "link", "fen", "svg"]
InputFormat = Literal[
    "auto", "moves", "letters", "cells", "grid", "emoji", "json", "link", "fen",
    "uci", "csv", "pons", "bottom-up", "columns",
]  # fmt: skip


class Board:
    """A game of Connect Four.

    `position` is any of these, and the empty board if left out:

    - text in any form that the program reads, such as "4453", where columns count from 1;
    - a list or array of the columns played, from 0, perhaps padded with -1;
    - rows of 0, 1 (red) and 2 or -1 (gold), the top row first, nested or in one flat list;
    - two planes of 0 and 1, the side to move's first, shaped (6, 7, 2) or (2, 6, 7), or flat;
    - OpenSpiel's observation tensor, shaped (3, 6, 7) or flat;
    - a Kaggle ConnectX or PettingZoo observation, or a Kaggle replay;
    - another Board, which is copied.

    `size` is (width, height). It and `first` are needed only where the position does not say.
    `layout` says which of OpenSpiel's two orders of planes a tensor has.
    `format`, `zero_based` and `column` say how to read text, where a message asks for them.
    """

    __slots__ = ("_derived", "_handle", "_has_history", "_notes")

    def __init__(
        self,
        position: Position = (),
        *,
        size: Size | None = None,
        first: Color | Literal["red", "gold"] | None = None,
        layout: Layout | None = None,
        format: InputFormat = "auto",
        zero_based: bool = False,
        column: str | None = None,
    ) -> None:
        self._handle = c_void_p()
        if size is not None:
            if isinstance(size, (int, str)) or len(size) != 2:
                raise TypeError(f"size is (width, height), not {size!r}")
            size = (small_int(size[0]), small_int(size[1]))
        first = None if first is None else Color(first)  # type: ignore[arg-type]
        check(quick.df_board_new(*(size or STANDARD_SIZE), first or Color.RED, byref(self._handle)))
        if isinstance(position, Board):
            if size not in (None, position.size) or first not in (None, position.first):
                raise PositionError(f"size or first disagrees with {position!r}")
            quick.df_board_copy(self._handle, position._handle)
            self._has_history: bool = position._has_history
            self._derived: int = position._derived
            self._notes: tuple[str, ...] = position._notes
        else:
            reader = Reader(self._handle, size, first, layout)
            reader.expect(format, zero_based, column)
            reader.read(position)
            self._derived = reader.derived
            self._has_history = reader.has_history
            self._notes = reader.notes

    def __del__(self, _free: Any = quick.df_board_free) -> None:
        _free(getattr(self, "_handle", None))

    def play(self, column: SupportsIndex) -> None:
        """Drops a disc in a column, from 0. A MoveError leaves the board as it was."""
        check(quick.df_board_play(self._handle, small_int(column)), subject=f"column {column}")

    def undo(self) -> int:
        """Takes back the last move and returns its column."""
        column: int = quick.df_board_move(self._handle, self.discs - 1)
        check(quick.df_board_undo(self._handle))
        self._derived = min(self._derived, self.discs)
        return column

    def copy(self) -> Board:
        return Board(self)

    def mirror(self) -> Board:
        """The same game with left and right swapped."""
        image, last = self.copy(), self.width - 1
        quick.df_board_reset(image._handle, *self.size, self.first)
        for column in self.moves:
            image.play(last - column)
        return image

    @property
    def key(self) -> bytes:
        """For sets and dictionaries: two boards have the same key exactly if they are equal."""
        return bytes([self.width, self.to_move, *itertools.chain(*self.to_list())])

    @property
    def legal_moves(self) -> list[int]:
        """The columns that take a disc; none in a finished game."""
        return [each for each in range(self.width) if quick.df_board_can_play(self._handle, each)]

    @property
    def moves(self) -> list[int]:
        """The columns played, from 0."""
        return [quick.df_board_move(self._handle, index) for index in range(self.discs)]

    @property
    def has_history(self) -> bool:
        """False if the order of moves was worked out from a picture of the board."""
        return self._has_history

    @property
    def derived(self) -> int:
        """How many of the moves, from the first, were worked out. Any others were played."""
        return self._derived

    @property
    def notes(self) -> tuple[str, ...]:
        """What was assumed in reading text or an observation, such as who began."""
        return self._notes

    @property
    def discs(self) -> int:
        return int(quick.df_board_move_count(self._handle))

    @property
    def width(self) -> int:
        return int(quick.df_board_width(self._handle))

    @property
    def height(self) -> int:
        return int(quick.df_board_height(self._handle))

    @property
    def size(self) -> Size:
        return (self.width, self.height)

    @property
    def first(self) -> Color:
        return Color(quick.df_board_first(self._handle))

    @property
    def to_move(self) -> Color:
        """In a finished game, the side that would have moved next."""
        return Color(quick.df_board_to_move(self._handle))

    @property
    def is_over(self) -> bool:
        return bool(quick.df_board_is_over(self._handle))

    @property
    def winner(self) -> Color | None:
        """None while the game goes on, and in a draw."""
        color = quick.df_board_winner(self._handle)
        return Color(color) if color else None

    @property
    def winning_lines(self) -> list[list[tuple[int, int]]]:
        """Each line's cells as (column, row), with row 0 at the bottom."""
        lines = (_native.Line * _native.MAX_WINNING_LINES)()
        count = quick.df_board_winning_lines(self._handle, lines)
        return [
            [(cell.column, cell.row) for cell in line.cells[: line.length]]
            for line in lines[:count]
        ]

    def to_list(self) -> list[list[int]]:
        """Rows of 0, 1 (red) and 2 (gold), the top row first."""
        return [
            [quick.df_board_cell(self._handle, column, row) for column in range(self.width)]
            for row in reversed(range(self.height))
        ]

    def to_numpy(self) -> NDArray[np.int8]:
        """The rows of to_list. Needs NumPy."""
        import numpy as np

        return np.array(self.to_list(), dtype=np.int8)

    def to_planes(self) -> NDArray[np.int8]:
        """PettingZoo's observation for the side to move: (height, width, 2). Needs NumPy."""
        import numpy as np

        sides = [self.to_move, self.to_move.other]
        return np.array(self.to_numpy()[..., np.newaxis] == sides, dtype=np.int8)

    def to_text(self, form: Format = "moves") -> str:
        """The position in one of the program's notations, such as "4453"."""
        options = _native.WriteOptions(no_history=not self._has_history)
        arguments = (self._handle, self._derived, FORMATS.get(form, 0), options)
        length = quick.df_write_derived(*arguments, None, 0)
        if not length:
            raise ValueError(f"{form!r} is no form that can be written")
        text = create_string_buffer(length + 1)
        quick.df_write_derived(*arguments, text, len(text))
        return text.value.decode()

    def __str__(self) -> str:
        return self.to_text("grid")

    def _repr_svg_(self) -> str:
        """Notebooks show this."""
        return self.to_text("svg")

    def __repr__(self) -> str:
        size = "" if self.size == STANDARD_SIZE else f", size={self.size}"
        first = "" if self.first == Color.RED else ", first=Color.GOLD"
        return f"Board({self.to_text()!r}{size}{first})"

    def __eq__(self, other: object) -> bool:
        """The same discs and the same side to move, by whatever order of moves."""
        if not isinstance(other, Board):
            return NotImplemented
        return self.key == other.key

    def __reduce__(self) -> tuple[Any, ...]:
        return (Board, (self.to_text("json"),))


def mirror(position: Position) -> Board:
    """The position with left and right swapped."""
    return Board(position).mirror()
