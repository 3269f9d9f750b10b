"""Fit the precedence model on the treebank's training part."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from eval.datasets import Data
from eval.fit import write_weights
from eval.treebank import treebank_path
from pipeline.analysis.parsers.conllu_adapter import read_trees
from pipeline.analysis.parsers.tree import rows_of
from pipeline.analysis.precedence import BEFORE, NEXT, Family, Member, family, features, member
from pipeline.analysis.sentence import Sentence

_Examples = Counter[tuple[Member, Member, Family, bool]]

_LEAST_COUNT, _LEAST_WEIGHT = 6, 0.3
_STRENGTH = 0.25


def _logistic(examples: _Examples, prefix: str) -> dict[str, float]:
    """Fitted twice: the second time without the features that got little weight."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.linear_model import LogisticRegression

    vectoriser = CountVectorizer(analyzer=lambda example: features(*example[:3]), min_df=_LEAST_COUNT)
    table, names = vectoriser.fit_transform(examples).astype(float), vectoriser.get_feature_names_out()
    labels, counts = [example[3] for example in examples], list(examples.values())
    model = LogisticRegression(C=_STRENGTH, fit_intercept=False, max_iter=200, tol=1e-5)
    strong = abs(model.fit(table, labels, counts).coef_[0]) >= _LEAST_WEIGHT
    weights = model.fit(table[:, strong], labels, counts).coef_[0]
    return {prefix + name: round(float(weight), 2) for name, weight in zip(names[strong], weights, strict=True)}


def train(sentences: Iterable[Sentence]) -> dict[str, float]:
    """Each two members of a family are an example in both directions, so head to child and child to head."""
    before: _Examples = Counter()
    neighbours: _Examples = Counter()
    for head in (word for sentence in sentences for word in sentence if word.children):
        kin = family(head)
        members = [member(word, head) for word in sorted((head, *head.children), key=lambda word: word.index)]
        for (i, a), (j, b) in itertools.combinations(enumerate(members), 2):
            before.update([(a, b, kin, True), (b, a, kin, False)])
            neighbours[a, b, kin, j == i + 1] += len(members) > 2
    return _logistic(before, BEFORE) | _logistic(+neighbours, NEXT)


def fit(data: Data, output: Path) -> None:
    trees = read_trees(treebank_path(data, "train"))
    write_weights(output / "precedence.json", train(Sentence(text, rows_of(text, tree)) for text, tree in trees))
