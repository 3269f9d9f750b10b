"""Whether another telling of the same story has all the words of a phrase, however the two were parsed."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from grammars import clauses, phrases
from grammars.noun_classes import EXCLUSIVE
from grammars.verb_classes import NEUTRAL_ATTRIBUTION
from pipeline.analysis.arcs import distance, is_introduced_otherwise
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import have_opposite_roles, is_content
from pipeline.analysis.sameness import exclude, same_force
from pipeline.analysis.sentence import Token

_NEAR = 3  # arcs between the echoes of a word and its head
_STEM = 5  # letters that "Bosnia" and "Bosnian" share


class Echo(NamedTuple):
    """`words` has the other sentence's word for each of the phrase's."""

    words: dict[Token, Token]
    doubts: Counter[str]


def echo_of(view: Comparison, phrase: Token) -> Echo | None:
    """None if a word is missing there, is denied or hedged, or has changed places, or if the words are scattered."""
    found = Echo({}, Counter({"doubt:unconfirmed": 1}))
    for x in filter(_tells, phrase.subtree):
        y, doubt = _echo(view, x)
        if y is None or not _has_same_force(x, y):
            return None
        found.words[x] = y
        found.doubts.update([doubt] if doubt else [])
    arcs = [(x, x.parent) for x in found.words if x.parent in found.words and x.parent and x is not phrase]
    if not found.words or any(_is_turned(x, found.words[x], found.words[head]) for x, head in arcs):
        return None
    apart = sum(distance(found.words[x], found.words[head]) > _NEAR for x, head in arcs)
    found.doubts["doubt:unconfirmed"] += apart
    return found if 3 * apart <= len(arcs) and 2 * found.doubts["doubt:paraphrase"] <= len(found.words) else None


def _tells(word: Token) -> bool:
    empty = word.lemma == "be" or (phrases.is_pronoun(word) and word.relation != "nsubj")
    return is_content(word) and not empty


def _echo(view: Comparison, x: Token) -> tuple[Token | None, str]:
    """The word that says this one, and the reason to doubt that it does."""
    linked = [y for y in view.other.sentence if view.are_linked(x, y)]
    for y in (*linked, *view.other.sentence):
        if (x.norm == y.norm or x.lemma == y.lemma) and not (x.xpos == "NNS" and y.xpos == "NN"):
            return y, ""
    if phrases.is_pronoun(x):
        named = (view.partner(mention) for mention in view.base.mentions(x))
        return next(filter(None, (*named, *(y for y in linked if view.pairings(x, y)))), None), ""
    for y in linked:
        like = view.likeness(x, y)
        if like and like.relation in (Relation.EQUIVALENT, Relation.BROADER):
            return y, "doubt:synonym"
        if {x.lemma, y.lemma} <= NEUTRAL_ATTRIBUTION or (x.norm.isalpha() and x.norm[:_STEM] == y.norm[:_STEM]):
            return y, "doubt:synonym"
        exact = x.upos == "PROPN" or x.entity == "NORP" or quantity(x) or calendar(x) or x.lemma == y.lemma
        rival = like is not None and like.relation in (Relation.CONTRADICTORY, Relation.NARROWER)
        if (
            view.are_paraphrases(x, y)
            and not exact
            and not rival
            and not (x.upos == y.upos == "ADJ" and exclude(view, x, y))
        ):
            return y, "doubt:paraphrase"
    return None, ""


def _has_same_force(x: Token, y: Token) -> bool:
    if is_introduced_otherwise(x, y) or phrases.bound(x) != phrases.bound(y):
        return False
    if clauses.is_condition(x) != clauses.is_condition(y) or (x.norm in EXCLUSIVE and x.norm != y.norm):
        return False
    return same_force(x, y)


def _is_turned(x: Token, y: Token, y_head: Token) -> bool:
    """Whether the one who acts in one sentence is acted on in the other."""
    return y.parent is y_head and have_opposite_roles(x, y)
