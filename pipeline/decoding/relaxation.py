"""Upper bounds on the score of the rest of a path, from longest paths in an easier problem.

The relaxation is the acyclic graph of places and LM contexts. It keeps the rule of one visit to a node, and
the lower bounds on arcs in cycles, which cost few states and without which it would skip every phrase that
can move. It drops the other rows, or charges a price for them (Lagrangian relaxation).
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from heapq import heappop, heappush

from pipeline.decoding.effort import Deadline
from pipeline.decoding.objective import SCALE, Objective
from pipeline.decoding.space import Move, Place, Space

_ROUNDS = 24


@dataclass(frozen=True)
class Relaxation:
    """States are numbered, and 0 is the start."""

    edges: list[list[tuple[int, int, Move]]]
    """For each state: the score, the next state and the move."""
    final: dict[int, int]
    """The score for ending the sentence, in the states at the lattice's end."""
    order: list[int]
    """The states in topological order."""
    size: int
    """The number of edges."""


@dataclass(frozen=True)
class Bound:
    """The rest of a path scores at most `future[state]` plus each row's price times its slack. None is a dead end."""

    future: list[int | None]
    prices: Mapping[int, int]


def relax(space: Space, objective: Objective, *, limit: int, places: int, deadline: Deadline) -> Relaxation | None:
    """None if it would have more than `limit` edges or `places` places within cycles, or time runs out."""
    assert space.start is not None
    arcs, fit, step = space.lattice.arcs, space.packing.fit, objective.step
    dropped = space.packing.unlimited(
        number
        for number, row in enumerate(space.rows)
        if row.limit >= 0 or not any(space.is_cyclic(arcs[arc].head) for arc in row.terms)
    )
    edges: list[list[tuple[int, int, Move]]] = [[]]
    final: dict[int, int] = {}
    order: list[int] = []
    size = 0
    pending: dict[Place, dict[int, dict[int, int]]] = {space.start: {space.slack: {0: 0}}}
    agenda = [(space.start.stack, space.start.open, space.start)]
    while agenda:
        place = heappop(agenda)[2]
        for slack, states in pending.pop(place).items():
            if size >= limit or places < 0 or deadline.passed():
                return None
            order += states.values()
            if place.node == space.lattice.end:
                final.update((state, objective.finish(context)) for context, state in states.items())
            for move in space.moves(place):
                arc, target, use = move
                left = fit(slack - use | dropped, target.least, target.most)
                if left is None:
                    continue
                if target not in pending:
                    places -= target.open != 0
                    pending[target] = {}
                    heappush(agenda, (target.stack, target.open, target))
                targets = pending[target].setdefault(left, {})
                size += len(states)
                gain, worded = objective.gains[arc], objective.tokens[arc]
                for context, state in states.items():
                    if worded:
                        gain, context = step(context, arc)
                    after = targets.get(context)
                    if after is None:
                        after = targets[context] = len(edges)
                        edges.append([])
                    edges[state].append((gain, after, move))
    return Relaxation(edges, final, order, size)


def longest_paths(space: Space, relaxation: Relaxation, prices: Mapping[int, int]) -> Bound:
    """The bound for the given prices of rows, which must not be negative."""
    tolls = _tolls(space, prices)
    future: list[int | None] = [None] * len(relaxation.edges)
    for state in reversed(relaxation.order):
        best = relaxation.final.get(state)
        for gain, after, move in relaxation.edges[state]:
            rest = future[after]
            if rest is not None:
                rest += gain - tolls[move[0]]
                if best is None or rest > best:
                    best = rest
        future[state] = best
    return Bound(future, prices)


def tighten(space: Space, relaxation: Relaxation, bound: Bound, *, limit: int, deadline: Deadline) -> Bound:
    """Look for the prices that give the lowest bound at the start, visiting about `limit` edges at most.

    A row's price rises while the longest path breaks it and falls while that path leaves slack. Its stride
    doubles until it first turns, and halves at each turn, so that for a lone budget this is bisection.
    """
    rows = space.rows
    strides = [SCALE // max([1, *map(abs, row.terms.values())]) for row in rows]
    directions = [0] * len(rows)
    turned = [False] * len(rows)
    best, lowest = bound, bound.future[0]
    for _ in range(min(_ROUNDS, limit // max(relaxation.size, 1))):
        if lowest is None or deadline.passed():
            break
        taken = _longest(space, relaxation, bound)
        prices = dict(bound.prices)
        for number, row in enumerate(rows):
            excess = sum(value for arc, value in row.terms.items() if arc in taken) - row.limit
            direction = 1 if excess > 0 else -1 if excess < 0 and number in prices else 0
            if not direction:
                continue
            if direction == -directions[number]:
                strides[number] //= 2
                turned[number] = True
            elif directions[number] and not turned[number]:
                strides[number] *= 2
            directions[number] = direction
            if (price := prices.pop(number, 0) + direction * strides[number]) > 0:
                prices[number] = price
        if prices == bound.prices:
            break
        bound = longest_paths(space, relaxation, prices)
        value = (bound.future[0] or 0) + sum(price * rows[number].limit for number, price in prices.items())
        if value < lowest:
            best, lowest = bound, value
    return best


def _tolls(space: Space, prices: Mapping[int, int]) -> list[int]:
    tolls = [0] * len(space.lattice.arcs)
    for number, price in prices.items():
        for arc, coefficient in space.rows[number].terms.items():
            tolls[arc] += price * coefficient
    return tolls


def _longest(space: Space, relaxation: Relaxation, bound: Bound) -> set[int]:
    """The arcs of the path that attains `bound` at the start."""
    tolls = _tolls(space, bound.prices)
    taken = set()
    state = 0
    while state not in relaxation.final:
        state, arc = next(
            (after, arc)
            for gain, after, (arc, _, _) in relaxation.edges[state]
            if (rest := bound.future[after]) is not None and rest + gain - tolls[arc] == bound.future[state]
        )
        taken.add(arc)
    return taken
