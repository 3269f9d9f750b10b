"""The lattice: arcs that carry words, and linear constraints between arcs.

The graph may have cycles and parallel arcs. A path runs from `start` to `end`, visits each
node at most once and meets every constraint.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from pipeline.lattice.word import Word
from pipeline.provenance import Edit


@dataclass(frozen=True, eq=False)
class Arc:
    """A step from node `tail` to node `head`. `index` is its place in `Lattice.arcs`. It may carry no words."""

    index: int
    tail: int
    head: int
    words: tuple[Word, ...] = ()
    rule: str = ""
    features: Mapping[str, float] = field(default_factory=dict)
    edits: tuple[Edit, ...] = ()

    @property
    def tokens(self) -> tuple[str, ...]:
        """The words as the language model is to see them."""
        return tuple(word.text for word in self.words if word.text)


@dataclass(frozen=True)
class Constraint:
    """`lower <= sum(coefficient for each arc on the path) <= upper`, with `terms` as (arc index, coefficient)."""

    name: str
    terms: tuple[tuple[int, int], ...]
    lower: float = -math.inf
    upper: float = math.inf


@dataclass(frozen=True, eq=False)
class Lattice:
    arcs: tuple[Arc, ...]
    start: int
    end: int
    constraints: tuple[Constraint, ...] = ()


@dataclass(frozen=True, eq=False)
class Path:
    """Arcs from start to end, with the score that a decoder gave them."""

    arcs: tuple[Arc, ...]
    score: float

    @property
    def words(self) -> tuple[Word, ...]:
        return tuple(word for arc in self.arcs for word in arc.words)

    @property
    def tokens(self) -> tuple[str, ...]:
        """The words as the language model is to see them."""
        return tuple(token for arc in self.arcs for token in arc.tokens)


def _acyclic_order(heads: Mapping[int, list[int]], start: int, end: int) -> list[int] | None:
    """The nodes between start and end, or None at a cycle. Most lattices have none, and need no graph library."""
    finished: dict[int, bool] = {}  # whether the node leads to the end
    stack = {start: iter(heads.get(start, ()))}
    while stack:
        node = next(reversed(stack))
        following = next((head for head in stack[node] if head not in finished), None)
        if following is None:
            del stack[node]
            finished[node] = node == end or any(finished[head] for head in heads.get(node, ()))
        elif following in stack:
            return None
        else:
            stack[following] = iter(heads.get(following, ()))
    return [node for node in reversed(finished) if finished[node]]


def components(lattice: Lattice) -> list[list[int]]:
    """The strongly connected components of the nodes that lie between start and end, in topological order.

    Arcs into the start and out of the end are ignored, since no path can take them.
    The list is empty if the end can't be reached.
    """
    heads: dict[int, list[int]] = {}
    for arc in lattice.arcs:
        if arc.head != lattice.start and arc.tail != lattice.end:
            heads.setdefault(arc.tail, []).append(arc.head)
    if (order := _acyclic_order(heads, lattice.start, lattice.end)) is not None:
        return [[node] for node in order]
    import networkx as nx

    graph = nx.DiGraph()
    graph.add_node(lattice.start)
    graph.add_edges_from((tail, head) for tail in heads for head in heads[tail])
    # Tarjan's algorithm closes a component after all that it leads to, and the start's before any it can't reach.
    found: list[list[int]] = []
    useful: set[int] = set()
    for nodes in nx.strongly_connected_components(graph):
        if lattice.end in nodes or any(not useful.isdisjoint(heads.get(node, ())) for node in nodes):
            useful |= nodes
            found.append(sorted(nodes))
        if lattice.start in nodes:
            break
    return found[::-1]
