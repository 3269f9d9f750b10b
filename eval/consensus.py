"""Consensus on PyrFus (Thadani & McKeown 2013; Brook Weiss et al. 2021), and the fit of its weights."""

from __future__ import annotations

import argparse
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
from eval.risk import best_paths, minimise_risk, variations
from pipeline.app.library import Pipeline, build_context

__all__ = ["add_arguments", "fit", "run"]

_FILES = {"train": "train", "dev": "val", "test": "test"}
_FIT_ITEMS, _VARIATIONS, _SPREAD, _PULL = 1000, 16, 0.8, 1.0
_SCALES = dict.fromkeys(("minority", "content", "salience", "support", "reluctance"), 0.4)
_SCALES |= {
    "source": 0.1,
    "words": 0.2,
}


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
    """Minimum risk training for ROUGE-2, over clusters spread evenly through the training split."""
    context = build_context(offline=data.offline)
    p = Pipeline(replace(context, weights={**context.weights, "consensus": CONSENSUS}))
    items = task(data, "train").items
    lists = []
    for seed, item in enumerate(track(items[:: max(1, len(items) // _FIT_ITEMS)], "decoding")):
        for lattice, _ in p.fuse(*item.texts, mode="consensus", decoder="beam")._trace.searches:
            settings = [CONSENSUS, *variations(CONSENSUS, _SCALES, spread=_SPREAD, count=_VARIATIONS, seed=seed)]
            found = best_paths(lattice, settings, context.lm)
            lists.append([(candidate.features, _rouge(item, candidate.text)[0]) for candidate in found])
    fixed = _SCALES | {"support": 0.0, "lone": 0.0}  # one sets the unit; ROUGE would keep a name that one input has
    write_weights(output / "consensus.json", minimise_risk(lists, CONSENSUS, fixed, pull=_PULL))
