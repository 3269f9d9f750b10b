"""Converts the ClearNLP trees of spaCy's English models (Choi & Palmer 2012) to Universal Dependencies v2."""

from __future__ import annotations

import itertools

from grammars.parsing import (
    ADDRESSING_VERBS,
    ADVERBIAL_PREDICATES,
    BARE_INFINITIVE_VERBS,
    CURRENCIES,
    FIXED_MARKERS,
    FIXED_QUANTIFIERS,
    MONTHS,
    RESULT_VERBS,
)
from pipeline.analysis.parsers.tree import FINITE_TAGS, NOMINALS, Node, Tree, top_down

# The UD label of each ClearNLP label, where the shape of the tree doesn't decide it.
LABELS = {
    "acomp": "xcomp", "agent": "obl:agent", "attr": "xcomp", "auxpass": "aux:pass", "csubjpass": "csubj:pass",
    "dative": "iobj", "dobj": "obj", "intj": "discourse", "meta": "dep", "neg": "advmod", "npadvmod": "obl:unmarked",
    "nsubjpass": "nsubj:pass", "oprd": "xcomp", "pcomp": "advcl", "pobj": "obl", "poss": "nmod:poss",
    "preconj": "cc:preconj", "predet": "det:predet", "prep": "obl", "prt": "compound:prt", "quantmod": "advmod",
    "relcl": "acl:relcl", "nmod": "compound",
}  # fmt: skip
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "csubjpass")
_MARKERS = ("case", "mark", "cc")


def _is_nominal(node: Node) -> bool:
    return node.upos in NOMINALS or node.upos == "DET" or node.dependent("det") is not None


def _flatten_conjuncts(tree: Tree) -> None:
    """ClearNLP chains conjuncts, each with the conjunction after it. UD hangs them all from the first."""
    for node in tree:
        for word in node.dependents("cc"):
            following = [c for c in node.dependents("conj") if c.index > word.index]
            if following and word.index > node.index:
                word.attach(following[0])
    for node in top_down(tree):
        if node.deprel == "conj" and node.head and node.head.deprel == "conj" and node.head.head:
            node.attach(node.head.head)


def _lower_prepositions(tree: Tree) -> None:
    """Put each preposition under its complement, from the leaves up, so that "out of" finds "of" already done."""
    for node in reversed(top_down(tree)):
        complements = node.dependents("pobj") or [
            child for child in node.dependents("pcomp") if child.children or child.upos not in ("ADP", "SCONJ")
        ]
        is_preposition = node.upos != "VERB" or node.norm in ("according", "owing")
        if not complements and node.deprel in ("prep", "agent", "pcomp") and is_preposition:
            complements = [child for child in node.dependents("prep", "advcl") if child.index > node.index]
            complements = [c for c in complements if c.dependent("case", "mark")]
            complements = complements or [c for c in node.dependents("amod", "acomp") if c.index > node.index]
        if not complements:
            continue
        complement = complements[0]
        clausal = complement.deprel != "pobj" and complement.upos in ("VERB", "AUX")
        clausal = clausal or complement.dependent(*_SUBJECTS) is not None
        for child in list(node.children):
            if child is complement:
                continue
            if child.deprel == "prep" and child.index > complement.index and node.head is not None:
                child.attach(node.head)  # "rose from 5 to 10" has two phrases
            elif child.deprel == "pcomp" and not child.children:
                child.deprel = "mark" if clausal else "case"
            elif child.deprel == "pobj":
                child.deprel = "appos" if child.index > complement.index else "dep"
        if node.deprel in ("dative", "advmod", "prt", "npadvmod", "mark", "amod") or (
            node.deprel in ("advcl", "acl") and node.upos != "VERB"
        ):
            node.deprel = "prep"
        if clausal and node.deprel in ("prep", "agent"):
            node.deprel = "acl" if node.head and _is_nominal(node.head) else "advcl"
        if node.upos != "VERB":
            node.upos = "SCONJ" if clausal else "ADP"
        node.yield_to(complement, "mark" if clausal else "case")


def _name_modifiers(tree: Tree) -> None:
    """Choose between `obl` and `nmod` while "be" still heads its clause, and can be told from its predicate."""
    for node in tree:
        if node.head is None:
            continue
        nominal = _is_nominal(node.head)
        if node.deprel in ("prep", "agent", "pobj", "pcomp") and (node.dependent("case") or _is_nominal(node)):
            partitive = node.head.upos == "ADJ" and node.head.deprel in ("nsubj", "nsubjpass", "dobj", "prep", "nmod")
            if nominal or partitive:
                node.deprel = "nmod:of"
        elif node.deprel == "npadvmod" and nominal:
            node.deprel = "nmod:unmarked"


