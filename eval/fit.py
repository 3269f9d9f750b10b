"""Refit every committed weight on the training splits. The fits are seeded."""

from __future__ import annotations

import argparse
from importlib import import_module
from pathlib import Path

from eval import command
from pipeline.app.library import DATA

_PARTS = {"aligner": "eval.alignment", "decoder": "eval.fit_decoder"}  # in this order: the decoder uses the aligner


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=list(_PARTS), help="refit one part (default: both)")
    parser.add_argument(
        "--output", type=Path, default=DATA, metavar="DIR", help="where the weights go (default: pipeline/data)"
    )


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    args.output.mkdir(parents=True, exist_ok=True)
    for part in [args.only] if args.only else _PARTS:
        import_module(_PARTS[part]).fit(data, args.output)
    return 0
