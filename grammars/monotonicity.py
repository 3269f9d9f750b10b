"""What each construction does to polarity, after the natural logic of MacCartney & Manning (2009).

In an upward position a phrase may be made more general, in a downward one more specific, and in a
flat one it may not change. Two local facts are enough to mark a tree: what a word's own function
words do to it (`effect_within`), and what a head does to each dependent (`polarity_of`).
"""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.noun_classes import EXCLUSIVE
from grammars.punctuation import mark_after, mark_before

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


class Polarity(Enum):
    UP = 1
    DOWN = -1
    FLAT = 0

    def __mul__(self, other: Polarity) -> Polarity:
        return Polarity(self.value * other.value)


UP, DOWN, FLAT = Polarity.UP, Polarity.DOWN, Polarity.FLAT


def effect_within(token: Token) -> Polarity:
    """What negation and quantifiers do to the word and its restrictions. Rankings and generics are apart."""
    if any(word.norm in EXCLUSIVE for word in token.dependents("advmod")):
        return FLAT
    if clauses.is_clause(token):
        if any(_fixes_scope(argument) for argument in token.dependents("nsubj", "obj", "obl", "advcl")):
            return FLAT
        if any(word.norm in ("any", "every") for word in token.dependents("det")) and not clauses.negators(token):
            return FLAT  # "is any device that stores charge"
        return DOWN if len(clauses.negators(token)) % 2 else UP
    quantifiers = {word.norm for word in token.dependents("det", "amod")} | {token.norm}
    if quantifiers & {"most", "half", "majority", "percent", "%"} and token.relation in ("nsubj", "obj"):
        return FLAT if "most" in quantifiers or token.dependent("nmod") else UP
    universal = quantifiers & (closed.UNIVERSAL_DETERMINERS | closed.UNIVERSAL_PRONOUNS)
    if universal and any(word.startswith("any") for word in universal) and _under_negation(token):
        return UP  # "not ... any" is an existential inside the negation
    negated = clauses.is_negative_phrase(token) or any(map(clauses.is_negation, token.children))
    return DOWN if universal or negated else UP


def _fixes_scope(argument: Token) -> bool:
    """ "Only Ana sang" and "at most three sang" tell who didn't as well as who did."""
    if (
        argument.lemma == "time"
        and clauses.marker(argument) == "for"
        and any(map(phrases.is_ranking, argument.children))
    ):
        return True  # "for the first time" is said of the whole clause
    counts = argument.dependents("nummod")
    limiters = [word.norm for holder in (argument, *counts) for word in holder.dependents("advmod")]
    return any(word in EXCLUSIVE or word == "exactly" for word in limiters) or any(
        phrases.bound(count) == "upper" and argument.relation == "nsubj" for count in counts
    )


def _under_negation(token: Token) -> bool:
    return any(
        clauses.negators(above) or above.lemma in verbs.NEGATIVE or clauses.marker(above) in ("without", "if")
        for above in (token, *token.ancestors())
    )


def is_generic(noun: Token) -> bool:
    """A bare plural subject of a timeless clause is about the kind: "Drivers who speed will be fined"."""
    clause = noun.parent
    if noun.relation != "nsubj" or clause is None or not (phrases.is_bare(noun) and phrases.is_plural(noun)):
        return False
    if clause.lemma in verbs.SPEECH or clauses.is_existential(clause) or _is_scheduled(clause):
        return False
    return is_timeless(clause)


def _is_scheduled(clause: Token) -> bool:
    """ "Talks will be held" is about some talks."""
    return clauses.modal(clause) == "future" and clause.lemma in verbs.OCCURRING


def is_timeless(clause: Token) -> bool:
    progressive = clause.xpos == "VBG" or any(word.norm == "being" for word in clause.dependents("aux"))
    return clauses.tense(clause) == "present" and not progressive


def polarity_of(dependent: Token, outer: Polarity, inner: Polarity) -> Polarity:
    """The polarity of a dependent's position, given that of its head's position and that inside the head."""
    head = dependent.parent
    if head is None or phrases.is_aside(dependent):
        return UP
    if clauses.is_condition(dependent):
        return FLAT if inner is FLAT or clauses.marker(dependent) != "if" else outer * DOWN
    if clauses.is_clause(head) and outscopes(dependent, head):
        return outer
    if clauses.marker(dependent) == "without":
        return inner * DOWN
    if clauses.marker(dependent).startswith(("than", "instead of", "rather than")):
        return FLAT
    if head.lemma in verbs.ACCUSING and dependent.norm.endswith("ing") and not dependent.dependent("obj"):
        return FLAT  # "suspicion of drunken driving" is no suspicion of driving
    complement = dependent.relation in ("ccomp", "xcomp", "csubj") or clauses.marker(dependent) in ("from", "on", "to")
    thing = dependent.relation == "obj" or dependent.deprel == "nsubj:pass"
    if clauses.verb_lemma(head) in verbs.NEGATIVE or head.lemma in ("failure", "refusal"):
        nominal = not clauses.is_clause(dependent)
        if (complement and not nominal) or ((thing or (complement and head.upos == "NOUN")) and _is_kind(dependent)):
            return inner * DOWN
    if head.lemma in verbs.OPAQUE and (dependent.relation in ("ccomp", "xcomp") or (thing and _is_kind(dependent))):
        return FLAT
    return inner


def _is_kind(noun: Token) -> bool:
    return noun.upos == "NOUN" and not phrases.is_definite(noun)


def outscopes(dependent: Token, clause: Token) -> bool:
    """Whether a dependent stands outside its clause's negation."""
    if clauses.is_negative_phrase(dependent):
        return True  # its own determiner does the flipping
    if dependent.relation in ("nsubj", "csubj"):
        return not any(word.norm.startswith("any") for word in (dependent, *dependent.dependents("det")))
    if dependent.relation == "conj":
        return clauses.is_clause(dependent)  # it counts the negation that it shares among its own
    if dependent.relation in ("advcl", "obl", "advmod"):
        if clauses.marker(dependent) in ("according to", "because", "although", "after"):
            return True
        if dependent.relation == "advcl":
            return (mark_after if dependent.precedes(clause) else mark_before)(dependent) is not None
    return False
