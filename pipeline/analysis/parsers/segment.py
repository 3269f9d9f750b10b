"""Finds where sentences end. When in doubt it doesn't split, since half a sentence says something else."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator

from grammars.parsing import OPENERS, TITLES
from pipeline.analysis.layout import blocks
from pipeline.analysis.parsers.tree import Piece

_TERMINAL = re.compile(r"\.|[!?]+|[。！？]")
_CLOSERS = frozenset("\"')]")
_OPENERS = frozenset("\"'([")
_LONGEST_QUOTATION = 80  # pieces; a longer one is split like any other text
_LONGEST_ATTRIBUTION = 5


def _paragraphs(text: str, pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The pieces of each block. Bullets and code belong to none."""
    ends = [piece.end for piece in pieces]
    taken = 0
    for block in blocks(text):
        first = max(taken, bisect.bisect(ends, block.start))
        taken = bisect.bisect_left(pieces, block.end, key=lambda piece: piece.start)
        if first < taken:
            yield pieces[first:taken]


def _enclosed(pieces: list[Piece]) -> set[int]:
    """The positions before which a short quotation or bracket is still open."""
    inside: set[int] = set()
    opened: dict[str, int] = {}
    for index, piece in enumerate(pieces):
        starts_word = not piece.space and (index == 0 or pieces[index - 1].space)
        if piece.form in opened and not (piece.form == '"' and starts_word):
            start = opened.pop(piece.form)
            if index - start <= _LONGEST_QUOTATION:
                inside.update(range(start + 1, index + 1))
        elif piece.form == "(" or (piece.form == '"' and (starts_word or index == 0 or pieces[index - 1].space)):
            opened[")" if piece.form == "(" else '"'] = index
    return inside


def _is_attribution(pieces: list[Piece]) -> bool:
    """Whether these start like the end of '"Why?" Bell asked.'"""
    return any(re.fullmatch(r"said|says|asked|asks|shouted|cried|replied", piece.form) for piece in pieces)


def _ends_before(pieces: list[Piece], index: int, *, cased: bool) -> bool:
    last = index - 1
    while last > 0 and pieces[last].form in _CLOSERS:
        last -= 1
    first = index
    while first + 1 < len(pieces) and pieces[first].form in _OPENERS and not pieces[first].space:
        first += 1
    stop, word = pieces[last].form, pieces[first].form
    if not pieces[index - 1].space or not word[0].isalnum() or (cased and word.islower()):
        return False
    if _TERMINAL.fullmatch(stop):
        if stop != "." and last < index - 1:
            return not _is_attribution(pieces[index : index + _LONGEST_ATTRIBUTION])
        return last > 0 and not (last == 1 and pieces[0].form.isdigit())  # "1. Open the lid" is one sentence
    is_abbreviation = stop.endswith(".") and stop[:-1].lower() not in TITLES | {"v", "vs", "e.g", "i.e", "cf"}
    return is_abbreviation and word.istitle() and word.lower() in OPENERS


def segment(text: str, pieces: list[Piece]) -> Iterator[list[Piece]]:
    """The pieces of each sentence. One ends only with its block, or at a full stop, "!" or "?" before a new start."""
    for paragraph in _paragraphs(text, pieces):
        inside = _enclosed(paragraph)
        cased = any(piece.form != piece.form.lower() for piece in paragraph)
        start = 0
        for index in range(1, len(paragraph)):
            if index not in inside and _ends_before(paragraph, index, cased=cased):
                yield paragraph[start:index]
                start = index
        yield paragraph[start:]
