"""Ways to move a phrase to either end of its clause, and what forbids them."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.edits import Added, Facts, Part, Pieces, place_of, swap
from grammars.punctuation import extent, mark_before
from grammars.splitting.places import is_statement

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

COMMA = Added(",")


def is_main(clause: Token) -> bool:
    """A main clause that opens with its subject or with adjuncts."""
    subject = clauses.subject_of(clause) or clause.dependent("expl")
    main = clause.relation in ("root", "conj", "parataxis") and is_statement(clause)
    return main and subject is not None and subject.precedes(clause.dependent("aux", "cop") or clause)


def _start(clause: Token) -> int | None:
    """Where the clause opens, if nothing stands before its subject."""
    first = extent(clauses.subject_of(clause) or clause.dependent("expl") or clause)[0]
    early = [word for word in clause.children if word.precedes(first) and not word.is_punct]
    joined = [word for word in clause.dependents("conj") if clauses.is_clause(word) or word.dependent("case")]
    return len(early) if all(word.relation == "cc" for word in early) and not joined else None


def at_front(clause: Token, pieces: Pieces, phrase: Token, moved: Part) -> Iterator[Pieces]:
    if (at := _start(clause)) is not None and (rest := less(pieces, phrase)) != pieces:
        yield (*rest[:at], moved, COMMA, *rest[at:])


def at_end(clause: Token, pieces: Pieces, phrase: Token, *moved: Part | Added) -> Iterator[Pieces]:
    """After the clause's own words, unless those end in a clause that would take the phrase for its own."""
    later = (word for word in clause.subtree if clause.precedes(word))
    joined = any(word.relation in ("conj", "parataxis") and clauses.is_clause(word) for word in later)
    if place_of(pieces, phrase) is not None and not joined and not clause.dependent("conj"):
        yield (*swap(pieces, phrase), *moved)


def ends_openly(clause: Token) -> bool:
    last = extent(clause)[1]
    inner = (word for word in (last, *last.ancestors()) if word.is_descendant_of(clause))
    return any(
        clauses.is_clause(word) or mark_before(word) is not None or (word.relation == "conj" and phrases.is_time(word))
        for word in inner
    )


def less(pieces: Pieces, phrase: Token) -> Pieces:
    """The pieces less a phrase, at whatever depth it is."""
    return tuple(
        replace(piece, without=piece.without | {phrase})
        if isinstance(piece, Part) and phrase.is_descendant_of(piece.token)
        else piece
        for piece in swap(pieces, phrase)
    )


def leans_on_earlier(phrase: Token, facts: Facts, *, but: Token | None = None) -> bool:
    """Whether the phrase has a word that needs what stood before it: "his", "there", "the latter"."""
    for word in phrase.subtree:
        if (
            word.norm in ("there", "then", "latter", "former", "same", "another", "other", "so")
            and word.relation != "expl"
        ):
            return True
        if phrases.is_pronoun(word) and word is not but and word.norm not in closed.FIRST_PERSON | {"you", "your"}:
            named = [noun for noun in facts.mentions(word) if not phrases.is_pronoun(noun)]
            inside = any(noun in phrase.subtree for noun in named)
            if not inside and not (word.xpos == "PRP$" and all(noun.relation == "nsubj" for noun in named)):
                return bool(named)
    return False


def needs_first(phrase: Token, clause: Token, facts: Facts, pair: tuple[Token, Token] | None = None) -> bool:
    """Whether the rest of the clause has a pronoun that may stand for something in the phrase."""
    nouns = [word for word in phrase.subtree if word.upos in ("NOUN", "PROPN") and not phrases.is_time(word)]
    later = [word for word in clause.subtree if extent(phrase)[1].precedes(word) and (not pair or word is not pair[1])]
    if any(
        word.norm in ("there", "then", "also") and word.relation == "advmod" for word in later
    ) and clauses.is_clause(phrase):
        return True
    return any(noun in facts.mentions(word) for word in later if phrases.is_pronoun(word) for noun in nouns)
