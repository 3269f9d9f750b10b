"""Putting results together: side by side, or one on top of another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pipeline.provenance import Origin, Span
from pipeline.result import Alternative, OutputToken, Result, Status, Trace

_NEXT_TO = 3  # characters between two words of one phrase


def side_by_side(results: Sequence[Result], gaps: Sequence[str] | None = None, *, most: int | None = None) -> Result:
    """One result with all the texts in order, each after its gap. Each alternative differs from it in one of them.

    `gaps` has one more than `results`, for the end; by default there is a space between texts. The status is the first
    that isn't `ok`. There are at `most` so many alternatives, or as many as any one result has.
    """
    kept = [result for result in results if result.text]
    if gaps is None:
        pieces = [(" " * bool(at), result) for at, result in enumerate(kept)]
    else:
        pieces = list(zip(gaps, results, strict=False))
    tokens: list[OutputToken] = []
    places: list[tuple[int, Result]] = []
    length = 0
    for gap, result in pieces:
        places.append((length + len(gap), result))
        tokens += shifted(result.tokens, length + len(gap))
        length += len(gap) + len(result.text)
    text = "".join(gap + result.text for gap, result in pieces) + (gaps[-1] if gaps else "")
    score = sum(result.score or 0.0 for result in kept)
    rivals = [
        (round(score - (result.score or 0.0) + other.score, 6), at, at + len(result.text), other)
        for at, result in places
        for other in result.alternatives
    ]
    most = max(len(result.alternatives) for result in results) if most is None else most
    return replace(
        next((result for result in kept if result.status is not Status.OK), (kept or results)[0]),
        text=text,
        tokens=tuple(tokens),
        conflicts=tuple(dict.fromkeys(conflict for result in results for conflict in result.conflicts)),
        alternatives=tuple(_spliced(text, tokens, *rival) for rival in sorted(rivals, key=lambda r: -r[0])[:most]),
        score=round(score, 6) if any(result.score is not None for result in kept) else None,
        exact=all(result.exact for result in results),
        _trace=merged([result._trace for result in results]),
    )


def _spliced(
    text: str, tokens: Sequence[OutputToken], score: float, start: int, end: int, other: Alternative
) -> Alternative:
    """The text with another wording from `start` to `end`."""
    later = shifted((token for token in tokens if token.start >= end), start + len(other.text) - end)
    words = (*(token for token in tokens if token.end <= start), *shifted(other._tokens, start), *later)
    return Alternative(text[:start] + other.text + text[end:], score, _tokens=words)


def with_record(result: Result, steps: Sequence[Result]) -> Result:
    """The result, with the conflicts and traces of steps whose text it doesn't have."""
    return replace(
        result,
        conflicts=tuple(dict.fromkeys(conflict for step in (result, *steps) for conflict in step.conflicts)),
        exact=all(step.exact for step in (result, *steps)),
        _trace=merged([step._trace for step in (result, *steps)]),
    )


def shifted(tokens: Iterable[OutputToken], offset: int) -> list[OutputToken]:
    return [replace(token, start=token.start + offset, end=token.end + offset) for token in tokens]


def trace_back(result: Result, interim: int, earlier: Result) -> Result:
    """A result that took `earlier`'s text as its input number `interim`, with sources in the real inputs."""

    def under(span: Span) -> list[OutputToken]:
        return [
            token
            for token in earlier.tokens
            if span.input == interim and token.start < span.end and span.start < token.end
        ]

    def follow(spans: Iterable[Span]) -> tuple[Span, ...]:
        found = (
            [source for token in under(span) for source in token.sources] if span.input == interim else [span]
            for span in spans
        )
        return tuple(dict.fromkeys(source for sources in found for source in sources))

    def retrace(token: OutputToken) -> OutputToken:
        before = under(token.sources[0]) if token.sources else []
        changed = next((old for old in before if old.origin is not Origin.COPIED), None)
        sources = follow(token.sources)
        if before and before[0].rule == "resolve-pronoun":
            token = replace(token, rule=before[0].rule)
        if changed is not None and token.origin in (Origin.COPIED, Origin.INFLECTED):
            token = replace(token, origin=changed.origin, rule=changed.rule)
        return replace(token, sources=() if token.origin is Origin.INSERTED else sources)

    def cover(span: Span) -> list[Span]:
        """The longest stretch of one real input that the span's words came from."""
        found = [token.sources[0] for token in under(span) if token.sources] if span.input == interim else [span]
        runs: list[Span] = []
        for part in found:
            if runs and runs[-1].input == part.input and 0 <= part.start - runs[-1].end <= _NEXT_TO:
                part = replace(part, start=runs.pop().start)
            runs.append(part)
        return sorted(runs, key=lambda run: run.start - run.end)[:1]

    edits = [replace(edit, spans=spans) for edit in result._trace.edits if (spans := follow(edit.spans))]
    links = [
        replace(link, spans=(ends[0][0], ends[1][0]))
        for link in result._trace.links
        if all(ends := [cover(span) for span in link.spans])
    ]
    conflicts = [
        replace(conflict, spans=tuple(sorted(end[0] for end in ends)))
        for conflict in result.conflicts
        if all(ends := [cover(span) for span in conflict.spans])
    ]
    return replace(
        result,
        tokens=tuple(map(retrace, result.tokens)),
        conflicts=tuple(conflicts),
        exact=result.exact and earlier.exact,
        _trace=merged([earlier._trace, replace(result._trace, edits=tuple(edits), links=tuple(links))]),
    )


def merged(traces: Sequence[Trace]) -> Trace:
    return Trace(
        traces[-1].inputs,
        tuple(dict.fromkeys(link for trace in traces for link in trace.links)),
        tuple(edit for trace in traces for edit in trace.edits),
        tuple(dict.fromkeys(search for trace in traces for search in trace.searches)),
    )
