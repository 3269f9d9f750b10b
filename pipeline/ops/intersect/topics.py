"""The things that two clauses both mention, in whatever roles: what "something" is about."""

from __future__ import annotations

import itertools
from dataclasses import replace

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.noun_classes import RELATIONAL
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, discounted, sequence
from pipeline.lattice.word import Word
from pipeline.ops.intersect import mentions
from pipeline.ops.intersect.side import Frame, Side
from pipeline.ops.source import insert
from pipeline.provenance import Origin, Span

_MOST_TOPICS = 4
_ARGUMENTS = ("nsubj", "obj", "iobj", "obl", "nmod", "conj")


def topics(side: Side, xs: list[Token], ys: list[Token], frame: Frame) -> Plan | None:
    """One or two of the noun phrases that are among both lists of words."""
    found: list[tuple[Token, Plan]] = []
    for noun in filter(_may_be_topic, xs):
        other = side.view.partner(noun)
        if other is None or other not in ys or not _may_be_mentioned(other) or len(found) == _MOST_TOPICS:
            continue
        skip = frame.skip | set(noun.dependents("acl", "appos"))
        phrase = mentions.mention(side, noun, other, replace(frame, bare=True, subject=False, top=noun, skip=skip))
        if phrase is not None:
            found.append((noun, phrase.plan))
    options = [plan for _, plan in found]
    options += [
        sequence(one, insert("and", "list"), other)
        for (first, one), (second, other) in itertools.combinations(found, 2)
        if not first.is_descendant_of(second) and second.parent is not first
    ]
    return discounted(choice(*options), {"shared": "mentioned"}) if options else None


def involving(side: Side, xs: list[Token], ys: list[Token], frame: Frame, spans: tuple[Span, ...]) -> Plan | None:
    """What follows "did something" when the shared things have different roles. `spans` are the two verbs."""
    about = topics(side, xs, ys, frame)
    link = Step((Word("involving", Origin.ABSTRACTED, "did-something", spans),), {"placeholder:role": 1.0})
    return about and sequence(link, about)


def _may_be_mentioned(noun: Token) -> bool:
    """The other input may have a name anywhere, since its wording isn't used: "the Norwick deal"."""
    return _may_be_topic(noun) or (noun.upos == "PROPN" and not phrases.is_time(noun) and noun.deprel != "nmod:desc")


def _may_be_topic(noun: Token) -> bool:
    if noun.upos not in ("NOUN", "PROPN") or noun.relation not in _ARGUMENTS or noun.deprel == "nmod:desc":
        return False
    if phrases.is_measure(noun) or clauses.is_negative_phrase(noun) or clauses.is_clause(noun):
        return False
    where = noun.entity in phrases.PLACES and clauses.marker(noun) in closed.LOCATIVE
    idiom = phrases.is_bare(noun) and not phrases.is_plural(noun) and not noun.dependent("amod", "compound")
    return not where and not idiom and noun.lemma not in RELATIONAL
