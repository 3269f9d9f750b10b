"""Signs that a tree is wrong. They rank rival readings of a sentence, and decide `Sentence.sound`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from grammars.parsing import CLAUSE_VERBS, OPTIONALLY_TRANSITIVE, PLURAL_NOUNS, TRANSITIVES
from pipeline.analysis.parsers.predicates import is_stranded
from pipeline.analysis.parsers.spans import is_in_series
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import Node, Tree

GRAVE = 3  # faults of this weight in all make a sentence unsound
_WEIGHTS = {
    "no main clause": 6,
    "two subjects": 3,
    "subject without a predicate": 3,
    "finite verb in a noun's place": 3,
    "unattached clause": 3,
    "clause without a subject": 2,
    "verb joined to nothing": 2,
    "clause joined to a noun": 2,
    "function word in a noun's place": 2,
    "auxiliary with dependents": 2,
    "modifier of the wrong kind of word": 2,
    "verb without its object": 2,
    "unlike conjuncts": 1,
    "preposition without a complement": 1,
    "adverbial clause without a conjunction": 1,
    "relative clause without a gap": 1,
    "subject beyond a comma": 1,
    "unattached word": 1,
    "two objects": 1,
    "stray conjunction": 1,
    "clause under a verb that takes none": 1,
    "subject and verb disagree": 1,
    "object beyond a comma": 1,
    "subject without a tense": 1,
}
# Lighter faults that nearly always mean a wrong root, subject or clause if no rival reading is free of them.
_TELLING = frozenset(
    {
        "adverbial clause without a conjunction",
        "clause under a verb that takes none",
        "clause without a subject",
        "preposition without a complement",
        "subject without a tense",
        "verb joined to nothing",
        "verb without its object",
    }
)
_NOUN_PLACES = ("nsubj", "obj", "iobj", "obl", "nmod", "compound", "amod", "nummod", "det", "case", "advmod", "flat")


@dataclass(frozen=True)
class Fault:
    kind: str
    index: int

    @property
    def weight(self) -> int:
        return _WEIGHTS[self.kind]


def is_plural(noun: Node) -> bool:
    return noun.xpos in ("NNS", "NNPS") or noun.norm in PLURAL_NOUNS or noun.dependent("conj") is not None or (
        noun.upos == "NUM" and noun.norm not in ("one", "1")
    )  # fmt: skip


def _is_imperative(verb: Node) -> bool:
    if any(child.deprel in ("compound", "det", "amod") for child in verb.children) and verb.upos == "VERB":
        return False
    if verb.subject or any(mark.norm == "to" for mark in verb.dependents("mark")):
        return False
    helpers = verb.dependents("aux", "cop")
    return helpers[0].norm in ("do", "be") if helpers else verb.xpos in ("VB", "VBP")


def is_clause(node: Node) -> bool:
    """A finite predicate with a subject, or an imperative."""
    return node.is_predicate and ((node.finite is not None and node.subject is not None) or _is_imperative(node))


def _disagrees(subject: Node, verb: Node) -> bool:
    if verb.xpos != "VBP" or is_plural(subject):
        return False
    return subject.xpos in ("NN", "NNP") and not subject.norm.endswith("s") and not subject.dependent("nmod")


def _commas(words: list[Node]) -> int:
    return sum(word.norm == "," for word in words)


def _has_wh_word(tree: Tree, clause: Node) -> bool:
    return any(word.xpos.startswith("W") for word in tree[clause.first().index : clause.index + 1])


def _subject_faults(tree: Tree, node: Node) -> Iterator[str]:
    subjects, finite = node.dependents("nsubj", "csubj"), node.finite
    if not subjects:
        needs_one = finite and node.deprel in ("ccomp", "acl:relcl", "xcomp")
        if needs_one and not node.subject and not _is_imperative(node):
            yield "clause without a subject"
        return
    if len(subjects) > 1:
        yield "two subjects"
    if not node.is_predicate and node.deprel not in ("advcl", "acl", "ccomp", "conj", "root"):
        yield "subject without a predicate"
    if finite is None:
        if node.deprel in ("conj", "ccomp", "acl:relcl", "xcomp") and not node.dependent("mark"):
            yield "subject without a tense"
        return
    if _disagrees(subjects[0], finite):
        yield "subject and verb disagree"
    if tree[finite.index - 1].norm == "," and _commas(tree[subjects[0].first().index : finite.index]) == 1:
        yield "subject beyond a comma"


def _object_faults(tree: Tree, node: Node) -> Iterator[str]:
    objects = node.dependents("obj")
    if len(objects) > 1:
        yield "two objects"
    if (
        objects
        and (before := tree[node.index : objects[0].first().index])
        and _commas(before) == _commas(before[-1:]) == 1
    ):
        yield "object beyond a comma"
    if node.xpos == "VBD" and node.lemma in TRANSITIVES and node.lemma not in OPTIONALLY_TRANSITIVE:
        complete = node.dependent("obj", "ccomp", "xcomp", "compound:prt") or node.deprel not in ("root", "ccomp")
        if not complete and not any(c.dependent("obj") and not c.subject for c in node.dependents("conj")):
            yield "verb without its object"


def _clause_faults(tree: Tree, node: Node, head: Node) -> Iterator[str]:
    """What is wrong with the place of a clause that has a tense."""
    subject, finite = node.subject, node.finite
    if finite is node and node.upos == "VERB" and node.relation in _NOUN_PLACES and subject:
        yield "finite verb in a noun's place"
    if node.deprel == "conj" and not head.is_predicate:
        yield "clause joined to a noun"
    if finite is None or node.dependent("mark") or _has_wh_word(tree, node):
        return
    if finite is node and node.deprel in ("acl", "advcl") and not subject and "VBN" not in verb_readings(node.norm):
        yield "clause without a subject"
    if node.deprel == "advcl" and subject and subject.index < finite.index:
        yield "adverbial clause without a conjunction"
    if node.deprel == "acl:relcl" and subject and node.dependent("obj") and not node.dependent("xcomp", "ccomp"):
        yield "relative clause without a gap"


def _attachment_faults(tree: Tree, node: Node, head: Node) -> Iterator[str]:
    relation = node.relation
    if relation == "dep":
        yield "unattached clause" if node.finite else "unattached word"
    elif relation in ("nsubj", "obj") and node.norm in ("the", "a", "an") and node.upos != "PROPN":
        yield "function word in a noun's place"
    elif relation in ("aux", "cop") and node.dependent("nsubj", "obj", "ccomp", "xcomp"):
        yield "auxiliary with dependents"
    elif node.deprel == "cc" and head.deprel != "conj" and node.index > head.first().index + 1:
        yield "stray conjunction"
    elif relation == "ccomp" and head.upos == "VERB" and head.lemma not in CLAUSE_VERBS:
        if not node.dependent("mark") and not _has_wh_word(tree, node):
            yield "clause under a verb that takes none"
    elif node.deprel in ("compound", "det", "nummod"):
        if head.upos in ("ADP", "SCONJ", "AUX") or (head.upos == "VERB" and head.finite and head.xpos != "VBG"):
            yield "modifier of the wrong kind of word"
    elif relation == "conj" and node.upos in ("NOUN", "PROPN") and not node.is_predicate:
        if head.upos == "VERB" and head.finite:
            yield "unlike conjuncts"
    elif relation in ("obl", "nmod") and node.upos == "ADP" and not node.children:
        following = tree[node.index + 1 : node.index + 2]
        if following and following[0].upos in ("DET", "NOUN", "PROPN", "NUM", "ADJ"):
            yield "preposition without a complement"


def find_faults(tree: Tree) -> list[Fault]:
    faults: list[Fault] = []
    for node in tree:
        kinds = [*_subject_faults(tree, node), *_object_faults(tree, node)] if node.children else []
        if node.head is None:
            kinds.extend(() if is_clause(node) else ("no main clause",))
        else:
            kinds.extend(_attachment_faults(tree, node, node.head))
            if node.deprel == "conj" and is_stranded(node) and not is_in_series(node):
                kinds.append("verb joined to nothing")
            kinds.extend(_clause_faults(tree, node, node.head) if node.finite else ())
        faults.extend(Fault(kind, node.index) for kind in kinds)
    return faults


def cost(tree: Tree) -> int:
    return sum(fault.weight for fault in find_faults(tree))


def is_whole(tree: Tree) -> bool:
    """Whether the tree has no grave fault. That is all that is asked of a tree which the user made."""
    return all(fault.weight < GRAVE for fault in find_faults(tree))


def is_sound(tree: Tree) -> bool:
    faults = find_faults(tree)
    return sum(fault.weight for fault in faults) < GRAVE and not any(fault.kind in _TELLING for fault in faults)
