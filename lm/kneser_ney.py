"""Interpolated modified Kneser-Ney estimation (Chen & Goodman 1998).

Adjusted counts and pruning follow KenLM's estimator (Heafield et al. 2013). An n-gram is a row in the arrays of
its order, and points at the rows of its context and its suffix one order down, so each step is one array operation.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lm.errors import LMError
from lm.vocabulary import BEGIN_ID, Corpus

Integers = NDArray[np.integer]
Floats = NDArray[np.float64]

FALLBACK_DISCOUNTS = (0.5, 1.0, 1.5)


@dataclass(frozen=True)
class Counts:
    """The distinct n-grams of one order."""

    context: Integers  # the row of the n-gram without its last word
    suffix: Integers  # the row of the n-gram without its first word
    word: Integers  # the last word
    count: Integers
    initial: NDArray[np.bool_]  # starts a sentence


@dataclass(frozen=True)
class Level:
    """The estimates of one order. Only the rows in `kept` belong to the model."""

    context: Integers
    word: Integers
    kept: NDArray[np.bool_]
    probability: Floats
    backoff: Floats  # the weight of the lower order after this n-gram; 1 if nothing follows it


def estimate(corpus: Corpus, *, order: int = 3, prune: Sequence[int] = ()) -> list[Level]:
    """Estimate a model, lowest order first.

    An n-gram seen at most `prune[n - 1]` times is left out; the last threshold also holds for higher orders.
    Its whole mass goes to its context's back-off weight, so every distribution still sums to one.
    """
    thresholds = check_settings(order, prune)
    tables = count_ngrams(corpus, order)
    levels: list[Level] = []
    lower = np.array([1 / (len(corpus.words) - 1)])  # uniform over all words but <s>, which is never predicted
    for n, table in enumerate(tables):
        counts = table.count.copy()
        if n + 1 < order:  # a lower order counts the distinct words before an n-gram, where there can be any
            counts = np.where(table.initial, counts, np.bincount(tables[n + 1].suffix, minlength=len(counts)))
        if n == 0:
            counts[BEGIN_ID] = 0
        kept = table.count > thresholds[n] if n else np.ones(len(counts), dtype=bool)
        mass = (counts - np.array([0, *discounts(counts)])[np.minimum(counts, 3)]) * kept
        totals = np.maximum(np.bincount(table.context, counts, len(lower)), 1)
        backoff = 1 - np.bincount(table.context, mass, len(lower)) / totals
        probability = mass / totals[table.context] + backoff[table.context] * lower[table.suffix]
        if levels:
            levels[-1].backoff[:] = backoff
        levels.append(Level(table.context, table.word, kept, probability, np.ones(len(counts))))
        lower = probability
    return levels


def check_settings(order: int, prune: Sequence[int]) -> list[int]:
    """One pruning threshold for each order, or an error if the settings can't make a model."""
    if order < 1:
        raise LMError(f"order {order} is too low; use 1 or more")
    thresholds = list(prune) or [0]
    shown = " ".join(map(str, thresholds))
    if len(thresholds) > order:
        raise LMError(f"prune {shown} has more thresholds than the order, {order}; give at most one for each order")
    if thresholds[0] != 0:
        raise LMError(f"prune {shown} must start with 0; to drop rare words, raise the minimum count")
    if thresholds != sorted(thresholds):
        raise LMError(f"prune {shown} would keep n-grams without their parts; give thresholds that never fall")
    return thresholds + thresholds[-1:] * (order - len(thresholds))


def count_ngrams(corpus: Corpus, order: int) -> list[Counts]:
    """Count the n-grams of each order. None crosses the start of a sentence."""
    ids, size = corpus.ids, len(corpus.words)
    words, root = np.arange(size), np.zeros(size, dtype=np.int64)
    tables = [Counts(root, root, words, np.bincount(ids, minlength=size), words == BEGIN_ID)]
    rows = ids  # at each position, the row of the n-gram that ends there, or -1
    for _ in range(1, order):
        ends = np.flatnonzero((rows[:-1] >= 0) & (ids[1:] != BEGIN_ID)) + 1
        keys = rows[ends - 1].astype(np.int64) * size + ids[ends]
        keys, inverse, count = np.unique(keys, return_inverse=True, return_counts=True)
        context, word = np.divmod(keys, size)
        suffix = np.empty(len(keys), dtype=np.int32)
        suffix[inverse] = rows[ends]
        tables.append(Counts(context, suffix, word, count, tables[-1].initial[context]))
        rows = np.full(len(ids), -1, dtype=np.int32)
        rows[ends] = inverse
    return tables


def discounts(counts: Integers) -> tuple[float, ...]:
    """What is taken from counts of 1, 2, and 3 or more. A text too small to estimate them gets fixed ones."""
    seen = np.bincount(np.minimum(counts, 5), minlength=6).tolist()
    if not all(seen[1:5]):
        return FALLBACK_DISCOUNTS
    ratio = seen[1] / (seen[1] + 2 * seen[2])
    found = tuple(k - (k + 1) * ratio * seen[k + 1] / seen[k] for k in (1, 2, 3))
    return found if min(found) > 0 else FALLBACK_DISCOUNTS
