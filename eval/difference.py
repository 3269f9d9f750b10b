"""The difference of a human union and its input B, which should follow from the union and not from B."""

from __future__ import annotations

import argparse

from eval import metrics, rewrites
from eval.datasets import Data
from eval.pairs import read_pairs, union_path
from eval.panel import Question
from eval.report import Column
from eval.rewrites import FLUENT, NOT_EMPTY, Counted, Item, Judged, Task, add_arguments

__all__ = ["add_arguments", "run"]


def _repeated(item: Item, text: str) -> metrics.Counts:
    """Of the content-word stems that both inputs have, how many the output says again."""
    return metrics.recall_counts(item.texts[0], item.texts[1], text)


def _unshared_words(item: Item) -> str:
    found = set(metrics.words(item.texts[1]))
    return " ".join(word for word in item.texts[0].split() if not found.issuperset(metrics.words(word)))


_MEASURES = (
    NOT_EMPTY,
    Judged(Column("entailed", "Union entails"), lambda item, text: [Question(text, item.texts[0])]),
    Judged(Column("new", "B doesn't"), lambda item, text: [Question(text, item.texts[1])], wanted=False),
    FLUENT,
    Counted(Column("repeated", "Shared words repeated"), _repeated),
)
_BASELINES = {"the union itself": lambda item: item.texts[0], "unshared words": _unshared_words}


def task(data: Data, split: str) -> Task:
    source = union_path(data, split)
    items = [Item((pair.union, pair.b)) for pair in read_pairs(source) if pair.union]
    return Task("diff", "A human union, less its input B", source, items, _MEASURES, _BASELINES)


def run(args: argparse.Namespace) -> int:
    return rewrites.run(args, task)
