"""Print results on standard output and remarks on standard error, and export what was decoded."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from pipeline.app.shell import note
from pipeline.errors import OptionError
from pipeline.explanation import describe_conflict, one_line
from pipeline.ops.context import Context
from pipeline.result import Result


def _flat(text: str) -> str:
    """The text with a space for each line break or tab, which separate results."""
    return " ".join(piece.strip() for piece in text.replace("\t", " ").splitlines() if piece.strip())


def as_json(result: Result, *, explain: bool = False) -> str:
    fields = result.to_dict() | ({"explanation": result.explain()} if explain else {})
    line = json.dumps(fields, ensure_ascii=False)
    return line.translate({code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)})  # line ends, to some readers


def as_lines(result: Result) -> list[str]:
    """The text and its alternatives, or an alignment's phrases, one a line."""
    if result.phrases is not None:
        return [f"{one_line(link.texts[0])}\t{link.relation}\t{one_line(link.texts[1])}" for link in result.phrases]
    if result.alternatives:
        return [_flat(candidate) for candidate in (result.text, *(other.text for other in result.alternatives))]
    return result.text.splitlines()


def as_line(result: Result) -> str:
    """The text and its alternatives, between tabs."""
    return "\t".join(_flat(candidate) for candidate in (result.text, *(other.text for other in result.alternatives)))


def remark(result: Result, *, prefix: str = "") -> None:
    if result.reason:
        note(f"{prefix}{result.status}: {result.reason}")
    if result.grade and not prefix:
        note(f"reading grade: {result.grade.before} before, {result.grade.after} after")
    for conflict in result.conflicts:
        note(f"{prefix}conflict: {describe_conflict(conflict, result._trace.inputs)}")


def check_writable(path: str | Path, flag: str, *, inputs: Sequence[str | Path] = ()) -> None:
    target = Path(path)
    if target.is_dir():
        raise OptionError(f"{flag} {path} is a folder; name a file")
    if not target.parent.is_dir():
        raise OptionError(f"{flag} {path} is in a folder that doesn't exist; create it, or name another file")
    if target.is_file() and any(Path(other).is_file() and target.samefile(other) for other in inputs):
        raise OptionError(f"{flag} {path} would overwrite an input; name another file")


def export(result: Result, context: Context, *, lp: str | None, dot: str | None) -> None:
    """Write each lattice that was decoded: the first to the file named, the next to NAME.2.EXT, and so on."""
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
    path.write_text(text, encoding="utf-8")
