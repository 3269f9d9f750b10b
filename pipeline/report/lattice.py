"""A lattice as a railway diagram: the chosen path runs along the top, and each detour has a lane below it."""

from __future__ import annotations

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence

import networkx as nx
from markupsafe import Markup

from pipeline.lattice.graph import Arc, Lattice, Path, components
from pipeline.report.markup import clipped, figure, tag, text_width

_MOST_ARCS = 160
_LANE, _BEND, _SIZE = 30.0, 14.0, 13


def _label(arc: Arc) -> str:
    return clipped(" ".join(arc.tokens), 140)


def _chains(lattice: Lattice, chosen: Sequence[Arc]) -> Iterator[list[Arc]]:
    """The chosen path, then runs of arcs that leave what is drawn and join it again, the nearest first."""
    useful = set(itertools.chain(*components(lattice)))
    leaving = defaultdict(list)
    for arc in lattice.arcs:
        if arc.head in useful and arc not in chosen:
            leaving[arc.tail].append(arc)
    nodes = [lattice.start, *(arc.head for arc in chosen)]
    drawn = set(nodes)
    if chosen:
        yield list(chosen)
    for node in nodes:
        while leaving[node]:
            chain = [leaving[node].pop(0)]
            while (head := chain[-1].head) not in drawn:
                drawn.add(head)
                nodes.append(head)
                if leaving[head]:
                    chain.append(leaving[head].pop(0))
            yield chain


def _positions(chains: Sequence[Sequence[Arc]]) -> dict[int, float]:
    """Each node is far enough right of those before it for the words between. An arc that closes a cycle runs back."""
    graph = nx.DiGraph()
    for arc in itertools.chain(*chains):
        graph.add_nodes_from((arc.tail, arc.head))
        if not nx.has_path(graph, arc.head, arc.tail):
            width = text_width(_label(arc), _SIZE) + 2 * _BEND + 4 * bool(arc.tokens)
            known = graph.get_edge_data(arc.tail, arc.head, {"width": 0.0})["width"]
            graph.add_edge(arc.tail, arc.head, width=max(width, known))
    found: dict[int, float] = {}
    for node in nx.topological_sort(graph):
        found[node] = max((found[tail] + width for tail, _, width in graph.in_edges(node, "width")), default=8.0)
    return found


def _lanes(chains: Sequence[Sequence[Arc]], xs: dict[int, float]) -> dict[int, int]:
    """Each chain lies below the one that it leaves, and short detours lie closest, so that few lines cross."""
    reaches = [[xs[node] for arc in chain for node in (arc.tail, arc.head)] for chain in chains]
    owners = {arc.head: at for at, chain in reversed(list(enumerate(chains))) for arc in chain}
    children = defaultdict(list)
    for at, chain in enumerate(chains[1:], 1):
        children[owners.get(chain[0].tail, 0)].append(at)
    taken: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    lanes: dict[int, int] = {}

    def place(at: int, highest: int) -> None:
        left, right = min(reaches[at]), max(reaches[at])
        lanes[at] = next(n for n in itertools.count(highest) if all(right <= a or b <= left for a, b in taken[n]))
        taken[lanes[at]].append((left, right))
        for child in sorted(children[at], key=lambda other: max(reaches[other]) - min(reaches[other])):
            place(child, lanes[at] + 1)

    place(0, 1)
    return lanes


def _shape(arc: Arc, tail: tuple[float, float], head: tuple[float, float], y: float, chosen: bool) -> Markup:
    (x, from_y), (to_x, to_y) = tail, head
    bend = _BEND if to_x > x else -_BEND
    path = (
        f"M{x:.0f},{from_y:.0f} C{x + bend / 2:.0f},{from_y:.0f} {x:.0f},{y:.0f} {x + bend:.0f},{y:.0f} "
        f"H{to_x - bend:.0f} C{to_x:.0f},{y:.0f} {to_x - bend / 2:.0f},{to_y:.0f} {to_x:.0f},{to_y:.0f}"
    )
    words = _label(arc) if to_x > x else f"← {_label(arc)}"
    rules = dict.fromkeys(filter(None, (arc.rule, *(edit.rule for edit in arc.edits))))
    return tag(
        "g",
        tag("title", ", ".join(rules) or "no rule"),
        tag("path", d=path),
        tag("text", words, x=(x + to_x) / 2, y=y - 6) if words else None,
        class_="arc" + " chosen" * chosen + " silent" * (not arc.tokens),
    )


def draw_lattice(lattice: Lattice, path: Path | None) -> Iterator[Markup]:
    chosen = path.arcs if path else ()
    chains: list[list[Arc]] = []
    found = _chains(lattice, chosen)
    while sum(map(len, chains)) < _MOST_ARCS + len(chosen) and (chain := next(found, None)):
        chains.append(chain)
    if not chains:
        return
    xs = _positions(chains)
    lanes = _lanes(chains, xs)
    ys, shapes = {lattice.start: _LANE}, []
    for at, chain in enumerate(chains):
        for arc in chain:
            ys.setdefault(arc.head, lanes[at] * _LANE)
            tail, head = ((xs[node], ys[node]) for node in (arc.tail, arc.head))
            shapes.append(_shape(arc, tail, head, lanes[at] * _LANE, arc in chosen))
    dots = (tag("circle", cx=xs[node], cy=ys[node], r=2.5) for node in ys)
    size = max(xs.values()) + 8, (max(lanes.values()) + 0.4) * _LANE
    yield figure((reversed(shapes), dots), *size, "The lattice, with the chosen path in bold", shrink=0.75)
    if next(found, None):
        shown = sum(map(len, chains))
        yield tag("p", f"The {shown} arcs nearest the chosen path, of {len(lattice.arcs)}.", class_="note")
