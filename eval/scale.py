"""How time and memory grow with the records of a batch, and with the text of a language model."""

from __future__ import annotations

import argparse
import itertools
import json
import random
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from eval import command
from eval.pairs import read_sick, sick_path
from eval.processes import Run, run_python
from eval.report import Column, Line, Report, Table, render
from pipeline import resources

_FUNCTION_WORDS = 200  # the commonest words, which keep their places in each copy of the text
_NOTE = (
    "The records are SICK's pairs, over and over, through intersect --jsonl --output. The first text is that of the "
    "default language model. Each further copy has its rarer words exchanged at random, so it brings new n-grams as "
    "new text would. Times include loading, and memory is that of the largest process."
)


def _cells(run: Run, count: float, unit: float) -> dict[str, float]:
    return {"seconds": run.seconds, "each": unit * run.seconds / count, "memory": run.megabytes}


def _batches(pairs: Sequence[tuple[str, str]], records: int, folder: Path) -> Iterator[Line]:
    for count, jobs in ((records // 10, 1), (records // 10, 2), (records, 2)):
        with (folder / "in").open("w", encoding="utf-8") as stream:
            for number, texts in zip(range(count), itertools.cycle(pairs)):
                print(json.dumps({"id": number, "texts": texts}), file=stream)
        run = run_python("-m", "pipeline", "intersect", "--jsonl", folder / "in", "--jobs", jobs, "-o", folder / "out")
        label = f"{count:,} records, --jobs {jobs}"
        yield Line(label, label, _cells(run, count, 1000))


def _models(sentences: Sequence[Sequence[str]], folder: Path) -> Iterator[Line]:
    ranked = [word for word, _ in Counter(itertools.chain(*sentences)).most_common()]
    rarer, rng = ranked[_FUNCTION_WORDS:], random.Random(0)
    for copies in (1, 10):
        with (folder / "text").open("w", encoding="utf-8") as stream:
            for copy in range(copies):
                other = dict(zip(rarer, rng.sample(rarer, len(rarer)), strict=True)) if copy else {}
                stream.writelines(" ".join(other.get(word, word) for word in words) + "\n" for words in sentences)
        run = run_python("-m", "lm", "train", folder / "text", "-o", folder / f"{copies}.arpa")
        tokens = copies * sum(map(len, sentences))
        yield Line(str(copies), f"{tokens:,} tokens", _cells(run, tokens, 10**6))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_format(parser)
    parser.add_argument("--records", type=command.positive, default=100_000, metavar="N", help="(default: 100000)")
    parser.add_argument("--only", choices=("batch", "lm"), help="(default: both)")


def run(args: argparse.Namespace) -> int:
    source = sick_path(command.data(args), "train")
    seconds, memory = Column("seconds", "Seconds", 0), Column("memory", "Peak MB", 0)
    tables = []
    with tempfile.TemporaryDirectory() as folder:
        if args.only != "lm":
            lines = _batches([(pair.a, pair.b) for pair in read_sick(source)], max(10, args.records), Path(folder))
            tables.append(Table("batch", "A batch", [seconds, Column("each", "Ms a record", 1), memory], list(lines)))
        if args.only != "batch":
            lines = _models(list(resources.default_text(offline=args.offline)), Path(folder))
            tables.append(Table("lm", "lm train", [seconds, Column("each", "µs a token", 1), memory], list(lines)))
    print(render(Report(tables, [_NOTE], command.settings(source, "train", None)), args.format))
    return 0
