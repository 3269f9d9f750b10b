"""From outputs and verdicts to the two tables of Thadani & McKeown (2011)."""

from __future__ import annotations

import statistics
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

import numpy as np

from eval import metrics
from eval.bootstrap import estimate
from eval.metrics import Counts
from eval.panel import Verdicts
from eval.report import Cell, Column, Line, Table
from eval.systems import SYSTEMS, Output

Runs = Mapping[str, Sequence[Output]]  # by the system's key

_MEASURES: dict[str, Callable[[Counts], float]] = {
    "validity": metrics.validity,
    "fluency": metrics.share,
    "answered": metrics.share,
    "recall": metrics.share,
    "bleu": metrics.bleu,
    "nist": metrics.nist,
}
_QUALITY = (
    Column("validity", "Validity"),
    Column("paper_validity", "(paper)"),
    Column("fluency", "Fluency"),
    Column("paper_fluency", "(paper)"),
    Column("answered", "Answered"),
    Column("recall", "Shared-word recall"),
    Column("median_ms", "Median ms", 0),
)
_COVERAGE = (
    Column("bleu", "BLEU"),
    Column("paper_bleu", "(paper)"),
    Column("nist", "NIST", 2),
    Column("paper_nist", "(paper)", 2),
)


def oracle(runs: Sequence[Sequence[Output]], verdicts: Verdicts) -> list[Output]:
    """For each pair, the output that was judged best: by validity, then by fluency, then the first."""

    def merit(output: Output) -> tuple[int, bool]:
        return sum(verdicts[q].passed for q in output.entailments), verdicts[output.fluencies[0]].passed

    return [replace(max(outputs, key=merit), milliseconds=None, absorptions=()) for outputs in zip(*runs, strict=True)]


def _quality_counts(outputs: Sequence[Output], verdicts: Verdicts) -> dict[str, list[Counts]]:
    counts: dict[str, list[Counts]] = {"validity": [], "fluency": [], "answered": [], "recall": []}
    for output in outputs:
        answered = bool(output.texts[0])
        counts["validity"].append([*(verdicts[question].passed for question in output.entailments), answered])
        counts["fluency"].append([sum(verdicts[question].passed for question in output.fluencies) / 2, answered])
        counts["answered"].append([answered, 1])
        counts["recall"].append(metrics.recall_counts(output.pair.a, output.pair.b, output.texts[0]))
    return counts


def _coverage_counts(outputs: Sequence[Output]) -> dict[str, list[Counts]]:
    """A pair's two absorptions share a union, so they are summed and resampled as one."""
    texts = [absorption.result.text for output in outputs for absorption in output.absorptions]
    wanted = [absorption.sentence for output in outputs for absorption in output.absorptions]
    counts = {"bleu": list(map(metrics.bleu_counts, texts, wanted)), "nist": metrics.nist_counts(texts, wanted)}
    return {key: np.add(rows[0::2], rows[1::2]).tolist() for key, rows in counts.items()}


def _lines(counts: Mapping[str, Mapping[str, list[Counts]]], runs: Runs, reference: str) -> list[Line]:
    lines = []
    for key, measured in counts.items():
        against = counts.get(reference, {}) if key != reference else {}
        cells: dict[str, Cell] = {f"paper_{name}": figure for name, figure in SYSTEMS[key].paper.items()}
        cells |= {name: estimate(rows, _MEASURES[name], against=against.get(name)) for name, rows in measured.items()}
        if times := [output.milliseconds for output in runs[key] if output.milliseconds is not None]:
            cells["median_ms"] = round(statistics.median(times), 1)
        lines.append(Line(key, SYSTEMS[key].label, cells))
    return lines


def score(runs: Runs, verdicts: Verdicts, *, reference: str) -> list[Table]:
    """The quality table, and the coverage table if there were unions. Rows are tested against `reference`."""
    quality = {key: _quality_counts(outputs, verdicts) for key, outputs in runs.items()}
    coverage = {key: _coverage_counts(outputs) for key, outputs in runs.items() if any(o.absorptions for o in outputs)}
    tables = [
        Table("quality", "Validity and fluency of A ∩ B", _QUALITY, _lines(quality, runs, reference)),
        Table("coverage", "Coverage: A ∩ (A ∪ B) against A", _COVERAGE, _lines(coverage, runs, reference)),
    ]
    return [table for table in tables if table.lines]
