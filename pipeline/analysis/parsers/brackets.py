"""Makes what stands in round brackets one phrase, and reads the rest of the sentence without it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pipeline.analysis.parsers.tree import NOMINALS, Node, Piece, Tree, relink

Bracket = list[Node]  # with both its marks


def brackets(tree: Tree) -> Iterator[Bracket]:
    """The outermost ones that follow a word and a space, and hold a word."""
    opened: list[int] = []
    for node in tree:
        if node.norm == "(":
            opened.append(node.index)
        elif node.norm == ")" and opened:
            at = opened.pop()
            found = tree[at : node.index + 1]
            if not opened and _words(tree[:at]) and tree[at - 1].piece.space and _words(found):
                yield found


def _words(nodes: list[Node]) -> list[Node]:
    return [node for node in nodes if node.deprel != "punct"]


def _tops(bracket: Bracket) -> list[Node]:
    words = _words(bracket)
    return [word for word in words if word.head not in words]


def is_broken(bracket: Bracket) -> bool:
    """Whether the tree takes its words for several phrases, or hangs other words on them."""
    inside = set(bracket)
    leaks = any(child not in inside for word in bracket for child in _words(word.children))
    return leaks or len(_tops(bracket)) > 1


def _label(top: Node, host: Node) -> str:
    if top.finite:
        return "acl:relcl" if host.upos in NOMINALS and top.first().xpos.startswith("W") else "parataxis"
    if host.upos not in NOMINALS:
        return "advcl" if top.is_predicate else "parataxis"
    return "acl" if top.is_predicate else "nmod" if top.dependent("case") else "appos"


def _host(outer: Tree, bracket: Bracket) -> Node:
    """The word before the bracket, or the head of the name or quotation that ends there."""
    words = _words(outer)
    last = next((word for word in reversed(words) if word.piece.start < bracket[0].piece.start), words[0])
    quotes = [node.index for node in outer if node.norm == '"' and node.piece.start < bracket[0].piece.start]
    quoted = range(quotes[-2], quotes[-1]) if len(quotes) > 1 and quotes[-1] > last.index else range(0)
    while last.head is not None and (last.relation in ("flat", "fixed") or last.head.index in quoted):
        last = last.head
    return last


def read_without(parse: Callable[[list[Piece]], Tree], pieces: list[Piece], apart: list[Bracket]) -> Tree:
    """Each bracket keeps the arcs within it. The tree that it came from is left as it was."""
    spaces = {bracket[0].piece.start: bracket[-1].piece.space for bracket in apart}
    spans = [range(bracket[0].piece.start, bracket[-1].piece.end) for bracket in apart]
    outer = parse(
        [
            replace(piece, space=spaces.get(after.start, piece.space))
            for piece, after in zip(pieces, [*pieces[1:], pieces[0]], strict=True)
            if not any(piece.start in span for span in spans)
        ]
    )
    heads = {node: node.head for node in outer}
    for bracket in apart:
        above, words = _host(outer, bracket), _words(bracket)
        top, *others = sorted(_tops(bracket), key=lambda word: word.upos in ("ADV", "ADP", "CCONJ"))
        twin = {node: replace(node) for node in bracket}
        heads |= {twin[node]: twin[node.head if node.head in words else top] for node in bracket} | {twin[top]: above}
        for word in others:
            twin[word].deprel = word.deprel if word.relation in ("advmod", "case", "cc") else _label(word, top)
        twin[top].deprel = "conj" if bracket[1].upos == "CCONJ" else _label(top, above)
    return relink(sorted(heads, key=lambda node: (node.piece.start, node.piece.end)), heads)
