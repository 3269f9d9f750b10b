"""The segmented integer linear program, after Thadani & McKeown (2011), stated free of any solver.

The lattice's branching points are the nodes, and the unbranched runs of arcs between them are the segments.
A segment has one binary variable for each LM context it can be entered in, so its score is exact.
"""

from __future__ import annotations

import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pipeline.decoding.effort import Deadline
from pipeline.decoding.objective import SCALE, Objective, Tokens
from pipeline.decoding.space import Space


class Variable(NamedTuple):
    """Ranges from 0 to `upper`. `gain` is its coefficient in the objective, which is maximised."""

    name: str
    gain: float = 0.0
    upper: int = 1
    integer: bool = True


class Condition(NamedTuple):
    """The sum of `terms`, which are keyed by variable number, is at most `limit`, or if `equal`, exactly that."""

    name: str
    terms: dict[int, int]
    limit: int
    equal: bool = False


class Segment(NamedTuple):
    tail: int
    head: int
    arcs: tuple[int, ...]


@dataclass(frozen=True)
class Model:
    variables: list[Variable]
    conditions: list[Condition]
    segments: dict[int, Segment]
    """The segment that each segment variable stands for."""
    start: int

    def read(self, values: Sequence[float]) -> list[int]:
        """The arcs that a solution leads along from the start."""
        chosen = {segment.tail: segment for number, segment in self.segments.items() if values[number] > 0.5}
        arcs: list[int] = []
        node = self.start
        while segment := chosen.pop(node, None):
            arcs += segment.arcs
            node = segment.head
        return arcs


def build_model(
    space: Space,
    objective: Objective,
    *,
    without: Collection[Tokens] = (),
    limit: float = math.inf,
    deadline: Deadline | None = None,
) -> Model | None:
    """The model of all valid paths but those whose tokens are in `without`; None if too large or too late.

    Many paths may spell one token sequence, so cutting off a solution wouldn't give a new one. Instead a state
    remembers its tokens for as long as they begin a sequence in `without`, and can't end the sentence on one.
    """
    lattice = space.lattice
    leaving = _segments(space)
    prefixes = {tokens[:length] for tokens in without for length in range(len(tokens) + 1)}
    model = Model([], [], {}, lattice.start)
    states: list[tuple[int, int, Tokens | None]] = [(lattice.start, 0, () if without else None)]
    balances: dict[tuple[int, int, Tokens | None], dict[int, int]] = {states[0]: {}}
    for number, state in enumerate(states):
        if len(model.variables) > limit or (deadline and deadline.passed()):
            return None
        node, context, prefix = state
        if node == lattice.end and prefix not in without:
            balances[state][len(model.variables)] = 1
            model.variables.append(Variable(f"end_{number}", objective.finish(context) / SCALE))
        for segment in leaving.get(node, ()):
            total, after, longer = 0, context, prefix
            for arc in segment.arcs:
                gain, after = objective.step(after, arc)
                total += gain
                if longer is not None and (longer := longer + objective.tokens[arc]) not in prefixes:
                    longer = None
            target = (segment.head, after, longer)
            if target not in balances:
                balances[target] = {}
                states.append(target)
            variable = len(model.variables)
            model.variables.append(Variable(f"arc{segment.arcs[0]}_{number}", total / SCALE))
            model.segments[variable] = segment
            balances[state][variable] = 1
            balances[target][variable] = -1
    for number, state in enumerate(states):
        model.conditions.append(Condition(f"path_{number}", balances[state], int(number == 0), equal=True))
    model.conditions.extend(_lattice_constraints(space, model))
    _add_linear_order(space, model)
    return model


def _segments(space: Space) -> dict[int, list[Segment]]:
    """The segments that leave each branching point."""
    entering = Counter(arc.head for arcs in space.leaving.values() for arc in arcs)
    through = {node for node, arcs in space.leaving.items() if len(arcs) == 1 and entering[node] == 1}
    segments = defaultdict(list)
    for tail, arcs in space.leaving.items():
        if tail in through:
            continue
        for arc in arcs:
            run = [arc]
            while run[-1].head in through:
                run += space.leaving[run[-1].head]
            if run[-1].head != tail:
                segments[tail].append(Segment(tail, run[-1].head, tuple(step.index for step in run)))
    return segments


def _lattice_constraints(space: Space, model: Model) -> Iterator[Condition]:
    carriers = defaultdict(list)
    for variable, segment in model.segments.items():
        for arc in segment.arcs:
            carriers[arc].append(variable)
    for number, row in enumerate(space.binding_rows()):
        terms: dict[int, int] = {}
        for arc, coefficient in row.terms.items():
            for variable in carriers[arc]:
                terms[variable] = terms.get(variable, 0) + coefficient
        yield Condition(f"rule_{number}_{re.sub('[^A-Za-z0-9]+', '_', row.name)[:40]}", terms, row.limit)


def _add_linear_order(space: Space, model: Model) -> None:
    """One visit to each node of a cycle, and single-commodity flow against subtours.

    The segment that enters a component brings a unit of flow for each of its nodes. Every node visited uses up
    one, and flow moves only along chosen segments. A loop apart from the path gets none, so it can't be chosen.
    """
    visits: dict[int, dict[int, int]] = defaultdict(dict)
    links = defaultdict(list)
    for variable, segment in model.segments.items():
        if space.is_cyclic(segment.head):
            visits[segment.head][variable] = 1
            links[segment.tail, segment.head].append(variable)
    sizes = Counter(space.component[node] for node in visits)
    needs = {node: dict(terms) for node, terms in visits.items()}
    for number, ((tail, head), variables) in enumerate(links.items()):
        size = sizes[space.component[head]]
        if space.component[tail] != space.component[head]:
            needs[head].update(dict.fromkeys(variables, 1 - size))
            continue
        flow = len(model.variables)
        model.variables.append(Variable(f"flow_{number}", upper=size - 1, integer=False))
        model.conditions.append(Condition(f"flow_along_{number}", {flow: 1} | dict.fromkeys(variables, 1 - size), 0))
        needs[tail][flow] = 1
        needs[head][flow] = -1
    for number, node in enumerate(visits):
        model.conditions.append(Condition(f"once_{number}", visits[node], 1))
        model.conditions.append(Condition(f"flow_at_{number}", needs[node], 0))
