"""What two phrases share, worked out from the head down. This is the core of intersection.

For phrases x and y in an upward position, the plan offers only wordings that follow from each. In a
downward position it offers those that imply each, and in a flat one those that mean the same as both.
"""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, phrases
from grammars.monotonicity import FLAT, UP, Polarity, polarity_of
from grammars.noun_classes import EXCLUSIVE
from grammars.verb_classes import TAKES_AS
from pipeline.analysis.roles import is_function_word
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Step
from pipeline.ops.intersect import dependents, ordering
from pipeline.ops.intersect.determiners import determine
from pipeline.ops.intersect.heads import head_words, own_parts
from pipeline.ops.intersect.measures import share_amount
from pipeline.ops.intersect.operators import inner_polarity, is_binding, operator_doubts
from pipeline.ops.intersect.side import BEFORE_ALL, Frame, Phrase, Side
from pipeline.ops.source import Layout, in_order, insert

_MOST_PHRASES = 4000  # pairs of phrases tried for one side; only heavily repetitive input gets near it


def share(side: Side, x: Token, y: Token, frame: Frame) -> Phrase | None:
    """The wordings of x's phrase that y's phrase bears out, or None if there are none."""
    key = (x, y, frame)
    if key not in side.phrases and len(side.phrases) < _MOST_PHRASES:
        side.phrases[key] = None  # a phrase can't be borne out by way of itself
        layout = lay_out(side, x, y, frame)
        if layout is not None:
            side.phrases[key] = Phrase(in_order(layout), phrases.number(x, alone=True))
    return side.phrases.get(key)


def lay_out(side: Side, x: Token, y: Token, frame: Frame) -> Layout | None:
    """The pieces of the shared phrase, by their place in the base."""
    doubts = {} if frame.hedged and x is frame.top else operator_doubts(side, x, y, frame.polarity)
    if doubts is None:
        return None
    inner = inner_polarity(side, x, y, frame.polarity)
    limiting = [child for child in x.children if _picks_out(child, x)]
    if not limiting or "polarity" in side.disabled or phrases.is_measure(x) or x.upos == "PROPN":
        layout = _lay_out(side, x, y, frame, inner)
    else:
        layout = _lay_out(side, x, y, frame, FLAT) or _without_ranking(side, x, y, frame, inner, limiting)
    return layout and layout | {BEFORE_ALL: Step(features=doubts)}


def _picks_out(modifier: Token, noun: Token) -> bool:
    """ "The biggest heist in history" holds only of its whole description. "The sixth round" just names a round."""
    numbering = modifier.entity == "ORDINAL" and modifier.norm != "first" and not noun.dependent("cop", "acl")
    return (phrases.is_ranking(modifier) and not numbering) or modifier.norm in EXCLUSIVE


def _without_ranking(
    side: Side, x: Token, y: Token, frame: Frame, inner: Polarity, limiting: list[Token]
) -> Layout | None:
    """The worst storm in fifty years is in any case a storm."""
    if frame.polarity is not UP or x.dependent("cop") or x.upos != "NOUN":
        return None
    field = [
        word for word in x.dependents("nmod", "advmod", "acl") if x.precedes(word) and clauses.marker(word) != "of"
    ]
    articles = [word for word in x.dependents("det") if word.norm == "the"]
    lost = (*limiting, *field, *articles)
    layout = _lay_out(side, x, y, replace(frame, skip=frame.skip | set(lost)), inner)
    if layout is None:
        return None
    layout |= {word.index: side.drop(word, "drop-ranking", {"drop:ranking": float(word in limiting)}) for word in lost}
    return layout | {word.index: insert("" if phrases.is_plural(x) else "a", "article") for word in articles}


def _lay_out(side: Side, x: Token, y: Token, frame: Frame, inner: Polarity) -> Layout | None:
    layout = head_words(side, x, y, inner)
    if layout is None or _has_lost_complement(x, y):
        return None
    settled = {*frame.skip, *own_parts(side, x, y), *(child for child in x.children if child.index in layout)}
    if phrases.is_nominal(x):
        opening = share_amount(side, x, y, inner) if phrases.is_measure(x) else determine(side, x, y, inner, frame)
        if opening is None:
            return None
        layout = opening.layout | layout
        settled |= opening.settled
    rest = dependents.lay_out(side, x, y, frame, inner, settled)
    if rest is None or _other_says_less(side, x, y, frame.polarity, inner, settled):
        return None
    return ordering.arrange(side, x, layout | rest)


def _has_lost_complement(x: Token, y: Token) -> bool:
    """ "treated the fire" can't stand for "treated the fire as arson", however the base's "as" was attached."""
    mine, theirs = ({clauses.marker(word) for word in verb.children} for verb in (x, y))
    return x.lemma == y.lemma and x.lemma in TAKES_AS and "as" in theirs - mine


def _other_says_less(side: Side, x: Token, y: Token, outer: Polarity, inner: Polarity, settled: set[Token]) -> bool:
    """Whether y has a restriction that it can't lose, and that nothing in the base answered to."""
    answered = settled | own_parts(side.opposite, y, x)
    for child in y.children:
        if child in answered or is_function_word(child) or clauses.is_operator(child) or clauses.is_listed(child):
            continue
        if is_binding(side, child):
            return True
        if inner is not UP and polarity_of(child, outer, inner) is not UP and not phrases.is_relative_pronoun(child):
            return True
    return False
