"""Reads the forms that Python programs hold a position in. The C library judges each."""

from __future__ import annotations

import enum
import itertools
import json
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ctypes import byref, c_void_p
from typing import Any, Protocol

from . import _native, _tensors
from ._errors import MoveError, PositionError, Status, check, small_int
from ._native import quick, slow

STANDARD_SIZE = (7, 6)
PADDING = -1
FOR_PYTHON = 1
FORMATS = {
    name.decode(): number
    for number, name in enumerate(
        itertools.takewhile(bool, map(quick.df_format_name, itertools.count()))
    )
}

Size = tuple[int, int]


class Color(enum.IntEnum):
    """A side. The values are those of the cells of a grid, where 0 is empty."""

    RED = 1
    GOLD = 2

    @property
    def other(self) -> Color:
        return Color(Color.RED + Color.GOLD - self)

    def __str__(self) -> str:
        return self.name.lower()

    @classmethod
    def _missing_(cls, value: object) -> Color | None:
        return next((color for color in cls if str(color) == value), None)


class Array(Protocol):
    """A NumPy array, or anything like one."""

    def tolist(self) -> Any: ...


def _plain(value: Any) -> Any:
    """Nested lists, from any mix of arrays and sequences."""
    if isinstance(value, (int, float, str)):
        return value
    if hasattr(value, "tolist"):
        return value.tolist()
    return [_plain(item) for item in value] if isinstance(value, Sequence) else value


def _for_json(value: Any) -> Any:
    if isinstance(value, Mapping):
        return dict(value)
    plain = _plain(value)
    return str(value) if plain is value else plain


def _shape(value: Any) -> tuple[int, ...]:
    if not isinstance(value, list):
        return ()
    inner = {_shape(item) for item in value}
    if len(inner) > 1:
        raise PositionError("the rows differ in length")
    return (len(value), *(inner.pop() if inner else ()))


def _colors(cells: list[Any]) -> list[int]:
    gold = -1 if -1 in cells else Color.GOLD
    for cell in cells:
        if cell not in (0, Color.RED, gold):
            raise PositionError(f"the cells must be 0, 1 and 2, or 0, 1 and -1, not {cell!r}")
    return [Color.GOLD if cell == gold else int(cell) for cell in cells]


def _refusal(reader: c_void_p, text: bytes) -> PositionError:
    message = quick.df_reader_refusal(reader)
    arguments = (quick.df_message_argument(message, index) for index in itertools.count())
    error = PositionError(text.decode(errors="replace"))
    error.code = quick.df_message_code(message).decode()
    error.arguments = tuple(
        argument.decode(errors="replace")
        for argument in itertools.takewhile(lambda each: each is not None, arguments)
    )
    return error