def _is_finite(node: Node) -> bool:
    return any(word.xpos in FINITE_TAGS for word in (node, *node.dependents("aux", "auxpass")))


def _raise_small_clause_subjects(tree: Tree) -> None:
    """ "wanted [him to go]" and "made [it safe]" get an object and an open complement."""
    for node in tree:
        head, subject = node.head, node.dependent("nsubj", "nsubjpass")
        if node.deprel != "ccomp" or head is None or subject is None or head.upos != "VERB":
            continue
        if node.xpos == "VBP" and head.lemma in BARE_INFINITIVE_VERBS:
            node.xpos = "VB"
        if _is_finite(node) or node.dependent("mark") or head.dependent("dobj") or subject.index < head.index:
            continue
        if subject.norm in ("he", "she", "they", "we", "i") or head.lemma in ("say", "be"):
            continue
        if node.xpos == "VBN" and not node.dependent("aux", "auxpass") and head.lemma not in RESULT_VERBS:
            continue  # far more often a mistagged past tense than a small clause
        subject.attach(head, "dobj")
        node.deprel = "xcomp"


def _predicate(be: Node) -> Node | None:
    if named := be.dependents("acomp", "attr", "oprd", "dobj"):
        return next((child for child in named if child.index > be.index), named[0])
    after = [child for child in be.children if child.index > be.index]
    if any(child.deprel in ("ccomp", "xcomp") for child in after):
        return None
    for child in (*after, *be.children):
        if child.deprel in ("advmod", "prt", "prep") and child.norm in ADVERBIAL_PREDICATES:
            return child
        if child.deprel == "prep" and (child.index > be.index or be.dependent("nsubj") in after):
            return child
    return None


def _lower_copulas(tree: Tree) -> None:
    for be in reversed(top_down(tree)):
        if be.lemma != "be" or be.deprel in ("aux", "auxpass") or not be.children:
            continue
        if be.dependent("expl"):
            if (subject := be.dependent("attr", "dobj")) and not be.dependent("nsubj"):
                subject.deprel = "nsubj"
            be.upos = "VERB"
        elif (predicate := _predicate(be)) is None or predicate.dependent("cop", *_SUBJECTS):
            be.upos = "VERB"
        else:
            subject = be.dependent("nsubj")
            clauses = [child for child in be.dependents("ccomp", "xcomp") if child.index > predicate.index]
            if subject and subject.norm == "it" and clauses:  # "It is likely that ..."
                subject.deprel, clauses[0].deprel = "expl", "csubj"
            be.upos = "AUX"
            be.yield_to(predicate, "cop")


def _raise_existential_subjects(tree: Tree) -> None:
    for node in tree:
        if node.dependent("expl") and not node.dependent(*_SUBJECTS) and (subject := node.dependent("attr", "dobj")):
            subject.deprel = "nsubj"


def _split_ranges(tree: Tree) -> None:
    """OntoNotes makes one flat number of "5 to 10". UD has two, and "from 5 to 10" has two phrases."""
    for low, word in itertools.pairwise(tree):
        high = word.head
        if word.norm != "to" or word.deprel != "quantmod" or high is None or low.head is not high or low.upos != "NUM":
            continue
        upper = [child for child in high.children if word.index < child.index < high.index]
        high.yield_to(low, "pobj")
        for child in upper:
            child.attach(high)
        word.upos = "ADP"
        word.attach(low.head if low.head and low.head.norm == "from" else low, "prep")
        high.attach(word)
        for child in list(low.children):
            if child.index > high.index:
                child.attach(high)


def _raise_currencies(tree: Tree) -> None:
    for sign, following in itertools.pairwise(tree):
        number = sign.head
        is_sign = sign.norm in CURRENCIES or sign.xpos == "$"
        if not is_sign or number is None or number.index < sign.index or sign.children:
            continue
        if number is not following and number.upos != "NUM":
            if following.head is number and following.upos == "NUM":
                following.attach(sign, "nummod")
            continue
        inner = [c for c in number.children if sign.index < c.index < number.index]
        number.yield_to(sign, "nummod")
        for child in inner:
            child.attach(number)
        sign.upos, sign.xpos = "SYM", "$"
        if sign.deprel == "nummod":
            sign.deprel = "compound"


