"""The lattice in Graphviz's DOT language."""

from __future__ import annotations

import math
import unicodedata

from pipeline.lattice.graph import Constraint, Lattice, Path

_CHOSEN = 'color="#c2410c", penwidth=2.5'
# Graphviz reads backslash sequences and HTML entities inside quoted labels.
_ESCAPES = {"\\": "\\\\", '"': '\\"', "&": "&amp;", "\n": "\\n"}
# Some versions of Graphviz refuse a quoted string of over 16 kB, so long ones are joined from pieces.
_PIECE = 2000


def to_dot(lattice: Lattice, path: Path | None = None) -> str:
    """Draw each arc with its index, words and rule, list the constraints, and mark the arcs and nodes of `path`."""
    chosen = {arc.index for arc in path.arcs} if path else set()
    visited = {lattice.start, *(arc.head for arc in path.arcs)} if path else set()
    nodes = {lattice.start, lattice.end, *(node for arc in lattice.arcs for node in (arc.tail, arc.head))}
    lines = ["rankdir=LR", "node [shape=circle]"]
    if lattice.constraints:
        lines.append("label=" + _quote("\n".join(map(_describe, lattice.constraints))))
    for node in sorted(nodes):
        style = ["shape=doublecircle"] if node == lattice.end else ["shape=box"] if node == lattice.start else []
        if node in visited:
            style.append(_CHOSEN)
        lines.append(f"{node} [{', '.join(style)}]" if style else str(node))
    for arc in lattice.arcs:
        label = f"{arc.index}: {' '.join(arc.tokens) or 'ε'}" + (f"\n({arc.rule})" if arc.rule else "")
        style = [f"label={_quote(label)}"]
        if not arc.tokens:
            style.append("style=dashed")
        if arc.index in chosen:
            style.append(_CHOSEN)
        lines.append(f"{arc.tail} -> {arc.head} [{', '.join(style)}]")
    return "digraph lattice {\n" + "".join(f"  {line};\n" for line in lines) + "}\n"


def _describe(constraint: Constraint) -> str:
    terms = " ".join(
        f"{'-' if coefficient < 0 else '+'} {'' if abs(coefficient) == 1 else abs(coefficient)}#{index}"
        for index, coefficient in constraint.terms
    )
    lower = f"{constraint.lower:g} ≤ " if constraint.lower > -math.inf else ""
    upper = f" ≤ {constraint.upper:g}" if constraint.upper < math.inf else ""
    return f"{constraint.name}: {lower}{terms.removeprefix('+ ') or 0}{upper}"


def _quote(text: str) -> str:
    units = [_ESCAPES.get(char, "\ufffd" if unicodedata.category(char) in ("Cc", "Cs") else char) for char in text]
    return " + ".join('"' + "".join(units[at : at + _PIECE]) + '"' for at in range(0, len(units), _PIECE))
