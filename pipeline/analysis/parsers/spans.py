"""Questions about the edges of phrases, which the mends share."""

from __future__ import annotations

from pipeline.analysis.parsers.tree import NOMINALS, Node, Tree


def start_of(phrase: Node) -> int:
    """The position of a phrase's first word that is no punctuation mark."""
    if (first := phrase.first()).deprel != "punct":
        return first.index
    return next((word.index for word in phrase.subtree() if word.deprel != "punct"), phrase.index)


def word_before(tree: Tree, phrase: Node) -> Node | None:
    return next((word for word in reversed(tree[: start_of(phrase)]) if word.deprel != "punct"), None)


def follows_comma(tree: Tree, phrase: Node) -> bool:
    before = word_before(tree, phrase)
    return before is not None and any(word.norm == "," for word in tree[before.index : start_of(phrase)])


def follows_directly(tree: Tree, phrase: Node) -> bool:
    """Whether a word, and no mark, comes just before the phrase."""
    start = start_of(phrase)
    return start > 0 and tree[start - 1].deprel != "punct"


def open_heads(tree: Tree, phrase: Node) -> list[Node]:
    """The earlier words that a phrase could hang on without crossing an arc, nearest first."""
    before = word_before(tree, phrase)
    if before is None:
        return []
    return [
        word
        for word in (before, *before.ancestors())
        if word.index <= before.index and word.deprel not in ("flat", "fixed") and phrase not in word.ancestors()
    ]


def noun_before(tree: Tree, phrase: Node) -> Node | None:
    """The noun that ends just before the phrase, marks aside."""
    word = word_before(tree, phrase)
    while word is not None and word.deprel in ("flat", "nummod") and word.head and word.head.index < word.index:
        word = word.head
    return word if word is not None and word.upos in NOMINALS and phrase not in word.ancestors() else None


def marks_of(clause: Node) -> list[str]:
    return [mark.norm for mark in clause.dependents("mark")]


def is_bare(clause: Node) -> bool:
    """A verb phrase with no subject, and no word that joins it to what comes before."""
    if not clause.is_predicate or clause.subject or clause.dependent("mark", "cc", "case"):
        return False
    return not any(word.xpos.startswith("W") for word in clause.subtree() if word.index < clause.index)


def is_in_series(verb: Node) -> bool:
    """Whether a conjunction is still to come: "came, saw and left"."""
    later = [*verb.dependents("conj"), *(verb.head.dependents("conj") if verb.head else ())]
    return any(other.index > verb.index and other.dependent("cc") and not other.subject for other in later)
