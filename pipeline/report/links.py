"""Two sentences, with the links between their phrases drawn."""

from __future__ import annotations

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markupsafe import Markup

from pipeline.explanation import one_line
from pipeline.provenance import Span
from pipeline.report.markup import clipped, figure, places, tag, text_width
from pipeline.result import PhraseLink, Result

_MOST_FIGURES = 40
_WIDEST = 1150.0  # longer sentences stand in two columns
_MARGIN, _PAD, _GAP, _LINE, _BOX = 52.0, 5.0, 4.0, 18.0, 24.0
_ACROSS, _BETWEEN = 62.0, 110.0
_COLUMN_LETTERS = 26


class Link(NamedTuple):
    first: Span
    second: Span
    kind: str


@dataclass
class _Box:
    """A linked phrase, or a run of words between two of them."""

    span: Span
    lines: list[str]
    kind: str
    x: float = 0.0
    y: float = 0.0

    @property
    def width(self) -> float:
        return max(map(text_width, self.lines)) + 2 * _PAD * bool(self.kind)

    @property
    def height(self) -> float:
        return _BOX + _LINE * (len(self.lines) - 1)


def _inside(part: Span, whole: Span) -> bool:
    return part.input == whole.input and whole.start <= part.start < whole.end


def _boxes(text: str, sentence: Span, linked: Sequence[tuple[Span, str]]) -> list[_Box]:
    boxes: list[_Box] = []
    done = sentence.start

    def add(end: int, kind: str) -> None:
        nonlocal done
        if words := one_line(text[done:end]):
            boxes.append(_Box(Span(sentence.input, done, end), [clipped(words, 400)], kind))
        done = max(done, end)

    for span, kind in sorted(linked):
        add(span.start, "")
        add(span.end, kind)
    add(sentence.end, "")
    return boxes


def _in_rows(sides: Sequence[list[_Box]]) -> tuple[float, float]:
    widths = [sum(box.width + _GAP for box in side) for side in sides]
    for row, side in enumerate(sides):
        x = _MARGIN + (max(widths) - widths[row]) / 2
        for box in side:
            box.x, box.y = x, 2 + row * (_BOX + _ACROSS)
            x += box.width + _GAP
    return _MARGIN + max(widths), 2 * _BOX + _ACROSS + 4


def _in_columns(sides: Sequence[list[_Box]]) -> tuple[float, float]:
    for side in sides:
        side[:] = [box for box in side if box.kind or re.search(r"\w", box.lines[0])] or side
        for box in side:
            box.lines = textwrap.wrap(box.lines[0], _COLUMN_LETTERS)
    widths = [max(60.0, *(box.width for box in side)) + 2 for side in sides]
    heights = [sum(box.height + 2 for box in side) for side in sides]
    for column, side in enumerate(sides):
        y = _BOX
        for box in side:
            indent = _PAD * (not box.kind)
            box.x, box.y = widths[0] + _BETWEEN + indent if column else widths[0] - box.width - indent, y
            y += box.height + 2 + min(8.0, (max(heights) - heights[column]) / len(side))
    return sum(widths) + _BETWEEN + _PAD, _BOX + max(heights)


def _shape(box: _Box) -> Markup:
    middle = box.x + box.width / 2
    lines = (tag("text", line, x=middle, y=box.y + 17 + _LINE * at) for at, line in enumerate(box.lines))
    frame = tag("rect", x=box.x, y=box.y, width=box.width, height=box.height, rx=4)
    return tag("g", frame, lines, class_=f"phrase {box.kind or 'unlinked'}", data_at=places([box.span]))


def _curve(a: _Box, b: _Box, upright: bool) -> str:
    if upright:
        x, y, to_x, to_y = a.x + a.width, a.y + a.height / 2, b.x, b.y + b.height / 2
        return f"M{x:.1f},{y:.1f} C{(x + to_x) / 2:.1f},{y:.1f} {(x + to_x) / 2:.1f},{to_y:.1f} {to_x:.1f},{to_y:.1f}"
    x, y, to_x, to_y = a.x + a.width / 2, a.y + a.height, b.x + b.width / 2, b.y
    return f"M{x:.1f},{y:.1f} C{x:.1f},{(y + to_y) / 2:.1f} {to_x:.1f},{(y + to_y) / 2:.1f} {to_x:.1f},{to_y:.1f}"


