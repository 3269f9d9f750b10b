"""The fact graph of `condense`, and its exports."""

from __future__ import annotations

import json
import re
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Any

from pipeline.provenance import Span

if TYPE_CHECKING:
    import networkx as nx

FORMAT = 1
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


@dataclass(frozen=True)
class Node:
    """`weight` counts the statements that have it as subject or object."""

    id: int
    label: str
    weight: int


@dataclass(frozen=True)
class Edge:
    """A fact, with a span for each of the `weight` times that it is stated. One with no object is a loop."""

    source: int
    target: int
    relation: str
    negated: bool
    modality: str
    weight: int
    sources: tuple[Span, ...]


@dataclass(frozen=True)
class Graph:
    """The heaviest edges come first. A node's `id` is its place in `nodes`."""

    nodes: tuple[Node, ...] = ()
    edges: tuple[Edge, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        """In NetworkX's node-link form."""
        edges = [vars(edge) | {"sources": [asdict(span) for span in edge.sources]} for edge in self.edges]
        nodes = [asdict(node) for node in self.nodes]
        return {"format": FORMAT, "directed": True, "multigraph": True, "nodes": nodes, "edges": edges}

    def to_networkx(self) -> nx.MultiDiGraph:
        import networkx as nx

        graph = nx.MultiDiGraph(format=FORMAT)
        graph.add_nodes_from((node.id, {"label": node.label, "weight": node.weight}) for node in self.nodes)
        for key, edge in enumerate(self.to_dict()["edges"]):
            graph.add_edge(edge.pop("source"), edge.pop("target"), key, **edge)
        return graph

    def to_graphml(self) -> str:
        """GraphML has no lists, so an edge's `sources` are JSON text."""
        import networkx as nx

        graph = self.to_networkx()
        for *_, attributes in graph.edges(data=True):
            attributes["sources"] = json.dumps(attributes["sources"])
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', *nx.generate_graphml(graph, named_key_ids=False), ""]
        return re.sub(_NOT_XML, " ", "\n".join(lines))
