"""Fit `compress` on the training lines of the Google corpus: the salience models, then the price of a word."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from eval.compression_data import kept_tokens, read_google, word_f1
from eval.datasets import Data
from eval.fit import write_weights
from eval.priors import COMPRESS
from eval.progress import track
from pipeline.analysis.sentence import Sentence, Token
from pipeline.app.library import build_context
from pipeline.ops.compress import compress
from pipeline.ops.compress.datelines import without_dateline
from pipeline.ops.compress.features import sentence_features
from pipeline.ops.compress.salience import ALONE, OVERALL, UNDER, down_the_tree, overall_features
from pipeline.ops.context import Context, Options

_PRICES = (-0.38, -0.42, -0.46, -0.5)
_HELD_OUT = 8  # one line in so many fits the overall model and the price, unseen by the other two models
_PRICE_LINES = 400
_LEAST_COUNT, _LEAST_WEIGHT = 8, 0.12
_STRENGTH = 0.1

Row = tuple[Mapping[str, float], bool]
Example = tuple[dict[Token, list[str]], set[Token]]


def fit_logistic(rows: Sequence[Row], prefix: str, *, strength: float, least_weight: float = 0.0) -> dict[str, float]:
    """L2-regularised logistic regression, fitted again without the rare features and those that weigh little."""
    from sklearn.feature_extraction import DictVectorizer
    from sklearn.linear_model import LogisticRegression

    counts = Counter(name for features, _ in rows for name in features)
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform({k: v for k, v in row.items() if counts[k] >= _LEAST_COUNT} for row, _ in rows)
    table.indices, table.indptr = table.indices.astype("int32"), table.indptr.astype("int32")
    names, labels = vectoriser.get_feature_names_out(), [label for _, label in rows]
    model = LogisticRegression(C=strength, solver="liblinear", fit_intercept=False, random_state=0)
    heavy = abs(model.fit(table, labels).coef_[0]) >= least_weight
    weights = model.fit(table[:, heavy], labels).coef_[0]
    return {prefix + name: round(float(w), 3) for name, w in zip(names[heavy], weights, strict=True)}


def _fit_tree(examples: Sequence[Example]) -> dict[str, float]:
    weights: dict[str, float] = {}
    for prefix, with_head in ((UNDER, True), (ALONE, False)):
        rows = [
            (dict.fromkeys(names, 1.0), token in kept)
            for features, kept in examples
            for token, names in features.items()
            if (token.parent in kept) is with_head
        ]
        weights |= fit_logistic(rows, prefix, strength=_STRENGTH, least_weight=_LEAST_WEIGHT)
    return weights


def fit_weights(context: Context, lines: Sequence[tuple[Sentence, str]]) -> dict[str, float]:
    """`lines` are parsed sentences with their compressions."""
    examples: list[Example] = []
    unseen = []
    for sentence, reference in lines:
        body = without_dateline(sentence, context.parser)
        if (kept := kept_tokens(body, reference)) is not None:
            if len(examples) % _HELD_OUT == 0:
                unseen.append((sentence, reference))
            examples.append((sentence_features(body), kept))
    tree = _fit_tree([example for at, example in enumerate(examples) if at % _HELD_OUT])
    rows = [
        (row, token in kept)
        for features, kept in examples[::_HELD_OUT]
        for token, row in overall_features(down_the_tree(features, tree).kept).items()
    ]
    overall = fit_logistic(rows, OVERALL, strength=1.0)

    def total_f1(price: float) -> float:
        trial = replace(context, weights={"compress": COMPRESS | {"word": price} | overall | tree})
        return sum(word_f1(compress(trial, [s], Options()).text, [gold]) for s, gold in unseen[:_PRICE_LINES])

    return COMPRESS | {"word": max(_PRICES, key=total_f1)} | overall | _fit_tree(examples)


def fit(data: Data, output: Path) -> None:
    context = build_context(offline=data.offline)
    parsed = ((context.parser.parse(item.texts[0]), item) for item in track(read_google(data, "train"), "parsing"))
    lines = [(sentences[0], item.references[0]) for sentences, item in parsed if len(sentences) == 1]
    write_weights(output / "compress.json", fit_weights(context, lines))
