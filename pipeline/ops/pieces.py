"""The sentences of a text under construction. A rewritten one is parsed again, and still traces to the inputs."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pipeline.analysis.sentence import Sentence
from pipeline.ops.context import Context
from pipeline.ops.pairs import Numbered
from pipeline.ops.results import shifted, trace_back
from pipeline.ops.sentencewise import unchanged
from pipeline.provenance import Span
from pipeline.result import Result, Trace

EARLIER, LATER = -1, 10**6  # numbers that no input has, for the two sides of a comparison


class Piece(NamedTuple):
    """`result` has its text. `number` is that of its input, if it is still as that input had it."""

    sentence: Sentence
    result: Result
    number: int | None = None

    def numbered(self, interim: int) -> Numbered:
        return interim if self.number is None else self.number, self.sentence

    def place(self, start: int, end: int) -> Span:
        """Where these characters of the sentence are in its input. A name is where its pronoun was."""
        if self.number is not None:
            return Span(self.number, start, end)
        tokens = [token for token in self.result.tokens if token.sources]
        spans = [token.sources[-1] for token in tokens if token.start < end and start < token.end]
        spans = spans or [min(tokens, key=lambda token: abs(token.start - start)).sources[-1]]
        return Span(spans[0].input, spans[0].start, spans[-1].end)

    def traced(self, result: Result, interim: int) -> Result:
        """A result that was made from `numbered(interim)`, with its sources in the real inputs."""
        return result if self.number is not None else trace_back(result, interim, self.result)


def untouched(op: str, number: int, sentence: Sentence) -> Piece:
    return Piece(sentence, unchanged(op, sentence, number), number)


def take_apart(context: Context, result: Result) -> list[Piece]:
    """A piece for each sentence of the result."""
    sentences = context.parser.parse(result.text) if result.text else []
    if len(sentences) == 1:
        return [Piece(sentences[0], result)]
    pieces = []
    for at, sentence in enumerate(sentences):
        start, end = sentence[0].start, sentence[-1].end
        tokens = shifted([token for token in result.tokens if start <= token.start < end], -start)
        part = replace(result, text=sentence.text, tokens=tuple(tokens), alternatives=())
        rows = (replace(row, start=row.start - start, end=row.end - start) for row in sentence.rows)
        alone = Sentence(sentence.text, rows, sound=sentence.sound)
        pieces.append(Piece(alone, replace(part, score=0.0, _trace=Trace()) if at else part))
    return pieces
