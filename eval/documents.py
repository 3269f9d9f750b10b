"""Sentence matching, on articles put together from sentence-union pairs with unrelated sentences mixed in."""

from __future__ import annotations

import argparse
import itertools
import random
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from eval import command
from eval.asset import read_asset
from eval.bootstrap import estimate
from eval.metrics import Counts, share
from eval.pairs import SPLITS, Pair, read_pairs, union_path
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from pipeline.analysis.matching import match
from pipeline.app.library import Pipeline
from pipeline.ops.context import Context

_PAIRS, _UNRELATED = 12, 12  # in each article
_UNITED = 4  # one pair in so many has its union in the first article, and both its sentences in the second
_TIMED_WORDS, _TIMED_SHARED = 2000, 40
_NOTE = (
    f"Each article has {_PAIRS} sentences of pairs and {_UNRELATED} from ASSET, shuffled. In one pair of {_UNITED}, a "
    "human union stands against both its sentences. Two pairs on one story count as unrelated, which lowers precision. "
    f"The timed articles have {_TIMED_WORDS} words each, and share {_TIMED_SHARED} pairs."
)


class Articles(NamedTuple):
    """Each text with the number of its pair, or None if it is unrelated."""

    first: list[tuple[str, int | None]]
    second: list[tuple[str, int | None]]


def put_together(pairs: Sequence[Pair], unrelated: Iterator[str], rng: random.Random, *, words: int = 0) -> Articles:
    """With `words`, each article is filled to that length."""
    articles = Articles([], [])
    for number, pair in enumerate(pairs):
        united = pair.union and number % _UNITED == 0
        articles.first.append((pair.union if united else pair.a, number))
        articles.second.extend((text, number) for text in ((pair.a, pair.b) if united else (pair.b,)))
    for article in articles:
        article += [(text, None) for text in itertools.islice(unrelated, 0 if words else _UNRELATED)]
        while sum(len(text.split()) for text, _ in article) < words:
            article.append((next(unrelated), None))
        rng.shuffle(article)
    return articles


def _counts(context: Context, articles: Articles) -> dict[str, Counts]:
    first, second = ([(context.parser.parse(text)[0], number) for text, number in article] for article in articles)
    matches = match([sentence for sentence, _ in first], [sentence for sentence, _ in second])
    found = {(i, j) for i, places in enumerate(matches) for j in places}
    right = {(i, j) for i, (_, a) in enumerate(first) for j, (_, b) in enumerate(second) if a == b and a is not None}
    several = {(i, j) for i, j in right if sum(i == other for other, _ in right) > 1}
    return {
        "precision": (len(found & right), len(found)),
        "recall": (len(found & right), len(right)),
        "several": (len(found & several), len(several)),
        "compared": (len(found), len(first) * len(second)),
    }


def _seconds(p: Pipeline, articles: Articles) -> Iterator[Line]:
    texts = ["\n\n".join(text for text, _ in article) for article in articles]
    for op in ("intersect", "diff", "fuse"):
        start = time.perf_counter()
        result = getattr(p, op)(*texts)
        yield Line(op, op, {"seconds": time.perf_counter() - start, "words": len(result.text.split())})


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_split(parser, SPLITS)
    command.add_format(parser)
    command.add_models(parser)


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    source = union_path(data, args.split)
    rng = random.Random(0)
    pairs = read_pairs(source)
    rng.shuffle(pairs)
    unrelated = itertools.cycle(item.texts[0] for item in read_asset(data, "dev")[1])
    context = command.loader(args)()
    groups = [put_together(pairs[at : at + _PAIRS], unrelated, rng) for at in range(0, len(pairs), _PAIRS)]
    counts = [_counts(context, articles) for articles in track(groups, "matching")]
    headings = {
        "precision": "Precision",
        "recall": "Recall",
        "several": "Recall of one to several",
        "compared": "Share of all pairs compared",
    }
    cells = {key: estimate([found[key] for found in counts], share) for key in headings}
    columns = [Column(*heading) for heading in headings.items()]
    timed = _seconds(Pipeline(context), put_together(pairs[:_TIMED_SHARED], unrelated, rng, words=_TIMED_WORDS))
    tables = [
        Table("matching", "Sentence matching", columns, [Line("sentalg", "sentalg", cells)]),
        Table("time", "Two articles", [Column("seconds", "Seconds", 1), Column("words", "Words out", 0)], list(timed)),
    ]
    settings = command.settings(source, args.split, None) | command.system_settings(args, context)
    print(render(Report(tables, [_NOTE], settings), args.format))
    return 0
