"""The order of a head and its dependents, by a delexicalised model.

Two logistic models judge each two members of such a family: which comes first, and whether they are then neighbours.
They see relations, tags, subtree sizes, function words and punctuation, but no content word.
"""

from __future__ import annotations

import bisect
import heapq
import itertools
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from grammars.clauses import FINITE_TAGS
from pipeline.analysis.sentence import Token

BEFORE, NEXT = "<", "|"  # the prefixes of the two models' features

_CLOSED = frozenset(("ADP", "AUX", "CCONJ", "DET", "PART", "PRON", "SCONJ", "PUNCT", "SYM"))
_SIZES = (1, 2, 3, 5, 8, 13, 21)
_BEAM = 24
_INVERSION = 2.5  # log odds for "Is it?" over "It is?", which the web text of the treebank often has
_NEIGHBOURS = 0.35  # the weight of the second model


class Member(NamedTuple):
    """A head, or a dependent with its subtree. `marks` is its punctuation, and `opener` its first function word."""

    relation: str
    tag: str
    word: str
    size: int
    opener: str
    marks: str


class Family(NamedTuple):
    """What the members have in common."""

    relation: str
    tag: str
    kind: str


class Order(NamedTuple):
    cost: float
    members: tuple[int, ...]


def _closed(word: Token) -> str:
    adverb = word.upos == "ADV" and not word.lemma.endswith("ly")
    return word.lemma[:12] if word.upos in _CLOSED or adverb else ""


def member(word: Token, head: Token) -> Member:
    if word is head:
        return Member("head", word.xpos, _closed(word), 0, "", "")
    near = word.children
    asks = any(child.xpos.startswith("W") for child in near)
    openers = [c.lemma[:12] for c in near if c.relation in ("cc", "mark", "case") and c.upos in _CLOSED]
    opener = (
        "cc" if word.dependent("cc") else "wh" if asks else min(openers, default="det" * bool(word.dependent("det")))
    )
    marks = "".join(sorted(c.lemma[:1] for c in near if c.is_punct))[:3]
    return Member(word.deprel, word.xpos, _closed(word), bisect.bisect(_SIZES, len(word.subtree)), opener, marks)


def family(head: Token) -> Family:
    relations = {child.relation for child in head.children}
    asks = any(child.is_punct and "?" in child.lemma for child in head.children)
    return Family(head.deprel, head.upos, "?" * asks + " ".join(sorted(relations & {"cop", "expl", "nsubj", "aux"})))


def _is_finite_auxiliary(one: Member) -> bool:
    return one.relation in ("aux", "aux:pass", "cop") and one.tag in FINITE_TAGS


def features(a: Member, b: Member, kin: Family) -> list[str]:
    pair = f"{a.relation} {b.relation}"
    first, second = f"{a.relation}:{a.word}", f"{b.relation}:{b.word}"
    both = f"{first} {second}"
    found = [
        pair,
        f"w {both}",
        f"t {pair} {a.tag} {b.tag}",
        f"s {pair} {a.size} {b.size}",
        f"d {pair} {max(-3, min(3, a.size - b.size))}",
        f"o {pair} {a.opener},{b.opener}",
        f"m {pair} {a.marks} {b.marks}",
        f"r {pair} {kin.relation}",
        f"h {pair} {kin.tag}",
        f"k {pair} {kin.kind}",
    ]
    if kin.kind.startswith("?"):
        roles = ("finite" if _is_finite_auxiliary(one) else one.relation.partition(":")[0] for one in (a, b))
        found.append(
            f"? {' '.join(roles)} {a.tag[:1] == 'W' or a.opener == 'wh'} {b.tag[:1] == 'W' or b.opener == 'wh'}"
        )
    for side, one, own, other in (("a", a, first, b), ("b", b, second, a)):
        found += [
            f"{side} {own} {one.tag}",
            f"{side}t {own} {one.tag} {other.relation}",
            f"{side}h {own} {other.relation} {kin.tag}",
            f"{side}g {one.relation} {one.tag} {other.relation} {kin.tag} {kin.kind}",
            f"{side}o {one.relation} {one.opener} {other.relation} {one.marks}",
            f"{side}s {one.relation} {one.tag} {one.size} {other.relation}",
            f"{side}r {own} {other.relation} {kin.relation}",
        ]
    return found


def _inverts(auxiliary: Member, subject: Member, kin: Family) -> bool:
    asked = subject.relation in ("nsubj", "nsubj:pass", "expl") and subject.tag[:1] != "W" and subject.opener != "wh"
    return kin.kind.startswith("?") and asked and _is_finite_auxiliary(auxiliary)


class Precedence:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self._weights = weights
        self._scores = lru_cache(maxsize=50_000)(self._judge)

    def _judge(self, a: Member, b: Member, kin: Family) -> tuple[float, float]:
        names, weight = features(a, b, kin), self._weights.get
        return sum(weight(BEFORE + name, 0.0) for name in names), sum(weight(NEXT + name, 0.0) for name in names)

    def regret(self, a: Member, b: Member, kin: Family) -> float:
        """The log odds against `a` before `b`, or 0 if that is the likelier order."""
        odds = (self._scores(b, a, kin)[0] - self._scores(a, b, kin)[0]) / 2
        return max(0.0, odds + _INVERSION * (_inverts(b, a, kin) - _inverts(a, b, kin)))

    def disorder(self, head: Token, words: Sequence[Token]) -> float:
        """The regret over all pairs, of the head and some of its dependents in this order."""
        kin, members = family(head), [member(word, head) for word in words]
        return sum(self.regret(a, b, kin) for a, b in itertools.combinations(members, 2))

    def orders(self, head: Token, words: Sequence[Token]) -> list[Order]:
        """The likeliest orders of the head and its dependents, the best first, as places in `words`."""
        kin, members = family(head), [member(word, head) for word in words]
        regrets = [[self.regret(a, b, kin) for b in members] for a in members]
        apart = [[-_NEIGHBOURS * self._scores(a, b, kin)[1] for b in members] for a in members]
        beam = [(Order(0.0, ()), {at: sum(row) for at, row in enumerate(regrets)})]  # with the cost of each next one
        for _ in members:
            steps = (
                (cost + regret + (apart[placed[-1]][at] if placed else 0.0), rank, at)
                for rank, ((cost, placed), left) in enumerate(beam)
                for at, regret in left.items()
            )
            beam = [
                (
                    Order(cost, (*beam[rank][0].members, at)),
                    {other: regret - regrets[other][at] for other, regret in beam[rank][1].items() if other != at},
                )
                for cost, rank, at in heapq.nsmallest(_BEAM, steps)
            ]
        return [order for order, _ in beam]
