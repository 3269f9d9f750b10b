"""Refit every committed weight on the training splits. The fits are seeded."""

from __future__ import annotations

import argparse
import json
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path

from eval import command
from pipeline.app.library import DATA

# In this order: each part uses some of those before it.
_PARTS = {
    "aligner": "eval.alignment",
    "decoder": "eval.fit_decoder",
    "newness": "eval.fit_newness",
    "compress": "eval.fit_compress",
    "consensus": "eval.consensus",
    "check": "eval.fit_check",
    "precedence": "eval.fit_precedence",
}


def write_weights(path: Path, weights: Mapping[str, float]) -> None:
    text = json.dumps({"format": 1, "weights": weights}, indent=0, ensure_ascii=False)
    path.write_text(text + "\n", encoding="utf-8")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--only", choices=list(_PARTS), help="refit one part (default: all)")
    parser.add_argument(
        "--output", type=Path, default=DATA, metavar="DIR", help="where the weights go (default: pipeline/data)"
    )


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    args.output.mkdir(parents=True, exist_ok=True)
    for part in [args.only] if args.only else _PARTS:
        import_module(_PARTS[part]).fit(data, args.output)
    return 0
