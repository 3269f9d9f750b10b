"""Simplification against the ten references of ASSET."""

from __future__ import annotations

import argparse

from eval import rewrites
from eval.asset import read_asset
from eval.datasets import Data
from eval.judges import split_sentences
from eval.metrics import bleu, bleu_counts, words
from eval.panel import Question
from eval.report import Column
from eval.rewrites import FLUENT, Counted, Item, Judged, Task
from eval.sari import sari, sari_counts
from pipeline.app.options import LEVEL
from pipeline.ops.simplify.grade import reading_grade

_MEASURES = (
    Counted(Column("sari", "SARI", 1), lambda item, text: sari_counts(item.texts[0], text, item.references), sari),
    Counted(Column("bleu", "BLEU"), lambda item, text: bleu_counts(text, *item.references), bleu),
    Counted(Column("grade", "Grade", 1), lambda item, text: (reading_grade(text, len(split_sentences(text)) or 1), 1)),
    Counted(Column("changed", "Changed"), lambda item, text: (words(text) != words(item.texts[0]), 1)),
    Judged(Column("entailed", "Entailed"), lambda item, text: [Question(text, item.texts[0])]),
    FLUENT,
)


def _truncated(item: Item) -> str:
    whole = item.texts[0].split()
    return " ".join(whole[: max(1, len(whole) * 4 // 5)])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rewrites.add_arguments(parser)
    parser.add_argument(LEVEL.flag, choices=LEVEL.choices, default=LEVEL.default, help=LEVEL.help)


def run(args: argparse.Namespace) -> int:
    def task(data: Data, split: str) -> Task:
        baselines = {"copying": lambda item: item.texts[0], "first 80% of the words": _truncated}
        title = f"Simplification at the {args.level} level"
        return Task("simplify", title, *read_asset(data, split), _MEASURES, baselines, lambda _: {"level": args.level})

    return rewrites.run(args, task)
