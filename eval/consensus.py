"""Consensus on PyrFus (Thadani & McKeown 2013; Brook Weiss et al. 2021), and the fit of its weights."""

from __future__ import annotations

import argparse
import itertools
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from eval import metrics, rewrites
from eval.datasets import Data
from eval.fit import write_weights
from eval.pairs import read_table
from eval.panel import Question
from eval.priors import CONSENSUS
from eval.progress import track
from eval.report import Column
from eval.rewrites import FLUENT, NOT_EMPTY, Counted, Item, Judged, Task, add_arguments
from pipeline.app.library import Pipeline, build_context
from pipeline.decoding import decode
from pipeline.lattice.surface import realise

__all__ = ["add_arguments", "fit", "run"]

_FILES = {"train": "train", "dev": "val", "test": "test"}
_FIT_ITEMS, _ROUNDS = 600, 2
_STEPS = {"source": 0.05, "minority": 0.15, "content": 0.15, "words": 0.1}


def _rouge(item: Item, text: str) -> metrics.Counts:
    return metrics.rouge_2(text, item.references[0]), 1


_MEASURES = (
    Counted(Column("rouge2", "ROUGE-2 F"), _rouge),
    NOT_EMPTY,
    Judged(Column("entailed", "Entailed"), lambda item, text: [Question(text, " ".join(item.texts))]),
    FLUENT,
    Counted(Column("words", "Words", 1), lambda item, text: (len(text.split()), 1)),
)
_BASELINES = {"shortest input": lambda item: min(item.texts, key=lambda text: len(text.split()))}


def task(data: Data, split: str) -> Task:
    source = data.path(f"pyrfus/fusion_{_FILES[split]}.csv")
    groups: dict[tuple[str, str], list[str]] = {}
    for _, row in read_table(source, ("absscuid", "sculabel", "text")):
        groups.setdefault((row["absscuid"], row["sculabel"]), []).append(row["text"])
    items = [Item(tuple(texts), (label,)) for (_, label), texts in groups.items() if len(texts) > 1]
    return Task("fuse", "Consensus", source, items, _MEASURES, _BASELINES, lambda item: {"mode": "consensus"})


def run(args: argparse.Namespace) -> int:
    return rewrites.run(args, task)


def fit(data: Data, output: Path) -> None:
    """Coordinate ascent on the weights that set the length, over clusters spread evenly through the training split."""
    context = build_context(offline=data.offline)
    p = Pipeline(replace(context, weights={**context.weights, "consensus": CONSENSUS}))
    items = task(data, "train").items
    lattices = [
        (item, lattice)
        for item in track(items[:: max(1, len(items) // _FIT_ITEMS)], "aligning")
        for lattice, _ in p.fuse(*item.texts, mode="consensus")._trace.searches
    ]

    def total(weights: Mapping[str, float]) -> float:
        best = ((item, decode(lattice, weights, context.lm).paths[0]) for item, lattice in lattices)
        return sum(_rouge(item, realise(path.words)[0])[0] for item, path in best)

    weights, score = CONSENSUS, total(CONSENSUS)
    for name, sign in track(list(itertools.product(_STEPS, (1, -1))) * _ROUNDS, "fitting"):
        trial = weights | {name: round(weights[name] + sign * _STEPS[name], 3)}
        if (found := total(trial)) > score:
            weights, score = trial, found
    write_weights(output / "consensus.json", weights)
