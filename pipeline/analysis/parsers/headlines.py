"""Finds the auxiliary that a headline leaves out."""

from __future__ import annotations

from grammars.parsing import ING_NOUNS, INTRANSITIVES, OPTIONALLY_TRANSITIVE, TRANSITIVES
from pipeline.analysis.parsers.checks import is_plural
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import NOMINALS, Node, Piece, Tree, root_of


def _has_agent(verb: Node, lemma: str) -> bool:
    if lemma in INTRANSITIVES and lemma not in TRANSITIVES:
        return False
    return any(
        phrase.upos in ("NOUN", "PROPN") and phrase.entity not in ("DATE", "TIME", "PERCENT", "MONEY", "QUANTITY")
        for phrase in verb.dependents("obl")
        if any(case.norm == "by" for case in phrase.dependents("case"))
    )


def _is_passive(verb: Node, subject: Node, *, bare: bool) -> bool:
    """`bare` says that the sentence looks like a headline in other ways: no full stop, and no article."""
    readings = verb_readings(verb.norm)
    if "VBN" not in readings or verb.upos != "VERB":
        return False
    lemma = readings["VBN"]
    if "VBD" not in readings and "VB" not in readings:  # "taken", "stolen"
        return lemma in TRANSITIVES or lemma not in INTRANSITIVES
    if any(child.index > verb.index for child in verb.dependents("obj", "ccomp")) or verb.dependent("ccomp"):
        return False
    if any(conjunct.dependent("obj") and not conjunct.subject for conjunct in verb.dependents("conj")):
        return False  # "arrested and charged him"
    if _has_agent(verb, lemma):
        return True
    if lemma not in TRANSITIVES:
        return False
    if (complement := verb.dependent("xcomp")) and complement.upos == "VERB" and complement.xpos != "VBN":
        return lemma in ("force", "order", "urge", "tell", "allow") or (bare and lemma in ("expect", "schedule"))
    if lemma in OPTIONALLY_TRANSITIVE or verb.dependent("compound:prt"):
        markers = {
            case.norm for phrase in verb.dependents("obl", "advcl") for case in phrase.dependents("case", "mark")
        }
        if lemma == "charge":
            return bool(markers & {"with", "over"}) or (bare and "at" not in markers)
        return bare and lemma in ("kill", "shoot", "hurt", "cancel", "delay", "halt", "hold", "hire", "announce") and (
            "at" not in markers or lemma != "shoot"
        )  # fmt: skip
    return subject.upos != "PRON"


def _candidates(tree: Tree) -> list[tuple[Node, Node]]:
    """The verbs that may head the main statement without an auxiliary, each with its subject."""
    root = root_of(tree)
    found: list[tuple[Node, Node]] = []
    reported = [clause for clause in root.dependents("ccomp") if clause.index < root.index]
    after_label = [] if root.is_predicate else [n for n in root.children if tree[n.first().index - 1].norm == ":"]
    for node in (root, *reported, *after_label):
        if (node.upos in NOMINALS and not node.is_predicate) or (node.norm in ING_NOUNS and not node.subject):
            found.extend((verb, node) for verb in node.dependents("acl", "amod", "advcl") if verb.index > node.index)
        elif (subject := node.dependent("nsubj")) and subject.index < node.index and subject.upos != "PRON":
            found.append((node, subject))
    return found


def auxiliary_before(tree: Tree, verb: Node, subject: Node, *, past: bool) -> Piece:
    """The form of "be" that agrees with the subject, placed before the verb's adverbs and "to"."""
    at = verb.index
    while (
        at - 1 > subject.index
        and tree[at - 1].head is verb
        and tree[at - 1].relation in ("advmod", "mark", "aux", "cop")
    ):
        at -= 1
    form = (("is", "are"), ("was", "were"))[past][is_plural(subject)]
    return Piece(form, tree[at].piece.start, tree[at].piece.start)


def missing_auxiliary(tree: Tree) -> Piece | None:
    """ "Bell [was] arrested" and "Elections [are] to be held"."""
    for verb, subject in _candidates(tree):
        marks = [mark.norm for mark in verb.dependents("mark")]
        if marks == ["to"] and not verb.finite and (verb.head is None or not verb.subject):
            return auxiliary_before(tree, verb, subject, past=False)
        bare = tree[-1].norm != "." and subject.dependent("det") is None
        if not bare and any(word.finite is word and word.upos == "AUX" for word in verb.subtree() if word is not verb):
            continue  # "The man arrested on Monday was ...": a sentence that spells out its auxiliaries is no headline
        following = tree[verb.index + 1 : verb.index + 2]
        if not bare and following and following[0].upos in ("ADJ", "DET", "NOUN", "PROPN") and subject.dependent("det"):
            continue  # "The firm named Ana Ruiz as its head."
        if not marks and not verb.dependent("aux", "cop") and _is_passive(verb, subject, bare=bare):
            return auxiliary_before(tree, verb, subject, past=True)
    return None
