"""Lines of print, with their places."""

from __future__ import annotations

from typing import NamedTuple


class Line(NamedTuple):
    """Measured from the top left corner, in any unit. `size` is that of the type."""

    text: str
    left: float
    right: float
    baseline: float
    size: float


class Page(NamedTuple):
    """The lines are in reading order. If the page is `scanned`, their sizes are rough."""

    lines: list[Line]
    height: float
    scanned: bool = False
