"""Reads "Page, whose photos made her famous, died" in two short parts, where the whole was too much for the parser."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from pipeline.analysis.parsers.predicates import is_stranded
from pipeline.analysis.parsers.spans import is_in_series, start_of
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import NOMINALS, Node, Piece, Tree, relink

_MOST_TRIED = 2


def _lacks_subject(tree: Tree, word: Node, comma: int) -> bool:
    """Whether the word after a comma could carry a tense, and the tree gives it no subject from before an insertion."""
    if word.upos not in ("VERB", "AUX") or word.xpos in ("VBG", "VB"):
        return False
    if word.xpos == "VBN" and "VBD" not in verb_readings(word.norm):
        return False
    verb = word.head if word.relation in ("aux", "cop") and word.head else word
    if (subject := verb.subject) is None:
        return not (is_stranded(verb) and is_in_series(verb) and verb.finite is word is verb)
    return subject.index < comma and not any(w.norm == "," for w in tree[subject.index : comma - 1])


def possible_insertions(tree: Tree) -> Iterator[tuple[int, int]]:
    """The offsets of pairs of commas, the first after a noun and the second before a verb that lacks its subject."""
    commas = [word.index for word in tree[1:-1] if word.norm == ","]
    ends = [at + (tree[at + 1].norm == '"' and at + 2 < len(tree)) for at in commas]
    pairs = [
        (tree[left].piece.start, tree[right].piece.start)
        for right in ends
        if _lacks_subject(tree, tree[right + 1], right)
        for left in commas
        if left < right - 1 and tree[left - 1].upos in NOMINALS
    ]
    yield from pairs[:_MOST_TRIED]


def read_apart(parse: Callable[[list[Piece]], Tree], pieces: list[Piece], left: int, right: int) -> Tree | None:
    """The sentence without the insertion, joined to a reading of the insertion after the subject alone."""
    outer = parse([replace(p, space=p.space or p.end == left) for p in pieces if not left <= p.start <= right])
    at = next(word.index for word in outer if word.piece.start > right)
    word = outer[at]
    verb = word.head if word.relation in ("aux", "cop") and word.head else word
    subject = verb.dependent("nsubj")
    if subject is None or verb.finite is not word or subject.index >= at:
        return None
    start = outer[start_of(subject)].piece.start
    frame = [Piece(form, start, start) for form in ("They", "saw")]
    inner = parse([*frame, *(piece for piece in pieces if start <= piece.start < right)])
    inserted = [node for node in inner if node.piece.start >= left]
    hosts = {node.piece.start: node for node in subject.subtree()}
    closing = next(piece for piece in pieces if piece.start == right)
    comma = Node(0, closing, closing.form, "PUNCT", "," if closing.form == "," else "''", "punct")
    heads: dict[Node, Node | None] = {node: node.head for node in outer} | {comma: subject}
    for node in inserted:
        head = node.head
        if head is None:
            return None
        if head not in inserted:
            is_framed = head.piece.start == head.piece.end
            head = subject if is_framed else hosts.get(head.piece.start, subject)
            if is_framed and node.deprel != "punct":
                if node.finite and not any(w.xpos.startswith("W") for w in node.subtree()):
                    return None
                node.deprel = "acl:relcl" if node.finite else "acl" if node.is_predicate else "appos"
        heads[node] = head
    return relink([*outer[:at], *inserted, comma, *outer[at:]], heads)
