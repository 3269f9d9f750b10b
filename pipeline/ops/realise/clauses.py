"""Clauses whose entities are still open, so that they can be fused whatever the entities are called."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from grammars.parsing import FUNCTION_WORDS
from pipeline.analysis.triples import Triple, as_date
from pipeline.ops.context import Context, Options
from pipeline.ops.fuse import union
from pipeline.ops.realise.wording import OBJECT, SUBJECT
from pipeline.provenance import Span
from pipeline.result import Result

_PIECE = re.compile(r"(\s*)(\{subject\}|\{object\}|['’]s\b|\w+|\S)")
# Names that the parser knows well.
_STAND_INS = {
    "person": ("Alice", "Robert", "Susan", "Daniel", "Laura", "Kevin"),
    "thing": ("Kenya", "Peru", "Norway", "Canada", "Egypt", "Japan"),
    "date": ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"),
    "year": ("1951", "1962", "1973", "1984", "1995", "2006"),
    "number": ("517", "628", "739", "846", "953", "264"),
}


class Bit(NamedTuple):
    """A word of a template, or with `entities` a place for one entity or a list of them."""

    gap: str
    text: str
    sources: tuple[Span, ...] = ()
    entities: tuple[str, ...] = ()


Clause = list[Bit]


def spans_of(number: int, triple: Triple) -> list[Span]:
    """Of its three parts, in `str(triple)`."""
    starts = itertools.accumulate((len(part) + len(" | ") for part in triple), initial=0)
    return [Span(number, start, start + len(part)) for start, part in zip(starts, triple, strict=False)]


def clause_for(template: str, triples: Sequence[tuple[int, Triple]]) -> Clause:
    """The numbered triples have one subject and one relation."""
    subjects, relations, objects = zip(*(spans_of(*numbered) for numbered in triples), strict=True)
    places = {
        SUBJECT: (subjects, (triples[0][1].subject,)),
        OBJECT: (objects, tuple(triple.object for _, triple in triples)),
    }
    pieces = _PIECE.findall(template.strip().removesuffix("."))
    clause = [Bit(" " * bool(gap), text, *places.get(text, (relations, ()))) for gap, text in pieces]
    return clause if template.rstrip().endswith(("!", "?")) else [*clause, Bit("", ".")]


def _kind(entity: str, people: Collection[str]) -> str:
    if re.fullmatch(r'"?[-+]?[\d.,]+"?', entity):
        return "year" if re.fullmatch(r'"?[12]\d{3}"?', entity) else "number"
    return "person" if entity in people else "date" if as_date(entity) else "thing"


def _spelt(clause: Clause, names: dict[tuple[str, ...], str]) -> tuple[str, list[range]]:
    text, places = "", []
    for bit in clause:
        word = names.get(bit.entities, bit.text)
        text += bit.gap + word
        places.append(range(len(text) - len(word), len(text)))
    return text, places


def aggregated(
    context: Context, first: Clause, second: Clause, people: Collection[str], options: Options
) -> tuple[Clause, Result] | None:
    """One sentence from `fuse`, if it has every word and entity of both clauses and no word of its own."""
    supply = {kind: iter(names) for kind, names in _STAND_INS.items()}
    groups = dict.fromkeys(bit.entities for bit in (*first, *second) if bit.entities)
    names = {group: next(supply[_kind(group[0], people)], "") for group in groups}
    spelt = [_spelt(clause, names) for clause in (first, second)]
    parsed = [context.parser.parse(text) for text, _ in spelt]
    if not all(names.values()) or any(len(sentences) != 1 for sentences in parsed):
        return None
    result = union(context, parsed, replace(options, n=1))

    def bits() -> Iterator[Bit]:
        end = 0
        for token in result.tokens:
            under = [
                bit
                for span in token.sources
                for bit, place in zip((first, second)[span.input], spelt[span.input][1], strict=True)
                if span.start < place.stop and place.start < span.end
            ]
            entities = next((group for group, name in names.items() if name == token.text), ())
            sources = (span for bit in under if bit.entities == entities for span in bit.sources)
            yield Bit(result.text[end : token.start], token.text, tuple(dict.fromkeys(sources)), entities)
            end = token.end

    fused = list(bits())
    stops = sum(bit.text == "." for bit in fused)
    whole = _content(fused) == _content([*first, *second]) and all(bit.sources for bit in fused if bit.entities)
    return (fused, result) if whole and stops == 1 and not result.conflicts and _keeps_ties(fused, second) else None


def _content(clause: Clause) -> set[object]:
    words = (bit for bit in clause if bit.text[-1].isalnum() and bit.text.lower() not in FUNCTION_WORDS | {"'s"})
    return {bit.entities or bit.text.lower() for bit in (*words, *(bit for bit in clause if bit.entities))}


def _keeps_ties(fused: Clause, clause: Clause) -> bool:
    """Whether each entity still follows the word that tied it to its relation."""

    def ties(bits: Clause) -> set[tuple[object, ...]]:
        return {(a.entities or a.text.lower(), b.entities) for a, b in itertools.pairwise(bits) if b.entities}

    subject = next(bit.entities for bit in clause if bit.text == SUBJECT)
    return {tie for tie in ties(clause) if tie[1] != subject} <= ties(fused)
