"""Proper names: where they start and end, and when two of them name the same thing."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass

from grammars import name_parts as parts
from grammars.memory import remembered
from pipeline.analysis.quantities import calendar
from pipeline.analysis.relation import Relation
from pipeline.analysis.sentence import Token

_PLACES = ("GPE", "LOC", "FAC")
_NAMED = (*_PLACES, "PERSON", "ORG", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW")


@dataclass(frozen=True)
class Name:
    """A name as it is compared. `gender` is what its title tells, if anything."""

    words: tuple[str, ...]
    entity: str
    gender: str
    capitals: bool


@remembered
def name_of(token: Token) -> tuple[Token, ...]:
    """The words of the proper name that the token heads, without titles. Empty if it heads none."""
    words = _with_titles(token)
    titles = [at for at, word in enumerate(words[:-1]) if _spelling(word.norm) in parts.TITLES]
    if titles and _spelling(words[-1].norm) not in parts.INSTITUTIONS | parts.TITLES:
        rest = words[titles[-1] + 1 :]
        if rest[-1].entity in ("PERSON", "") and rest[0].norm not in parts.LINKING_WORDS:
            return rest
    return words


def compare_names(x: Token, y: Token) -> Relation | None:
    """NARROWER if x is a fuller form of y, EQUIVALENT for an acronym or the same name, None for different names."""
    first, second = read_name(x), read_name(y)
    return relate_names(first, second) if first and second else None


def is_respelt(x: Token, y: Token) -> bool:
    """Whether two full names of people differ only by a doubled letter or a silent "e": "Ana Scot", "Anna Scott"."""
    names = [read_name(token) for token in (x, y)]
    spellings = [
        [re.sub(r"(.)\1", r"\1", word) for word in (*name.words[:-1], name.words[-1].removesuffix("e"))]
        for name in names
        if name and name.entity == "PERSON" and len(name.words) > 1
    ]
    return len(spellings) == 2 and spellings[0] == spellings[1]


@remembered
def read_name(token: Token) -> Name | None:
    tokens = name_of(token)
    words = tuple(word for part in tokens for word in _spelling(part.norm).split())
    words = tuple(parts.ABBREVIATIONS.get(word, word) for word in words)
    while len(words) > 1 and words[-1] in parts.LEGAL_FORMS:
        words = words[:-1]
    if len(words) > 1 and words[0] == "the":
        words = words[1:]
    if not words:
        return None
    title = tokens[0].previous
    gender = parts.GENDERED_TITLES.get(_spelling(title.norm), "") if title and title.upos == "PROPN" else ""
    return Name(words, tokens[-1].entity, gender, len(tokens) == 1 and tokens[0].text.isupper())


def relate_names(x: Name, y: Name) -> Relation | None:
    if x.gender and y.gender and x.gender != y.gender:
        return None
    if _usual(x) == _usual(y) or _abbreviates(x, y) or _abbreviates(y, x):
        return Relation.EQUIVALENT
    if _shortens(y, x):
        return Relation.NARROWER
    return Relation.BROADER if _shortens(x, y) else None


def _is_name_word(token: Token) -> bool:
    named = token.entity in _NAMED and token.text[:1].isupper() and token.upos == "NOUN"
    return (token.upos == "PROPN" or named) and calendar(token) is None


def _with_titles(head: Token) -> tuple[Token, ...]:
    if not _is_name_word(head):
        return ()
    found = [head]
    for token in found:
        found += [child for child in token.children if _continues(token, child)]
    # A name is one unbroken stretch of text, but for its hyphens and the titles that the parser set apart.
    kept = sorted(found, key=lambda token: token.index)
    start = end = kept.index(head)
    while start and _touch(kept[start - 1], kept[start]):
        start -= 1
    while end + 1 < len(kept) and _touch(kept[end], kept[end + 1]):
        end += 1
    return tuple(kept[start : end + 1])


def _continues(token: Token, child: Token) -> bool:
    """Whether the child is part of the same name as its head."""
    same_entity = child.entity == token.entity and token.entity in _NAMED
    if child.relation == "flat":
        return True
    if child.relation in ("compound", "amod"):
        if token.entity == "PERSON" and child.entity not in ("PERSON", ""):  # "Chelsea striker Bell"
            return False
        proper = child.upos == "PROPN" or (child.text[:1].isupper() and (same_entity or child.relation == "compound"))
        return proper or (same_entity and child.norm in parts.PLACE_QUALIFIERS)
    if child.relation == "nummod":  # "Apollo 11"
        return child.index == token.index + 1
    if child.relation in ("case", "cc", "det"):
        inside = token.relation in ("nmod", "conj") and token.parent is not None and _continues(token.parent, token)
        return inside and child.norm in parts.LINKING_WORDS
    if child.deprel in ("nmod", "conj") and token.precedes(child) and _is_name_word(child):
        link = child.dependent("case", "cc")
        if link is None or link.norm not in parts.LINKING_WORDS:
            return False
        institution = link.norm == "of" and _spelling(token.norm) in parts.INSTITUTIONS
        return institution or (same_entity and link.entity == token.entity)
    return False


def _touch(left: Token, right: Token) -> bool:
    return all(token.norm in ("-", ".") for token in left.sentence.tokens[left.index + 1 : right.index])


def _spelling(word: str) -> str:
    """Without accents, stops and hyphens."""
    plain = unicodedata.normalize("NFKD", word.replace(".", "").replace("-", " "))
    return "".join(letter for letter in plain if not unicodedata.combining(letter))


def _usual(name: Name) -> str:
    return parts.ALIASES.get(" ".join(name.words), "".join(name.words))


def _abbreviates(short: Name, full: Name) -> bool:
    if len(short.words) != 1 or len(full.words) < 2 or short.words[0] in parts.ALIASES:
        return False
    initials = "".join(word[0] for word in full.words if word not in parts.LINKING_WORDS)
    plausible = short.capitals or len(short.words[0]) > 2
    return plausible and short.words[0] in (initials, "".join(word[0] for word in full.words))


def _shortens(short: Name, full: Name) -> bool:
    """Whether `short` is how a text would go on to mention `full`."""
    if short.words == full.words[:-1] and full.words[-1] in parts.DESIGNATORS:
        return short.entity not in _PLACES
    if not _is_personal(full) or len(short.words) > len(full.words):
        return False
    if short.words == full.words[:1]:
        return full.entity == "PERSON" and short.entity not in _PLACES
    if short.entity in _PLACES and full.entity != "PERSON":
        return False
    given = iter(full.words[:-1])
    return short.words[-1] == full.words[-1] and all(
        any(word in (other, other[0]) for other in given) for word in short.words[:-1]
    )


def _is_personal(name: Name) -> bool:
    if name.words[0] in parts.PLACE_QUALIFIERS or name.entity in _PLACES:
        return False
    impersonal = parts.INSTITUTIONS | parts.LINKING_WORDS | parts.TITLES
    return name.entity == "PERSON" or not any(word in impersonal or word.isdigit() for word in name.words)
