"""How likely an editor is to keep each word.

Two logistic models give the chance that a word stays: one for when its head stays (`under`), and one for when
its head goes or it has none (`alone`), which is the choice of the top clause. They combine down the tree.
A third (`overall`) corrects that chance by the word's neighbours and by the length that is already spent.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from pipeline.analysis.sentence import Sentence, Token
from pipeline.ops.compress.features import band, sentence_features

UNDER, ALONE, OVERALL = "under|", "alone|", "overall|"  # each model's prefix in the weights


class Salience(NamedTuple):
    """For each word, the chance that it is kept at all, and the chance if its head is."""

    kept: Mapping[Token, float]
    with_head: Mapping[Token, float]


def logistic(score: float) -> float:
    return 1 / (1 + math.exp(-max(min(score, 30.0), -30.0)))


def logit(chance: float) -> float:
    return math.log((chance + 1e-3) / (1 - chance + 1e-3))


def _chance(model: str, features: Iterable[str], weights: Mapping[str, float]) -> float:
    return logistic(sum(weights.get(model + name, 0.0) for name in features))


def down_the_tree(features: Mapping[Token, list[str]], weights: Mapping[str, float]) -> Salience:
    kept: dict[Token, float] = {}
    with_head = {token: _chance(UNDER, names, weights) for token, names in features.items()}
    for token in sorted(features, key=lambda token: sum(1 for _ in token.ancestors())):
        head = kept.get(token.parent, 0.0) if token.parent else 0.0
        kept[token] = head * with_head[token] + (1 - head) * _chance(ALONE, features[token], weights)
    return Salience({token: kept[token] for token in features}, with_head)


def overall_features(kept: Mapping[Token, float]) -> dict[Token, dict[str, float]]:
    words, chances = list(kept), list(kept.values())
    total, spent, found = sum(chances), 0.0, {}
    for at, (token, chance) in enumerate(kept.items()):
        found[token] = {
            "bias": 1.0,
            "own": logit(chance),
            "previous": logit(chances[at - 1]) if at else 0.0,
            "next": logit(chances[at + 1]) if at + 1 < len(words) else 0.0,
            "rank": sum(other > chance for other in chances) / 10,
            "total": total / 10,
            f"spent={band(spent)}": 1.0,
        }
        spent += chance
    return found


def salience(sentence: Sentence, weights: Mapping[str, float]) -> Salience:
    first = down_the_tree(sentence_features(sentence), weights)
    kept = {
        token: logistic(sum(weights.get(OVERALL + name, 0.0) * value for name, value in features.items()))
        for token, features in overall_features(first.kept).items()
    }
    return Salience(kept, first.with_head)
