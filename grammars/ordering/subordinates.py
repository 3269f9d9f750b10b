"""Rules that move a subordinate clause or a participle."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.edits import Facts, Head, Part, Pieces, place_of, put_after, rule, swap
from grammars.ordering.moves import COMMA, at_end, at_front, ends_openly, is_main, leans_on_earlier, needs_first
from grammars.punctuation import extent, mark_after, mark_before, word_after, word_before
from grammars.splitting.places import follows_a_clause
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_MOVABLE_CLAUSES = words(
    "if unless because although when while after before once since until whereas even_if even_though"
)
_NEEDING = words("use need take require have")  # an infinitive after these completes them


@rule(
    example=("If the team wins, it will reach the final.", "The team will reach the final if it wins."),
    never="The team trained so that it could win.",
)
def clause_order(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """ "If S, NP VP" and "NP VP if S". A noun and its pronoun change places too, so that the noun still comes first."""
    for inner in clause.dependents("advcl") if is_main(clause) else ():
        mark = clauses.marker(inner)
        if mark == "to" and clause.upos == "VERB" and not clauses.is_passive(clause) and clause.dependent("obj", "obl"):
            willed = any(facts.kind(doer) in ("person", "group") for doer in clause.dependents("nsubj"))
            mark = "purpose" if willed and clause.lemma not in verbs.MOTION | _NEEDING else mark
        if mark not in _MOVABLE_CLAUSES | {"purpose", "by"} or inner.deprel != "advcl" or not _opens_with_mark(inner):
            continue
        if clauses.negators(clause) and mark in ("because", "purpose", "by"):
            continue
        fronted = inner.precedes(clause)
        pair = _pronoun_pair(*((inner, clause) if fronted else (clause, inner)), facts)
        moved, rest = Part(inner), pieces
        if pair is not None:
            outer, own = pair[::-1] if fronted else pair
            if Part(outer, marks=True) not in pieces:
                continue
            moved = replace(moved, instead=((own, (Head(outer) if fronted else Part(outer),)),))
            rest = swap(pieces, outer, Part(own) if fronted else Head(own))
        if not fronted:
            if (before := word_before(inner)) is not None and phrases.is_time(before) and mark == "when":
                continue  # "in 2009 when he played"
            if not follows_a_clause(inner) and not leans_on_earlier(inner, facts, but=pair and pair[1]):
                yield from at_front(clause, rest, inner, moved) if word_after(inner) is None else ()
        elif not needs_first(inner, clause, facts, pair):
            if _ends_in_report(clause) and (mark != "although" or clause.dependent("ccomp")):
                continue
            comma = mark in ("although", "whereas", "even though", "while") or ends_openly(clause)
            yield from at_end(clause, rest, inner, *([COMMA] * comma), moved)


def _pronoun_pair(first: Token, second: Token, facts: Facts) -> tuple[Token, Token] | None:
    """The subjects of two clauses, if the second is a pronoun for the first."""
    noun, pronoun = clauses.subject_of(first), clauses.subject_of(second)
    if noun is None or pronoun is None or not phrases.is_pronoun(pronoun) or phrases.is_pronoun(noun):
        return None
    return (noun, pronoun) if noun in facts.mentions(pronoun) else None


def _opens_with_mark(clause: Token) -> bool:
    first = extent(clause)[0]
    return (
        first.relation in ("mark", "case")
        or first.xpos == "WRB"
        or first.norm in ("even", "shortly", "soon", "immediately", "just")
    )


def _ends_in_report(clause: Token) -> bool:
    return any(
        word.relation in ("ccomp", "acl", "advcl") and clause.precedes(word)
        for word in clause.subtree
        if clauses.is_clause(word)
    )


@rule(
    example=("The bridge, built in 1901, carries a railway.", "Built in 1901, the bridge carries a railway."),
    never="Bridges built in 1901 carry a railway.",
)
def moved_participle(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A participle about the subject stands before it, or after it between commas."""
    subject = clause.dependent("nsubj")
    at = place_of(pieces, subject) if subject and is_main(clause) else None
    if subject is None or at is None or phrases.is_pronoun(subject) or pieces[at] != Part(subject, marks=True):
        return
    described = clause.dependents("acl") if clause.dependent("cop") and not clause.dependent("case") else ()
    for verb in (*subject.dependents("acl"), *clause.dependents("advcl"), *described):
        if verb.xpos != "VBN" or verb.dependent("mark", "nsubj", "aux") or verb.lemma in verbs.PREPOSITIONAL:
            continue
        if verb.parent is subject and (mark := mark_before(verb)) and mark.text == "," and at == 0:
            yield (Part(verb), COMMA, *swap(pieces, subject, Part(subject, without=frozenset({verb}))))
        elif clause.precedes(verb) and clause.dependent("cop") and mark_before(verb) and word_after(verb) is None:
            if at == 0 and facts.name(subject) and not leans_on_earlier(verb, facts) and not verb.dependent("conj"):
                yield (Part(verb), COMMA, *swap(pieces, verb))  # "X is a town, founded in 1900"
        elif verb.precedes(subject) and mark_after(verb) and not subject.dependent("acl", "appos", "nmod", "conj"):
            yield put_after(swap(pieces, verb), subject, COMMA, Part(verb), COMMA)
