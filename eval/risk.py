"""Minimum risk training (Smith & Eisner 2006) over candidates from a lattice."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from lm.scorer import Scorer
from pipeline.decoding import decode, path_features
from pipeline.lattice.graph import Lattice
from pipeline.lattice.surface import realise

Weights = Mapping[str, float]

_SHARPNESS = 2.0


@dataclass(frozen=True)
class Candidate:
    text: str
    features: Mapping[str, float]


def variations(priors: Weights, scales: Weights, *, spread: float, count: int, seed: int) -> Iterator[dict[str, float]]:
    """The priors with seeded noise. `scales` are below 1 for features that add up over a sentence."""
    rng = random.Random(seed)
    for _ in range(count):
        yield {name: value + rng.gauss(0, spread) * scales.get(name, 1.0) for name, value in priors.items()}


def best_paths(lattice: Lattice, settings: Iterable[Weights], lm: Scorer) -> list[Candidate]:
    """The best path under each setting, one for each text."""
    found: dict[str, Candidate] = {}
    for weights in settings:
        for path in decode(lattice, weights, lm, decoder="beam").paths:
            text = realise(path.words)[0]
            found.setdefault(text, Candidate(text, path_features(path, lm)))
    return list(found.values())


def minimise_risk(
    lists: Sequence[Sequence[tuple[Mapping[str, float], float]]], priors: Weights, scales: Weights, *, pull: float
) -> dict[str, float]:
    """The weights near `priors` that give the highest expected worth. Each list has an item's features and worths.

    A weight with the scale 0 is fixed. No measure sees every error, so no doubt may lose more than half of its cost.
    """
    from scipy.optimize import minimize

    names = list(priors)
    start = np.array([priors[name] for name in names])
    scale = np.array([scales.get(name, 1.0) for name in names])
    tables = [
        (
            np.array([[features.get(name, 0.0) for name in names] for features, _ in rows]),
            np.array([w for _, w in rows]),
        )
        for rows in lists
    ]

    def risk(shift: np.ndarray) -> tuple[float, np.ndarray]:
        total, slope = pull * float(shift @ shift), 2 * pull * shift
        for features, worths in tables:
            scores = _SHARPNESS * features @ (start + scale * shift)
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            expected = float(chances @ worths)
            total -= expected
            slope = slope - _SHARPNESS * scale * ((chances * (worths - expected)) @ features)
        return total, slope

    bounds = [(None, -priors[name] / 2 if name.startswith("doubt:") else None) for name in names]
    shift = minimize(risk, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds).x
    return {name: round(float(value), 3) for name, value in zip(names, start + scale * shift, strict=True)}
