"""`python -m eval align`: precision, recall and F1 of the `align` operation on the gold sets."""

from __future__ import annotations

import argparse
import json
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from eval import alignment_gold as gold
from eval import command
from eval.datasets import sha256
from eval.fit_aligner import fit
from eval.progress import track
from pipeline.analysis.aligner.model import DEFAULT_WEIGHTS
from pipeline.app.library import build_context
from pipeline.errors import OptionError
from pipeline.ops.align import align

__all__ = ["add_arguments", "fit", "run"]

SEED = 0
RESAMPLES = 1000
_MEASURES = ("precision", "recall", "f1")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_data(parser)
    parser.add_argument("--split", choices=("dev", "test"), default="dev", help="(default: dev)")
    parser.add_argument("--sets", nargs="+", choices=list(gold.FILES), default=list(gold.FILES), help="(default: all)")
    parser.add_argument("--limit", type=int, metavar="N", help="use only the first N pairs of each set")
    parser.add_argument("--parser", metavar="NAME", help="a spaCy model, or stanza (default: en_core_web_md)")
    parser.add_argument("--format", choices=("text", "json"), default="text", help="(default: text)")


def run(args: argparse.Namespace) -> int:
    if args.limit is not None and args.limit < 1:
        raise OptionError(f"--limit is {args.limit}; give 1 or more")
    data = command.data(args)
    sets = {name: gold.load(data, name, args.split)[: args.limit] for name in args.sets}
    context = build_context(args.parser, offline=args.offline)
    rows = []
    for name, pairs in sets.items():
        ours = [align(context, pair.a, pair.b, pretokenized=True).links or () for pair in track(pairs, name)]
        for system, found in (("exact matches", [exact_matches(pair.a, pair.b) for pair in pairs]), ("sentalg", ours)):
            tallies = [gold.tally(links, pair.sure) for links, pair in zip(found, pairs, strict=True)]
            rows.append({"set": name, "pairs": len(pairs), "system": system, **summarise(tallies)})
    signature = (
        f"split:{args.split}|links:sure|parser:{context.parser.name}|weights:{sha256(DEFAULT_WEIGHTS)[:8]}"
        f"|bootstrap:{RESAMPLES},seed={SEED}"
    )
    if args.format == "json":
        print(json.dumps({"signature": signature, "rows": rows}, indent=2))
    else:
        print(table(rows), signature, sep="\n")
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
