"""The heaviest edges of a fact graph, from subjects on the left to objects on the right."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from markupsafe import Markup

from pipeline.graph import Edge, Graph, Node
from pipeline.report.markup import clipped, figure, places, tag, text_width

_MOST_EDGES = 40
_ROW, _BEND, _LETTERS = 30.0, 60.0, 42


def _relation(edge: Edge) -> str:
    qualities = ", ".join(filter(None, ("not" * edge.negated, edge.modality)))
    return (
        f"({qualities}) " * bool(qualities) + clipped(edge.relation, _LETTERS) + f" ×{edge.weight}" * (edge.weight > 1)
    )


def _width(node: Node) -> float:
    return text_width(clipped(node.label, _LETTERS)) + 14


def _box(node: Node, x: float, y: float) -> Markup:
    frame = tag("rect", x=x, y=y - 12, width=_width(node), height=24, rx=12)
    label = tag("text", clipped(node.label, _LETTERS), x=x + _width(node) / 2, y=y + 5)
    return tag("g", tag("title", f"{node.label}: weight {node.weight}"), frame, label, class_="phrase equivalent")


def draw_graph(graph: Graph) -> Iterator[Markup]:
    heaviest = graph.edges[:_MOST_EDGES]
    if not heaviest:
        return
    subjects = list(dict.fromkeys(edge.source for edge in heaviest))
    edges = sorted(heaviest, key=lambda edge: subjects.index(edge.source))
    rows: defaultdict[int, list[float]] = defaultdict(list)
    targets: dict[int, float] = {}
    for at, edge in enumerate(edges, 1):
        rows[edge.source].append(at * _ROW)
        if edge.target != edge.source:
            targets.setdefault(edge.target, at * _ROW)
    left = max(_width(graph.nodes[node]) for node in subjects) + 1
    middle = left + _BEND + max(text_width(_relation(edge), 13) for edge in edges) + 10
    right = middle + _BEND
    shapes = [_box(graph.nodes[node], left - _width(graph.nodes[node]), fmean(ys)) for node, ys in rows.items()]
    shapes += [_box(graph.nodes[node], right, y) for node, y in targets.items()]
    for at, edge in enumerate(edges, 1):
        start, y, half = fmean(rows[edge.source]), at * _ROW, _BEND / 2
        path = f"M{left:.0f},{start:.0f} c{half},0 {half},{y - start:.0f} {_BEND},{y - start:.0f} H{middle:.0f}"
        if edge.target != edge.source:
            rise = targets[edge.target] - y
            path += f" c{half},0 {half},{rise:.0f} {_BEND},{rise:.0f} m-7,-4 l7,4 l-7,4"
        line = tag("path", d=path, stroke_width=min(1.0 + edge.weight / 2, 5.0))
        label = tag("text", _relation(edge), x=(left + _BEND + middle) / 2, y=y - 5)
        shapes.append(
            tag("g", line, label, class_="arc edge" + " negated" * edge.negated, data_from=places(edge.sources))
        )
    width = right + max((_width(graph.nodes[node]) for node in targets), default=0) + 1
    yield figure(shapes, width, (len(edges) + 0.6) * _ROW, "The heaviest facts", shrink=0.7)
    yield tag(
        "p", f"The {len(edges)} heaviest of {len(graph.edges)} edges, on {len(graph.nodes)} nodes.", class_="note"
    )
