"""The one objective that both decoders maximise: weighted arc features plus the weighted language model."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple, Protocol

from pipeline.errors import OptionError
from pipeline.lattice.graph import Lattice, Path

LM = "lm"
SCALE = 10**9
"""Scores are whole numbers of 1/SCALE, so that a tie is a tie in whatever order the terms were added."""

Tokens = tuple[str, ...]


class LanguageModel(Protocol):
    """What the decoders use of `lm.scorer.Scorer`. States are hashable and scores are log10 probabilities."""

    def begin(self) -> Any: ...
    def advance(self, state: Any, token: str, /) -> tuple[float, Any]: ...
    def finish(self, state: Any, /) -> float: ...


class Candidate(NamedTuple):
    """A path or the start of one. Candidates sort best first, and tied ones by their arc indices."""

    cost: int
    """The score, negated."""
    arcs: tuple[int, ...]
    tokens: Tokens


def path_features(path: Path, lm: LanguageModel | None) -> dict[str, float]:
    """The feature totals of a path, with its log10 probability as "lm". Their weighted sum is its score."""
    totals: dict[str, float] = {}
    for arc in path.arcs:
        for name, value in arc.features.items():
            totals[name] = totals.get(name, 0.0) + value
    if lm is not None:
        state, total = lm.begin(), 0.0
        for token in path.tokens:
            score, state = lm.advance(state, token)
            total += score
        totals[LM] = totals.get(LM, 0.0) + total + lm.finish(state)
    return totals


class Objective:
    """The scores of one lattice's arcs in context. A context is a numbered LM state; 0 begins the sentence."""

    def __init__(self, lattice: Lattice, weights: Mapping[str, float], lm: LanguageModel | None) -> None:
        self.lattice = lattice
        self.tokens = [arc.tokens if arc.words else () for arc in lattice.arcs]
        self._weight = weights.get(LM, 0.0)
        if not math.isfinite(self._weight):
            raise OptionError(f'The weight "lm" is {self._weight}; give a finite number.')
        if self._weight and lm is None:
            raise OptionError('There is a weight "lm" but no language model; pass one or remove the weight.')
        self.gains = [_gain(arc.features, weights) if arc.features else 0 for arc in lattice.arcs]
        """What each arc scores in any context."""
        self._lm = lm if self._weight else None
        self._states = [self._lm.begin() if self._lm is not None else None]
        self._contexts = {self._states[0]: 0}
        self._words: dict[tuple[int, str], tuple[int, int]] = {}

    def step(self, context: int, arc: int) -> tuple[int, int]:
        """What `arc` scores in `context`, and the context after it."""
        total = self.gains[arc]
        if self._lm is not None:
            for token in self.tokens[arc]:
                known = self._words.get((context, token))
                if known is None:
                    score, state = self._lm.advance(self._states[context], token)
                    after = self._contexts.setdefault(state, len(self._states))
                    if after == len(self._states):
                        self._states.append(state)
                    known = self._words[context, token] = (self._scaled(score), after)
                total += known[0]
                context = known[1]
        return total, context

    def finish(self, context: int) -> int:
        """What ending the sentence scores."""
        return 0 if self._lm is None else self._scaled(self._lm.finish(self._states[context]))

    def candidate(self, arcs: Iterable[int]) -> Candidate:
        """Score a whole path."""
        indices = tuple(arcs)
        total = context = 0
        for arc in indices:
            gain, context = self.step(context, arc)
            total += gain
        tokens = tuple(token for arc in indices for token in self.tokens[arc])
        return Candidate(-total - self.finish(context), indices, tokens)

    def path(self, candidate: Candidate) -> Path:
        return Path(tuple(self.lattice.arcs[arc] for arc in candidate.arcs), -candidate.cost / SCALE)

    def _scaled(self, log10: float) -> int:
        # An ARPA file writes probability zero as -99, but some tools write -inf.
        return round(self._weight * (-99.0 if log10 == -math.inf else log10) * SCALE)


def _gain(features: Mapping[str, float], weights: Mapping[str, float]) -> int:
    total = 0
    for name, value in features.items():
        if weight := weights.get(name):
            try:
                total += round(weight * value * SCALE)
            except (OverflowError, ValueError):
                raise OptionError(f"Feature {name!r} is {value} with weight {weight}; both must be finite.") from None
    return total
