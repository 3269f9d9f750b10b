"""Operations on one input: rewrite each sentence, and keep what stands between the sentences."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from grammars.punctuation import STOPS, extent
from pipeline.analysis.layout import gap_after, gap_before, is_heading, unwrapped
from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import depth
from pipeline.lattice.plan import Step
from pipeline.limits import MAX_DEPTH
from pipeline.ops.context import Options
from pipeline.ops.limits import check_keep
from pipeline.ops.results import side_by_side
from pipeline.ops.source import insert
from pipeline.provenance import Origin, Span
from pipeline.result import OutputToken, Result, Status

_MOST_LATTICES = 100  # sentences whose lattices are kept for reports; those of a book would fill the memory


def each_sentence(
    op: str, sentences: Sequence[Sentence], rewrite: Callable[[Sentence], Result], options: Options
) -> Result:
    """The rewrites of a text's sentences, in its layout. A heading stays, as does a sentence whose rewrite is empty.

    Each alternative differs from the text in one sentence. The status is the first that isn't `ok`.
    """
    check_keep(options, sentences)
    results = []
    for at, sentence in enumerate(sentences):
        wordless = not any(map(str.isalnum, sentence.text))
        stays = is_heading(sentence) or sentence.is_overlong or wordless or depth(sentence) > MAX_DEPTH
        result = Result(op) if stays else rewrite(sentence)
        results.append(result if at < _MOST_LATTICES else replace(result, _trace=replace(result._trace, searches=())))
    results = [result if result.text else unchanged(op, s) for result, s in zip(results, sentences, strict=True)]
    gaps = [*map(gap_before, sentences, (None, *sentences)), gap_after(sentences[-1])]
    faults = [(number, result) for number, result in enumerate(results, 1) if result.status is not Status.OK]
    reasons = [f"sentence {number}: " * (len(results) > 1) + str(result.reason) for number, result in faults]
    result = side_by_side(results, gaps, most=options.n - 1)
    trace = replace(result._trace, inputs=(sentences[0].source,))
    return replace(result, reason="; ".join(reasons) or None, _trace=trace)


def unchanged(op: str, sentence: Sentence, input: int = 0) -> Result:
    """The sentence as it was given, less its line breaks, with every token copied."""
    text, tokens = "", list[OutputToken]()
    for word in sentence:
        if not word.is_restored:
            text += unwrapped(sentence.source[tokens[-1].sources[0].end : word.start]) if tokens else ""
            source = Span(input, word.start, word.end)
            tokens.append(
                OutputToken(word.text, len(text), len(text) + len(word.text), Origin.COPIED, "keep", (source,))
            )
            text += word.text
    return Result(op, text=text, tokens=tuple(tokens))


def own_stop(sentence: Sentence) -> Step:
    """The sentence's own last mark. A headline or list item gets none."""
    last = extent(sentence.root)[1]
    marks = [mark.text for mark in sentence.tokens[last.index + 1 :] if mark.text in STOPS]
    return insert(marks[0] if marks else "." * last.text.endswith("."), "punctuation")
