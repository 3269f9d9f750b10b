"""The lattice as a search sees it: acyclic, trimmed, and with bounds on what each constraint may yet need.

All that the rest of a path depends on is its place, its slack and its LM context. A place is a node with the
nodes of its strongly connected component that can still be reached without a second visit. The slack is what is
left of each row's limit, capped at the most that the rest of the path could use. So a finished constraint, or
one that can't bind, is the same in every hypothesis and never keeps two of them apart.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce

from pipeline.decoding.rows import Packing, Row, rows_of
from pipeline.lattice.graph import Arc, Lattice, components


@dataclass(eq=False, slots=True)
class Place:
    node: int
    open: int
    """The nodes of the component that can still be reached, as bits."""
    stack: tuple[int, int, int]
    """Rises with every move. The places of one stack are at the same node and equally far through its component."""
    least: int
    most: int
    """`least` and `most` bound what the rest of a path adds to each row."""
    moves: list[Move] | None = None


Move = tuple[int, Place, int]
"""An arc's index, the place it leads to, and its change to the rows' sums."""


@dataclass(slots=True)
class _Cycle:
    """A component of several nodes. The dictionaries are keyed by a node's bit."""

    bits: dict[int, int]
    least: int
    most: int
    """`least` and `most` bound the sums from the arc that leaves the component onwards."""
    exits: int = 0
    successors: dict[int, int] = field(default_factory=dict)
    entering: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The least and the greatest change made by entering a node from within, or by passing it by."""


class Space:
    """`start` is None if the lattice plainly has no valid path. Otherwise `slack` is the slack there."""

    def __init__(self, lattice: Lattice) -> None:
        self.lattice = lattice
        self.components = components(lattice)
        self.component = {node: rank for rank, nodes in enumerate(self.components) for node in nodes}
        self.leaving: dict[int, list[Arc]] = {node: [] for node in self.component}
        usable = set()
        for arc in lattice.arcs:
            inside = arc.tail in self.component and arc.head in self.component
            if inside and arc.head not in (arc.tail, lattice.start) and arc.tail != lattice.end:
                self.leaving[arc.tail].append(arc)
                usable.add(arc.index)
        self.rows = rows_of(lattice, usable)
        self.packing = Packing(self.rows)
        self._cycles: dict[int, _Cycle] = {}
        self._entries: dict[int, Place | None] = {}
        self._places: dict[tuple[int, int], Place | None] = {}
        for rank in reversed(range(len(self.components))):
            self._add_component(rank)
        start = self._entries.get(lattice.start)
        slack = self.packing.fit(self.packing.limits, start.least, start.most) if start else None
        self.start = None if slack is None else start
        self.slack = slack or 0

    def moves(self, place: Place) -> list[Move]:
        """The arcs that a path may take from `place`, in order of index."""
        if place.moves is None:
            bits = self._cycles[place.stack[0]].bits
            place.moves = []
            for arc in self.leaving[place.node]:
                bit = bits.get(arc.head)
                if bit is None:
                    target = self._enter(arc.head)
                elif bit & place.open:
                    target = self._within(arc.head, place.open ^ bit)
                else:
                    continue
                if target:
                    place.moves.append((arc.index, target, self.packing.uses.get(arc.index, 0)))
        return place.moves

    def is_cyclic(self, node: int) -> bool:
        return self.component[node] in self._cycles

    def binding_rows(self) -> list[Row]:
        """The rows that some path might break."""
        start = self._entries.get(self.lattice.start)
        return [row for at, row in enumerate(self.rows) if not start or self.packing.get(start.most, at) > row.limit]

    def _add_component(self, rank: int) -> None:
        nodes, packing = self.components[rank], self.packing
        exits = [
            (arc.index, target, packing.uses.get(arc.index, 0))
            for node in nodes
            for arc in self.leaving[node]
            if self.component[arc.head] != rank and (target := self._enter(arc.head))
        ]
        least = most = packing.zero
        if exits and self.rows:
            least = reduce(packing.minimum, [target.least + use for _, target, use in exits])
            most = reduce(packing.maximum, [target.most + use for _, target, use in exits])
        if len(nodes) == 1:
            self._entries[nodes[0]] = Place(nodes[0], 0, (rank, 0, nodes[0]), least, most, exits)
            return
        cycle = self._cycles[rank] = _Cycle({node: 1 << at for at, node in enumerate(nodes)}, least, most)
        for node, bit in cycle.bits.items():
            cycle.successors[bit] = 0
            for arc in self.leaving[node]:
                head = cycle.bits.get(arc.head)
                if head is None:
                    cycle.exits |= bit
                    continue
                cycle.successors[bit] |= head
                if use := packing.uses.get(arc.index):
                    low, high = cycle.entering.get(head, (0, 0))
                    cycle.entering[head] = (
                        packing.minimum(packing.zero + low, packing.zero + use) - packing.zero,
                        packing.maximum(packing.zero + high, packing.zero + use) - packing.zero,
                    )

    def _enter(self, node: int) -> Place | None:
        """The place reached by coming to `node` from an earlier component."""
        if node not in self._entries:
            bits = self._cycles[self.component[node]].bits
            self._entries[node] = self._within(node, (1 << len(bits)) - 1 ^ bits[node])
        return self._entries[node]

    def _within(self, node: int, allowed: int) -> Place | None:
        """The place at `node` when only the `allowed` nodes of its component are left; None if it has no way out."""
        if (node, allowed) in self._places:
            return self._places[node, allowed]
        rank = self.component[node]
        cycle = self._cycles[rank]
        successors = cycle.successors
        frontier = successors[cycle.bits[node]] & allowed
        unseen = allowed ^ frontier
        while frontier and unseen:
            bit = frontier & -frontier
            new = successors[bit] & unseen
            unseen ^= new
            frontier ^= bit | new
        reached = allowed ^ unseen
        if (node, reached) not in self._places:
            least, most = cycle.least, cycle.most
            for bit, (low, high) in cycle.entering.items():
                if bit & reached:
                    least += low
                    most += high
            way_out = (reached | cycle.bits[node]) & cycle.exits
            stack = (rank, -reached.bit_count(), node)
            self._places[node, reached] = Place(node, reached, stack, least, most) if way_out else None
        place = self._places[node, allowed] = self._places[node, reached]
        return place
