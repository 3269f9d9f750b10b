"""The sentences of a text under construction. A rewritten one is parsed again, and still traces to the inputs."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from grammars.closed_classes import PRONOUNS
from pipeline.analysis.reading import Reading
from pipeline.analysis.sameness import is_open
from pipeline.analysis.sentence import Sentence
from pipeline.lattice.plan import Step
from pipeline.lattice.word import copy_word
from pipeline.ops.context import Context, Options
from pipeline.ops.pairs import Numbered
from pipeline.ops.results import trace_back
from pipeline.ops.search import search
from pipeline.result import Alternative, OutputToken, Result, Status, Trace

EARLIER, LATER = -1, 10**6  # numbers that no input has, for the two sides of a comparison


class Piece(NamedTuple):
    """`result` has its text. `number` is that of its input, if it is still as that input had it."""

    sentence: Sentence
    result: Result
    number: int | None = None

    def numbered(self, interim: int) -> Numbered:
        return interim if self.number is None else self.number, self.sentence

    def traced(self, result: Result, interim: int) -> Result:
        """A result that was made from `numbered(interim)`, with its sources in the real inputs."""
        return result if self.number is not None else trace_back(result, interim, self.result)


def untouched(context: Context, op: str, number: int, sentence: Sentence) -> Piece:
    words = tuple(copy_word(number, token, "keep") for token in sentence if not token.is_restored)
    return Piece(sentence, search(context, op, Step(words), Options(decoder="beam")), number)


def take_apart(context: Context, result: Result) -> list[Piece]:
    """A piece for each sentence of the result."""
    sentences = context.parser.parse(result.text) if result.text else []
    if len(sentences) == 1:
        return [Piece(sentences[0], result)]
    pieces = []
    for at, sentence in enumerate(sentences):
        start, end = sentence[0].start, sentence[-1].end
        tokens = _shifted([token for token in result.tokens if start <= token.start < end], -start)
        part = replace(result, text=sentence.text, tokens=tuple(tokens), alternatives=())
        rows = (replace(row, start=row.start - start, end=row.end - start) for row in sentence.rows)
        alone = Sentence(sentence.text, rows, sound=sentence.sound)
        pieces.append(Piece(alone, replace(part, score=0.0, _trace=Trace()) if at else part))
    return pieces


def side_by_side(results: Sequence[Result]) -> Result:
    """One result with all the texts in order. Each alternative differs from it in one of them."""
    kept = [result for result in results if result.text]
    tokens: list[OutputToken] = []
    offset = 0
    for result in kept:
        tokens += _shifted(result.tokens, offset)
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
    traces = [result._trace for result in results]
    return replace(
        next((result for result in kept if result.status is not Status.OK), (kept or results)[0]),
        text=" ".join(result.text for result in kept),
        tokens=tuple(tokens),
        alternatives=tuple(sorted(alternatives, key=lambda option: -option.score)[:most]),
        score=round(score, 6) if kept else None,
        exact=all(result.exact for result in results),
        _trace=Trace(
            links=tuple(link for trace in traces for link in trace.links),
            edits=tuple(edit for trace in traces for edit in trace.edits),
            searches=tuple(found for trace in traces for found in trace.searches),
        ),
    )


def _shifted(tokens: Sequence[OutputToken], offset: int) -> list[OutputToken]:
    return [replace(token, start=token.start + offset, end=token.end + offset) for token in tokens]


def leans_back(context: Context, sentence: Sentence) -> bool:
    """Whether the sentence has a pronoun that only an earlier sentence can explain."""
    if not any(token.norm in PRONOUNS for token in sentence):
        return False
    reading = Reading(sentence, 0, context.lexicon)
    return any(is_open(token, reading) for token in sentence)
