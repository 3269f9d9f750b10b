"""Choosing the mention, and the input, that a shared noun phrase is worded from."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, phrases
from grammars.closed_classes import FIRST_PERSON
from grammars.monotonicity import UP
from pipeline.analysis.comparison import Pairing
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.intersect import sharing
from pipeline.ops.intersect.side import Frame, Phrase, Side
from pipeline.ops.promotion import holding
from pipeline.ops.source import insert

_MOST_WORDINGS = 2


def mention(side: Side, x: Token, y: Token, frame: Frame) -> Phrase | None:
    """A noun phrase for x's place, from whichever mentions in either input the other bears out."""
    pairings = side.view.pairings(x, y)
    if frame.polarity is not UP:
        pairings = [p for p in pairings if p.x in side.base.mentions(x) and p.y in side.other.mentions(y)]
    if pairings and phrases.is_pronoun(x) and _is_anchored(side, x, frame) and x.norm not in FIRST_PERSON:
        return _pronoun(side, x, y, pairings[0], frame)
    found: list[Phrase] = []
    for pairing in sorted(pairings, key=lambda pairing: _preference(pairing, x)):
        if found and phrases.is_pronoun(pairing.x):
            break
        if pairing.x is x and phrases.is_pronoun(x) and not phrases.is_pronoun(pairing.y):
            return _pronoun(side, x, y, pairing, frame)
        phrase = _from_base(side, x, pairing, frame) or _from_other(side, x, y, pairing, frame)
        if phrase is None or (found and phrase.number != found[0].number):
            continue
        found.append(replace(phrase, plan=sequence(phrase.plan, Step(features=pairing.doubts))))
        settled = pairing.x is x and pairing.likeness.relation is Relation.EQUIVALENT
        if settled or len(found) == _MOST_WORDINGS or phrases.is_pronoun(pairing.x):
            break
    return replace(found[0], plan=choice(*(phrase.plan for phrase in found))) if found else None


def _pronoun(side: Side, x: Token, y: Token, pairing: Pairing, frame: Frame) -> Phrase:
    plan = sequence(side.keep(x, y, "keep-pronoun"), Step(features=pairing.doubts))
    return _in_place_of(side, x, Phrase(plan, phrases.number(x)), frame, own=True)


def _is_anchored(side: Side, pronoun: Token, frame: Frame) -> bool:
    """Whether the pronoun's antecedent is in the clause being written, as its subject or that of a clause in it."""
    top = frame.top
    return top is not None and any(
        (word.is_descendant_of(top) and word.relation == "nsubj") or word is understood_subject(top)
        for word in side.base.mentions(pronoun)[1:]
        if not phrases.is_pronoun(word)
    )


def _preference(pairing: Pairing, x: Token) -> tuple[int, bool]:
    """The phrase itself comes first, unless it is a pronoun and a noun would do."""
    if phrases.is_pronoun(pairing.x):
        return (0 if pairing.x is x and x.norm in FIRST_PERSON else 3), pairing.x is not x
    return (1 if pairing.x is x else 2), pairing.likeness.relation is not Relation.EQUIVALENT


def _from_base(side: Side, x: Token, pairing: Pairing, frame: Frame) -> Phrase | None:
    if pairing.x is x:
        return sharing.share(side, x, pairing.y, frame)
    if not _can_move(pairing.x, frame):
        return None
    skip = frame.skip | {x} | holding(pairing.x, x) | holding(pairing.x, frame.top or x) | _too_heavy(pairing.x, x)
    phrase = sharing.share(side, pairing.x, pairing.y, replace(frame, bare=True, skip=skip))
    return phrase and _in_place_of(side, x, phrase, frame)


def _from_other(side: Side, x: Token, y: Token, pairing: Pairing, frame: Frame) -> Phrase | None:
    """The other input's phrase in x's place. A time brings its own preposition: "at night", "in the morning"."""
    timed = phrases.is_time(pairing.y)
    if not _can_move(pairing.y, frame) or (timed and (pairing.y is not y or y.relation != x.relation)):
        return None
    inside = replace(
        frame, bare=frame.bare or not timed, skip=frame.skip | holding(pairing.y, y) | _too_heavy(pairing.y, x)
    )
    phrase = sharing.share(side.opposite, pairing.y, pairing.x, inside)
    return phrase and _in_place_of(side, x, phrase, replace(frame, bare=frame.bare or timed))


def _can_move(word: Token, frame: Frame) -> bool:
    """Whether a mention is a whole noun phrase, which can stand in another's place."""
    whole = word.relation in ("nsubj", "obj", "iobj", "obl", "nmod", "appos", "conj", "root")
    usable = (whole and word.deprel != "nmod:desc") or (word.upos == "PROPN" and word.relation == "compound")
    titular = word.relation == "appos" or clauses.marker(word) == "as"
    if titular and phrases.is_bare(word) and not phrases.is_plural(word):
        return False  # the "coach" of "Ortiz, coach" or "as coach"
    plain = phrases.is_nominal(word) and not clauses.is_clause(word) and not phrases.is_pronoun(word)
    return usable and plain and word not in frame.skip


def _too_heavy(moved: Token, place: Token) -> set[Token]:
    """What can't come along to a possessor's place, or to a pronoun's."""
    if place.deprel == "nmod:poss":
        return {child for child in moved.dependents("acl", "appos", "nmod", "conj") if moved.precedes(child)}
    return set(moved.dependents("acl", "appos")) if phrases.is_pronoun(place) else set()


def _in_place_of(side: Side, x: Token, phrase: Phrase, frame: Frame, *, own: bool = False) -> Phrase:
    """A noun phrase, with x's preposition or possessive ending."""
    marks = () if frame.bare else x.dependents("case")
    before = [side.copy_phrase(mark, "keep-function-word") for mark in marks if mark.precedes(x)]
    after: list[Plan] = [side.copy([mark]) for mark in marks if x.precedes(mark)]
    if own:
        return replace(phrase, plan=sequence(*before, phrase.plan))
    if x.xpos == "PRP$":
        after = [insert("'s", "possessive")]
    return replace(phrase, plan=sequence(*before, phrase.plan, *after, Step(features={"other-wording": 1.0})))
