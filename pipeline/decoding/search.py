"""Best-first (A*) search, which proves most paths optimal in less time than a solver takes to start."""

from __future__ import annotations

from heapq import heappop, heappush

from pipeline.decoding.effort import Deadline, Effort
from pipeline.decoding.nbest import Ranking, Shortlist
from pipeline.decoding.objective import Candidate, Objective, Tokens
from pipeline.decoding.relaxation import Bound, Relaxation, longest_paths, relax, tighten
from pipeline.decoding.space import Space

_DONE = -1


def prove(space: Space, objective: Objective, shortlist: Shortlist, *, effort: Effort, deadline: Deadline) -> Ranking:
    """The best candidates, as far as they can be proved within `effort`. Even an inexact ranking starts right."""
    relaxation = relax(space, objective, limit=effort.edges, places=effort.places, deadline=deadline)
    if relaxation is None:
        return Ranking([], False)
    plain = longest_paths(space, relaxation, {})
    priced: Bound | None = None

    def rank(count: int) -> Ranking:
        nonlocal priced
        if priced is None:
            # Pricing takes many passes over the relaxation, so first give the plain bound the worth of a few.
            steps = min(effort.steps, relaxation.size + 2 * count * len(space.lattice.arcs) + 1)
            ranking = _best_first(space, objective, relaxation, plain, plain, count, steps, deadline)
            if ranking.exact:
                return ranking
            priced = tighten(space, relaxation, plain, limit=4 * effort.edges, deadline=deadline)
        return _best_first(space, objective, relaxation, plain, priced, count, effort.steps, deadline)

    return shortlist.fill(rank)


def _best_first(
    space: Space,
    objective: Objective,
    relaxation: Relaxation,
    plain: Bound,
    priced: Bound,
    count: int,
    steps: int,
    deadline: Deadline,
) -> Ranking:
    """Both bounds are consistent, so hypotheses reach a state, and paths the end, in the order of `Candidate`."""
    packing = space.packing
    found: dict[Tokens, Candidate] = {}
    seen: dict[tuple[int, int], set[Tokens]] = {}
    refunds: dict[int, int] = {}
    agenda: list[tuple[int, tuple[int, ...], int, int, int, Tokens]] = [(0, (), 0, 0, space.slack, ())]
    while agenda and len(found) < count:
        _, arcs, score, state, slack, tokens = heappop(agenda)
        if state == _DONE:
            found.setdefault(tokens, Candidate(-score, arcs, tokens))
            continue
        wordings = seen.setdefault((state, slack), set())
        if len(wordings) == count or tokens in wordings:
            continue
        wordings.add(tokens)
        if steps <= 0 or deadline.passed():
            return Ranking(list(found.values()), False)
        if state in relaxation.final:
            score += relaxation.final[state]
            heappush(agenda, (-score, arcs, score, _DONE, 0, tokens))
            continue
        for gain, after, (arc, target, use) in relaxation.edges[state]:
            rest = plain.future[after]
            left = packing.fit(slack - use, target.least, target.most)
            if rest is None or left is None:
                continue
            if priced.prices:
                if left not in refunds:
                    refunds[left] = sum(price * packing.get(left, row) for row, price in priced.prices.items())
                rest = min(rest, (priced.future[after] or 0) + refunds[left])
            steps -= 1
            total = score + gain
            heappush(agenda, (-total - rest, (*arcs, arc), total, after, left, tokens + objective.tokens[arc]))
    return Ranking(list(found.values()), True)
