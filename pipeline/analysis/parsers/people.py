"""People's names: flat under their first word, with titles and descriptors as `nmod:desc`."""

from __future__ import annotations

from grammars.parsing import NAME_SUFFIXES, TITLES, WEAK_TITLES
from pipeline.analysis.parsers.tree import Node, Tree

_BEFORE_A_NOUN = ("compound", "amod", "det", "nmod:poss", "nummod", "nmod:desc")


def _is_title(node: Node) -> bool:
    return node.norm.rstrip(".").rpartition("-")[2] in TITLES


def _name_ending_in(tree: Tree, last: Node) -> list[Node]:
    """The words of the person's name that `last` heads as a compound, if it does."""
    if last.upos != "PROPN" or last.deprel == "flat" or last.dependent("flat"):
        return []
    if last.norm.endswith("s") and last.dependent("det"):
        return []  # a team or a family
    start = last.index
    while start and tree[start - 1].deprel in ("compound", "amod") and last in tree[start - 1].ancestors():
        word = tree[start - 1]
        if _is_title(word):
            if word.norm not in WEAK_TITLES or last.entity == "PERSON":
                return [] if _is_title(last) and last.entity != "PERSON" else tree[start : last.index + 1]
            break
        if word.entity != last.entity or (word.upos != "PROPN" and not word.entity):
            break
        start -= 1
    return tree[start : last.index + 1] if last.entity == "PERSON" else []


def _gather_descriptor(first: Node) -> None:
    """ "former Home Secretary Reid": what comes before the descriptor's noun describes that, not the name."""
    before = [child for child in first.dependents(*_BEFORE_A_NOUN) if child.index < first.index]
    nouns = [child for child in before if child.deprel == "compound" or _is_title(child)]
    if not nouns:
        return
    noun = nouns[-1]
    noun.deprel = "nmod:desc"
    if noun.entity == "PERSON":
        noun.entity = ""
    for child in before:
        if child.index < noun.index:
            child.attach(noun)


def _lower_close_apposition(first: Node) -> None:
    """ "striker Bell", with neither comma nor article, is a name with a descriptor."""
    noun = first.head
    if first.deprel != "appos" or noun is None or noun.index != first.index - 1 or noun.dependent("det", "nmod:poss"):
        return
    if noun.xpos not in ("NN", "NNP") or (noun.entity == "PERSON" and not _is_title(noun)):
        return
    own = [child for child in noun.dependents(*_BEFORE_A_NOUN) if child.index < noun.index]
    noun.yield_to(first, "nmod:desc")
    for child in own:
        child.attach(noun)


def _recognise_by_pronoun(name: Node) -> None:
    """A singular name that "who" refers to is a person's, whatever the entity recogniser thought."""
    if name.xpos != "NNP" or name.entity == "PERSON" or _is_title(name) or name.dependent("det"):
        return
    if any(word.norm == "who" for clause in name.dependents("acl:relcl") for word in clause.children):
        for word in (*name.dependents("compound"), name):
            if word.upos == "PROPN" and word.entity == name.entity:
                word.entity = "PERSON"


def flatten_people(tree: Tree) -> None:
    for last in reversed(tree):
        _recognise_by_pronoun(last)
        if last.deprel == "compound" and last.head and last.head.entity == last.entity == "PERSON":
            continue
        name = _name_ending_in(tree, last)
        if not name or (len(name) == 1 and last.norm in NAME_SUFFIXES):
            continue
        first = name[0]
        if first is not last:
            last.yield_to(first, "flat")
        for word in name:
            word.entity, word.upos = "PERSON", "PROPN"
            word.xpos = word.xpos if word.xpos.startswith("NNP") else "NNP"
            if word is not first:
                for child in list(word.children):
                    child.attach(first)
                word.attach(first, "flat")
        _gather_descriptor(first)
        _lower_close_apposition(first)