def _rename(tree: Tree) -> None:
    for node in tree:
        head, label = node.head, node.deprel
        if head is None:
            continue
        if label == "aux" and node.xpos == "TO":
            node.deprel = "mark"
        elif label == "relcl" and any(word.xpos == "TO" for word in node.children) and not node.finite:
            node.deprel = "acl"
        elif label == "nmod:of":
            node.deprel = "nmod"
        elif label in ("prep", "agent", "pcomp") and not node.children and node.upos in ("ADP", "SCONJ"):
            node.deprel = "obl" if not _is_nominal(head) else "nmod"  # stranded: "the house he lives in"
        elif label == "quantmod" and node.upos == "NUM":
            node.deprel = "compound"
        elif label == "nmod" and node.upos in ("ADJ", "VERB"):
            node.deprel = "amod"
        elif label == "dobj" and head.lemma in ADDRESSING_VERBS and head.dependent("ccomp"):
            node.deprel = "iobj"
        elif label in ("nummod", "appos") and head.norm in MONTHS and len(node.norm) == 4 and node.norm.isdigit():
            node.deprel = "nmod:unmarked"
        elif label == "acl" and not _is_nominal(head) and head.upos == "VERB":
            node.deprel = "advcl"
        else:
            node.deprel = LABELS.get(label, label)


def _fix(words: list[Node], head: Node, deprel: str) -> None:
    words[0].attach(head, deprel)
    for word in words:
        for child in list(word.children):
            if child not in words:
                child.attach(head)
    for word in words[1:]:
        word.attach(words[0], "fixed")


def _fix_quantifier(tree: Tree, words: list[Node]) -> bool:
    after = words[-1].index + 1
    if after == len(tree) or tree[after].upos not in ("NUM", "SYM"):
        return False
    number = tree[after]
    while number.deprel == "compound" and number.head and number.head.upos == "NUM":
        number = number.head
    if any(word in words for word in number.ancestors()) or (words[-1].deprel == "case" and words[0].norm == "up"):
        return False  # "went up to 12"
    _fix(words, number, "advmod")
    return True


def _fix_marker(words: list[Node]) -> bool:
    marker = next((w for w in reversed(words) if w.deprel in _MARKERS and w.head and w.head not in words), None)
    if marker is None or marker.head is None or marker.head.index < marker.index:
        return False
    head, deprel = marker.head, marker.deprel
    if head.head in words:
        above = head.head
        if above.dependent("cop", "nsubj", "det", "amod") and above.deprel != "cc" and above.norm != "next":
            return False  # "is due to open", "gave his thanks to her"
        if above.norm in ("due", "thanks", "order") and deprel == "mark":
            return False
        label = head.deprel
        above.yield_to(head, deprel)
        if head.deprel in ("advmod", "amod"):
            head.deprel = "nmod" if label == "obl" and head.head and _is_nominal(head.head) else label
    _fix(words, head, deprel)
    return True


_OPENS_FIXED = {phrase[0] for phrase in (*FIXED_QUANTIFIERS, *FIXED_MARKERS)}


def _join_fixed_expressions(tree: Tree) -> None:
    for node in tree:
        for length in (3, 2) if node.norm in _OPENS_FIXED else ():
            words = tree[node.index : node.index + length]
            phrase = tuple(word.norm for word in words)
            if node.deprel == "fixed":
                break
            if phrase in FIXED_QUANTIFIERS and _fix_quantifier(tree, words):
                break
            if phrase in FIXED_MARKERS and _fix_marker(words):
                break


def _join_in_order_to(tree: Tree) -> None:
    for first, order in itertools.pairwise(tree):
        clause = order.dependent("acl")
        if (first.norm, order.norm) == ("in", "order") and first.head is order and clause and clause.dependent("mark"):
            order.yield_to(clause, "mark")
            if clause.relation in ("obl", "nmod"):
                clause.deprel = "advcl"
            _fix([first, order], clause, "mark")


def _raise_false_auxiliaries(tree: Tree) -> None:
    """OntoNotes sometimes makes the "helped" of "helped unravel" an auxiliary."""
    for node in tree:
        verb, lemma = node.head, "help" if node.norm in ("helped", "helps") else node.lemma
        if node.deprel == "aux" and lemma in BARE_INFINITIVE_VERBS and verb and verb.index > node.index:
            own = [child for child in verb.children if child.index > node.index and child.deprel != "punct"]
            verb.yield_to(node, "xcomp")
            node.upos, node.lemma, verb.xpos = "VERB", lemma, "VB"
            for child in own:
                child.attach(verb)


def convert(tree: Tree) -> None:
    _raise_false_auxiliaries(tree)
    _flatten_conjuncts(tree)
    _split_ranges(tree)
    _raise_currencies(tree)
    _raise_small_clause_subjects(tree)
    _lower_prepositions(tree)
    _name_modifiers(tree)
    _lower_copulas(tree)
    _raise_existential_subjects(tree)
    _rename(tree)
    _join_in_order_to(tree)
    _join_fixed_expressions(tree)
