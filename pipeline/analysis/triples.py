"""Triples, as WebNLG and RDF have them, and the words for their entities."""

from __future__ import annotations

import re
from datetime import date
from typing import NamedTuple

from grammars.parsing import FUNCTION_WORDS
from grammars.relations import MONTH_NAMES, TAKES_ARTICLE
from pipeline.analysis.parsers.tags import dictionary_lemmas
from pipeline.errors import InputError

_LITERAL = re.compile(r'"(.*)"(?:\^\^\S+|@[A-Za-z-]+|\s*(\(.*\)))?', re.DOTALL)
_MEASURE = re.compile(r"([-+]?[\d.,]+)[ _]*\((.*)\)")
_QUALIFIED = re.compile(r"(.*[^\W_].*?)_\([^()]*\)")


class Triple(NamedTuple):
    subject: str
    relation: str
    object: str

    def __str__(self) -> str:
        return " | ".join(self)


def to_triple(value: object, where: str) -> Triple:
    """From a list of three, "s | r | o", or a mapping. An object may be a number, or true or false."""
    if isinstance(value, dict):
        value = [value.get("subject"), value.get("relation", value.get("predicate")), value.get("object")]
    parts = value.split(" | ", 2) if isinstance(value, str) else value
    if (
        isinstance(parts, list | tuple)
        and len(parts) == 3
        and all(isinstance(part, str | int | float) for part in parts)
    ):
        triple = Triple(*(" ".join(str(part).split()) for part in parts))
        named = any(map(str.isalnum, triple.subject)) and any(map(str.isalpha, triple.relation))
        if named and name_for(triple.object) and str(triple).replace("\u00ad", "").isprintable():
            return triple
    raise InputError(f"{where}: {value!r:.80} is not a triple; give a subject, a relation and an object, none empty")


def relation_words(relation: str) -> list[str]:
    """ "birthPlace" and "dbo:birth_place" give "birth" and "place". An acronym keeps its capitals."""
    name = re.split(r"[#:/]", relation.strip("<>/#"))[-1] or relation
    found = re.findall(r"\d+(?:st|nd|rd|th)?|[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*", name)
    return [word if _is_acronym(word) else word.lower() for word in found] or [name]


def _is_acronym(word: str) -> bool:
    plain = word.lower()
    return word.isupper() and len(word) > 1 and plain not in FUNCTION_WORDS and not dictionary_lemmas(plain)


def name_for(entity: str, *, qualified: bool = False) -> str:
    """The entity as people write it. Unless `qualified`, "Mercury_(planet)" loses its brackets."""
    if literal := _LITERAL.fullmatch(entity):
        entity = " ".join(filter(None, literal.groups()))
    elif not qualified and (match := _QUALIFIED.fullmatch(entity)) and not _MEASURE.fullmatch(entity):
        entity = match[1]
    if measure := _MEASURE.fullmatch(entity):
        entity = " ".join(measure.groups())
    if day := as_date(entity):
        return f"{MONTH_NAMES[day.month - 1]} {day.day}, {day.year}"
    return entity if "://" in entity or "@" in entity else " ".join(entity.replace("_", " ").split())


def as_date(entity: str) -> date | None:
    match = re.fullmatch(r'"?(\d{4}-\d\d-\d\d)"?(?:\^\^\S+)?', entity)
    try:
        return date.fromisoformat(match[1]) if match else None
    except ValueError:
        return None


def takes_article(name: str) -> bool:
    """ "the United States", "the University of Leeds"."""
    return TAKES_ARTICLE.search(name) is not None and not name.lower().startswith(("the ", "a ", "an "))
