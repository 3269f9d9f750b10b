"""Union against the human unions of the sentence-union corpus (Hirsch et al. 2023)."""

from __future__ import annotations

import argparse

from eval import metrics, rewrites
from eval.datasets import Data
from eval.pairs import read_pairs, union_path
from eval.panel import Question
from eval.report import Column
from eval.rewrites import FLUENT, Counted, Item, Judged, Task, add_arguments

__all__ = ["add_arguments", "run"]

_MEASURES = (
    Judged(Column("complete", "Entails both"), lambda item, text: [Question(given, text) for given in item.texts]),
    Judged(Column("entailed", "Entailed"), lambda item, text: [Question(text, " ".join(item.texts))]),
    FLUENT,
    Counted(Column("length", "Length"), lambda item, text: (len(text.split()), len(item.references[0].split()))),
    Counted(Column("bleu", "BLEU"), lambda item, text: metrics.bleu_counts(text, item.references[0]), metrics.bleu),
)
_BASELINES = {
    "longer input": lambda item: max(item.texts, key=len),
    "inputs joined": lambda item: " ".join(item.texts),
    "human union": lambda item: item.references[0],
}


def task(data: Data, split: str) -> Task:
    source = union_path(data, split)
    items = [Item((pair.a, pair.b), (pair.union,)) for pair in read_pairs(source)]
    return Task("fuse", "Union of A and B", source, items, _MEASURES, _BASELINES)


def run(args: argparse.Namespace) -> int:
    return rewrites.run(args, task)
