"""The parts of a result's report, in order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from markupsafe import Markup

from pipeline.explanation import one_line, quote, unused, verdict
from pipeline.provenance import Span
from pipeline.report import texts
from pipeline.report.graph import draw_graph
from pipeline.report.lattice import draw_lattice
from pipeline.report.links import between_inputs, input_to_output
from pipeline.report.markup import Content, places, tag
from pipeline.result import Result

_LONG = 700  # characters, above which the output and inputs scroll side by side
_MOST_LATTICES = 6

_Row = tuple[Sequence[Span], Sequence[Content]]


def _section(title: str, content: Iterable[Markup | None]) -> Markup | None:
    parts = [part for part in content if part]
    return tag("section", tag("h2", title), parts) if parts else None


def _table(headings: Sequence[str], rows: Iterable[_Row]) -> Iterator[Markup]:
    """A row lights up its spans."""
    lines = dict.fromkeys(
        tag("tr", (tag("td", cell) for cell in cells), data_from=places(spans), tabindex=0 if spans else None)
        for spans, cells in rows
    )
    if lines:
        head = tag("thead", tag("tr", (tag("th", heading) for heading in headings)))
        yield tag("table", head, tag("tbody", lines))


def _quoted(result: Result, spans: Sequence[Span], joint: str = " and ") -> str:
    return joint.join(quote(spans, result._trace.inputs))


def _findings(result: Result) -> Iterator[_Row]:
    for finding in result.findings or ():
        kind = tag("span", finding.kind, class_=f"key {finding.kind}")
        quoted = (_quoted(result, spans) for spans in (finding.spans[:1], finding.spans[1:]))
        yield finding.spans, (kind, finding.cause, *quoted)


def _conflicts(result: Result) -> Iterator[_Row]:
    for conflict in result.conflicts if result.findings is None else ():
        yield conflict.spans, (conflict.kind, _quoted(result, conflict.spans, " against "))


def _edits(result: Result) -> Iterator[_Row]:
    for edit in result._trace.edits:
        if (words := _quoted(result, edit.spans)) or edit.replacement:
            outcome = edit.replacement or tag("i", "dropped")
            yield edit.spans, (tag("code", edit.rule), words, outcome)
    for words in unused(result) if len(result._trace.sentences) <= len(result._trace.inputs) else ():
        yield (), ("", words, tag("i", "not used"))


def _alternatives(result: Result) -> Iterator[_Row]:
    for other in result.alternatives:
        yield (), (one_line(other.text), f"{other.score:.2f}")


def _lattices(result: Result) -> Iterator[Markup]:
    searches = [search for search in result._trace.searches if search[1] and search[1].words]
    searches = searches or list(result._trace.searches)
    for search in searches[:_MOST_LATTICES]:
        yield from draw_lattice(*search)
    if searches:
        more = f" These are the first {_MOST_LATTICES} of {len(searches)}." * (len(searches) > _MOST_LATTICES)
        note = "The chosen path is bold. Dotted arcs say nothing, and constraints rule out some combinations."
        yield tag("p", note + more, class_="note")


def _summary(result: Result) -> str:
    parts = [f"record {result.id}"] * (result.id is not None)
    if result.findings is not None:
        parts.append(verdict(result))
    elif result.score is not None:
        parts.append(f"score {result.score:.2f}, {'proved' if result.exact else 'not proved'} best")
    if result.grade:
        parts.append(f"reading grade {result.grade.before} before, {result.grade.after} after")
    return " · ".join(parts)


def article(result: Result) -> Markup:
    trace = result._trace
    checked, written = result.findings is not None, bool(result.text) and result.phrases is None
    reason = tag("p", f"{result.status.value}: {result.reason}", class_="reason") if result.reason else None
    warnings = (tag("p", f"warning: {warning}", class_="reason") for warning in result.warnings)
    top = (
        _section("Sources" if checked else "Inputs" if len(trace.inputs) > 1 else "Input", texts.inputs(result)),
        _section(
            "Rewrite" if checked else "Result",
            (texts.output(result) if written else None, texts.legend(result), reason, *warnings),
        ),
    )
    return tag(
        "article",
        tag("header", tag("h1", result.op), tag("p", _summary(result))),
        tag("div", top, class_="texts long" if sum(map(len, trace.inputs)) > _LONG else "texts"),
        _section("Graph", draw_graph(result.graph) if result.graph else ()),
        _section("Findings", _table(("Kind", "Cause", "Words", "Against"), _findings(result))),
        _section("Conflicts", _table(("Kind", "Words"), _conflicts(result))),
        _section("Links", (*between_inputs(result, trace.links or result.phrases or ()), *input_to_output(result))),
        _section("Changes", _table(("Rule", "Words", "Became"), _edits(result))),
        _section("Alternatives", _table(("Text", "Score"), _alternatives(result))),
        _section("Lattice", _lattices(result)),
        class_="sentalg",
    )
