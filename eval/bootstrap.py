"""Confidence intervals and paired significance by resampling pairs (Efron 1979; Koehn 2004)."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from eval.metrics import Counts

RESAMPLES = 1000
SEED = 0
SIGNIFICANT_BELOW = 0.05


@dataclass(frozen=True)
class Estimate:
    """A value with its 95% interval. `p` is for its difference from a reference system, if it has one."""

    value: float
    low: float
    high: float
    p: float | None = None


def _scores(counts: Sequence[Counts], measure: Callable[[Counts], float]) -> tuple[float, np.ndarray]:
    """The score, and that of each resample. The draws depend on the number of pairs alone, so systems share them."""
    table = np.asarray(counts, dtype=float)
    rng = np.random.default_rng(SEED)
    draws = (rng.integers(len(table), size=len(table)) for _ in range(RESAMPLES))
    resampled = [measure(table[draw].sum(axis=0).tolist()) for draw in draws]
    return measure(table.sum(axis=0).tolist()), np.array(resampled)


def estimate(
    counts: Sequence[Counts], measure: Callable[[Counts], float], *, against: Sequence[Counts] | None = None
) -> Estimate | None:
    """`measure` of the summed `counts`, or None where it is undefined.

    `against` has another system's counts on the same pairs. The test is two-sided: `p` is how often a resample's
    difference lies as far from the observed difference as that lies from zero.
    """
    if not counts:
        return None
    value, resampled = _scores(counts, measure)
    if math.isnan(value):
        return None
    low, high = np.nanpercentile(resampled, [2.5, 97.5])
    p = None
    if against:
        other, other_resampled = _scores(against, measure)
        if not math.isnan(other):
            differences = resampled - other_resampled
            differences = differences[~np.isnan(differences)]
            extreme = np.abs(differences - (value - other)) >= abs(value - other) - 1e-12
            p = (1 + int(extreme.sum())) / (1 + len(differences))
    return Estimate(value, float(low), float(high), p)
