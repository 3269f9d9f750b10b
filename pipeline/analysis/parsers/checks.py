"""Signs that a tree is wrong. They rank rival readings of a sentence, and decide `Sentence.sound`."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from grammars.parsing import CLAUSE_VERBS, PLURAL_NOUNS
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import FINITE_TAGS, Node, Tree

GRAVE = 3  # a fault of this weight makes a sentence unsound
_WEIGHTS = {
    "no main clause": 6,
    "two subjects": 3,
    "subject without a predicate": 3,
    "finite verb in a noun's place": 3,
    "unattached clause": 3,
    "clause without a subject": 2,
    "clause joined to a noun": 2,
    "function word in a noun's place": 2,
    "auxiliary with dependents": 2,
    "unattached word": 1,
    "two objects": 1,
    "stray conjunction": 1,
    "clause under a verb that takes none": 1,
    "subject and verb disagree": 1,
    "object beyond a comma": 1,
    "subject without a tense": 1,
}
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


def _clause_faults(tree: Tree, node: Node) -> Iterator[str]:
    subjects = [child for child in node.dependents("nsubj", "csubj") if not child.deprel.endswith(":outer")]
    finite = node.finite
    if len(subjects) > 1:
        yield "two subjects"
    if subjects and not node.is_predicate and node.deprel not in ("advcl", "acl", "ccomp", "conj", "root"):
        yield "subject without a predicate"
    if subjects and finite and _disagrees(subjects[0], finite):
        yield "subject and verb disagree"
    if (
        subjects
        and not finite
        and node.deprel in ("conj", "ccomp", "acl:relcl", "xcomp")
        and not node.dependent("mark")
    ):
        yield "subject without a tense"
    objects = node.dependents("obj")
    if len(objects) > 1:
        yield "two objects"
    if objects and (start := objects[0].first().index) > node.index and tree[start - 1].norm == "," and (
        sum(word.norm == "," for word in tree[node.index : start]) == 1
    ):  # fmt: skip
        yield "object beyond a comma"
    if finite and not node.subject and node.deprel in ("ccomp", "acl:relcl", "xcomp") and not _is_imperative(node):
        yield "clause without a subject"


def _attachment_faults(tree: Tree, node: Node, head: Node) -> Iterator[str]:
    is_tensed = node.xpos in FINITE_TAGS and node.upos == "VERB"
    if is_tensed and node.relation in _NOUN_PLACES and node.subject:
        yield "finite verb in a noun's place"
    elif is_tensed and node.relation in ("acl", "advcl") and not node.subject and not node.dependent("mark"):
        if "VBN" not in verb_readings(node.norm) and node.deprel != "acl:relcl":
            yield "clause without a subject"
    if node.deprel == "dep":
        yield "unattached clause" if node.finite else "unattached word"
    if node.deprel == "conj" and node.finite and not head.is_predicate:
        yield "clause joined to a noun"
    if node.relation in ("nsubj", "obj") and node.norm in ("the", "a", "an") and node.upos != "PROPN":
        yield "function word in a noun's place"
    if node.relation in ("aux", "cop") and node.dependent("nsubj", "obj", "ccomp", "xcomp"):
        yield "auxiliary with dependents"
    if node.deprel == "cc" and head.deprel != "conj" and node.index > head.first().index + 1:
        yield "stray conjunction"
    if node.deprel == "ccomp" and head.upos == "VERB" and head.lemma not in CLAUSE_VERBS and not node.dependent("mark"):
        if not any(word.xpos[0] == "W" for word in tree[node.first().index : node.index]):
            yield "clause under a verb that takes none"


def find_faults(tree: Tree) -> list[Fault]:
    faults: list[Fault] = []
    for node in tree:
        kinds = list(_clause_faults(tree, node)) if node.children else []
        if node.head is not None:
            kinds.extend(_attachment_faults(tree, node, node.head))
        elif not is_clause(node):
            kinds.append("no main clause")
        faults.extend(Fault(kind, node.index) for kind in kinds)
    return faults


def cost(tree: Tree) -> int:
    return sum(fault.weight for fault in find_faults(tree))


def is_sound(tree: Tree) -> bool:
    return all(fault.weight < GRAVE for fault in find_faults(tree))
