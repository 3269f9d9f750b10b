"""The table of one operation: each system's outputs on some items, under some measures."""

from __future__ import annotations

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from eval import command
from eval.bootstrap import SIGNIFICANT_BELOW, estimate
from eval.datasets import Data
from eval.metrics import Counts, share
from eval.panel import Question, Verdicts, ask
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from pipeline.app.library import Pipeline
from pipeline.app.shell import DONE, SOME_FAILED
from pipeline.app.writing import check_writable
from pipeline.result import Result, Status

_OURS = "sentalg"
_NOTE = (
    "Entailment and fluency are decided by neural judges, not by people, and are of the outputs that aren't empty. "
    f"Brackets hold 95% bootstrap intervals. † differs from {_OURS} (paired bootstrap, p < {SIGNIFICANT_BELOW})."
)


@dataclass(frozen=True)
class Item:
    texts: tuple[str, ...]
    references: tuple[str, ...] = ()


@dataclass(frozen=True)
class Counted:
    """A measure that needs no judge: `total` of the summed `counts`."""

    column: Column
    counts: Callable[[Item, str], Counts]
    total: Callable[[Counts], float] = share


@dataclass(frozen=True)
class Judged:
    """The share of outputs for which every question gets the answer `wanted`. One with no questions isn't counted.

    With `each`, it is the share of the groups of that many questions.
    """

    column: Column
    questions: Callable[[Item, str], Sequence[Question]]
    wanted: bool = True
    each: int = 0


@dataclass(frozen=True)
class Checked:
    """The share of outputs in which `check` makes a finding of the kind that is the column's key."""

    column: Column


@dataclass(frozen=True)
class Task:
    """`options` gives those of the operation for an item. `baselines` are keyed by their labels.

    `output` gives the text to be measured. `note` says what the columns mean.
    """

    op: str
    title: str
    source: Path
    items: Sequence[Item]
    measures: Sequence[Counted | Judged | Checked]
    baselines: Mapping[str, Callable[[Item], str]]
    options: Callable[[Item], Mapping[str, Any]] = lambda item: {}
    output: Callable[[Result], str] = lambda result: result.text
    note: str = ""


FLUENT = Judged(Column("fluency", "Fluency"), lambda item, text: [Question(text)])
NOT_EMPTY = Counted(Column("answered", "Not empty"), lambda item, text: (bool(text), 1))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_judging(parser)
    command.add_system(parser)
    parser.add_argument("--decoder", choices=("ilp", "beam"), default="ilp", help="(default: ilp)")
    parser.add_argument("--no-judges", action="store_true", help="leave out entailment and fluency")
    parser.add_argument("--no-baselines", action="store_true", help="measure sentalg alone")


def _counts(measure: Counted | Judged, item: Item, text: str, verdicts: Verdicts) -> Counts:
    if isinstance(measure, Counted):
        return measure.counts(item, text)
    answers = (
        [verdicts[question].passed == measure.wanted for question in measure.questions(item, text)] if text else []
    )
    size = measure.each or len(answers) or 1
    groups = [all(answers[at : at + size]) for at in range(0, len(answers), size)]
    return sum(groups), len(groups)


def table(
    task: Task, measures: Sequence[Counted | Judged], outputs: Mapping[str, Sequence[str]], verdicts: Verdicts
) -> Table:
    """`outputs` are by system, for the first items. The others are tested against the last system."""
    cells: dict[str, dict[str, Any]] = {label: {} for label in outputs}
    for measure in measures:
        total = measure.total if isinstance(measure, Counted) else share
        counts = [
            [_counts(measure, item, text, verdicts) for item, text in zip(task.items, texts, strict=False)]
            for texts in outputs.values()
        ]
        for label, rows in zip(outputs, counts, strict=True):
            cells[label][measure.column.key] = estimate(rows, total, against=None if rows is counts[-1] else counts[-1])
    lines = [Line(label, label, found) for label, found in cells.items()]
    return Table(task.op, task.title, [measure.column for measure in measures], lines)


def _record(
    item: Item, result: Result, text: str, judged: Sequence[Judged], verdicts: Verdicts
) -> Mapping[str, object]:
    counts = {m.column.key: _counts(m, item, text, verdicts) for m in judged}
    found = {key: passed == asked for key, (passed, asked) in counts.items() if asked}
    given = {"texts": item.texts, "references": item.references}
    return given | {"output": text, "status": result.status, "reason": result.reason} | found


def _with_checks(p: Pipeline, task: Task) -> list[Counted | Judged]:
    @cache
    def kinds(item: Item, text: str) -> set[str]:
        findings = next(p.pipe("check", [(*item.texts, text)])).findings
        return {"missing"} if findings is None else {finding.kind for finding in findings}

    def counted(column: Column) -> Counted:
        return Counted(column, lambda item, text: (column.key in kinds(item, text), 1))

    return [counted(measure.column) if isinstance(measure, Checked) else measure for measure in task.measures]


def run(args: argparse.Namespace, make_task: Callable[[Data, str], Task]) -> int:
    data = command.data(args)
    task = make_task(data, args.split)
    items = task.items[: command.limit(args)]
    if args.outputs:
        check_writable(args.outputs, "--outputs", inputs=[task.source])
    context = command.loader(args)()
    records = ({"texts": list(item.texts), **task.options(item)} for item in track(items, task.op))
    results = list(Pipeline(context).pipe(task.op, records, decoder=args.decoder))
    baselines = {} if args.no_baselines else task.baselines
    outputs = {label: [method(item) for item in items] for label, method in baselines.items()}
    outputs[_OURS] = [task.output(result) for result in results]

    measures = [m for m in _with_checks(Pipeline(context), task) if isinstance(m, Counted) or not args.no_judges]
    judged = [measure for measure in measures if isinstance(measure, Judged)]
    panel = command.judges(args, data) if judged else None
    written = [(item, text) for texts in outputs.values() for item, text in zip(items, texts, strict=True) if text]
    verdicts = ask(panel, [q for m in judged for pair in written for q in m.questions(*pair)]) if panel else {}
    if args.outputs:
        command.write_records(
            args.outputs, (_record(*row, judged, verdicts) for row in zip(items, results, outputs[_OURS], strict=True))
        )
    notes = [*filter(None, [task.note]), _NOTE]
    if failed := [result for result in results if result.status is Status.ERROR]:
        notes.append(f"{len(failed)} failed and count as empty, such as this: {failed[0].reason}.")
    if over := sum(result.status is Status.OVER_BUDGET for result in results):
        notes.append(f"{over} had no faithful sentence within the budget, and count with their shortest.")
    settings = command.settings(task.source, args.split, panel) | {"items": len(items), "decoder": args.decoder}
    settings |= command.system_settings(args, context)
    print(render(Report([table(task, measures, outputs, verdicts)], notes, settings), args.format))
    return SOME_FAILED if failed else DONE
