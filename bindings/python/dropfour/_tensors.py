"""Unpacks planes of 0 and 1 into one pair for each cell, the top row first."""

from __future__ import annotations

from typing import Any, Literal, get_args

from ._errors import PositionError

Layout = Literal["openspiel", "openspiel-egocentric"]
Pairs = list[tuple[Any, ...]]

ASSUMED_LAYOUT = (
    "both planes hold as many discs, so the first was taken for the side to move's, as in "
    'OpenSpiel\'s default tensor. Say Board(tensor, layout="openspiel"), or '
    '"openspiel-egocentric" for egocentric_obs_tensor and older releases, where it is the '
    "opponent's"
)


def check_layout(layout: object) -> None:
    if layout is not None and layout not in get_args(Layout):
        raise ValueError(f"layout is one of {get_args(Layout)}, not {layout!r}")


def flatten(values: list[Any]) -> list[Any]:
    while values and isinstance(values[0], list):
        values = [item for inner in values for item in inner]
    return values


def planes_last(flat: list[Any]) -> Pairs:
    return list(zip(flat[::2], flat[1::2], strict=True))


def planes_first(flat: list[Any]) -> Pairs:
    return list(zip(flat[: len(flat) // 2], flat[len(flat) // 2 :], strict=True))


def open_spiel(flat: list[Any], width: int) -> Pairs:
    """Its rows run from the bottom, and its third plane marks the empty cells."""
    cells = len(flat) // 3
    pairs = planes_first(flat[: 2 * cells])
    if any(empty != (pair == (0, 0)) for pair, empty in zip(pairs, flat[2 * cells :], strict=True)):
        raise PositionError(
            "three planes are read as OpenSpiel's, but the third does not mark the empty cells; "
            "give only the two planes of discs"
        )
    return flatten([pairs[start : start + width] for start in reversed(range(0, cells, width))])
