"""Conjuncts are alike. One that is unlike its partner moves to an open word that it does resemble."""

from __future__ import annotations

from grammars.parsing import ING_NOUNS
from pipeline.analysis.parsers.spans import marks_of, open_heads
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import Node, Tree

_NOUNS = ("NOUN", "PROPN")


def _join(conjunct: Node, partner: Node) -> None:
    conjunct.attach(partner.head if partner.deprel == "conj" and partner.head else partner, "conj")


def _forms(verb: Node) -> set[str]:
    """The forms that a verb phrase may start with."""
    first = verb.dependent("aux", "cop") or verb
    if first is verb and verb.xpos in ("VBD", "VBN") and {"VBD", "VBN"} <= set(verb_readings(verb.norm)):
        return {"finite", "VBD", "VBN"}
    if first is verb and verb.xpos in ("VB", "VBP"):
        return {"VB", "VBP"}
    return {"finite"} if first is not verb and verb.finite else {first.xpos}


def _offers(verb: Node) -> set[str]:
    """The forms that can continue a verb phrase: "has left and gone", "has left and is gone"."""
    tags = {word.xpos for word in (*verb.dependents("aux", "cop"), verb)}
    return tags | {"finite", "VBZ"} if verb.finite else tags


def _verb_partner(conjunct: Node, head: Node, heads: list[Node]) -> Node | None:
    verbs = [word for word in heads if word.is_predicate]
    if marks_of(conjunct) == ["that"]:
        return None if head.deprel in ("ccomp", "acl") else next((v for v in verbs if v.deprel == "ccomp"), None)
    if conjunct.subject or conjunct.dependent("mark", "case") or not conjunct.dependent("cc"):
        return None
    forms = _forms(conjunct)
    if "VBD" in forms and head.finite and head.finite.xpos == "MD" and conjunct.xpos == "VBD":
        forms = {"VBD"}
    if forms & _offers(head):
        return None
    return next((verb for verb in verbs if forms & _offers(verb)), None)


def _has_of(noun: Node) -> bool:
    return any(case.norm == "of" for phrase in noun.dependents("nmod") for case in phrase.dependents("case"))


def _noun_partner(conjunct: Node, head: Node, heads: list[Node]) -> Node | None:
    if conjunct.dependent("case", "nsubj", "orphan") or head.lemma == conjunct.lemma:
        return None
    nouns = []
    for word in heads:
        if (
            word.upos in _NOUNS
            and word.deprel not in ("compound", "nmod:poss")
            and not word.deprel.endswith("unmarked")
        ):
            nouns.append(word)
        if word.finite and word is not head and head not in word.ancestors() and head not in heads[heads.index(word) :]:
            break
    if any(noun.lemma == conjunct.lemma and noun.head is head and noun.deprel == "conj" for noun in nouns):
        return None
    if same := [noun for noun in nouns if noun.lemma == conjunct.lemma]:
        return same[0]
    if head.upos == "VERB" and conjunct.dependent("cc") and not conjunct.norm.endswith("ing"):
        if head.xpos == "VB" and conjunct.dependent("obj"):
            return None
        return next((noun for noun in nouns if noun.relation in ("obj", "obl")), None)
    if conjunct.entity in ("GPE", "PERSON") and conjunct.upos == "PROPN" and head.upos == "NOUN" and not head.entity:
        below = [noun for noun in nouns if head in noun.ancestors() and noun.deprel == "nmod"]
        return next((noun for noun in below if noun.entity == conjunct.entity), None)
    above = head.head
    if head.upos == "PROPN" and conjunct.upos == "NOUN" and above in nouns and above and above.upos == "NOUN":
        return above if head.deprel == "nmod" and _has_of(above) and _has_of(conjunct) else None
    return None


def _free_participle(noun: Node, head: Node) -> bool:
    """ "injuring five people and damaging homes": the -ing word is a verb like the first."""
    verb, conjunction, word = head.head, noun.dependent("cc"), noun.dependent("amod", "compound")
    if verb is None or conjunction is None or word is None or word.index != conjunction.index + 1:
        return False
    if head.deprel != "obj" or verb.xpos != "VBG" or verb.finite or head.dependent("amod"):
        return False
    if word.norm in ING_NOUNS or not (lemma := verb_readings(word.norm).get("VBG")):
        return False
    word.upos, word.xpos, word.lemma = "VERB", "VBG", lemma
    _join(word, verb)
    conjunction.attach(word)
    noun.attach(word, "obj")
    return True


def mend_conjuncts(tree: Tree) -> None:
    for conjunct in tree:
        head = conjunct.head
        if conjunct.deprel != "conj" or head is None or head.index > conjunct.index:
            continue
        partner = None
        if conjunct.is_predicate:
            partner = _verb_partner(conjunct, head, open_heads(tree, conjunct)) if head.is_predicate else None
        elif conjunct.upos in _NOUNS and not _free_participle(conjunct, head):
            partner = _noun_partner(conjunct, head, open_heads(tree, conjunct))
        if partner is not None:
            _join(conjunct, partner)
