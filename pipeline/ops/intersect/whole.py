"""One input as it stands, when the other says all of it. Nothing is cut, so a wrong parse can't break the sentence."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.monotonicity import DOWN, UP
from grammars.punctuation import STOPS
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.roles import is_function_word, role_of
from pipeline.analysis.same_words import Doubles, limits, same_sentence
from pipeline.analysis.sameness import has_other_marker
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.ops.intersect.operators import operator_doubts
from pipeline.ops.intersect.side import Side
from pipeline.ops.source import insert

_ARCS_PER_MISS = 5  # of so many arcs, a parser gets about one wrong in one sentence or the other
_LEAST_WORDS = 8  # a shorter sentence is parsed well enough for the role check to decide alone


def whole_sentence(side: Side) -> Plan | None:
    if clauses.is_fragment(side.base.sentence.root):
        return None
    doubles, features = same_sentence(side.view), {"whole": 1.0}
    if doubles is None:
        doubles = _all_borne_out(side)
        misses = _unconfirmed_arcs(side, doubles) if doubles else None
        if doubles is None or misses is None or misses > len(doubles) // _ARCS_PER_MISS:
            return None
        features = {"whole:reworded": 1.0, "doubt:unconfirmed": float(misses)}
    words = [word for word in side.base.sentence if not word.is_restored]
    words = words[1:] if words[0].relation == "cc" else words
    ending = "" if any(word.text in STOPS for word in words[-3:]) else "."
    return sequence(side.keep_all(words, doubles), insert(ending, "punctuation"), Step(features=features))


def _all_borne_out(side: Side) -> Doubles | None:
    """For each content word, one of the other input that entails it, under the same negation, modals and hedges."""
    if clauses.is_question(side.base.sentence.root) or clauses.is_question(side.other.sentence.root):
        return None
    doubles: Doubles = {}
    for x in filter(_carries_meaning, side.base.sentence):
        y = _witness(side, x)
        if y is None:
            return None
        doubles[x] = y
    used = set(doubles.values())
    for x, y in doubles.items():
        if clauses.is_clause(x) == clauses.is_clause(y) and operator_doubts(side, x, y, UP) is None:
            return None
        if has_other_marker(x, y):
            return None
        if x in side.base.statements and not (y in side.other.statements or _is_real(side, y)):
            return None
        extra = [child for child in y.children if child not in used and not is_function_word(child)]
        if any(limits(child, y, side.view) for child in extra if not child.is_punct and child.relation != "aux"):
            return None
    return doubles if len(doubles) >= _LEAST_WORDS else None


def _is_real(side: Side, y: Token) -> bool:
    return not clauses.is_clause(y) and side.other.exists(y)


def _carries_meaning(word: Token) -> bool:
    if word.relation == "det":
        return word.norm not in closed.PLAIN_DETERMINERS
    if word.relation in ("mark", "cc"):
        return word.norm in closed.CONDITIONS or word.norm in ("or", "nor")
    if word.upos == "PRON":
        return not phrases.is_relative_pronoun(word) and word.xpos not in ("PRP$", "EX")
    empty = word.lemma == "be" or (word.norm in closed.CONNECTIVES and word.relation == "advmod")
    return word.relation == "flat" or not (is_function_word(word) or empty)


def _witness(side: Side, x: Token) -> Token | None:
    view = side.view
    if (twin := view.twin(x)) is not None and (x.upos != "NOUN" or not phrases.is_plural(x) or x.xpos == twin.xpos):
        return twin
    candidates = [y for y in view.other.sentence if y.norm == x.norm]
    if candidates:
        return max(candidates, key=lambda y: view.alignment.probability(x.index, y.index))
    if phrases.is_pronoun(x):
        return next(filter(None, map(view.partner, side.base.mentions(x))), None)
    y = view.partner(x)
    like = y and view.entailing(x, y)
    if y is None or not like or (x.upos == "NOUN" == y.upos and phrases.is_plural(x) and not phrases.is_plural(y)):
        return None
    allowed = {UP: Relation.BROADER, DOWN: Relation.NARROWER}.get(side.base.polarity[x.index])
    return y if like.relation in (Relation.EQUIVALENT, allowed) else None


def _unconfirmed_arcs(side: Side, doubles: Doubles) -> int | None:
    """How many arcs the other input doesn't confirm. None if it fills one of them with another of the base's words."""
    misses = 0
    for x, y in doubles.items():
        head = x.parent
        if head not in doubles or head is None or is_function_word(x) or _side_by_side(x, head, doubles):
            continue
        found = side.view.counterparts(x, role_of(x), head, doubles[head])
        if any(c.token is y or side.view.pairings(x, c.token) for c in found) or x.relation in ("conj", "parataxis"):
            continue
        own = {
            doubles.get(word) for sibling in head.children if role_of(sibling) == role_of(x) for word in sibling.subtree
        }
        rivals = {c.token for c in found if not c.doubts} & (set(doubles.values()) - own)
        if rivals:
            return None
        misses += 2 if x.relation in ("nsubj", "obj") else 1
    return misses


def _side_by_side(x: Token, head: Token, doubles: Doubles) -> bool:
    """Whether the other input has the same words from one to the other."""
    low, high = sorted((x.index, head.index))
    start, end = sorted((doubles[x].index, doubles[head].index))
    mine = [word.norm for word in x.sentence.tokens[low + 1 : high] if not word.is_punct]
    theirs = [word.norm for word in doubles[x].sentence.tokens[start + 1 : end] if not word.is_punct]
    return mine == theirs and x.precedes(head) == doubles[x].precedes(doubles[head])
