"""Time and peak memory, against the floor: spaCy alone, on the same sentences in the same run."""

from __future__ import annotations

import argparse
import itertools
import json
import platform
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

import numpy as np

from eval import command
from eval.pairs import SPLITS, Pair, read_pairs, union_path
from eval.processes import run_python
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from pipeline.analysis.parsers.parser import DEFAULT_PARSER
from pipeline.app.library import Pipeline, build_context
from pipeline.app.operations import OPERATIONS, Operation
from pipeline.resources import spacy_model

_SENTENCES = [operation for operation in OPERATIONS if operation.name not in ("realise", "condense")]
_LENGTHS, _COUNTS, _SAMPLES, _STARTS = (20, 40, 80, 160), (2, 4, 8), 9, 5
_COLUMNS = (
    Column("ratio", "Batch over floor", 1),
    Column("batch", "Batch ms", 1),
    Column("floor", "Floor ms", 1),
    Column("median", "Median ms", 0),
    Column("p99", "99th percentile ms", 0),
    Column("memory", "Peak MB", 0),
    Column("exact", "Proved best"),
)
_NOTE = (
    "A batch is run as --jsonl --jobs 1 runs it, once the models are loaded; its floor is nlp.pipe, averaged over a "
    "run before and one after. The median and the percentile are of single calls. Operations on one input take the "
    f"first sentence of each pair. Start-up times are medians of {_STARTS}, and no process imports torch."
)


def _operations(operations: Sequence[Operation], pairs: Sequence[Pair], model: str, folder: Path) -> Iterator[Line]:
    def floor() -> float:
        return json.loads(run_python("-m", "eval.stopwatch", path, "floor", model).output)["seconds"]

    path = folder / "items.json"
    for operation in track(operations, "operations"):
        path.write_text(json.dumps([[pair.a, pair.b][: operation.least] for pair in pairs]), encoding="utf-8")
        after = floor()
        for decoder in ("ilp", "beam") if operation.decodes else ("none",):
            run = run_python("-m", "eval.stopwatch", path, operation.name, decoder)
            found, before, after = json.loads(run.output), after, floor()
            cells = {
                "ratio": 2 * found["seconds"] / (before + after),
                "batch": 1000 * found["seconds"] / len(pairs),
                "floor": 500 * (before + after) / len(pairs),
                "median": 1000 * median(found["each"]),
                "p99": 1000 * float(np.percentile(found["each"], 99)),
                "memory": run.megabytes,
            } | ({"exact": found["exact"] / len(pairs)} if decoder == "ilp" else {})
            label = f"{operation.name}, {decoder}".removesuffix(", none")
            yield Line(label, label, cells)


def _start_up(pair: Pair, model: str, folder: Path) -> Table:
    for name, text in (("a", pair.a), ("b", pair.b)):
        (folder / name).write_text(text, encoding="utf-8")
    commands = {
        "floor": ("-c", "import sys; sys.modules['torch'] = None; import spacy; spacy.load(sys.argv[1])", model),
        "intersect": ("-m", "pipeline.intersect", folder / "a", folder / "b"),
        "--help": ("-m", "pipeline", "--help"),
    }
    rounds = [{name: run_python(*words).seconds for name, words in commands.items()} for _ in range(_STARTS)]
    seconds = {name: median(found[name] for found in rounds) for name in commands}
    lines = [Line(name, name, {"seconds": s, "ratio": s / seconds["floor"]}) for name, s in seconds.items()]
    return Table("start", "A cold start", [Column("seconds", "Seconds", 2), Column("ratio", "Over floor", 2)], lines)


def _milliseconds(p: Pipeline, op: str, calls: Sequence[Sequence[str]]) -> float:
    times = []
    for texts in calls:
        start = time.perf_counter()
        getattr(p, op)(*texts)
        times.append(time.perf_counter() - start)
    return 1000 * median(times)


def _lengthened(pairs: Iterator[Pair], words: int) -> tuple[str, str]:
    """Sentences joined by "and", and cut to length."""
    sides: tuple[list[str], list[str]] = [], []
    while min(map(len, sides)) < words:
        pair = next(pairs)
        for side, text in zip(sides, (pair.a, pair.b), strict=True):
            side += ["and"] * bool(side) + text.replace(".", "").replace("?", "").replace("!", "").split()
    return " ".join(sides[0][:words]) + ".", " ".join(sides[1][:words]) + "."


def _growth(operations: Sequence[Operation], pairs: Sequence[Pair]) -> list[Table]:
    p, supply = Pipeline(build_context()), itertools.cycle(pairs)
    long = {words: [_lengthened(supply, words) for _ in range(_SAMPLES)] for words in _LENGTHS}
    tellings = [(pair.a, pair.b, pair.union or pair.a) for pair in pairs[:_SAMPLES]]
    many = {
        count: [[f"{texts[at % 3].rstrip('.')}, witness {at} said." for at in range(count)] for texts in tellings]
        for count in _COUNTS
    }
    by_length, by_count = [], []
    for op in track(operations, "growth"):
        cells = {str(n): _milliseconds(p, op.name, [texts[: op.least] for texts in calls]) for n, calls in long.items()}
        by_length.append(Line(op.name, op.name, cells))
        if op.or_more:
            by_count.append(Line(op.name, op.name, {str(n): _milliseconds(p, op.name, c) for n, c in many.items()}))
    return [
        Table("length", "Median ms by words in a sentence", [Column(str(n), str(n), 0) for n in _LENGTHS], by_length),
        Table("inputs", "Median ms by number of inputs", [Column(str(n), str(n), 0) for n in _COUNTS], by_count),
    ]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_split(parser, SPLITS)
    command.add_limit(parser)
    command.add_format(parser)
    names = [operation.name for operation in _SENTENCES]
    parser.add_argument("--ops", nargs="+", choices=names, default=names, metavar="OP", help="(default: all)")


def run(args: argparse.Namespace) -> int:
    source = union_path(command.data(args), args.split)
    pairs = read_pairs(source)[: args.limit]
    operations = [operation for operation in _SENTENCES if operation.name in args.ops]
    build_context(offline=args.offline)  # so that no measured process fetches anything
    model = str(spacy_model(DEFAULT_PARSER))
    with tempfile.TemporaryDirectory() as folder:
        lines = list(_operations(operations, pairs, model, Path(folder)))
        tables = [Table("speed", "Each item", _COLUMNS, lines), _start_up(pairs[0], model, Path(folder))]
    settings = command.settings(source, args.split, None) | {"items": len(pairs), "python": platform.python_version()}
    print(render(Report([*tables, *_growth(operations, pairs)], [_NOTE], settings), args.format))
    return 0
