"""The inputs and the output, word by word."""

from __future__ import annotations

import re
from collections.abc import Iterator

from markupsafe import Markup

from pipeline.explanation import quote
from pipeline.provenance import Origin, Span
from pipeline.report.markup import Content, places, tag
from pipeline.result import Result

_LONGEST_CONDENSED = 5000  # characters that are shown whole
_PIECE = re.compile(r"(\w[\w\u0300-\u036f]*|\S)|\s+")
_ITEM = re.compile(r"(?:[-*•]|\d+[.)]|#+)\s")


def _marks(result: Result) -> list[dict[int, str]]:
    """For each input, what became of each character. A later mark covers an earlier one."""
    marked = [(span, "dropped") for edit in result._trace.edits if not edit.replacement for span in edit.spans]
    marked += [(span, "used") for token in result.tokens for span in token.sources]
    marked += [(span, "contradicted") for conflict in result.conflicts for span in conflict.spans]
    marked += [(finding.spans[0], finding.kind) for finding in reversed(result.findings or ())]
    marks: list[dict[int, str]] = [{} for _ in result._trace.inputs]
    for span, mark in marked:
        marks[span.input].update(dict.fromkeys(range(span.start, span.end), mark))
    return marks


def _words(text: str, part: Span, marks: dict[int, str]) -> Iterator[Content]:
    for piece in _PIECE.finditer(text, part.start, part.end):
        if piece[1]:
            at = places([Span(part.input, *piece.span())])
            yield tag("span", piece[0], class_=marks.get(piece.start()), data_at=at)
        elif part.start < piece.start() and piece.end() < part.end:
            starts_item = "\n" in piece[0] and _ITEM.match(text, piece.end())
            yield "\n" if starts_item else "\n\n" if piece[0].count("\n") > 1 else " "


def inputs(result: Result) -> Iterator[Markup]:
    """The rewrite that `check` was given stands as its output. Of what was condensed, only the sentences used."""
    texts = result._trace.inputs[: -1 if result.findings is not None else None]
    for number, (text, marks) in enumerate(zip(texts, _marks(result), strict=False)):
        parts = [Span(number, 0, len(text))]
        if result.graph is not None and len(text) > _LONGEST_CONDENSED:
            parts = [span for span in result._trace.sentences if span.input == number]
        if words := [(" … " * bool(at), _words(text, part, marks)) for at, part in enumerate(parts)]:
            name = tag("span", str(number + 1), class_="number")
            yield tag("div", name, tag("p", words, class_="text"), class_="input")


def output(result: Result) -> Markup:
    texts = result._trace.inputs
    marks = _marks(result)[-1] if result.findings else {}
    pieces: list[Content] = []
    done = 0
    for token in result.tokens:
        pieces.append(result.text[done : token.start])
        done = token.end
        if not any(map(str.isalnum, token.text)):
            pieces.append(token.text)
            continue
        own = token.sources[:1] if result.findings is not None else ()
        kind = marks.get(own[0].start, "") if own else token.origin.value
        story = f"{token.origin.value} ({token.rule})" if token.rule else token.origin.value
        sources = " and ".join(quote(token.sources[len(own) :], texts))
        pieces.append(
            tag(
                "span",
                token.text,
                class_=kind,
                tabindex=0,
                title=sources if own else f"{story}: {sources}" if sources else story,
                data_from=places(token.sources),
                data_at=places(own),
            )
        )
    return tag("p", pieces, result.text[done:], class_="text output")


def legend(result: Result) -> Markup | None:
    kinds = [origin.value for origin in Origin if any(t.origin is origin and t.text.isalnum() for t in result.tokens)]
    if kinds in ([], [Origin.COPIED.value]):
        return None
    return tag("p", (tag("span", kind, class_=f"key {kind}") for kind in kinds if kind != "copied"), class_="legend")
