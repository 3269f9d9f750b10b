"""`python -m eval align`: precision, recall and F1 of the `align` operation on the gold sets."""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from eval import alignment_gold as gold
from eval.datasets import Data
from eval.fit_aligner import fit
from eval.progress import track
from pipeline.errors import OptionError

__all__ = ["add_arguments", "fit", "run"]

SEED = 0
RESAMPLES = 1000
_MEASURES = ("precision", "recall", "f1")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sets", nargs="+", choices=list(gold.FILES), default=list(gold.FILES), help="gold sets")
    parser.add_argument("--first", type=int, metavar="N", help="score only the first N pairs of each set")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    from pipeline.app.library import build_context
    from pipeline.ops.align import align

    if args.first is not None and args.first < 1:
        raise OptionError(f"--first is {args.first}; give 1 or more")
    data = args.data if isinstance(args.data, Data) else Data(args.data and Path(args.data))
    sets = {name: gold.load(data, name, args.split)[: args.first] for name in args.sets}
    context = build_context(parser=getattr(args, "parser", None), offline=getattr(args, "offline", False))
    rows = []
    for name, pairs in sets.items():
        ours = [align(context, pair.a, pair.b, pretokenized=True).links or () for pair in track(pairs, name)]
        for system, found in (("exact matches", [exact_matches(pair.a, pair.b) for pair in pairs]), ("sentalg", ours)):
            tallies = [gold.tally(links, pair.sure) for links, pair in zip(found, pairs, strict=True)]
            rows.append({"set": name, "pairs": len(pairs), "system": system, **summarise(tallies)})
    signature = f"split:{args.split}|links:sure|parser:{context.parser.name}|resamples:{RESAMPLES}|seed:{SEED}"
    print(json.dumps({"signature": signature, "rows": rows}, indent=2) if args.json else f"{table(rows)}\n{signature}")
    return 0


def exact_matches(a: str, b: str) -> list[tuple[int, int]]:
    """The baseline: the nth occurrence of a word goes with its nth occurrence in the other sentence."""
    places = defaultdict(list)
    for j, word in enumerate(b.lower().split()):
        places[word].append(j)
    return [(i, places[word].pop(0)) for i, word in enumerate(a.lower().split()) if places[word]]


def summarise(tallies: Sequence[tuple[int, int, int]]) -> dict[str, dict[str, float]]:
    """Each measure over all links, with a 95% interval from resampling the sentence pairs."""
    counts = np.array(tallies)
    draws = np.random.default_rng(SEED).integers(len(counts), size=(RESAMPLES, len(counts)))
    lows, highs = np.percentile(gold.scores(counts[draws].sum(1)), [2.5, 97.5], axis=0)
    return {
        measure: {"value": float(value), "low": float(low), "high": float(high)}
        for measure, value, low, high in zip(_MEASURES, gold.scores(counts.sum(0)), lows, highs, strict=True)
    }


def table(rows: Sequence[dict]) -> str:
    lines = [f"{'set':<10} {'pairs':>5}  {'system':<13}  {'precision':<20}  {'recall':<20}  F1"]
    for row in rows:
        cells = ("{value:.3f} [{low:.3f}, {high:.3f}]".format(**row[measure]) for measure in _MEASURES)
        lines.append(f"{row['set']:<10} {row['pairs']:>5}  {row['system']:<13}  {'  '.join(cells)}")
    return "\n".join(lines)
