"""Mends the mistakes that a parser makes by habit, where the tree itself shows what was meant."""

from __future__ import annotations

from grammars.parsing import (
    AGENTS,
    CLAUSE_VERBS,
    DAY_AS_OBJECT,
    DAY_PARTS,
    DEICTIC_DAYS,
    OBJECT_CONTROL,
    PERIODS,
    REPORTING_VERBS,
    TITLES,
    WEEKDAYS,
)
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import NOMINALS, Node, Tree, top_down

_DAYS = WEEKDAYS | DEICTIC_DAYS
_ADVERBIAL_MARKS = ("because", "although", "though", "while", "if", "unless", "as", "after", "before", "until")


def _verb_above(node: Node) -> Node | None:
    return next((above for above in node.ancestors() if above.is_predicate), None)


def _is_day(node: Node) -> bool:
    """ "Monday", "yesterday", "Monday night" or "last week"."""
    if node.dependent("det", "nmod:poss"):
        return False
    before = {child.norm for child in node.children if child.index == node.index - 1}
    if node.norm in DAY_PARTS | PERIODS and before & {"last", "next"}:
        return True
    return node.norm in _DAYS or (node.norm in DAY_PARTS and bool(before & _DAYS))


def _retag_verbs(tree: Tree) -> None:
    """Past tenses and participles look alike, and spaCy's tagger doesn't see the tree."""
    for node in top_down(tree):
        if node.upos != "VERB":
            continue
        helpers, readings = node.dependents("aux", "cop"), verb_readings(node.norm)
        alike = ("VBD" in readings and "VBN" in readings) or (not readings and node.norm.endswith("ed"))
        if node.xpos == "VBD" and alike and helpers and helpers[-1].lemma in ("be", "have"):
            node.xpos = "VBN"
        elif node.xpos == "VBD" and alike and node.deprel in ("acl", "amod") and not node.subject:
            node.xpos = "VBN"
        elif helpers or any(mark.norm in ("to", "with") for mark in node.dependents("mark")):
            continue
        elif node.xpos == "VBN" and alike and node.dependent("nsubj") and not node.dependent("obl:agent"):
            node.xpos = "VBD"
            for subject in node.dependents("nsubj"):
                subject.deprel = "nsubj"
        elif node.xpos == "VB" and node.deprel == "root" and node.dependent("nsubj") and node.lemma != "be":
            node.xpos = "VBP"


def _free_day_from_compound(tree: Tree, day: Node) -> None:
    """ "in Paris Monday" and "said Thursday Washington was": a day makes no compound with a name."""
    before = tree[day.index - 1]
    if day.index and before.head is day and before.deprel == "compound" and before.norm not in _DAYS:
        if before.entity not in ("", "DATE", "TIME", "EVENT") and day.entity in ("DATE", "TIME"):
            verb = _verb_above(day)
            if verb is not None:
                after = [child for child in day.children if child.index > day.index]
                label = day.deprel
                day.yield_to(before, "dep")
                if label.endswith(":unmarked") and not before.dependent("case"):
                    before.deprel = "obj" if before.head is verb and not verb.dependent("obj") else label
                day.attach(verb, "obl:unmarked")
                for child in after:
                    child.attach(verb)
    elif day.deprel == "compound" and day.index and before.lemma in REPORTING_VERBS and before.upos == "VERB":
        if day.head and day.head.norm not in DAY_PARTS and day.head.relation == "nsubj":
            day.attach(before, "obl:unmarked")


def _mend_days(tree: Tree) -> None:
    for node in tree:
        if node.norm in _DAYS:
            _free_day_from_compound(tree, node)
        head = node.head
        if head is None or not _is_day(node):
            continue
        verb = _verb_above(node)
        if node.deprel in ("obj", "iobj") and head.lemma not in DAY_AS_OBJECT | {"spend"}:
            node.deprel = "obl:unmarked"
        elif node.relation == "nsubj" and len(head.dependents("nsubj")) > 1:
            above = head.head if head.deprel == "ccomp" and head.head and head.head.index < node.index else head
            node.attach(above, "obl:unmarked")
        elif verb is None or head is verb or head.entity in ("DATE", "TIME") or head.index > node.index:
            continue
        elif node.deprel in ("appos", "nmod:unmarked") and tree[node.first().index - 1].norm != ",":
            if verb.index < node.index or _is_agent(head):
                node.attach(verb, "obl:unmarked")
        elif node.deprel == "nmod" and [case.norm for case in node.dependents("case")] == ["on"] and _is_agent(head):
            node.attach(verb, "obl")


def _is_agent(noun: Node) -> bool:
    return noun.entity in ("PERSON", "ORG", "GPE") or noun.lemma in AGENTS or noun.lemma in TITLES


def _join_subjects(tree: Tree) -> None:
    """Two subjects side by side are one phrase."""
    for verb in tree:
        while len(subjects := [s for s in verb.dependents("nsubj") if s.index < verb.index]) > 1:
            left, right = subjects[-2:]
            gap = tree[left.index + 1 : right.first().index]
            conjunction = gap[-1] if gap and gap[-1].deprel == "cc" else None
            if conjunction:
                right.attach(left, "conj")
                conjunction.attach(right)
            elif gap or right.upos == "PRON" or right.dependent("det") or right.first().xpos == "WP$":
                break
            elif left.xpos == "DT":
                left.attach(right, "det")
            elif left.upos in ("NOUN", "PROPN"):
                left.attach(right, "compound")
                if article := left.dependent("det"):
                    article.attach(right)
            else:
                break


