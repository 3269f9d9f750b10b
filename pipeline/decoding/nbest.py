"""From the best token sequences to the best texts."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.decoding.effort import Effort
from pipeline.decoding.objective import Candidate, Objective, Tokens
from pipeline.lattice.graph import Path


@dataclass(frozen=True)
class Decoding:
    """`paths` are best first and differ in text; there are none if the lattice has no valid path or none was found.

    `exact` says that they are proved to be the best there are.
    """

    paths: tuple[Path, ...]
    exact: bool


class Ranking(NamedTuple):
    """The best path of each of the best token sequences, in order. `exact` if none is missing."""

    candidates: list[Candidate]
    exact: bool


class Shortlist:
    """Picks `n` candidates with different texts. `text` is called once for a token sequence, and never if n is 1."""

    def __init__(self, objective: Objective, n: int, text: Callable[[Path], str] | None, effort: Effort) -> None:
        self.n = n
        self.patience = n * effort.wordings
        """The most token sequences to examine."""
        self._objective = objective
        self._text = text if n > 1 else None
        self._texts: dict[Tokens, str] = {}

    def pick(self, candidates: Iterable[Candidate]) -> list[Candidate]:
        picked: dict[str, Candidate] = {}
        for candidate in sorted(candidates):
            if candidate.tokens not in self._texts:
                self._texts[candidate.tokens] = (
                    self._text(self._objective.path(candidate)) if self._text else " ".join(candidate.tokens)
                )
            picked.setdefault(self._texts[candidate.tokens], candidate)
            if len(picked) == self.n:
                break
        return list(picked.values())

    def fill(self, rank: Callable[[int], Ranking]) -> Ranking:
        """Ask `rank` for more and more token sequences until they give `n` texts or run out."""
        count = self.n
        while True:
            ranking = rank(count)
            if len(ranking.candidates) < count or len(self.pick(ranking.candidates)) == self.n:
                return ranking
            if count >= self.patience:
                return Ranking(ranking.candidates, False)
            count = min(2 * count, self.patience)

    def decoding(self, ranking: Ranking) -> Decoding:
        return Decoding(tuple(map(self._objective.path, self.pick(ranking.candidates))), ranking.exact)
