"""Which dependents a word can't do without."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.noun_classes import LENGTHS, RELATIONAL
from grammars.scope import names_the_parts

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


def is_required(dependent: Token) -> bool:
    """Whether the head is ungrammatical, or means something else, without this dependent."""
    head = dependent.parent
    if _is_distance(dependent):
        return False
    if head is None or dependent.relation in ("nsubj", "csubj", "obj", "ccomp", "xcomp"):
        return not _is_addressee(dependent) or (head is not None and head.lemma in ("tell", "inform"))
    if dependent.relation == "iobj":
        return head.lemma in ("tell", "inform")
    if phrases.is_aside(dependent) or dependent.precedes(head):
        return False
    if head.upos == "VERB" and names_the_parts(dependent):
        return True
    if head.upos == "NOUN":
        return _completes_noun(dependent, head)
    if head.upos in ("ADV", "NUM", "PRON", "DET") and dependent.relation in ("obl", "nmod"):
        return dependent.dependent("case") is not None and phrases.written(dependent)[0].previous is head
    if head.lemma in verbs.TAKES_AS and clauses.marker(dependent) == "as" and not clauses.finite_verb(dependent):
        return True
    return dependent is _complement(head)


def _is_distance(dependent: Token) -> bool:
    """The "20 feet" of "fell 20 feet", which only looks like an object."""
    verb = dependent.parent
    moves = verb is not None and verb.lemma in verbs.MOTION | verbs.FALLING
    return moves and dependent.relation == "obj" and (dependent.lemma in LENGTHS or dependent.upos == "NUM")


def _is_addressee(dependent: Token) -> bool:
    head = dependent.parent
    return (
        dependent.relation == "obj"
        and head is not None
        and head.lemma in verbs.SPEECH
        and bool(head.dependent("ccomp"))
    )


def _completes_noun(dependent: Token, noun: Token) -> bool:
    """ "the head of the navy", "in defiance of demands", "the fact that it rained"."""
    first = next((child for child in noun.dependents("nmod", "acl") if noun.precedes(child)), None)
    if dependent is not first or phrases.is_time(dependent) or noun.dependent("nmod:poss", "compound"):
        return False
    mark = clauses.marker(dependent)
    if noun.lemma in RELATIONAL:
        return mark in ("of", "to", "that", "with") or dependent.relation == "acl"
    fixed = phrases.is_bare(noun) and not phrases.is_plural(noun) and clauses.marker(noun) in ("in", "on", "by")
    return fixed and mark in ("of", "with", "to") and not noun.dependent("amod")


def _complement(head: Token) -> Token | None:
    """The phrase that completes a verb such as "rely" or "put", or an adjective such as "able"."""
    has_object = head.dependent("obj") is not None or clauses.is_passive(head)
    needs = (head.lemma in verbs.INCOMPLETE and not head.dependent("obj")) or (
        has_object and head.lemma in verbs.NEEDS_GOAL
    )
    if not needs or head.dependent("xcomp", "ccomp", "compound:prt") or clauses.is_existential(head):
        return None
    after = [child for child in head.dependents("obl", "advmod", "advcl") if head.precedes(child)]
    first = next((child for child in after if not phrases.is_time(child) and not clauses.is_negation(child)), None)
    carried = head.lemma in verbs.CARRYING and first is not None and first.norm in verbs.PLACE_ADVERBS
    return None if carried else first


def shares_object(verb: Token) -> bool:
    """The "stole" of "stole and sold the car", which would lose its object along with the other verb."""
    partner = verb.dependent("conj")
    if partner is None or verb.dependent("obj") or clauses.is_passive(verb):
        return False
    thing = partner.dependent("obj")
    shared = thing is not None and not _is_distance(thing)
    return shared and partner.index == verb.index + 2 and verb.lemma not in verbs.INCOMPLETE
