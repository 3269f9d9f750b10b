"""Words that have changed places between two sentences. It shows in the wording, whatever the parser made of it."""

from __future__ import annotations

import itertools
from typing import NamedTuple

from grammars import clauses
from pipeline.analysis.sentence import Sentence, Token

_NAMING = ("PROPN", "NUM", "SYM")
_CONTENT = (*_NAMING, "NOUN", "ADJ", "VERB", "ADV")


class _Unit(NamedTuple):
    """A name, an amount or a word. `before` and `after` are the words up to the nearest content word."""

    words: tuple[Token, ...]
    text: str
    before: tuple[str, ...]
    after: tuple[str, ...]


def swapped_words(base: Sentence, other: Sentence) -> frozenset[Token]:
    """The words of the base that have traded places in the other: the sums of "$2 to Ana and $4 to Ben"."""
    mine, theirs = _units(base), _units(other)
    places = {(unit.text, unit.before, unit.after) for unit in theirs}
    moved = [unit for unit in mine if (unit.text, unit.before, unit.after) not in places]
    found: set[Token] = set()
    for one, two in itertools.combinations(moved, 2):
        traded = _stands_at(one.text, two, theirs) and _stands_at(two.text, one, theirs)
        if traded and one.text != two.text and not _are_listed(one, two):
            found.update(one.words, two.words)
    return frozenset(found)


def _units(sentence: Sentence) -> list[_Unit]:
    words = [word for word in sentence if not word.is_punct and not word.is_restored]
    runs = itertools.groupby(words, key=lambda word: -1 if word.upos in _NAMING else word.index)
    groups = [tuple(run) for _, run in runs]
    return [
        _Unit(group, _text(group), _context(groups[:at][::-1]), _context(groups[at + 1 :]))
        for at, group in enumerate(groups)
        if group[0].upos in _CONTENT
    ]


def _text(group: tuple[Token, ...]) -> str:
    return " ".join(word.norm for word in group)


def _context(groups: list[tuple[Token, ...]]) -> tuple[str, ...]:
    end = next((at for at, group in enumerate(groups) if group[0].upos in _CONTENT), len(groups))
    return tuple(_text(group) for group in groups[: end + 1] if group[0].upos != "DET")


def _stands_at(text: str, place: _Unit, theirs: list[_Unit]) -> bool:
    """Whether the other sentence has the text where the base has `place`."""
    return any(
        unit.text == text
        and (unit.before[:1], unit.after[:1]) == (place.before[:1], place.after[:1])
        and (unit.before == place.before or unit.after == place.after)
        for unit in theirs
    )


def _are_listed(one: _Unit, two: _Unit) -> bool:
    """Items of one list may come in any order, unless what follows each belongs with it."""
    between = one.words[0].sentence.tokens[one.words[-1].index + 1 : two.words[0].index]
    heads = [{word.parent if word.relation == "conj" else word for word in unit.words} for unit in (one, two)]
    stacked = one.words[0].relation == two.words[0].relation == "amod" and one.words[0].parent is two.words[0].parent
    listed = not heads[0].isdisjoint(heads[1]) and any(word.relation == "conj" for word in (*one.words, *two.words))
    return stacked or (
        listed
        and not any(word.upos == "ADP" or clauses.is_clause(word) for word in between)
        and not any(word.dependent("obj") for word in one.words)
    )