def _draw(texts: Sequence[str], sentences: Sequence[Span], links: Sequence[Link], names: Sequence[str]) -> Markup:
    sides = [
        _boxes(texts[span.input], span, [((link.first, link.second)[at], link.kind) for link in links])
        for at, span in enumerate(sentences)
    ]
    width, height = _in_rows(sides)
    labels = [tag("text", name, x=0, y=side[0].y + 16, class_="name") for name, side in zip(names, sides, strict=True)]
    if upright := width > _WIDEST:
        width, height = _in_columns(sides)
        edge = min(box.x for box in sides[1])
        lefts = (edge - _BETWEEN - text_width(names[0], 11), edge)
        labels = [tag("text", name, x=x, y=13, class_="name") for name, x in zip(names, lefts, strict=True)]
    curves = []
    for link in links:
        a, b = (
            next((box for box in side if _inside(span, box.span)), None)
            for side, span in zip(sides, (link.first, link.second), strict=True)
        )
        if a and b:
            ends = places((link.first, link.second))
            path = _curve(a, b, upright)
            curves.append(tag("path", tag("title", link.kind), d=path, class_=f"link {link.kind}", data_from=ends))
    shapes = (labels, curves, [_shape(box) for side in sides for box in side])
    return figure(shapes, width, height, f"Links between {names[0]} and {names[1]}", shrink=0.7)


def _legend(links: Sequence[Link]) -> Markup:
    kinds = dict.fromkeys(link.kind for link in links)
    return tag("p", (tag("span", kind, class_=f"key {kind}") for kind in kinds), class_="legend")


def _runs(texts: Sequence[str], links: Sequence[Link], kind: str) -> list[Link]:
    """Links of one kind that follow one another on both sides become one."""
    runs: list[Link] = []
    for link in sorted(links):
        if runs and runs[-1].kind == link.kind == kind:
            pairs = ((runs[-1].first, link.first), (runs[-1].second, link.second))
            if all(a.end <= b.start and not texts[a.input][a.end : b.start].strip() for a, b in pairs):
                first, second = (Span(a.input, a.start, b.end) for a, b in pairs)
                runs[-1] = Link(first, second, kind)
                continue
        runs.append(link)
    return runs


def between_inputs(result: Result, phrases: Sequence[PhraseLink]) -> Iterator[Markup]:
    """A figure for each two sentences that have links."""
    texts = result._trace.inputs
    sentences = result._trace.sentences or [Span(number, 0, len(text)) for number, text in enumerate(texts)]
    pairs: defaultdict[tuple[Span, ...], list[Link]] = defaultdict(list)
    for phrase in phrases:
        ends = tuple(next((s for s in sentences if _inside(span, s)), None) for span in phrase.spans)
        if ends[0] and ends[1] and any(map(str.isalnum, phrase.texts[0])):
            pairs[ends[0], ends[1]].append(Link(*phrase.spans, str(phrase.relation)))
    for pair, links in list(pairs.items())[:_MOST_FIGURES]:
        yield _draw(texts, pair, _runs(texts, links, "equivalent"), [f"Input {span.input + 1}" for span in pair])
    if pairs:
        yield _legend([link for links in pairs.values() for link in links])
    if len(pairs) > _MOST_FIGURES:
        yield tag("p", f"These are the first {_MOST_FIGURES} of {len(pairs)} pairs of sentences.", class_="note")


def input_to_output(result: Result) -> Iterator[Markup]:
    """For an operation on one sentence."""
    if len(result._trace.sentences) == len(result._trace.inputs) == 1 and result.tokens and result.graph is None:
        texts = (*result._trace.inputs, result.text)
        words = (token for token in result.tokens if token.sources and any(map(str.isalnum, token.text)))
        links = [Link(word.sources[0], Span(1, word.start, word.end), word.origin.value) for word in words]
        sentences = (result._trace.sentences[0], Span(1, 0, len(result.text)))
        yield _draw(texts, sentences, _runs(texts, links, "copied"), ("Input", "Output"))
        yield _legend(links)