class Reader:
    """Fills an empty C board. `size` and `first` are None where the position may say."""

    def __init__(
        self, board: c_void_p, size: Size | None, first: Color | None, layout: str | None
    ) -> None:
        _tensors.check_layout(layout)
        self.layout = layout
        self.board = board
        self.size = size
        self.first = first
        self.has_history = True
        self.derived = 0
        self.notes: tuple[str, ...] = ()
        self.options = _native.ReadOptions(first=first or 0, typed=True)
        self.options.width, self.options.height = size or (0, 0)

    def expect(self, form: str, zero_based: bool, column: str | None) -> None:
        """How text is to be read."""
        if form not in FORMATS or form == "svg":
            raise ValueError(f"{form!r} is no form that can be read")
        self.options.format = FORMATS[form]
        self.options.zero_based = zero_based
        self.options.column = None if column is None else column.encode()

    def read(self, position: object) -> None:
        if isinstance(position, str):
            self._text(position.encode(errors="replace"))
        elif isinstance(position, (bytes, bytearray)):
            self._text(bytes(position))
        elif isinstance(position, Mapping):
            self._observation(position)
        elif isinstance(values := _plain(position), list):
            self._array(values)
        else:
            kind = type(position).__name__
            raise TypeError(f"a position is a Board, text, a list or an array, not {kind}")

    def _text(self, text: bytes) -> None:
        reader = c_void_p()
        check(quick.df_reader_from_bytes(text, len(text), self.options, byref(reader)))
        quick.df_reader_set_audience(reader, FOR_PYTHON)
        try:
            found = slow.df_reader_next(reader)
            if not found and text.strip():
                raise PositionError("the text holds no position")
            if found:
                record = found.contents
                if not record.board:
                    raise _refusal(reader, record.error.message)
                quick.df_board_copy(self.board, record.board)
                self.has_history = record.has_history
                self.derived = quick.df_reader_derived(reader)
                self.notes = tuple(record.note.decode(errors="replace").splitlines())
                if quick.df_reader_next(reader):
                    raise PositionError("the text holds more than one position")
        finally:
            quick.df_reader_free(reader)

    def _observation(self, observation: Mapping[str, Any]) -> None:
        is_record = not observation.keys().isdisjoint(("board", "steps"))
        if is_record or isinstance(observation.get("observation"), Mapping):
            if observation.get("mark", Color.RED) not in (Color.RED, Color.GOLD):
                raise PositionError(f"the mark must be 1 or 2, not {observation['mark']!r}")
            record = dict(observation)
            if isinstance(_plain(record.get("moves")), list):
                record.setdefault("zero_based", True)
            self._text(json.dumps(record, default=_for_json, skipkeys=True).encode())
        elif "observation" in observation:
            waiting = not any(_plain(observation.get("action_mask", [True])))
            self._array(_plain(observation["observation"]), waiting)
        else:
            raise PositionError('a dictionary needs the key "board", "observation" or "steps"')

    def _array(self, values: list[Any], observer_waits: bool = False) -> None:
        shape = _shape(values)
        flat = _tensors.flatten(values)
        if len(shape) == 1:
            self._flat_array(flat, observer_waits)
        elif len(shape) == 2:
            self._grid(flat, (shape[1], shape[0]))
        elif len(shape) == 3 and shape[2] == 2:
            self._planes(_tensors.planes_last(flat), (shape[1], shape[0]), observer_waits)
        elif len(shape) == 3 and shape[0] == 2:
            self._planes(_tensors.planes_first(flat), (shape[2], shape[1]), observer_waits)
        elif len(shape) == 3 and shape[0] == 3 and flat:
            self._open_spiel(flat, (shape[2], shape[1]))
        else:
            raise PositionError(f"an array of shape {shape} is no position")

    def _flat_array(self, values: list[Any], observer_waits: bool) -> None:
        width, height = size = self.size or STANDARD_SIZE
        played = len(values)
        while played and values[played - 1] == PADDING:
            played -= 1
        # Only so many moves fit into the first three columns, so a longer list is cells.
        if played <= 3 * height or not all(value in (-1, 0, 1, 2) for value in values):
            self._moves(values[:played])
        elif len(values) == 3 * width * height:
            self._open_spiel(values, size)
        elif len(values) == 2 * width * height:
            self._flat_planes(values, size, observer_waits)
        else:
            self._grid(values, size, is_flat=True)

    def _grid(self, values: list[Any], size: Size, is_flat: bool = False) -> None:
        """The top row comes first if that gives a legal board; else the reader finds the order."""
        cells = [int(cell) for cell in _colors(values)]
        width, height = size
        if len(cells) != width * height:
            raise PositionError(f"{len(cells)} cells do not fit the size {width}x{height}")
        if max(size) > _native.MAX_SIDE:
            sizes = "the board size must be from 4x4 to 10x10"
            raise PositionError(f"the board is {width}x{height}, but {sizes}")
        rows = [cells[row * width : (row + 1) * width] for row in range(height)]
        given = self.options.format
        try:
            self.options.format = given or FORMATS["grid"]
            self._text(json.dumps({"board": rows}).encode())
        except PositionError:
            self.options.format = given
            self._text(json.dumps({"board": cells if is_flat else rows}).encode())

    def _flat_planes(self, values: list[Any], size: Size, observer_waits: bool) -> None:
        """Flattening hides whether the planes came first or last, so only one way may fit."""
        fitting = set()
        for pairs in (_tensors.planes_last(values), _tensors.planes_first(values)):
            with suppress(PositionError):
                self._planes(pairs, size, observer_waits)
                fitting.add(tuple(pairs))
        if len(fitting) != 1:
            both = "both" if fitting else "neither"
            shapes = f"{(size[1], size[0], 2)} and {(2, size[1], size[0])}"
            raise PositionError(f"the values fit {both} of the shapes {shapes}; reshape them")

    def _open_spiel(self, values: list[Any], size: Size) -> None:
        pairs = _tensors.open_spiel(values, size[0])
        if self.layout is None and 0 < pairs.count((1, 0)) == pairs.count((0, 1)):
            self.notes = (_tensors.ASSUMED_LAYOUT,)
            # The other layout gives another position, and few callers look at the notes.
            warnings.warn(_tensors.ASSUMED_LAYOUT, stacklevel=1)
        self._planes(pairs, size, observer_waits=self.layout == "openspiel-egocentric")

    def _moves(self, columns: list[Any]) -> None:
        for number, column in enumerate(columns, 1):
            try:
                status = quick.df_board_play(self.board, small_int(column))
                check(status, subject=f"move {number}, column {column} (from 0)")
            except TypeError:
                raise PositionError(f"move {number}: {column!r} is no column number") from None
            except MoveError as error:
                raise PositionError(*error.args) from None

    def _planes(self, pairs: list[tuple[Any, ...]], size: Size, observer_waits: bool) -> None:
        """Each pair is the observer's disc and the other side's."""
        if not all(pair in ((0, 0), (1, 0), (0, 1)) for pair in pairs):
            raise PositionError("the planes must hold 0 and 1, and at most one disc in a cell")
        first = self.first or Color.RED

        def read_as(observer: Color) -> None:
            cells = [observer if own else observer.other if other else 0 for own, other in pairs]
            self._cells(cells, size, first)

        lead = sum(own - other for own, other in pairs)
        observer = first.other if lead < 0 or (lead == 0 and observer_waits) else first
        try:
            read_as(observer)
        except PositionError as refusal:
            # Nobody is on move in a finished game, so the observer may be either side.
            try:
                read_as(observer.other)
            except PositionError:
                raise refusal from None
            if not quick.df_board_is_over(self.board):
                raise

    def _cells(self, cells: list[int], size: Size, first: Color | None) -> None:
        """The top row comes first."""
        width, height = size
        if self.size not in (None, size):
            raise PositionError(f"the board is {width}x{height}, but size is {self.size}")
        rows = (bytes(cells[row * width : (row + 1) * width]) for row in reversed(range(height)))
        error = _native.Error()
        status = slow.df_board_from_cells(
            self.board, width, height, b"".join(rows), first or 0, None, error
        )
        check(Status.INPUT if status else Status.OK, error)
        self.has_history = not any(cells)
        self.derived = len(cells) - cells.count(0)
