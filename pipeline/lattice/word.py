"""A word on an arc, before the surface passes give it its final form."""

from __future__ import annotations

from dataclasses import dataclass

from pipeline.analysis.sentence import Token
from pipeline.provenance import Origin, Span


@dataclass(frozen=True)
class Word:
    """The first of `sources` is the place that the wording was taken from.

    `token` is the source word whose place this one takes: neighbours in the source keep the spacing and
    punctuation between them. A finite verb has its `lemma` and names its `subject`. A word with no text is
    a cue that this `subject` now has another `number`.
    """

    text: str
    origin: Origin = Origin.INSERTED
    rule: str = ""
    sources: tuple[Span, ...] = ()
    token: Token | None = None
    lemma: str = ""
    subject: Token | None = None
    number: str = ""


def span_of(input_number: int, first: Token, last: Token | None = None) -> Span:
    return Span(input_number, first.start, (last or first).end)


def copy_word(input_number: int, token: Token, rule: str, *also: Span) -> Word:
    """A source word as it stands. One that a repair restored has no source, and counts as inserted."""
    if token.is_restored:
        return Word(token.text, Origin.INSERTED, "restore-auxiliary", token=token)
    return Word(token.text, Origin.COPIED, rule, (span_of(input_number, token), *also), token)
