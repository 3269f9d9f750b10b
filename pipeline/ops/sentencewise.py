"""Operations on one input: rewrite each sentence, and keep what stands between the sentences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise

from grammars.punctuation import STOPS, extent
from pipeline.analysis.sentence import Sentence
from pipeline.lattice.plan import Step
from pipeline.ops.context import Options
from pipeline.ops.limits import check_keep
from pipeline.ops.results import shifted
from pipeline.ops.source import insert
from pipeline.provenance import Origin, Span
from pipeline.result import Alternative, OutputToken, Result, Status, Trace


def each_sentence(sentences: Sequence[Sentence], rewrite: Callable[[Sentence], Result], options: Options) -> Result:
    """The rewrites of a text's sentences, in its paragraphs. A sentence whose rewrite has no text stays as it is.

    Each alternative differs from the text in one sentence. The status is the first that isn't `ok`.
    """
    check_keep(options, sentences)
    source = sentences[0].source
    results = [_or_unchanged(rewrite(sentence), sentence) for sentence in sentences]
    gaps = ["", *(source[a[-1].end : b[0].start] for a, b in pairwise(sentences))]
    text = ""
    tokens: list[OutputToken] = []
    starts = []
    for gap, result in zip(gaps, results, strict=True):
        starts.append(at := len(text) + len(gap))
        tokens += shifted(result.tokens, at)
        text += gap + result.text
    score = sum(result.score or 0.0 for result in results)
    rivals = [
        (round(score - (result.score or 0.0) + other.score, 6), at, at + len(result.text), other)
        for at, result in zip(starts, results, strict=True)
        for other in result.alternatives
    ]
    best = sorted(rivals, key=lambda rival: -rival[0])[: options.n - 1]
    faults = [(number, result) for number, result in enumerate(results, 1) if result.status is not Status.OK]
    reasons = [f"sentence {number}: " * (len(results) > 1) + str(result.reason) for number, result in faults]
    return Result(
        results[0].op,
        faults[0][1].status if faults else Status.OK,
        "; ".join(reasons) or None,
        text,
        tuple(tokens),
        tuple(conflict for result in results for conflict in result.conflicts),
        tuple(_spliced(text, tokens, *rival) for rival in best),
        round(score, 6) if any(result.score is not None for result in results) else None,
        all(result.exact for result in results),
        _trace=Trace(
            (source,),
            edits=tuple(edit for result in results for edit in result._trace.edits),
            searches=tuple(found for result in results for found in result._trace.searches),
        ),
    )


def _spliced(
    text: str, tokens: Sequence[OutputToken], score: float, start: int, end: int, other: Alternative
) -> Alternative:
    """The text with another wording from `start` to `end`."""
    later = shifted((token for token in tokens if token.start >= end), start + len(other.text) - end)
    words = (*(token for token in tokens if token.end <= start), *shifted(other._tokens, start), *later)
    return Alternative(text[:start] + other.text + text[end:], score, _tokens=words)


def unchanged(op: str, sentence: Sentence, input: int = 0) -> Result:
    """The sentence as it was given, with every token copied."""
    at = sentence[0].start
    tokens = tuple(
        OutputToken(t.text, t.start - at, t.end - at, Origin.COPIED, "keep", (Span(input, t.start, t.end),))
        for t in sentence
        if not t.is_restored
    )
    return Result(op, text=sentence.text, tokens=tokens)


def own_stop(sentence: Sentence) -> Step:
    """The sentence's own last mark. A headline or list item gets none."""
    last = extent(sentence.root)[1]
    marks = [mark.text for mark in sentence.tokens[last.index + 1 :] if mark.text in STOPS]
    return insert(marks[0] if marks else "." * last.text.endswith("."), "punctuation")


def _or_unchanged(result: Result, sentence: Sentence) -> Result:
    return result if result.text else unchanged(result.op, sentence)
