"""Tables of estimates, as text, Markdown or JSON."""

from __future__ import annotations

import json
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass

from eval.bootstrap import SIGNIFICANT_BELOW, Estimate

FORMATS = ("text", "markdown", "json")

Cell = Estimate | float | None


@dataclass(frozen=True)
class Column:
    key: str
    heading: str
    decimals: int = 3


@dataclass(frozen=True)
class Line:
    key: str
    label: str
    cells: Mapping[str, Cell]


@dataclass(frozen=True)
class Table:
    key: str
    title: str
    columns: Sequence[Column]
    lines: Sequence[Line]


@dataclass(frozen=True)
class Report:
    """`settings` are all that the figures depend on."""

    tables: Sequence[Table]
    notes: Sequence[str]
    settings: Mapping[str, object]

    @property
    def signature(self) -> str:
        return "|".join(f"{name}:{value}" for name, value in self.settings.items())


def _cell(cell: Cell, decimals: int) -> str:
    if cell is None:
        return "-"
    if not isinstance(cell, Estimate):
        return f"{cell:.{decimals}f}"
    mark = " †" if cell.p is not None and cell.p < SIGNIFICANT_BELOW else ""
    return f"{cell.value:.{decimals}f} [{cell.low:.2f}, {cell.high:.2f}]{mark}"


def _grid(table: Table, *, rule: str, between: str, edge: str) -> list[str]:
    rows = [["", *(column.heading for column in table.columns)]]
    rows += [[line.label, *(_cell(line.cells.get(c.key), c.decimals) for c in table.columns)] for line in table.lines]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    rows.insert(1, [rule * width for width in widths])
    padded = (between.join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)) for row in rows)
    return [f"{edge}{row}{edge[::-1]}".rstrip() for row in padded]


def _as_json(report: Report) -> str:
    def cells(table: Table, line: Line) -> dict[str, object]:
        found = {column.key: line.cells.get(column.key) for column in table.columns}
        return {key: asdict(cell) if isinstance(cell, Estimate) else cell for key, cell in found.items()}

    tables = {t.key: {line.key: {"label": line.label, **cells(t, line)} for line in t.lines} for t in report.tables}
    fields = {"tables": tables, "notes": report.notes, "settings": report.settings, "signature": report.signature}
    return json.dumps(fields, indent=2, ensure_ascii=False)


def render(report: Report, form: str) -> str:
    if form == "json":
        return _as_json(report)
    if form == "markdown":
        blocks = [
            "\n".join([f"### {t.title}", "", *_grid(t, rule="-", between=" | ", edge="| ")]) for t in report.tables
        ]
        return "\n\n".join([*blocks, *report.notes, f"Signature: `{report.signature}`"])
    blocks = ["\n".join([t.title, *_grid(t, rule="-", between="  ", edge="")]) for t in report.tables]
    notes = "\n".join(textwrap.fill(note, 118, subsequent_indent="  ") for note in report.notes)
    return "\n\n".join([*blocks, notes, f"Signature: {report.signature}"])
