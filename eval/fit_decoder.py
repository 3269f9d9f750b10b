"""Fit the weights of `intersect` by minimum risk training (Smith & Eisner 2006) on the training pairs.

Each pair's candidates come from decoding its lattice under seeded variations of the priors. The quick judges
label them, and the weights move so that candidates which are valid, fluent and complete become the likeliest.
"""

from __future__ import annotations

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from eval.datasets import Data
from eval.fit import write_weights
from eval.judges import QUICK_ENTAILMENT_MODEL, Entailment, Fluency, Judges
from eval.metrics import recall_counts
from eval.pairs import Pair, read_pairs, union_path
from eval.panel import Question, Verdicts, ask
from eval.priors import INTERSECT
from eval.progress import track
from pipeline.app.library import Pipeline, build_context
from pipeline.decoding import decode, path_features
from pipeline.lattice.surface import realise
from pipeline.ops.context import Context

SEED = 0
_VARIATIONS, _SPREAD = 6, 0.6
_FIXED = ("shared",)  # it sets the unit
_SCALE = {"lm": 0.05, "words": 0.15, "verbatim": 0.03}  # features that add up over a sentence move less
_ANSWER, _PER_WORD, _INVALID, _DISFLUENT = 0.6, 0.15, 2.5, 2.0  # what a candidate is worth; empty is worth 0
_SHARPNESS, _PULL = 2.0, 4.0


@dataclass(frozen=True)
class Candidate:
    text: str
    features: Mapping[str, float]


def candidates(context: Context, pair: Pair, seed: int) -> list[Candidate]:
    """The best path under the priors, the best that isn't empty, and the best under each variation."""
    searches = Pipeline(context).intersect(pair.a, pair.b, decoder="beam")._trace.searches
    if len(searches) != 1:
        return []
    rng = random.Random(seed)
    varied = (
        {name: value + rng.gauss(0, _SPREAD) * _SCALE.get(name, 1.0) for name, value in INTERSECT.items()}
        for _ in range(_VARIATIONS)
    )
    found = {"": Candidate("", {"empty": 1.0})}
    for weights in (INTERSECT | {"empty": 99.0}, *(w | {"empty": -99.0} for w in (INTERSECT, *varied))):
        for path in decode(searches[0][0], weights, context.lm, decoder="beam").paths:
            candidate = Candidate(realise(path.words)[0], path_features(path, context.lm))
            if not candidate.text or candidate.text not in found:
                found[candidate.text] = candidate
    return list(found.values())


def _questions(pair: Pair, text: str) -> tuple[Question, Question, Question]:
    return Question(text, pair.a), Question(text, pair.b), Question(text)


def worth(pair: Pair, text: str, verdicts: Verdicts) -> float:
    if not text:
        return 0.0
    first, second, fluent = (verdicts[question].passed for question in _questions(pair, text))
    gain = _ANSWER + _PER_WORD * recall_counts(pair.a, pair.b, text)[0]
    loss = _INVALID * (not (first and second)) + _DISFLUENT * (not fluent)
    return -loss if loss else gain


def minimise_risk(
    lists: Sequence[Sequence[tuple[Mapping[str, float], float]]], priors: Mapping[str, float]
) -> dict[str, float]:
    """The weights near `priors` that give the highest expected worth. Each list has a pair's features and worths."""
    from scipy.optimize import minimize

    names = list(priors)
    start = np.array([priors[name] for name in names])
    scale = np.array([0.0 if name in _FIXED else _SCALE.get(name, 1.0) for name in names])
    tables = [
        (
            np.array([[features.get(name, 0.0) for name in names] for features, _ in rows]),
            np.array([w for _, w in rows]),
        )
        for rows in lists
    ]

    def risk(shift: np.ndarray) -> tuple[float, np.ndarray]:
        total, slope = _PULL * float(shift @ shift), 2 * _PULL * shift
        for features, worths in tables:
            scores = _SHARPNESS * features @ (start + scale * shift)
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            expected = float(chances @ worths)
            total -= expected
            slope = slope - _SHARPNESS * scale * ((chances * (worths - expected)) @ features)
        return total, slope

    shift = minimize(risk, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return {name: round(float(value), 3) for name, value in zip(names, start + scale * shift, strict=True)}


def fit(data: Data, output: Path) -> None:
    context = replace(build_context(offline=data.offline), weights={"intersect": INTERSECT})
    pairs = read_pairs(union_path(data, "train"))
    lists = [(pair, candidates(context, pair, SEED + at)) for at, pair in enumerate(track(pairs, "decoding"))]
    judges = Judges(Entailment(QUICK_ENTAILMENT_MODEL, offline=data.offline), Fluency(data, offline=data.offline))
    verdicts = ask(judges, [q for pair, found in lists for c in found if c.text for q in _questions(pair, c.text)])
    rows = [[(c.features, worth(pair, c.text, verdicts)) for c in found] for pair, found in lists if found]
    write_weights(output / "intersect.json", minimise_risk(rows, INTERSECT))
