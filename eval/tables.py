"""Print the validity and coverage tables of Thadani & McKeown (2011), ours beside theirs."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from eval import calibration, command
from eval.bootstrap import SIGNIFICANT_BELOW
from eval.pairs import read_pairs, union_path
from eval.panel import Panel, Verdicts, ask
from eval.report import Report, render
from eval.scoring import Runs, oracle, score
from eval.sheets import Ratings, write_sheet
from eval.systems import ORACLE, ORACLE_CHOICES, SYSTEMS, Output, run_system
from pipeline.app.shell import DONE, SOME_FAILED, note
from pipeline.app.writing import check_writable
from pipeline.errors import OptionError

_CALIBRATION_FILES = ("sick/SICK_trial.txt", "cola/in_domain_dev.tsv")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_judging(parser)
    command.add_system(parser)
    parser.add_argument("--rows", nargs="+", metavar="ROW", help=f"any of {', '.join(SYSTEMS)} (default: all)")
    parser.add_argument("--pairs", type=Path, metavar="FILE", help="your own pairs: CSV or TSV (a, b, union) or JSONL")
    parser.add_argument("--no-coverage", action="store_true", help="leave out the coverage table")
    parser.add_argument("--no-calibration", action="store_true", help="leave out the judges' calibration")
    people = parser.add_mutually_exclusive_group()
    people.add_argument("--sheet", type=Path, metavar="FILE", help="write a blind rating sheet as CSV, and stop")
    people.add_argument(
        "--ratings", type=Path, nargs="+", action="extend", metavar="FILE", help="judge by these filled sheets"
    )


def _chosen_rows(given: Sequence[str] | None) -> list[str]:
    names = [name for word in given or SYSTEMS for name in word.split(",")]
    for name in names:
        if name not in SYSTEMS:
            raise OptionError(f"there is no row {name!r}; the rows are {', '.join(SYSTEMS)}")
    return [key for key in SYSTEMS if key in names]


def _check_targets(args: argparse.Namespace, source: Path) -> None:
    for flag, path in (("--outputs", args.outputs), ("--sheet", args.sheet)):
        if path:
            check_writable(path, flag, inputs=[source, *(args.ratings or ())])
    if args.sheet and args.sheet.exists():
        raise OptionError(f"{args.sheet} exists and may hold ratings; remove it, or name another file")
    if args.sheet and args.outputs:
        raise OptionError("--sheet judges nothing, so there are no --outputs yet; ask for them with --ratings")


def run(args: argparse.Namespace) -> int:
    rows = _chosen_rows(args.rows)
    data = command.data(args)
    source = args.pairs or union_path(data, args.split)
    pairs = read_pairs(source)[: command.limit(args)]
    _check_targets(args, source)
    panel: Panel = Ratings(args.ratings) if args.ratings else command.judges(args, data)
    calibrating = not (args.ratings or args.sheet or args.no_calibration)
    for name in _CALIBRATION_FILES * calibrating:
        data.path(name)  # a missing file should stop the run now, not after an hour

    load = command.loader(args)
    needed = dict.fromkeys(key for row in rows for key in (ORACLE_CHOICES if row == ORACLE else (row,)))
    coverage = not (args.no_coverage or args.sheet)
    runs = {key: run_system(SYSTEMS[key], load, pairs, coverage=coverage and key in rows) for key in needed}
    questions = [q for outputs in runs.values() for output in outputs for q in (*output.entailments, *output.fluencies)]
    failures = _failures(runs)
    if args.sheet:
        for failure in failures:
            note(failure)
        count = write_sheet(args.sheet, questions)
        note(f"{args.sheet} has {count} questions; once they are answered, run this again with --ratings for --sheet")
        return SOME_FAILED if failures else DONE

    verdicts = ask(panel, questions)
    shown = {
        row: oracle([runs[key] for key in ORACLE_CHOICES], verdicts) if row == ORACLE else runs[row] for row in rows
    }
    if args.outputs:
        command.write_records(args.outputs, (_record(row, o, verdicts) for row in rows for o in shown[row]))
    reference = "ilp" if "ilp" in rows else rows[0]
    tables = score(shown, verdicts, reference=reference)
    notes = [*_notes(args, reference), *failures]
    if calibrating:
        tables.append(calibration.calibrate(panel, data, pairs, size=min(len(pairs), calibration.SIZE)))
        notes.append(calibration.NOTE)

    settings = command.settings(source, "own" if args.pairs else args.split, panel)
    settings |= {"pairs": len(pairs), "coverage": "13a,lowercase"}
    if any(outputs[0].milliseconds is not None for outputs in runs.values()):
        settings |= command.system_settings(args, load())
    print(render(Report(tables, notes, settings), args.format))
    return SOME_FAILED if failures else DONE


def _notes(args: argparse.Namespace, reference: str) -> Iterator[str]:
    corpus = f"the pairs of {args.pairs.name}" if args.pairs else "the sentence-union corpus (Hirsch et al. 2023)"
    judges = "the answers on the rating sheets" if args.ratings else "neural judges, not people"
    yield (
        "The corpus and the judges differ from the paper's, so the figures don't compare directly. Thadani & McKeown "
        f"(2011) used the Columbia fusion corpus and crowd raters; this run used {corpus} and {judges}."
    )
    yield (
        "Validity and fluency are of answered pairs; in recall and coverage, an empty output scores nothing. "
        "NIST grows with the size of the corpus."
    )
    yield (
        "Brackets hold 95% bootstrap intervals. "
        f"† differs from the row '{SYSTEMS[reference].label}' (paired bootstrap, p < {SIGNIFICANT_BELOW})."
    )


def _failures(runs: Runs) -> list[str]:
    found = {key: [(o.pair.id, error) for o in outputs for error in o.errors] for key, outputs in runs.items()}
    return [
        f"{SYSTEMS[key].label}: {len(errors)} failed and count as empty, such as pair {errors[0][0]} ({errors[0][1]})."
        for key, errors in found.items()
        if errors
    ]


def _record(row: str, output: Output, verdicts: Verdicts) -> Mapping[str, object]:
    result, answered = output.result, bool(output.texts[0])
    return {
        "row": row,
        "id": output.pair.id,
        "texts": [output.pair.a, output.pair.b],
        "output": result.text if result else list(output.texts),
        "status": result.status if result else "ok",
        "reason": result.reason if result else None,
        "entailment": [round(verdicts[q].probability, 4) for q in output.entailments] if answered else None,
        "valid": all(verdicts[q].passed for q in output.entailments) if answered else None,
        "fluency": round(min(verdicts[q].probability for q in output.fluencies), 4) if answered else None,
        "fluent": all(verdicts[q].passed for q in output.fluencies) if answered else None,
        "ms": output.milliseconds and round(output.milliseconds, 1),
        "union": output.pair.union or None,
        "coverage": [
            {"wanted": a.sentence, "union_first": a.union_first, "output": a.result.text, "reason": a.result.reason}
            for a in output.absorptions
        ],
    }
