"""Makes the tags, tense and voice of verbs agree with the tree. spaCy's tagger and parser don't see each other."""

from __future__ import annotations

from grammars.parsing import ING_NOUNS
from pipeline.analysis.parsers.tags import dictionary_lemmas, verb_readings
from pipeline.analysis.parsers.tree import Node, Tree, top_down


def _make_verb(node: Node, tag: str) -> None:
    node.upos, node.xpos, node.lemma = "VERB", tag, verb_readings(node.norm).get(tag, node.lemma)


def _is_ing_verb(node: Node) -> bool:
    return node.norm.endswith("ing") and node.norm not in ING_NOUNS and "VBG" in verb_readings(node.norm)


def _set_voice(verb: Node, helper: Node, deprel: str) -> None:
    helper.deprel = deprel
    for subject in verb.dependents("nsubj"):
        subject.deprel = "nsubj:pass" if deprel == "aux:pass" else "nsubj"


def _retag_verbs(tree: Tree) -> None:
    """Past tenses and participles look alike."""
    for node in top_down(tree):
        if node.upos != "VERB":
            continue
        helpers, readings = node.dependents("aux", "cop"), verb_readings(node.norm)
        alike = ("VBD" in readings and "VBN" in readings) or (not readings and node.norm.endswith("ed"))
        is_helped = bool(helpers) and helpers[-1].lemma in ("be", "have")
        if node.xpos == "VBD" and alike and (is_helped or (node.deprel in ("acl", "amod") and not node.subject)):
            node.xpos = "VBN"
        elif helpers or any(mark.norm in ("to", "with") for mark in node.dependents("mark")):
            continue
        elif node.xpos == "VBN" and alike and node.dependent("nsubj") and not node.dependent("obl:agent"):
            node.xpos = "VBD"
            for subject in node.dependents("nsubj"):
                subject.deprel = "nsubj"
        elif node.xpos == "VB" and node.deprel == "root" and node.dependent("nsubj") and node.lemma != "be":
            node.xpos = "VBP"


def _mend_voice(tree: Tree) -> None:
    """Only the last auxiliary makes a passive, and only before a participle: "it's been raining" is active."""
    for verb in tree:
        if not (helpers := verb.dependents("aux:pass", "cop")):
            continue
        *earlier, last = helpers
        is_participle = "VBN" in verb_readings(verb.norm) or verb.norm.endswith("ed")
        for helper in earlier:
            helper.deprel = "aux" if helper.deprel == "aux:pass" else helper.deprel
        if verb.upos == "ADJ" and is_participle and (last.deprel == "aux:pass" or verb.dependent("obl:agent")):
            _make_verb(verb, "VBN")
            _set_voice(verb, last, "aux:pass")
        elif last.deprel == "cop":
            continue
        elif verb.upos == "ADJ":
            _set_voice(verb, last, "cop")
        elif verb.xpos == "VBG" or (last.norm == "'s" and verb.dependent("obj")):
            _set_voice(verb, last, "aux")


def _has_indefinite_subject(node: Node) -> bool:
    return any(word.norm in ("a", "an") for subject in node.dependents("nsubj") for word in subject.dependents("det"))


def _find_progressives(tree: Tree) -> None:
    """ "A man is rock climbing" says what he does. With a definite subject, as in "The aim is saving", it may not."""
    for node in tree:
        head = node.head
        if not _is_ing_verb(node) or node.dependent("det", "nmod:poss", "case", "mark"):
            continue
        if node.upos == "NOUN" and (be := node.dependent("cop")) and _has_indefinite_subject(node):
            _make_verb(node, "VBG")
            be.deprel = "aux"
        elif node.deprel == "conj" and node.upos == "NOUN" and head and head.xpos == "VBG":
            _make_verb(node, "VBG")
        elif node.deprel == "xcomp" and head and head.lemma == "be" and _has_indefinite_subject(head):
            head.upos = "AUX"
            head.yield_to(node, "aux")


def _split_compound(verb: Node, noun: Node) -> None:
    before = [child for child in verb.children if child.index < noun.index]
    noun.attach(verb.head, verb.deprel)
    for child in before:
        child.attach(noun)
    verb.attach(noun, "acl")
    _make_verb(verb, "VBG")


def _mend_existentials(tree: Tree) -> None:
    """In "There is no man dancing", however it was read, the participle describes the subject."""
    for be in tree:
        if be.lemma != "be" or not be.dependent("expl"):
            continue
        for verb in be.dependents("nsubj", "ccomp", "xcomp", "advcl"):
            if verb.index < be.index or verb.finite or verb.dependent("mark"):
                continue
            before, subject = tree[verb.index - 1], be.dependent("nsubj")
            is_set_off = tree[verb.first().index - 1].norm == ","
            if verb.upos == "VERB" and (noun := verb.dependent("nsubj")) and subject in (None, verb):
                noun.attach(be)
                verb.attach(noun, "acl")
            elif verb is subject and _is_ing_verb(verb) and before.head is verb and before.upos == "NOUN":
                _split_compound(verb, before)
            elif verb.xpos == "VBG" and subject and subject.index < verb.index and not is_set_off:
                verb.attach(subject, "acl")


def _retag_nouns(tree: Tree) -> None:
    """A "verb" that is a subject or an object, and has no clause of its own, is a noun: "reports progress"."""
    for node in tree:
        if node.upos != "VERB" or node.xpos == "VBG" or node.relation not in ("nsubj", "obj", "obl", "nmod"):
            continue
        lemmas = dictionary_lemmas(node.norm).get("NOUN")
        if lemmas and not node.dependent("nsubj", "obj", "aux", "mark", "ccomp", "xcomp"):
            node.upos, node.xpos, node.lemma = "NOUN", "NNS" if node.xpos == "VBZ" else "NN", lemmas[0]


def mend_verbs(tree: Tree) -> None:
    _retag_nouns(tree)
    _retag_verbs(tree)
    _mend_voice(tree)
    _find_progressives(tree)
    _mend_existentials(tree)
