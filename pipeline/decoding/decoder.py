"""The entry points: decode a lattice, or export its model."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from pipeline.decoding.beam import beam_search
from pipeline.decoding.effort import Deadline, Effort
from pipeline.decoding.ilp import solve_ilp
from pipeline.decoding.model import build_model
from pipeline.decoding.nbest import Decoding, Shortlist
from pipeline.decoding.objective import LanguageModel, Objective
from pipeline.decoding.solvers import check_solver, write_lp
from pipeline.decoding.space import Space
from pipeline.errors import OptionError
from pipeline.lattice.constraints import check_lattice
from pipeline.lattice.graph import Lattice, Path

DECODERS = ("ilp", "beam")


def decode(
    lattice: Lattice,
    weights: Mapping[str, float],
    lm: LanguageModel | None,
    *,
    decoder: str = "ilp",
    solver: str = "ortools",
    n: int = 1,
    time_limit: float | None = None,
    text: Callable[[Path], str] | None = None,
    effort: Effort | None = None,
) -> Decoding:
    """The `n` best valid paths with different texts.

    A path scores its weighted features (a missing weight is 0), plus `weights["lm"]` times the log10 probability
    of its tokens as a sentence. Of tied paths, the one with the lower arc index where they part comes first.
    `text` defaults to the tokens joined by spaces. Of the paths with the same tokens, only the best is considered.
    """
    if decoder not in DECODERS:
        raise OptionError(f"Unknown decoder {decoder!r}; use {' or '.join(DECODERS)}.")
    if isinstance(n, bool) or not isinstance(n, int) or n < 1:
        raise OptionError(f"n is {n!r}; give a whole number of at least 1.")
    if time_limit is not None and not (isinstance(time_limit, int | float) and time_limit > 0):
        raise OptionError(f"time_limit is {time_limit!r}; give a number of seconds above 0.")
    if solver != "ortools":
        check_solver(solver)
    check_lattice(lattice)
    deadline = Deadline(time_limit)
    limits = effort or Effort()
    space = Space(lattice)
    objective = Objective(lattice, weights, lm)
    shortlist = Shortlist(objective, n, text, limits)
    if decoder == "beam":
        ranking = shortlist.fill(lambda count: beam_search(space, objective, count, effort=limits, deadline=deadline))
    else:
        ranking = solve_ilp(space, objective, shortlist, solver=solver, effort=limits, deadline=deadline)
    return shortlist.decoding(ranking)


def to_lp(lattice: Lattice, weights: Mapping[str, float], lm: LanguageModel | None) -> str:
    """The segmented ILP in CPLEX LP format. Its optimum is the score of the best path."""
    check_lattice(lattice)
    model = build_model(Space(lattice), Objective(lattice, weights, lm))
    assert model is not None
    return write_lp(model)
