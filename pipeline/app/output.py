"""Print results on standard output and remarks on standard error, and export what was decoded."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pipeline.app.shell import note
from pipeline.app.writing import whole_file, write_file
from pipeline.explanation import describe_conflict, describe_finding, one_line, verdict
from pipeline.ops.context import Context
from pipeline.result import Result, Status


def _flat(text: str) -> str:
    """The text with a space for each line break or tab, which separate results."""
    return " ".join(piece.strip() for piece in text.replace("\t", " ").splitlines() if piece.strip())


def as_json(result: Result, *, explain: bool = False) -> str:
    fields = result.to_dict() | ({"explanation": result.explain()} if explain else {})
    line = json.dumps(fields, ensure_ascii=False)
    return line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)})  # line ends, to some readers


def as_lines(result: Result) -> list[str]:
    """The text and its alternatives, an alignment's phrases, or a verdict and its findings, one a line."""
    if result.phrases is not None:
        return [f"{one_line(link.texts[0])}\t{link.relation}\t{one_line(link.texts[1])}" for link in result.phrases]
    if result.findings is not None:
        return [verdict(result), *(describe_finding(finding, result._trace.inputs) for finding in result.findings)]
    if result.alternatives:
        return [_flat(candidate) for candidate in (result.text, *(other.text for other in result.alternatives))]
    return result.text.splitlines()


def as_line(result: Result) -> str:
    """The text and its alternatives, between tabs."""
    if result.findings is not None:
        return "\t".join(as_lines(result))
    return "\t".join(_flat(candidate) for candidate in (result.text, *(other.text for other in result.alternatives)))


def is_failure(result: Result) -> bool:
    return result.status not in (Status.OK, Status.EMPTY) or result.supported is False


def remark(result: Result, *, prefix: str = "") -> None:
    for warning in result.warnings:
        note(f"{prefix}warning: {warning}")
    if result.reason:
        note(f"{prefix}{result.status}: {result.reason}")
    if result.grade and not prefix:
        note(f"reading grade: {result.grade.before} before, {result.grade.after} after")
    for conflict in result.conflicts if result.findings is None else ():
        note(f"{prefix}conflict: {describe_conflict(conflict, result._trace.inputs)}")


@contextmanager
def html_report(path: str | None, op: str) -> Iterator[Callable[[Result], object]]:
    """A function that adds a result to the page at `path`, if there is to be one."""
    if path is None:
        yield lambda result: None
        return
    from pipeline import report

    with whole_file(path) as stream:
        stream.write(report.opening(op))
        yield lambda result: stream.write(report.article(result))
        stream.write(report.CLOSING)


def export(result: Result, context: Context, *, lp: str | None, dot: str | None, graphs: Sequence[str] = ()) -> None:
    """Write the graph, and each lattice that was decoded: the first to the file named, the next to NAME.2.EXT."""
    for name in graphs if result.graph else ():
        assert result.graph is not None
        is_json = name.lower().endswith(".json")
        write_file(name, json.dumps(result.graph.to_dict()) + "\n" if is_json else result.graph.to_graphml())
    if not lp and not dot:
        return
    from pipeline.decoding import to_lp
    from pipeline.lattice.dot import to_dot

    if not result._trace.searches:
        note("nothing needed decoding, so no --lp or --dot file was written")
    for number, (lattice, path) in enumerate(result._trace.searches, 1):
        if lp:
            _write(Path(lp), number, to_lp(lattice, context.weights[result.op], context.lm))
        if dot:
            _write(Path(dot), number, to_dot(lattice, path))


def _write(path: Path, number: int, text: str) -> None:
    if number > 1:
        path = path.with_suffix(f".{number}{path.suffix}")
        note(f"lattice {number} is in {path}")
    write_file(path, text)
