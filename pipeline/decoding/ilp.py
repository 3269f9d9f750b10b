"""The exact decoder: a cheap proof if there is one, otherwise the solver, and the beam if effort runs out."""

from __future__ import annotations

import math

from pipeline.decoding.beam import beam_search
from pipeline.decoding.effort import Deadline, Effort
from pipeline.decoding.model import build_model
from pipeline.decoding.nbest import Ranking, Shortlist
from pipeline.decoding.objective import Candidate, Objective
from pipeline.decoding.search import prove
from pipeline.decoding.solvers import solve
from pipeline.decoding.space import Space
from pipeline.lattice.constraints import is_valid

_TIES = 8
"""The most solver calls spent on token sequences that tie for the last place of a full list."""


def solve_ilp(
    space: Space, objective: Objective, shortlist: Shortlist, *, solver: str, effort: Effort, deadline: Deadline
) -> Ranking:
    """A solver other than the default was asked for by name, so it always runs."""
    if space.start is None:
        return Ranking([], True)
    ranking = Ranking([], False)
    if solver == "ortools":
        ranking = prove(space, objective, shortlist, effort=effort, deadline=deadline)
    if not ranking.exact:
        ranking = _enumerate(space, objective, shortlist, ranking.candidates, solver, effort, deadline)
    if ranking.exact or len(ranking.candidates) >= shortlist.patience > 1:
        return ranking
    spare = shortlist.fill(lambda count: beam_search(space, objective, count, effort=effort, deadline=deadline))
    return Ranking(ranking.candidates + spare.candidates, False)


def _enumerate(
    space: Space,
    objective: Objective,
    shortlist: Shortlist,
    proved: list[Candidate],
    solver: str,
    effort: Effort,
    deadline: Deadline,
) -> Ranking:
    """Solve for one new token sequence after another, following those already `proved` the best.

    A solver breaks ties as it likes. So solving goes on until the score falls below the list's last, and a
    solution gives way to the first of the equally good paths with its tokens.
    """
    found = list(proved)
    ties = 0
    while True:
        picked = shortlist.pick(found)
        full = len(picked) == shortlist.n
        if full:
            ties += 1
            if ties > _TIES or found[-1].cost > picked[-1].cost:
                return Ranking(found, True)
        elif len(found) >= shortlist.patience:
            return Ranking(found, False)
        candidate, certain = _next_best(space, objective, found, solver, effort, deadline)
        if candidate is not None:
            twins = beam_search(space, objective, 1, effort=effort, deadline=deadline, wording=candidate.tokens)
            found.append(min([candidate, *twins.candidates]))
        if candidate is None or not certain:
            return Ranking(found, full or certain)


def _next_best(
    space: Space, objective: Objective, found: list[Candidate], solver: str, effort: Effort, deadline: Deadline
) -> tuple[Candidate | None, bool]:
    """The best path with tokens not yet `found`, and whether that answer is proved."""
    timed = deadline.left() is not None
    without = {candidate.tokens for candidate in found}
    limit = math.inf if timed else effort.variables
    model = build_model(space, objective, without=without, limit=limit, deadline=deadline)
    if model is None or deadline.passed():
        return None, False
    solution = solve(model, solver, nodes=None if timed else effort.nodes, seconds=deadline.left())
    if solution.values is None:
        return None, solution.proved
    candidate = objective.candidate(model.read(solution.values))
    # A solver that is stopped early may hand back a fractional point.
    if candidate.tokens in without or not is_valid(space.lattice, objective.path(candidate)):
        return None, False
    return candidate, solution.proved
