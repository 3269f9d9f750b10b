"""The links between two sentences."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from pipeline.analysis.relation import Relation
from pipeline.analysis.sentence import Sentence, Token


@dataclass(frozen=True)
class Link:
    """Two phrases that stand for each other. `relation` is how `a` stands to `b`: aligned is not entailed."""

    a: tuple[Token, ...]
    b: tuple[Token, ...]
    relation: Relation
    score: float

    def flipped(self) -> Link:
        return Link(self.b, self.a, self.relation.flipped(), self.score)


@dataclass(frozen=True)
class Alignment:
    """A token is in one link at most. `pairs` has the indices of the linked tokens, sorted; `links` follow `a`."""

    a: Sentence
    b: Sentence
    links: tuple[Link, ...]
    pairs: tuple[tuple[int, int], ...]
    probabilities: np.ndarray = field(repr=False, compare=False)

    def probability(self, i: int, j: int) -> float:
        """The model's belief that token i of `a` goes with token j of `b`, whether or not they were linked."""
        return float(self.probabilities[i, j])

    def flipped(self) -> Alignment:
        links = sorted((link.flipped() for link in self.links), key=lambda link: link.a[0].index)
        pairs = sorted((j, i) for i, j in self.pairs)
        return Alignment(self.b, self.a, tuple(links), tuple(pairs), self.probabilities.T)
