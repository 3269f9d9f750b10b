"""Putting results together: side by side, or one on top of another."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pipeline.provenance import Origin, Span
from pipeline.result import Alternative, OutputToken, Result, Status, Trace


def concatenate(results: Sequence[Result]) -> Result:
    """One result with the texts in order, leaving out any whose words another already has."""
    words = [
        {token.text.lower() for token in result.tokens if token.origin is not Origin.INSERTED} for result in results
    ]
    kept = [
        result
        for at, result in enumerate(results)
        if result.text
        and result.text not in (earlier.text for earlier in results[:at])
        and not any(words[at] < other and _overlap(result, rival) for other, rival in zip(words, results, strict=True))
    ]
    failed = next((result for result in results if result.conflicts), results[0])
    return replace(
        side_by_side(kept or [failed]),
        conflicts=tuple(dict.fromkeys(conflict for result in results for conflict in result.conflicts)),
        exact=all(result.exact for result in results),
        _trace=_merge(result._trace for result in results),
    )


def side_by_side(results: Sequence[Result]) -> Result:
    """One result with all the texts in order. Each alternative differs from it in one of them."""
    kept = [result for result in results if result.text]
    tokens: list[OutputToken] = []
    offset = 0
    for result in kept:
        tokens += shifted(result.tokens, offset)
        offset += len(result.text) + 1
    score = sum(result.score or 0.0 for result in kept)
    alternatives = [
        Alternative(
            " ".join(option.text if other is result else other.text for other in kept),
            round(score - (result.score or 0.0) + option.score, 6),
        )
        for result in kept
        for option in result.alternatives
    ]
    most = max(len(result.alternatives) for result in results)
    return replace(
        next((result for result in kept if result.status is not Status.OK), (kept or results)[0]),
        text=" ".join(result.text for result in kept),
        tokens=tuple(tokens),
        alternatives=tuple(sorted(alternatives, key=lambda option: -option.score)[:most]),
        score=round(score, 6) if kept else None,
        exact=all(result.exact for result in results),
        _trace=_merge(result._trace for result in results),
    )


def shifted(tokens: Iterable[OutputToken], offset: int) -> list[OutputToken]:
    return [replace(token, start=token.start + offset, end=token.end + offset) for token in tokens]


def _overlap(one: Result, other: Result) -> bool:
    """Whether the two drew on the same words of some input."""
    spans = [{span for token in result.tokens for span in token.sources} for result in (one, other)]
    return bool(spans[0] & spans[1])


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
        if changed is not None and token.origin in (Origin.COPIED, Origin.INFLECTED):
            token = replace(token, origin=changed.origin, rule=changed.rule)
        return replace(token, sources=() if token.origin is Origin.INSERTED else sources)

    edits = [replace(edit, spans=spans) for edit in result._trace.edits if (spans := follow(edit.spans))]
    links = []
    for link in result._trace.links:
        if all(ends := [follow([span]) for span in link.spans]):
            links.append(replace(link, spans=(ends[0][0], ends[1][0])))
    return replace(
        result,
        tokens=tuple(map(retrace, result.tokens)),
        exact=result.exact and earlier.exact,
        _trace=_merge([earlier._trace, replace(result._trace, edits=tuple(edits), links=tuple(links))]),
    )


def _merge(traces: Iterable[Trace]) -> Trace:
    merged = Trace()
    for trace in traces:
        merged = Trace(
            trace.inputs, merged.links + trace.links, merged.edits + trace.edits, merged.searches + trace.searches
        )
    return merged
