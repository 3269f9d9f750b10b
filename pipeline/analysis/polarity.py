"""Polarity marking: where a sentence may be made more general, more specific, or neither."""

from __future__ import annotations

from grammars.monotonicity import FLAT, UP, Polarity, effect_within, is_generic, polarity_of
from grammars.phrases import is_ranking
from pipeline.analysis.sentence import Sentence


def mark_polarity(sentence: Sentence) -> tuple[Polarity, ...]:
    """For each token, the direction in which the word may change, or lose a restriction, with the sentence still true.

    "Never store the blue canisters" marks `canisters` downward, so `blue` may not drop.
    """
    marks = [UP] * len(sentence)
    pending = [(sentence.root, UP)]
    while pending:
        token, outer = pending.pop()
        blocked = is_generic(token) or any(map(is_ranking, token.children))
        inner = marks[token.index] = FLAT if blocked else outer * effect_within(token)
        pending += [(child, polarity_of(child, outer, inner)) for child in token.children]
    return tuple(marks)
