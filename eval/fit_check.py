"""Fit the model of which words a source fails to bear out. The labels are of whole sentences."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from eval.checking import Claim, read_claims
from eval.datasets import Data
from eval.fit import write_weights
from eval.pairs import read_pairs, union_path
from eval.progress import track
from pipeline.analysis.novelty import Novelty
from pipeline.app.library import build_context
from pipeline.ops.check.evidence import Evidence
from pipeline.ops.check.faults import BIAS, sure_faults
from pipeline.ops.context import Context, Options
from pipeline.ops.pairs import compare_from

_LEAST_COUNT = 15
_PENALTY = 3.0
_SHARPNESS = 2.0  # of the soft maximum over a sentence's words
_LONGER = 5  # words by which a union must exceed an input to surely say more
_UNIONS = 600


class Example(NamedTuple):
    """The features of each word, and whether the sentence has any fault. Each `group` weighs the same in all."""

    words: Sequence[Mapping[str, float]]
    faulty: bool
    group: str


def train(examples: Sequence[Example]) -> dict[str, float]:
    """Logistic regression on the score of each sentence's worst word, by L-BFGS with an L2 penalty."""
    from scipy.optimize import minimize
    from sklearn.feature_extraction import DictVectorizer

    rows = [word for example in examples for word in example.words]
    counts = Counter(name for row in rows for name in row)
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform({k: v for k, v in row.items() if counts[k] >= _LEAST_COUNT} for row in rows)
    owner = np.repeat(np.arange(len(examples)), [len(example.words) for example in examples])
    labels = np.array([example.faulty for example in examples], dtype=float)
    sizes = Counter(example.group for example in examples)
    shares = np.array([len(examples) / len(sizes) / sizes[example.group] for example in examples])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        powers = np.exp(np.clip(_SHARPNESS * (table @ weights[1:] + weights[0]), -60, 60))
        totals = np.bincount(owner, powers)
        worst = np.log(totals) / _SHARPNESS
        errors = (shares * (1 / (1 + np.exp(-worst)) - labels))[owner] * powers / totals[owner]
        value = shares @ (np.logaddexp(0, worst) - labels * worst) + _PENALTY * weights[1:] @ weights[1:]
        return value, np.concatenate(([errors.sum()], table.T @ errors + 2 * _PENALTY * weights[1:]))

    weights = minimize(loss, np.zeros(table.shape[1] + 1), jac=True, method="L-BFGS-B").x
    names = [BIAS, *vectoriser.get_feature_names_out()]
    return {name: round(float(weight), 3) for name, weight in zip(names, weights, strict=True) if abs(weight) >= 0.01}


def _union_claims(data: Data) -> list[Claim]:
    """A human union supports each of its inputs, and an input doesn't support a union that is much longer."""
    claims = []
    for at, pair in enumerate(read_pairs(union_path(data, "train"))[:_UNIONS]):
        text = (pair.a, pair.b)[at % 2]
        claims.append(Claim(pair.union, text, True))
        claims += [Claim(text, pair.union, False)] * (len(pair.union.split()) >= len(text.split()) + _LONGER)
    return claims


def _example(context: Context, claim: Claim, corpus: str) -> Example | None:
    """None if a rule decides the pair, so that the model has no say."""
    source, rewrite = context.parser.parse(claim.source), context.parser.parse(claim.rewrite)
    if len(source) != 1 or len(rewrite) != 1:
        return None
    view = compare_from(context, (1, rewrite[0]), (0, source[0]), Options())
    evidence = Evidence(Novelty(view, context.weights["newness"]))
    if not evidence.words or sure_faults(evidence):
        return None
    return Example([evidence.features(x) for x in evidence.words], not claim.supported, f"{corpus} {claim.supported}")


def fit(data: Data, output: Path) -> None:
    context = build_context(offline=data.offline)
    corpora = {name: read_claims(data, name, "train")[1] for name in ("sick", "paws")} | {"union": _union_claims(data)}
    found = [_example(context, claim, name) for name, claims in corpora.items() for claim in track(claims, name)]
    write_weights(output / "check.json", train([example for example in found if example]))
