"""How much work a decoder may do."""

from __future__ import annotations

import time
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Effort:
    """Limits on counted work, so that a result doesn't depend on the speed of the machine."""

    width: int = 32
    """Hypotheses that the beam keeps in each stack."""
    edges: int = 250_000
    """Edges of the relaxation. With 0, the ILP decoder goes straight to the solver."""
    places: int = 12_000
    """Places within cycles in the relaxation: enough for ten phrases in any order. Past that a solver is quicker."""
    steps: int = 60_000
    """Hypotheses of one best-first search, or of the beam's search for any valid path."""
    variables: int = 30_000
    """Segment variables in a model. A larger model goes to a solver only under a time limit."""
    nodes: int = 2_000
    """Branch-and-bound nodes of one solver call. A time limit takes the place of this one."""
    wordings: int = 16
    """Token sequences examined for each text asked for."""


class Deadline:
    """The end of a `time_limit`. Without one, it never passes and the clock is never read."""

    def __init__(self, seconds: float | None = None) -> None:
        self._end = None if seconds is None else time.monotonic() + seconds

    def left(self) -> float | None:
        return None if self._end is None else max(self._end - time.monotonic(), 0.0)

    def passed(self) -> bool:
        return self._end is not None and time.monotonic() >= self._end
