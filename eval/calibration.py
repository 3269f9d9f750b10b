"""Show how far the judges can be trusted, on questions whose answers are known."""

from __future__ import annotations

import argparse
import random
from collections.abc import Sequence

from eval import command
from eval.bootstrap import estimate
from eval.cola import read_cola
from eval.datasets import Data
from eval.metrics import share
from eval.pairs import Pair, read_pairs, read_sick, sick_path, union_path
from eval.panel import Panel, Question, ask
from eval.report import Column, Line, Report, Table, render

SIZE = 100
NOTE = (
    "A judge is right to pass the rows marked 'yes' and to fail those marked 'no'. 'Rarely' is a floor, not an error."
)
_COLUMNS = (Column("passed", "Passed"), Column("count", "Of", 0))


def _cut(text: str) -> str:
    """The text with three words removed at random."""
    words = text.split()
    gone = random.Random(text).sample(range(len(words)), min(3, len(words) - 1))
    return " ".join(word for at, word in enumerate(words) if at not in gone)


def _probes(data: Data, pairs: Sequence[Pair]) -> dict[str, tuple[str, list[Question]]]:
    sick = read_sick(sick_path(data, "dev"))
    cola = read_cola(data.path("cola/in_domain_dev.tsv"))
    random.Random(0).shuffle(cola)  # it is ordered by source
    sides = [(p.a, p.b, p.union) if number % 2 else (p.b, p.a, p.union) for number, p in enumerate(pairs)]

    def labelled(label: str) -> list[Question]:
        return [Question(pair.b, pair.a) for pair in sick if pair.label == label]

    return {
        "union-entails": ("entailed? yes: an input, given the union", [Question(a, u) for a, _, u in sides if u]),
        "other-entails": ("entailed? rarely: an input, given the other", [Question(a, b) for a, b, _ in sides]),
        "sick-entailment": ("entailed? yes: SICK entailments", labelled("entailment")),
        "sick-neutral": ("entailed? no: SICK neutral pairs", labelled("neutral")),
        "sick-contradiction": ("entailed? no: SICK contradictions", labelled("contradiction")),
        "inputs": ("fluent? yes: the inputs", [Question(a) for a, _, _ in sides]),
        "unions": ("fluent? yes: the unions", [Question(u) for _, _, u in sides if u]),
        "cut": ("fluent? rarely: inputs with three words cut", [Question(_cut(a)) for a, _, _ in sides]),
        "cola-acceptable": ("fluent? yes: CoLA acceptable", [Question(text) for text, good in cola if good]),
        "cola-unacceptable": ("fluent? no: CoLA unacceptable", [Question(text) for text, good in cola if not good]),
    }


def calibrate(panel: Panel, data: Data, pairs: Sequence[Pair], *, size: int = SIZE) -> Table:
    """The share that the panel passes, of at most `size` questions of each kind."""
    probes = {key: (label, questions[:size]) for key, (label, questions) in _probes(data, pairs).items() if questions}
    verdicts = ask(panel, [question for _, questions in probes.values() for question in questions])
    lines = [
        Line(key, label, {"passed": estimate([(verdicts[q].passed, 1) for q in asked], share), "count": len(asked)})
        for key, (label, asked) in probes.items()
    ]
    return Table("calibration", "The judges' calibration", _COLUMNS, lines)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_judging(parser)


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    path = union_path(data, args.split)
    pairs = read_pairs(path)
    panel = command.judges(args, data)
    table = calibrate(panel, data, pairs, size=command.limit(args) or SIZE)
    print(render(Report([table], [NOTE], command.settings(path, args.split, panel)), args.format))
    return 0
