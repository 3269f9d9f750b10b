"""The draft of a tree, which conversion and repair edit before it becomes an immutable Sentence."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pipeline.analysis.sentence import Row, Sentence, normalise

NOMINALS = frozenset({"NOUN", "PROPN", "PRON", "NUM", "SYM"})
FINITE_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})


@dataclass(frozen=True)
class Piece:
    """A stretch of the input as the parser is shown it. A piece that the input lacks has `start == end`."""

    form: str
    start: int
    end: int
    space: bool = True  # white space follows
    glued: bool = False  # one word with the piece before it


@dataclass(eq=False)
class Node:
    """A word of a draft. Change its head only through `attach`, which keeps `children` right and in text order."""

    index: int
    piece: Piece
    lemma: str
    upos: str
    xpos: str
    deprel: str
    entity: str = ""
    head: Node | None = field(default=None, repr=False)
    children: list[Node] = field(default_factory=list, repr=False)
    norm: str = field(init=False)

    def __post_init__(self) -> None:
        self.norm = normalise(self.piece.form)

    @property
    def relation(self) -> str:
        return self.deprel.partition(":")[0]

    def dependents(self, *relations: str) -> list[Node]:
        if not self.children:
            return []
        return [c for c in self.children if c.deprel in relations or c.deprel.partition(":")[0] in relations]

    def dependent(self, *relations: str) -> Node | None:
        for child in self.children:
            if child.deprel in relations or child.deprel.partition(":")[0] in relations:
                return child
        return None

    @property
    def finite(self) -> Node | None:
        """The word that carries the tense of the clause that this word heads."""
        for child in self.children:
            if child.xpos in FINITE_TAGS and child.relation in ("aux", "cop"):
                return child
        return self if self.xpos in FINITE_TAGS else None

    @property
    def subject(self) -> Node | None:
        return self.dependent("nsubj", "csubj") or self.dependent("expl")

    @property
    def is_predicate(self) -> bool:
        return self.upos in ("VERB", "AUX") or self.dependent("cop") is not None

    def first(self) -> Node:
        """The leftmost word of the subtree."""
        node = self
        while node.children and node.children[0].index < node.index:
            node = node.children[0]
        return node

    def ancestors(self) -> Iterator[Node]:
        node = self.head
        while node is not None:
            yield node
            node = node.head

    def predicate_above(self) -> Node | None:
        return next((node for node in self.ancestors() if node.is_predicate), None)

    def subtree(self) -> list[Node]:
        found = [self]
        for node in found:
            found.extend(node.children)
        return sorted(found, key=lambda node: node.index)

    def attach(self, head: Node | None, deprel: str | None = None) -> None:
        """Move this word under `head`. A head that was below this word first takes its place, so no cycle forms."""
        if head is self:
            return
        if head is not None and self in head.ancestors():
            head.attach(self.head, self.deprel)
        if self.head is not None:
            self.head.children.remove(self)
        self.head = head
        self.deprel = deprel or self.deprel
        if head is not None:
            head.children.append(self)
            head.children.sort(key=lambda node: node.index)

    def yield_to(self, heir: Node, deprel: str) -> None:
        """Give `heir` this word's place and dependents, and become its `deprel`."""
        heir.attach(self.head, self.deprel)
        for child in list(self.children):
            child.attach(heir)
        self.attach(heir, deprel)


Tree = list[Node]


def link(tree: Tree, heads: Sequence[int | None]) -> Tree:
    """Set the heads of fresh nodes. Of several roots the one with most words stays, and the others go under it."""
    for node, head in zip(tree, heads, strict=True):
        if head is not None:
            node.head = tree[head]
            tree[head].children.append(node)
    roots = [node for node in tree if node.head is None]
    main = max(roots, key=lambda node: len(node.subtree()))
    for node in roots:
        if node is not main:
            node.attach(main, "punct" if node.upos == "PUNCT" else "dep")
    main.deprel = "root"
    return tree


def relink(tree: Tree, heads: Mapping[Node, Node | None]) -> Tree:
    """One tree from the nodes of several, in this order and with these heads."""
    for node in renumber(tree):
        node.head, node.children = None, []
    return link(tree, [None if (head := heads[node]) is None else head.index for node in tree])


def root_of(tree: Tree) -> Node:
    return next(node for node in tree if node.head is None)


def top_down(tree: Tree) -> list[Node]:
    found = [root_of(tree)]
    for node in found:
        found.extend(node.children)
    return found


def renumber(tree: Tree) -> Tree:
    for index, node in enumerate(tree):
        node.index = index
    return tree


def remove(tree: Tree, unwanted: Sequence[Node]) -> Tree:
    """The tree without some of its words, whose dependents move up. At least one word must be left."""
    for node in unwanted:
        if node.head is None:
            node.yield_to(max(node.children, key=lambda child: len(child.subtree())), "dep")
        for child in list(node.children):
            child.attach(node.head)
        node.attach(None)
    gone = set(unwanted)
    return renumber([node for node in tree if node not in gone])


def crossing(tree: Tree) -> list[Node]:
    """The words whose arc passes over a word that is not below its head."""
    order: dict[Node, int] = {}
    stack = [root_of(tree)]
    while stack:
        node = stack.pop()
        order[node] = len(order)
        stack.extend(node.children)
    size = dict.fromkeys(tree, 1)
    for node in reversed(order):
        if node.head is not None:
            size[node.head] += size[node]
    ranks = [order[node] for node in tree]
    found = []
    for node in tree:
        if (head := node.head) is not None:
            between = ranks[min(node.index, head.index) + 1 : max(node.index, head.index)]
            if between and (min(between) < order[head] or max(between) >= order[head] + size[head]):
                found.append(node)
    return found


def make_projective(tree: Tree) -> None:
    """Lift crossing arcs, punctuation first and then the shortest (Nivre & Nilsson 2005).

    An arc that crosses only punctuation stays, and the marks move under it.
    """
    while found := crossing(tree):
        node = min(found, key=lambda n: (n.deprel != "punct", abs(n.index - (n.head or n).index)))
        assert node.head is not None
        low, high = sorted((node.index, node.head.index))
        outside = [word for word in tree[low + 1 : high] if node.head not in word.ancestors()]
        if node.deprel != "punct" and all(word.deprel == "punct" and not word.children for word in outside):
            for mark in outside:
                mark.attach(node.head)
        else:
            node.attach(node.head.head)


def rows_of(source: str, tree: Tree) -> list[Row]:
    return [
        Row(
            text="".join(source[node.piece.start : node.piece.end].split()) or node.piece.form,
            start=node.piece.start,
            end=node.piece.end,
            lemma=node.lemma,
            upos=node.upos,
            xpos=node.xpos,
            head=None if node.head is None else node.head.index,
            deprel=node.deprel,
            entity=node.entity,
        )
        for node in tree
    ]


def thaw(sentence: Sentence) -> Tree:
    tree = [
        Node(t.index, Piece(t.text, t.start, t.end, t.next is None or t.next.start > t.end), t.lemma, t.upos, t.xpos,
             t.deprel, t.entity)
        for t in sentence
    ]  # fmt: skip
    return link(tree, [token.head for token in sentence])
