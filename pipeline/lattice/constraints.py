"""Constraints over groups of arcs, and the checks that a lattice and a path are well formed.

Arcs are named by index. An arc that a group lists twice counts once.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping

from pipeline.errors import InputError
from pipeline.lattice.graph import Constraint, Lattice, Path


def requires(name: str, arcs: Iterable[int], needed: Iterable[int]) -> Constraint:
    """A path that takes any of `arcs` takes at least one of `needed`."""
    terms = dict.fromkeys(arcs, 1)
    size = len(terms)
    for index in set(needed):
        terms[index] = terms.get(index, 0) - size
    return Constraint(name, _terms(terms), upper=0)


def excludes(name: str, arcs: Iterable[int], others: Iterable[int]) -> Constraint:
    """A path takes at most one of `arcs`, and if it does, none of `others`.

    `arcs` are alternatives, such as the wordings of one phrase: no single inequality can keep apart
    two groups that may each give several arcs. For that, make one constraint for each of `arcs`.
    """
    terms = dict.fromkeys(others, 1)
    size = max(len(terms), 1)
    for index in set(arcs):
        terms[index] = terms.get(index, 0) + size
    return Constraint(name, _terms(terms), upper=size)


def at_most_one(name: str, arcs: Iterable[int]) -> Constraint:
    return Constraint(name, _terms(dict.fromkeys(arcs, 1)), upper=1)


def at_least_one(name: str, arcs: Iterable[int]) -> Constraint:
    return Constraint(name, _terms(dict.fromkeys(arcs, 1)), lower=1)


def exactly_one(name: str, arcs: Iterable[int]) -> Constraint:
    return Constraint(name, _terms(dict.fromkeys(arcs, 1)), lower=1, upper=1)


def budget(name: str, costs: Mapping[int, int] | Iterable[tuple[int, int]], limit: int) -> Constraint:
    """The costs of a path's arcs, given by arc index, add up to at most `limit`."""
    return Constraint(name, _terms(dict(costs)), upper=limit)


def _terms(coefficients: Mapping[int, int]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(term for term in coefficients.items() if term[1]))


def check_lattice(lattice: Lattice) -> None:
    """Raise `InputError` if arcs are misnumbered or a constraint can't be read. Having no path is no error."""
    for place, arc in enumerate(lattice.arcs):
        if arc.index != place:
            raise InputError(f"The lattice's arc at position {place} has index {arc.index}; number arcs from 0.")
    for constraint in lattice.constraints:
        if math.isnan(constraint.lower) or math.isnan(constraint.upper):
            raise InputError(f"Constraint {constraint.name!r} has the bound nan; give a number or an infinity.")
        for index, coefficient in constraint.terms:
            if not 0 <= index < len(lattice.arcs):
                raise InputError(f"Constraint {constraint.name!r} names arc {index}; use an arc of this lattice.")
            if coefficient % 1:
                raise InputError(
                    f"Constraint {constraint.name!r} has the coefficient {coefficient}; scale it to a whole number."
                )


def violations(lattice: Lattice, path: Path) -> list[str]:
    """Each way in which `path` fails to be a path of `lattice`, in words."""
    faults = []
    nodes = [lattice.start]
    for arc in path.arcs:
        if not (0 <= arc.index < len(lattice.arcs) and lattice.arcs[arc.index] is arc):
            faults.append(f"arc {arc.index} is not in the lattice")
        if arc.tail != nodes[-1]:
            faults.append(f"arc {arc.index} does not leave node {nodes[-1]}")
        nodes.append(arc.head)
    if nodes[-1] != lattice.end:
        faults.append(f"the path stops at node {nodes[-1]}, not {lattice.end}")
    faults += [f"node {node} is visited {times} times" for node, times in Counter(nodes).items() if times > 1]
    taken = {arc.index for arc in path.arcs}
    for constraint in lattice.constraints:
        total = sum(coefficient for index, coefficient in constraint.terms if index in taken)
        if not constraint.lower <= total <= constraint.upper:
            faults.append(f"{constraint.name} is {total}, outside [{constraint.lower}, {constraint.upper}]")
    return faults


def is_valid(lattice: Lattice, path: Path) -> bool:
    """Whether `path` runs from start to end, visits no node twice and meets every constraint."""
    return not violations(lattice, path)
