"""Phrases that set the scope of a claim, so that it says something else without them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, deletion, phrases
from grammars.monotonicity import is_timeless
from grammars.noun_classes import HEDGES
from grammars.punctuation import extent, mark_before

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


def carries_the_claim(phrase: Token) -> bool:
    """A negation, hedge, condition, ranking or scale."""
    head = phrase.parent
    if clauses.is_negation(phrase) or clauses.is_hedge(phrase) or clauses.is_condition(phrase):
        return True
    scales = clauses.marker(phrase) in deletion.SCALING or clauses.marker(phrase).startswith("than ")
    if phrases.is_ranking(phrase) or scales or phrase.xpos in ("JJR", "RBR", "RBS"):
        return phrase.norm not in ("earlier", "later")
    if (phrase.norm in ("combined", "together") and not phrase.children) or _says_what_is_counted(phrase):
        return True
    if _names_some_cases(phrase):
        return True
    if phrase.relation in ("amod", "advmod", "compound"):
        timely = phrase.norm == "late" and phrase.relation == "advmod"
        return (phrase.norm in deletion.LIMITING and not timely) or any(word.norm in HEDGES for word in phrase.subtree)
    if phrase.relation in ("obl", "nmod") and head is not None and not phrases.is_aside(phrase):
        limited = any(word.norm in ("only", "not") for word in phrase.dependents("advmod"))
        rate = phrases.is_time(phrase) and not phrase.dependent("case") and _has(phrase, "a", "an", "each", "every")
        return limited or rate or (clauses.is_negative_phrase(phrase) and not mark_before(phrase))
    if phrase.relation in ("advcl", "parataxis", "appos", "conj"):  # ", but only if it rains"
        first, opening = extent(phrase)[0], [word.norm for word in phrase.subtree if not word.is_punct][:3]
        return not {"only", "if", "unless", "except"}.isdisjoint(opening) or first.norm in ("depending", "subject")
    return False


def _names_some_cases(phrase: Token) -> bool:
    """Without "in some countries", "cars drive on the left" is said of all."""
    clause = phrase.parent
    if clause is None or phrase.relation != "obl" or clauses.marker(phrase) not in deletion.SETTINGS:
        return False
    return is_timeless(clause) and any(word.norm in deletion.SOME for word in phrase.dependents("det", "amod"))


def _says_what_is_counted(modifier: Token) -> bool:
    """The number of "temporary cards" can fall while that of cards rises."""
    noun = modifier.parent
    count = noun.parent if noun is not None and clauses.marker(noun) == "of" else None
    if count is None or count.lemma not in deletion.COUNTS or not _has(count, "the"):
        return False
    return modifier.relation in ("amod", "compound", "acl", "nmod") and not phrases.is_aside(modifier)


def _has(noun: Token, *determiners: str) -> bool:
    return any(word.norm in determiners for word in noun.dependents("det"))


def makes_a_whole(first: Token) -> bool:
    """Whether the list that opens with this phrase is false with a member more or less."""
    marker = clauses.marker(first)
    return marker == "between" or (marker == "among" and len(clauses.conjuncts(first)) > 1) or names_the_parts(first)


def names_the_parts(first: Token) -> bool:
    head, marker = first.parent, clauses.marker(first)
    if head is None or first.relation not in ("obj", "obl", "nmod"):
        return False
    return f"{clauses.verb_lemma(head)} {marker}".rstrip() in deletion.MAKING_UP


def ends_a_range(phrase: Token) -> bool:
    """The "to five" of "from two to five"."""
    before = extent(phrase)[0].previous
    if before is None or clauses.marker(phrase) not in ("to", "through", "until") or clauses.is_clause(phrase):
        return False
    return any(clauses.marker(word) == "from" for word in (before, *before.ancestors()))


def starts_a_range(phrase: Token) -> bool:
    after = extent(phrase)[1].next
    return clauses.marker(phrase) == "from" and after is not None and after.norm in ("to", "through", "until")


def is_compared(phrase: Token) -> bool:
    """The "by women" of "more often by women than by men"."""
    first = extent(phrase)[0]
    words = phrase.sentence.tokens
    than = next((word for word in words[first.index :] if word.norm == "than" and word.relation != "fixed"), None)
    degrees = [word for word in words[: than.index] if word.xpos in ("JJR", "RBR")] if than else []
    return bool(degrees) and degrees[-1].precedes(first) and not phrases.is_time(phrase)


def bounds_a_ranking(phrase: Token, head: Token) -> bool:
    """In "hit its highest price in May since 2009", what follows the superlative may say what it is highest among."""
    if phrase.precedes(head) or phrase.relation not in ("obl", "nmod", "acl", "advcl") or mark_before(phrase):
        return False
    start = extent(phrase)[0]
    ranked = (
        word.parent
        for word in head.subtree
        if word.precedes(start) and word.parent is not None
        if phrases.is_ranking(word)
        or word.xpos == "RBS"
        or (word.norm in deletion.FOREMOST and word.relation in ("amod", "compound"))
        if word.norm not in ("last", "next", "least")
    )
    return any(
        noun is head
        or (
            noun.parent is head
            and head.precedes(noun)
            and (noun.relation != "obl" or clauses.marker(phrase) in ("in", "since", "for"))
            and not phrases.is_time(noun)
        )
        for noun in ranked
    )


def narrows_a_rule(phrase: Token, head: Token) -> bool:
    """Whether the phrase says whom or when a rule or denial is about.

    "The blue cans must not freeze" is not about all the cans, nor "Stop when it beeps" about all times.
    """
    if clauses.is_clause(head) and phrase.relation in ("advcl", "obl"):
        timed = clauses.marker(phrase) in deletion.TIMING or (
            phrase.relation == "advcl" and clauses.marker(phrase) == "to"
        )
        return timed and _is_rule(head)
    subject = next(
        (
            noun
            for noun in (head, *head.ancestors())
            if noun.relation == "nsubj" or (clauses.is_clause(noun) and noun.relation != "acl")
        ),
        None,
    )
    clause = subject.parent if subject is not None and subject.relation == "nsubj" else None
    if subject is None or clause is None or subject.upos == "PROPN":
        return False
    if clauses.negators(clause) or (clause.lemma in ("ban", "forbid", "prohibit") and clauses.is_passive(clause)):
        return phrases.is_plural(subject) or not phrases.is_definite(subject) or subject.precedes(phrase)
    general = phrases.is_plural(subject) or _has(subject, "a", "an")
    if _is_rule(clause):
        return general
    restricts = phrase.relation == "acl" and head is subject
    return restricts and general and (is_timeless(clause) or phrases.is_definite(subject))


def _is_rule(clause: Token) -> bool:
    return clauses.is_imperative(clause) or clauses.modal(clause) in deletion.RULE_MODALS
