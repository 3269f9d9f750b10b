"""What the evaluation commands share: flags, the things that flags choose, and the signature."""

from __future__ import annotations

import argparse
import hashlib
import json
from collections.abc import Iterable, Mapping
from functools import cache, partial
from pathlib import Path

from eval import bootstrap
from eval.datasets import Data, sha256
from eval.judges import ENTAILMENT_MODEL, QUICK_ENTAILMENT_MODEL, Entailment, Fluency, Judges
from eval.pairs import SPLITS
from eval.panel import Panel
from eval.report import FORMATS
from eval.systems import Load
from pipeline.app.library import DATA, build_context
from pipeline.app.shell import version
from pipeline.ops.context import Context

QUICK_PAIRS = 40


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 1 or more")
    return int(text)


def add_data(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", type=Path, metavar="DIR", help="the data sets (default: download and verify them)")
    parser.add_argument("--offline", action="store_true", help="never download anything")


def add_split(parser: argparse.ArgumentParser, splits: tuple[str, ...]) -> None:
    parser.add_argument("--split", choices=splits, default="dev", help="(default: dev)")


def add_parser(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--parser", metavar="NAME", help="a spaCy model, or stanza (default: en_core_web_md)")


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=FORMATS, default="text", help="(default: text)")


def add_limit(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--limit", type=positive, metavar="N", help="use only the first N items")


def add_judging(parser: argparse.ArgumentParser) -> None:
    add_split(parser, SPLITS)
    add_limit(parser)
    parser.add_argument("--quick", action="store_true", help=f"{QUICK_PAIRS} pairs, and smaller judges")
    parser.add_argument("--judge", metavar="MODEL", help=f"the entailment judge (default: {ENTAILMENT_MODEL})")
    add_format(parser)


def add_models(parser: argparse.ArgumentParser) -> None:
    add_parser(parser)
    parser.add_argument("--lm", type=Path, metavar="FILE", help="your own ARPA or KenLM binary language model")
    parser.add_argument("--solver", metavar="NAME", help="the ILP solver (default: ortools)")


def add_system(parser: argparse.ArgumentParser) -> None:
    add_models(parser)
    parser.add_argument("--outputs", type=Path, metavar="FILE", help="write every output and its judgements as JSONL")


def data(args: argparse.Namespace) -> Data:
    return Data(args.data, offline=args.offline)


def limit(args: argparse.Namespace) -> int | None:
    return args.limit or (QUICK_PAIRS if args.quick else None)


def loader(args: argparse.Namespace) -> Load:
    return cache(partial(build_context, args.parser, args.lm, args.solver, args.offline))


def judges(args: argparse.Namespace, data: Data, *, fluency: bool = True) -> Judges:
    model = args.judge or (QUICK_ENTAILMENT_MODEL if args.quick else ENTAILMENT_MODEL)
    grammar = Fluency(data, quick=args.quick, offline=args.offline) if fluency else None
    return Judges(Entailment(model, offline=args.offline), grammar)


def settings(path: Path, split: str, panel: Panel | None) -> dict[str, object]:
    return {
        "sentalg": version(),
        "data": f"{path.parent.name}/{path.name}@{sha256(path)[:8]}",
        "split": split,
        "judges": panel.name if panel else "none",
        "bootstrap": f"{bootstrap.RESAMPLES},seed={bootstrap.SEED}",
    }


def system_settings(args: argparse.Namespace, context: Context) -> dict[str, object]:
    weights = hashlib.sha256("".join(sha256(path) for path in sorted(DATA.glob("*.json"))).encode())
    return {
        "parser": context.parser.name,
        "lm": f"{args.lm.name}@{sha256(args.lm)[:8]}" if args.lm else "default",
        "solver": context.solver,
        "weights": weights.hexdigest()[:8],
    }


def write_records(path: Path, records: Iterable[Mapping[str, object]]) -> None:
    with path.open("w", encoding="utf-8", errors="backslashreplace") as stream:
        stream.writelines(json.dumps(record, ensure_ascii=False) + "\n" for record in records)
