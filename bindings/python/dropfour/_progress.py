"""How far a long job has come."""

from __future__ import annotations

import sys
from collections.abc import Callable

Progress = bool | Callable[[int, int], object]
"""True counts on standard error. A callable is given the number done and the total."""


def reporter(progress: Progress, total: int, unit: str) -> Callable[[int], None]:
    shown = -1

    def show(done: int) -> None:
        nonlocal shown
        if callable(progress):
            progress(done, total)
        elif progress and (percent := 100 * done // total) > shown:
            shown = percent
            end = "\n" if done == total else ""
            print(f"\r{done:,} of {total:,} {unit}", end=end, file=sys.stderr, flush=True)

    return show