def _mend_conjunctions(tree: Tree) -> None:
    for word in tree:
        head = word.head
        if word.deprel != "cc" or head is None or head.index > word.index:
            continue
        after = next((node for node in tree[word.index + 1 :] if node.deprel not in ("punct", "fixed")), None)
        if after is None:
            continue
        phrases = [after, *(above for above in after.ancestors() if above.first().index > word.index)]
        phrase = phrases[-1]
        if phrase.deprel == "conj":
            word.attach(phrase)
        elif phrase.deprel == "dep" or (phrase.head is head and phrase.deprel in ("appos", "parataxis")):
            phrase.deprel = "conj"
            word.attach(phrase)
    for node in tree:
        conjuncts = node.dependents("conj")
        if len(conjuncts) == 1 and conjuncts[0].entity == "GPE" == node.entity and not conjuncts[0].dependent("cc"):
            conjuncts[0].deprel = "appos"  # "Los Angeles, California"


def _split_comma_splices(tree: Tree) -> None:
    """OntoNotes makes the first of two run-on clauses a complement of the second. Only a report is one."""
    for verb in top_down(tree):
        fronted = [c for c in verb.dependents("ccomp") if c.index < verb.index and c.finite]
        if not fronted or not verb.subject:
            continue
        complete = any(c.index > verb.index for c in verb.dependents("ccomp", "xcomp"))
        reports = verb.upos == "VERB" and verb.lemma in CLAUSE_VERBS and not complete
        quoted = any(word.norm == '"' for word in tree[fronted[-1].index : verb.index]) and not verb.dependent("obj")
        first, *others = fronted
        if not (reports or (quoted and verb.upos == "VERB" and not complete)):
            first.attach(verb.head, verb.deprel)
            others.append(verb)
            for child in list(verb.children):
                if child.index < first.index:
                    child.attach(first)
        for clause in others:
            clause.attach(first, "conj" if clause.dependent("cc") else "parataxis")
        if verb in others:
            for clause in verb.dependents("conj"):
                if clause.subject and clause.dependent("cc"):  # "A, B, and C" is a list
                    clause.attach(first)
                    verb.deprel = "conj"


def _label_unattached(tree: Tree) -> None:
    for node in tree:
        head = node.head
        if node.deprel != "dep" or head is None:
            continue
        follows = node.index > head.index
        if node.is_predicate and head.is_predicate:
            if node.finite and node.subject:
                node.deprel = "parataxis"
            elif follows and head.finite and (node.finite or "VBD" in verb_readings(node.norm)):
                node.deprel = "conj"
                node.xpos = "VBD" if node.xpos == "VBN" and not node.finite else node.xpos
            elif not node.finite:
                node.deprel = "advcl"
        elif node.upos in NOMINALS and follows and not node.is_predicate:
            if head.upos in NOMINALS:
                node.deprel = "appos"
            elif head.upos == "VERB" and node.first().index == head.index + 1 and not head.dependent("obj"):
                node.deprel = "obj"
        elif node.upos == "ADV":
            node.deprel = "advmod"


def _is_run_on(tree: Tree, verb: Node, clause: Node) -> bool:
    """A full clause that punctuation parts from a verb which takes none."""
    start = clause.first().index
    if start <= verb.index or not (clause.finite and clause.subject):
        return False
    stop = tree[start - 1].norm
    if stop == "," and any(word.norm == '"' for word in tree[start : start + 1]):
        return False
    return stop in (".", ";") or (stop in (",", "--") and verb.lemma not in CLAUSE_VERBS and tree[start].xpos[0] != "W")


def _mend_clause_labels(tree: Tree) -> None:
    for node in tree:
        head = node.head
        if head is None:
            continue
        marks = [mark.norm for mark in node.dependents("mark")]
        if node.deprel == "xcomp" and marks == ["to"] and head.lemma not in OBJECT_CONTROL:
            if (thing := head.dependent("obj")) and head.index < thing.index < node.index:
                node.deprel = "advcl"  # "sold the farm to pay": a purpose
        elif node.deprel == "ccomp" and not marks and _is_run_on(tree, head, node):
            node.deprel = "parataxis"
        elif node.deprel == "acl:relcl" and marks == ["that"] and node.subject and node.dependent("obj", "cop"):
            node.deprel = "acl"  # no gap, so "the claim that he took it" is no relative clause
        elif node.deprel in ("acl", "advcl") and head.upos in NOMINALS and not head.is_predicate:
            verb = _verb_above(head)
            if verb and node.finite and marks and marks[0] in _ADVERBIAL_MARKS and not head.deprel.endswith("unmarked"):
                node.attach(verb, "advcl")
            elif node.index > head.index:
                node.deprel = "acl"
        elif node.deprel in ("nsubj", "ccomp", "xcomp") and head.dependent("expl") and head.lemma == "be":
            if node.upos == "VERB" and not node.finite and (noun := node.dependent("nsubj")):
                noun.attach(head)  # "There is no man dancing"
                node.attach(noun, "acl")


def _join_numbered_nouns(tree: Tree) -> None:
    """ "shipped version 4.10.2": a bare number straight after a bare object labels it."""
    for noun, number in zip(tree, tree[1:], strict=False):
        if number.deprel in ("obl:unmarked", "obj") and number.upos == "NUM" and not number.children:
            if noun.deprel == "obj" and noun.head is number.head and noun.xpos == "NN" and not noun.children:
                number.attach(noun, "nummod")


def mend(tree: Tree) -> None:
    _retag_verbs(tree)
    _mend_days(tree)
    _join_subjects(tree)
    _mend_conjunctions(tree)
    _split_comma_splices(tree)
    _label_unattached(tree)
    _mend_clause_labels(tree)
    _join_numbered_nouns(tree)
