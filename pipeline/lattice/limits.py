"""Budgets and words to keep, as linear constraints of a lattice.

Spacing and punctuation are settled only after decoding, so an arc's cost is an estimate that errs low.
Whoever decodes has to measure the final text as well.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from grammars.punctuation import STOPS
from pipeline.lattice.constraints import at_least_one
from pipeline.lattice.graph import Arc, Constraint, Lattice
from pipeline.lattice.surface.spacing import space_between
from pipeline.lattice.word import Word, copy_word
from pipeline.provenance import Span

WORDS, CHARACTERS = "words", "characters"
Occurrence = tuple[Span, ...]  # the words of a phrase, at one place in the input


@dataclass(frozen=True)
class Limits:
    """What one output sentence has to meet. Of each phrase in `keep`, some occurrence survives."""

    words: int | None = None
    characters: int | None = None
    keep: tuple[tuple[Occurrence, ...], ...] = ()

    @property
    def budgets(self) -> dict[str, int]:
        """The limits that are set, by their unit."""
        both = {WORDS: self.words, CHARACTERS: self.characters}
        return {unit: limit for unit, limit in both.items() if limit is not None}

    def excess(self, text: str) -> dict[str, int]:
        """By how much the text is over each budget that it breaks."""
        over = {unit: length(text, unit) - limit for unit, limit in self.budgets.items()}
        return {unit: amount for unit, amount in over.items() if amount > 0}


def length(text: str, unit: str) -> int:
    """A word is a run of characters that aren't white space."""
    return len(text.split()) if unit == WORDS else len(text)


def costs(lattice: Lattice, unit: str) -> dict[int, int]:
    """What each arc adds to the text's length. Every word pays for the space before it, even the first."""
    return {arc.index: _cost(arc, unit) for arc in lattice.arcs if arc.words}


def _cost(arc: Arc, unit: str) -> int:
    text, previous = "", None
    for word in arc.words:
        if not word.text or (word.token is None and not any(map(str.isalnum, word.text))):
            text += word.text * (word.text in STOPS)  # any other offered mark may be tidied away
            continue
        for piece in (*_marks_between(previous, word), word):
            text += space_between(previous or _neighbour(piece), piece) + piece.text
            previous = piece
    return length("x" + text, unit) - 1


def _neighbour(word: Word) -> Word:
    """What comes before an arc's first word, as far as spacing goes: "$" before "5", "do" before "n't"."""
    before = word.token.previous if word.token else None
    return Word("x") if before is None or before.is_punct else Word(before.text, token=before)


def _marks_between(left: Word | None, right: Word) -> list[Word]:
    """The commas and dashes that two neighbours in the source get back."""
    marks, token = [], left.token.next if left and left.token else None
    while token is not None and token.is_punct and token is not right.token:
        marks.append(copy_word(0, token, ""))
        token = token.next
    return [mark for mark in marks if mark.text in (",", ";", ":")] if token is right.token else []


def keeping(lattice: Lattice, spans: Iterable[Span]) -> Iterator[Constraint]:
    """A path has a word from each of these places in the input."""
    for span in dict.fromkeys(spans):
        arcs = [arc.index for arc in lattice.arcs if any(span in word.sources for word in arc.words)]
        yield at_least_one(f"keep {span.input} {span.start}", arcs)
