"""Brings any Universal Dependencies tree to the one form that the rules expect. docs/parsing.md lists the choices."""

from __future__ import annotations

import re
from dataclasses import replace

from grammars.parsing import AUXILIARY_LEMMAS, CLITIC_LEMMAS, NOMINATIVES, REPORTING_VERBS
from pipeline.analysis.parsers.people import flatten_people
from pipeline.analysis.parsers.predicates import lower_be_to
from pipeline.analysis.parsers.tree import Node, Tree, make_projective, remove, root_of, top_down
from pipeline.analysis.sentence import normalise

_OLD_LABELS = {
    "obl:tmod": "obl:unmarked", "obl:npmod": "obl:unmarked", "nmod:tmod": "nmod:unmarked",
    "nmod:npmod": "nmod:unmarked", "dobj": "obj", "nsubjpass": "nsubj:pass", "csubjpass": "csubj:pass",
    "auxpass": "aux:pass", "neg": "advmod", "mwe": "fixed", "name": "flat", "flat:name": "flat",
}  # fmt: skip
_MARKS = re.compile(r"""[-.,;:!?'"`()\[\]{}–—…“”‘’«»]+""")


def _lemma(node: Node) -> str:
    word = node.norm
    if word in CLITIC_LEMMAS and node.upos != "PROPN":
        return CLITIC_LEMMAS[word]
    if node.xpos in ("PRP", "PRP$", "WP"):
        return NOMINATIVES.get(word, word)
    perfect = node.deprel == "aux" and node.head is not None and (
        node.head.xpos in ("VBN", "VBD") or any(child.norm == "been" for child in node.head.children)
    )  # fmt: skip
    if word == "'s" and node.xpos != "POS":
        return "have" if perfect else "be"
    if word == "'d":
        return "have" if perfect else "would"
    if node.upos in ("AUX", "VERB") and word in AUXILIARY_LEMMAS:
        return AUXILIARY_LEMMAS[word]
    if word == "an" and node.upos == "DET":
        return "a"
    return normalise(node.lemma) or word


def normalise_lemmas(tree: Tree) -> None:
    for node in tree:
        node.lemma = _lemma(node)


def _merge(run: list[Node]) -> Node:
    """Let the highest piece of a word stand for all of it."""
    top = min(reversed(run), key=lambda node: (not any(map(str.isalnum, node.norm)), sum(1 for _ in node.ancestors())))
    for node in run:
        if node is not top and node in top.ancestors():
            top.attach(node.head, node.deprel)
    for node in run:
        for child in list(node.children):
            if child not in run:
                child.attach(top)
    for node in run:
        node.attach(top)
    last = run[-1]
    form = "".join(node.piece.form for node in run)
    top.lemma = "".join(n.lemma if n is top and (n is last or n.upos == "NOUN") else n.norm for n in run)
    top.piece = replace(run[0].piece, form=form, end=last.piece.end, space=last.piece.space, glued=False)
    top.norm = normalise(form)
    top.entity = top.entity or next((node.entity for node in run if node.entity), "")
    if top.deprel == "amod" and top.upos != "ADJ":
        top.upos, top.xpos, top.lemma = "ADJ", "JJ", top.norm
    elif top.deprel == "nummod" and top.upos == "NOUN":
        top.deprel = "compound"
    return top


def merge_atoms(tree: Tree) -> Tree:
    """Make one word of each run of glued pieces."""
    runs: list[list[Node]] = []
    for node in tree:
        if node.piece.glued and runs:
            runs[-1].append(node)
        else:
            runs.append([node])
    unwanted: list[Node] = []
    for run in runs:
        if len(run) > 1:
            top = _merge(run)
            unwanted.extend(node for node in run if node is not top)
    return remove(tree, unwanted) if unwanted else tree


def _is_mark(node: Node) -> bool:
    if not _MARKS.fullmatch(node.norm):
        return node.deprel == "punct" and not any(map(str.isalnum, node.norm))
    return node.xpos != "POS" and not (node.deprel in ("case", "cc") and node.norm in ("-", "–", "'"))


def settle_punctuation(tree: Tree) -> None:
    """Punctuation marks, and nothing else, are `punct`, and they have no dependents."""
    for node in reversed(top_down(tree)):
        if not _is_mark(node):
            if node.deprel == "punct":
                node.deprel = "dep"
            continue
        if words := [child for child in node.children if child.deprel != "punct"]:
            node.yield_to(max(words, key=lambda child: len(child.subtree())), "punct")
        if node.head is not None:
            for child in list(node.children):
                child.attach(node.head)
            node.deprel, node.upos = "punct", "PUNCT"


def _is_bare_report(node: Node) -> bool:
    """A verb of saying that has a speaker, and lacks what was said."""
    if node.lemma not in REPORTING_VERBS or not node.dependent("nsubj") or node.dependent("ccomp", "xcomp", "mark"):
        return False
    return node.dependent("obj") is None or node.lemma in ("tell", "ask", "warn")


def raise_reporting_verb(tree: Tree) -> None:
    """In "S, police said" and "The man, police said, fled", the report is the root and S is its `ccomp`."""
    root = root_of(tree)
    report = next((child for child in reversed(root.dependents("parataxis")) if _is_bare_report(child)), None)
    if report is None:
        return
    if any(child.index > report.index and child.deprel != "punct" for child in root.children):
        return  # inside the clause: raising it would cross the clause's arcs
    if report.index < root.index:
        return
    report.attach(None, "root")
    root.attach(report, "ccomp")
    if addressee := report.dependent("obj"):
        addressee.deprel = "iobj"
    for child in root.dependents("punct"):
        if child.index > report.index:
            child.attach(report)


def _raise_outer_copulas(tree: Tree) -> None:
    """In "The aim is to win", treebanks put both clauses under "win". Here "is" heads the outer one."""
    for clause in tree:
        subject = clause.dependent("nsubj:outer", "csubj:outer")
        be = clause.dependent("cop")
        if subject is None or be is None:
            continue
        outer = [
            c for c in clause.children if c.index < be.index or (c.norm in ("not", "n't") and c.index == be.index + 1)
        ]
        be.attach(clause.head, clause.deprel)
        for child in outer:
            child.attach(be)
        subject.deprel, be.upos = subject.relation, "VERB"
        clause.attach(be, "ccomp" if clause.subject else "xcomp")


def _relabel(tree: Tree) -> None:
    for node in tree:
        node.deprel = _OLD_LABELS.get(node.deprel, node.deprel)
        if node.head is None:
            node.deprel = "root"
        elif node.deprel == "root":
            node.deprel = "dep"
        elif node.deprel == "iobj" and node.head.dependent("xcomp") and not node.head.dependent("obj"):
            node.deprel = "obj"


def standardise(tree: Tree) -> Tree:
    _relabel(tree)
    _raise_outer_copulas(tree)
    normalise_lemmas(tree)
    lower_be_to(tree)
    tree = merge_atoms(tree)
    flatten_people(tree)
    settle_punctuation(tree)
    raise_reporting_verb(tree)
    make_projective(tree)
    return tree
