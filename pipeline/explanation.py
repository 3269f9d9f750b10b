"""Say in words how a result came about. Inputs are numbered from 1 here, as people count them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from pipeline.provenance import Conflict, Edit, Finding, Span
from pipeline.result import PhraseLink, Result


def one_line(text: str) -> str:
    return " ".join(text.split())


def quote(spans: Iterable[Span], inputs: Sequence[str]) -> list[str]:
    """The words at `spans`, one quotation for each input. Neighbouring spans run together."""
    pieces: dict[int, str] = {}
    ends: dict[int, int] = {}
    for span in sorted(spans):
        source = inputs[span.input]
        end = ends.get(span.input, span.start)
        gap = source[end : span.start]
        joint = " … " if any(character.isalnum() for character in gap) else gap
        pieces[span.input] = pieces.get(span.input, "") + joint + source[max(span.start, end) : span.end]
        ends[span.input] = max(end, span.end)
    return [f'"{one_line(words)}" [{number + 1}]' for number, words in pieces.items() if words]


def describe_conflict(conflict: Conflict, inputs: Sequence[str]) -> str:
    return f"{conflict.kind}: {' against '.join(quote(conflict.spans, inputs))}"


def describe_finding(finding: Finding, inputs: Sequence[str]) -> str:
    joint = " after " if finding.kind == "repeated" else " against "
    cause = f" ({finding.cause})" * (finding.kind in ("contradicted", "unsupported"))
    quoted = (*quote(finding.spans[:1], inputs), *quote(finding.spans[1:], inputs))
    return f"{finding.kind}{cause}: {joint.join(quoted)}"


def _links(links: Sequence[PhraseLink]) -> list[str]:
    width = max((len(link.relation) for link in links), default=0)
    sides = [[f'"{one_line(t)}" [{s.input + 1}]' for t, s in zip(k.texts, k.spans, strict=True)] for k in links]
    return [f"{link.relation:{width}}  {a} ~ {b}" for link, (a, b) in zip(links, sides, strict=True)]


def _edits(edits: Sequence[Edit], inputs: Sequence[str]) -> list[str]:
    width = max((len(edit.rule) for edit in edits), default=0)
    lines = []
    for edit in edits:
        words = " and ".join(quote(edit.spans, inputs))
        if words or edit.replacement:
            replacement = f' -> "{edit.replacement}"' if edit.replacement else ""
            lines.append(f"{edit.rule:{width}}  {words}{replacement}")
    return lines


def unused(result: Result) -> list[str]:
    """The stretches of each input that nothing accounts for, since the text took its wording from another."""
    if not result.tokens or result.findings is not None or result.op in ("realise", "condense"):
        return []
    trace = result._trace
    spans = [span for token in result.tokens for span in token.sources]
    spans += [span for edit in trace.edits for span in edit.spans]
    spans += [span for conflict in result.conflicts for span in conflict.spans]
    lines = []
    for number, source in enumerate(trace.inputs):
        used = {at for span in spans if span.input == number for at in range(span.start, span.end)}
        words = [Span(number, *word.span()) for word in re.finditer(r"\w+", source) if word.start() not in used]
        lines += quote(words, trace.inputs)
    return lines


def verdict(result: Result) -> str:
    return "supported" if result.supported else "not supported"


def _outcome(result: Result) -> list[str]:
    if result.reason:
        return [*[one_line(result.text)] * bool(result.text), f"{result.status}: {result.reason}"]
    if result.findings is not None:
        return [verdict(result)]
    if result.score is None:
        return []
    proof = "proved best" if result.exact else "not proved best"
    return [
        f"{one_line(result.text)}  (score {result.score:.2f}, {proof})",
        *(f"{one_line(other.text)}  (score {other.score:.2f})" for other in result.alternatives),
    ]


def explain(result: Result) -> str:
    trace = result._trace
    shown = trace.inputs if result.graph is None else [text[:100] + "…" * (len(text) > 100) for text in trace.inputs]
    sections = {
        "Inputs": [f"[{number}] {one_line(text)}" for number, text in enumerate(shown, 1)],
        "Links": _links(trace.links or result.phrases or ()),
        "Changed": _edits([edit for edit in trace.edits if edit.replacement], trace.inputs),
        "Dropped": _edits([edit for edit in trace.edits if not edit.replacement], trace.inputs),
        "Not used": unused(result),
        "Conflicts": [describe_conflict(conflict, trace.inputs) for conflict in result.conflicts],
        "Findings": [describe_finding(finding, trace.inputs) for finding in result.findings or ()],
        "Result": _outcome(result) or [one_line(result.text)] * bool(result.text and result.phrases is None),
    }
    return "\n".join("\n  ".join([title, *dict.fromkeys(lines)]) for title, lines in sections.items() if lines)
