"""`check` against the labels of SICK (Marelli et al. 2014) and PAWS (Zhang et al. 2019)."""

from __future__ import annotations

import argparse
import math
from pathlib import Path
from typing import NamedTuple

from eval import command
from eval.bootstrap import estimate
from eval.datasets import Data
from eval.metrics import Counts, share
from eval.pairs import SPLITS, read_paws, read_sick, sick_path
from eval.progress import track
from eval.report import Cell, Column, Line, Report, Table, render
from pipeline.app.library import Pipeline
from pipeline.app.shell import DONE, SOME_FAILED
from pipeline.app.writing import check_writable
from pipeline.result import Result, Status

_CORPORA = {"sick": "SICK", "paws": "PAWS"}
_PAWS_DEV, _PAWS_TRAIN = slice(1000), slice(1000, 5000)
_COLUMNS = (
    Column("balanced", "Balanced accuracy"),
    Column("passed", "Faithful ones passed"),
    Column("caught", "Others caught"),
    Column("count", "Of", 0),
)
_NOTE = (
    "The first sentence is the source and the second the rewrite. It should be supported if SICK's label is "
    "entailment, or PAWS's is paraphrase. PAWS's dev file is cut in two: its first 1,000 pairs are dev here, and the "
    "next 4,000 train."
)


class Claim(NamedTuple):
    source: str
    rewrite: str
    supported: bool


def read_claims(data: Data, corpus: str, split: str) -> tuple[Path, list[Claim]]:
    if corpus == "sick":
        pairs = read_sick(path := sick_path(data, split))
    else:
        pairs = read_paws(path := data.path(f"paws/{'test' if split == 'test' else 'dev'}.tsv"))
        pairs = pairs if split == "test" else pairs[_PAWS_DEV if split == "dev" else _PAWS_TRAIN]
    return path, [Claim(pair.a, pair.b, pair.label in ("entailment", "paraphrase")) for pair in pairs]


def balanced_accuracy(sums: Counts) -> float:
    return (sums[0] / sums[1] + sums[2] / sums[3]) / 2 if sums[1] and sums[3] else math.nan


def _cells(judged: list[tuple[Claim, Result]]) -> dict[str, Cell]:
    """A pair that fails counts as wrong."""
    counts = [
        (c.supported and r.supported is True, c.supported, not c.supported and r.supported is False, not c.supported)
        for c, r in judged
    ]
    return {
        "balanced": estimate(counts, balanced_accuracy),
        "passed": estimate([row[:2] for row in counts], share),
        "caught": estimate([row[2:] for row in counts], share),
        "count": len(counts),
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_split(parser, SPLITS)
    command.add_limit(parser)
    command.add_format(parser)
    command.add_system(parser)


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    corpora = {name: read_claims(data, name, args.split) for name in _CORPORA}
    if args.outputs:
        check_writable(args.outputs, "--outputs", inputs=[path for path, _ in corpora.values()])
    context = command.loader(args)()
    judged = {}
    for name, (_, claims) in corpora.items():
        pairs = (claim[:2] for claim in track(claims[: args.limit], name))
        judged[name] = list(zip(claims, Pipeline(context).pipe("check", pairs), strict=False))
    everything = [pair for pairs in judged.values() for pair in pairs]
    if args.outputs:
        records = (claim._asdict() | {"findings": result.to_dict().get("findings")} for claim, result in everything)
        command.write_records(args.outputs, records)
    lines = [Line(name, label, _cells(judged[name])) for name, label in _CORPORA.items()]
    settings = command.settings(corpora["sick"][0], args.split, None) | command.system_settings(args, context)
    print(render(Report([Table("check", "The fact check", _COLUMNS, lines)], [_NOTE], settings), args.format))
    return SOME_FAILED if any(result.status is Status.ERROR for _, result in everything) else DONE
