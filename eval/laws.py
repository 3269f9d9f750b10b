"""Check the laws of intersection on SICK's entailments and contradictions."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from eval import command
from eval.bootstrap import estimate
from eval.metrics import share
from eval.pairs import Pair, read_sick, sick_path
from eval.panel import Question, Verdicts, ask
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from eval.systems import SYSTEMS, attempt
from pipeline.app.shell import DONE, SOME_FAILED
from pipeline.app.writing import check_writable
from pipeline.result import Result, Status

ENTAILMENT = "entailment"
CONTRADICTION = "contradiction"

_NOTE = (
    "The pairs and their labels are SICK's (Marelli et al. 2014). Entailment between an output and an input is decided "
    "by a neural judge, not by people, unless the two are the same text. Brackets hold 95% bootstrap intervals."
)


@dataclass(frozen=True)
class Case:
    pair: Pair
    result: Result

    @property
    def questions(self) -> tuple[Question, Question]:
        """If A entails B, A ∩ B should mean B. If they contradict each other, it should still follow from both."""
        a, b, output = self.pair.a, self.pair.b, self.result.text
        if self.pair.label == ENTAILMENT and output:
            return Question(output, b), Question(b, output)
        return Question(output, a), Question(output, b)

    def holds(self, verdicts: Verdicts) -> bool:
        if self.result.status is Status.EMPTY:
            return self.pair.label == CONTRADICTION
        return all(verdicts[question].passed for question in self.questions)


def laws_table(cases: Sequence[Case], verdicts: Verdicts) -> Table:
    entailing = [case for case in cases if case.pair.label == ENTAILMENT]
    clashing = [case for case in cases if case.pair.label == CONTRADICTION]
    checks = (
        ("entailment", "A entails B: the output and B entail each other", [c.holds(verdicts) for c in entailing]),
        (
            "contradiction",
            "contradiction: the output is empty or follows from both",
            [c.holds(verdicts) for c in clashing],
        ),
        ("conflict-found", "contradiction: a conflict is reported", [bool(c.result.conflicts) for c in clashing]),
        (
            "conflict-false",
            "A entails B: a conflict is wrongly reported",
            [bool(c.result.conflicts) for c in entailing],
        ),
    )
    lines = [
        Line(key, label, {"share": estimate([(hit, 1) for hit in hits], share), "count": len(hits)})
        for key, label, hits in checks
    ]
    return Table("laws", "Laws of intersection on SICK", (Column("share", "Share"), Column("count", "Of", 0)), lines)


def _record(case: Case, verdicts: Verdicts) -> Mapping[str, object]:
    return {
        "id": case.pair.id,
        "label": case.pair.label,
        "texts": [case.pair.a, case.pair.b],
        "output": case.result.text,
        "status": case.result.status,
        "reason": case.result.reason,
        "conflicts": [conflict.kind for conflict in case.result.conflicts],
        "entailment": [round(verdicts[q].probability, 4) for q in case.questions] if case.result.text else None,
        "holds": case.holds(verdicts),
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_judging(parser)
    command.add_system(parser)
    parser.add_argument("--decoder", choices=("ilp", "beam"), default="ilp", help="(default: ilp)")


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    source = sick_path(data, args.split)
    pairs = [pair for pair in read_sick(source) if pair.label in (ENTAILMENT, CONTRADICTION)][: command.limit(args)]
    if args.outputs:
        check_writable(args.outputs, "--outputs", inputs=[source])
    load = command.loader(args)
    system = command.system_settings(args, load())
    method = SYSTEMS[args.decoder].method
    assert method is not None
    cases = [Case(pair, attempt(method, load, pair.a, pair.b)) for pair in track(pairs, "intersecting")]

    panel = command.judges(args, data, fluency=False)
    verdicts = ask(panel, [question for case in cases for question in case.questions])
    if args.outputs:
        command.write_records(args.outputs, (_record(case, verdicts) for case in cases))
    notes = [_NOTE]
    if failed := [case for case in cases if case.result.status is Status.ERROR]:
        first = failed[0]
        notes.append(
            f"{len(failed)} failed and count against the laws, such as {first.pair.id} ({first.result.reason})."
        )
    settings = command.settings(source, args.split, panel) | {"pairs": len(pairs), "decoder": args.decoder} | system
    print(render(Report([laws_table(cases, verdicts)], notes, settings), args.format))
    return SOME_FAILED if failed else DONE
