"""From beliefs about pairs of tokens to links between phrases."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pipeline.analysis.aligner.alignment import Link
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import name_of
from pipeline.analysis.quantities import quantity
from pipeline.analysis.relation import Relation
from pipeline.analysis.sentence import Sentence, Token

Pair = tuple[int, int]
LONGEST_PHRASE = 5
_LIGHT = ("det", "case", "mark", "aux", "cop", "cc", "punct")


def choose(a: Sentence, b: Sentence, belief: np.ndarray, *, link: float, grow: float) -> list[list[Pair]]:
    """The pairs of each link, taken best first.

    Two free tokens start a link if their belief is above `link`. Above `grow`, a free token joins the phrase
    next to it, and two tokens of one link are paired. Links never merge, so repeated words can't chain.
    """
    rows, columns = np.nonzero(belief > min(link, grow))
    drift = np.abs((rows + 0.5) / len(a) - (columns + 0.5) / len(b))
    order = np.lexsort((drift, -belief[rows, columns].round(4)))
    groups: list[list[Pair]] = []
    of_a: dict[int, list[Pair]] = {}
    of_b: dict[int, list[Pair]] = {}
    for i, j in zip(rows[order].tolist(), columns[order].tolist(), strict=True):
        left, right = of_a.get(i), of_b.get(j)
        group = left or right
        if group is None:
            if belief[i, j] <= link:
                continue
            groups.append(group := [])
        elif belief[i, j] <= grow:
            continue
        elif left is None or right is None:
            token, members = (a[i], {a[k] for k, _ in group}) if left is None else (b[j], {b[k] for _, k in group})
            if not _may_join(token, members):
                continue
        elif left is not right:
            continue
        group.append((i, j))
        of_a[i] = of_b[j] = group
    return groups


def _may_join(token: Token, phrase: set[Token]) -> bool:
    if len(phrase) >= LONGEST_PHRASE or any(token.norm == word.norm for word in phrase):
        return False
    return any(abs(token.index - word.index) <= 2 or token.parent is word or word.parent is token for word in phrase)


def make_link(a: Sentence, b: Sentence, pairs: Sequence[Pair], belief: np.ndarray, lexicon: Lexicon) -> Link:
    first = tuple(a[i] for i in sorted({i for i, _ in pairs}))
    second = tuple(b[j] for j in sorted({j for _, j in pairs}))
    return Link(first, second, _relation(first, second, lexicon), max(float(belief[pair]) for pair in pairs))


def _relation(first: tuple[Token, ...], second: tuple[Token, ...], lexicon: Lexicon) -> Relation:
    """That of the heads, adjusted for the words that only one phrase has."""
    if "".join(word.norm for word in first) == "".join(word.norm for word in second):
        return Relation.EQUIVALENT
    x, y = _head(first), _head(second)
    relation = lexicon.relate(x, y) or Relation.RELATED
    if not relation.entails:
        return relation
    more_x, more_y = _extra(first, x, y, lexicon), _extra(second, y, x, lexicon)
    leanings = {relation} - {Relation.EQUIVALENT}
    leanings |= {Relation.NARROWER} if more_x - more_y else set()
    leanings |= {Relation.BROADER} if more_y - more_x else set()
    if len(leanings) > 1:
        return Relation.RELATED
    return leanings.pop() if leanings else Relation.EQUIVALENT


def _head(phrase: tuple[Token, ...]) -> Token:
    return min(phrase, key=lambda word: (word.relation in _LIGHT, sum(1 for _ in word.ancestors())))


def _extra(phrase: tuple[Token, ...], head: Token, other: Token, lexicon: Lexicon) -> set[str]:
    """The content of the phrase that comparing its head did not cover."""
    number = quantity(head)
    covered = {head, *lexicon.absorbed(head, other), *name_of(head), *(number.tokens if number else ())}
    return {word.lemma for word in phrase if word not in covered and word.relation not in _LIGHT}
