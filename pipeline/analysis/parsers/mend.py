"""Mends the mistakes that a parser makes by habit, where the tree itself shows what was meant."""

from __future__ import annotations

import itertools

from grammars.parsing import (
    CLAUSE_VERBS,
    DITRANSITIVES,
    GERUND_VERBS,
    OBJECT_CONTROL,
    REPORTING_VERBS,
    SUBORDINATORS,
)
from pipeline.analysis.parsers.conjuncts import mend_conjuncts
from pipeline.analysis.parsers.days import mend_days
from pipeline.analysis.parsers.modifiers import mend_modifiers
from pipeline.analysis.parsers.nouns import mend_nouns
from pipeline.analysis.parsers.predicates import mend_predicates
from pipeline.analysis.parsers.spans import marks_of
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import NOMINALS, Node, Tree, top_down
from pipeline.analysis.parsers.verbs import mend_verbs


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


def _is_list_item(tree: Tree, item: Node, first: Node) -> bool:
    """ "Two men, a woman and a boy left": an apposition would end in a comma, as it began."""
    words = item.subtree()
    following = tree[words[-1].index + 1 : words[-1].index + 2]
    if item.entity == first.entity == "PERSON" and item.upos == first.upos == "PROPN" and not item.dependent("det"):
        later = [word for word in (*first.dependents("conj"), *item.dependents("conj")) if word.index > item.index]
        return tree[words[0].index - 1].norm == "," and any(word.upos == "PROPN" for word in later)  # "Ana, Ben and Cy"
    if item.entity or not following or tree[words[0].index - 1].norm != "," or words[-1].deprel == "punct":
        return False
    if following[0].deprel == "cc":
        return following[0].head in first.dependents("conj")
    return first.relation == "nsubj" and following[0].upos in ("VERB", "AUX") and item.dependent("conj") is not None


def _subject_after(tree: Tree, word: Node) -> Node | None:
    """In "and fewer cubs survive", the subject of a clause whose conjunction the word has taken."""
    noun = tree[word.index + 1] if word.index + 1 < len(tree) and word.dependent("cc") else None
    verb = noun.head if noun is not None and noun.upos == "NOUN" and noun.relation == "nsubj" else None
    joined = verb is not None and verb.deprel == "conj" and not verb.dependent("cc") and word not in verb.ancestors()
    return noun if joined else None


def _mend_lists(tree: Tree) -> None:
    for item in tree:
        first = item.head
        if item.deprel == "appos" and first and _is_list_item(tree, item, first):
            for conjunct in (item, *item.dependents("conj")):
                conjunct.attach(first, "conj")
        elif item.deprel == "conj" and item.xpos == "JJR" and (noun := _subject_after(tree, item)) and noun.head:
            for joint in item.dependents("cc"):
                joint.attach(noun.head)
            item.attach(noun, "amod")
        elif item.deprel == "advmod" and first and first.deprel == "cc" and first.head and item.index > first.index:
            item.attach(first.head)  # "but also"


def _split_comma_splices(tree: Tree) -> None:
    """OntoNotes makes the first of two run-on clauses a complement of the second. Only a report is one."""
    for verb in top_down(tree):
        fronted = [c for c in verb.dependents("ccomp") if c.index < verb.index and c.finite]
        if not fronted or not verb.subject:
            continue
        complete = any(c.index > verb.index for c in verb.dependents("ccomp", "xcomp"))
        reports = verb.upos == "VERB" and verb.lemma in CLAUSE_VERBS and not complete
        quoted = any(word.norm == '"' for word in tree[fronted[-1].index : verb.index]) and not verb.dependent("obj")
        parted = any(word.norm == ";" for word in tree[fronted[-1].index : verb.index]) and verb.dependent("obj")
        reports = reports and not parted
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


def _join_verb_series(tree: Tree) -> None:
    """ "She refused, jumped in and drove off": a tensed verb with no subject continues the clause before it."""
    for verb in top_down(tree):
        if verb.subject or verb.xpos not in ("VBD", "VBZ") or verb.deprel not in ("root", "ccomp"):
            continue
        clauses = [c for c in verb.dependents("ccomp", "parataxis", "advcl", "dep") if c.index < verb.index]
        first = next((c for c in clauses if c.subject and c.finite and not c.dependent("mark")), None)
        if first is None or verb.lemma in REPORTING_VERBS or first.first().xpos == "WRB":
            continue
        first.attach(verb.head, verb.deprel)
        for child in list(verb.children):
            if child.index < first.index or child.deprel == "conj":
                child.attach(first)
        verb.attach(first, "conj")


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
        elif any(word.norm == ":" for word in tree[node.index : head.index]):
            node.deprel = "parataxis"  # a headline's label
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


def _is_adjunct(clause: Node, verb: Node) -> bool:
    """ "sold the farm to pay" and "testified using a false name" have no complement clause."""
    if verb.lemma in OBJECT_CONTROL or verb.upos != "VERB":
        return False
    if marks_of(clause) == ["to"]:
        return any(verb.index < thing.index < clause.index for thing in verb.dependents("obj"))
    return clause.xpos == "VBG" and not marks_of(clause) and verb.lemma not in GERUND_VERBS


def _mend_labels(tree: Tree) -> None:
    for node in tree:
        if (head := node.head) is None:
            continue
        if node.deprel == "xcomp" and _is_adjunct(node, head):
            node.deprel = "advcl"
        elif node.deprel == "obj" and head.lemma in DITRANSITIVES and node is not head.dependents("obj")[-1]:
            node.deprel = "iobj"
        elif node.deprel == "ccomp" and not marks_of(node) and _is_run_on(tree, head, node):
            node.deprel = "parataxis"
        elif (
            node.deprel == "acl:relcl" and marks_of(node) == ["that"] and node.subject and node.dependent("obj", "cop")
        ):
            node.deprel = "acl"  # no gap, so "the claim that he took it" is no relative clause


def _ranked_noun_before(tree: Tree, clause: Node) -> Node | None:
    """The noun of "the first state to", which says nothing true without its infinitive."""
    noun = tree[clause.first().index - 1]
    if marks_of(clause) != ["to"] or noun.upos != "NOUN" or clause.head not in list(noun.ancestors()):
        return None
    ranks = [word for word in noun.dependents("amod") if word.entity == "ORDINAL" or word.norm in ("first", "only")]
    return noun if ranks and noun.dependent("det") and noun.deprel == "xcomp" else None


def _mend_clause_heads(tree: Tree) -> None:
    for node in tree:
        if (head := node.head) is None:
            continue
        if node.deprel in ("acl", "advcl") and head.upos in NOMINALS and not head.is_predicate:
            is_adverbial = node.finite and set(marks_of(node)) & SUBORDINATORS
            if is_adverbial and not head.deprel.endswith("unmarked") and (verb := head.predicate_above()):
                node.attach(verb, "advcl")
            elif node.index > head.index:
                node.deprel = "acl"
        elif node.deprel == "advcl" and (noun := _ranked_noun_before(tree, node)):
            node.attach(noun, "acl")
        elif node.deprel == "parataxis" and node.first().norm in ("that", "which", "who") and node.index > head.index:
            noun = tree[node.first().index - 1]
            if noun.upos in NOMINALS and head in noun.ancestors():
                node.attach(noun, "acl:relcl")


def _join_split_objects(tree: Tree) -> None:
    """ "shipped version 4.10.2" and "gave the Leeds Rhinos a win": neighbours under one verb that are one phrase."""
    for left, right in itertools.pairwise(tree):
        if left.deprel not in ("obj", "iobj") or left.head is not right.head or right.children:
            continue
        if right.deprel in ("obl:unmarked", "obj") and right.upos == "NUM" and left.xpos == "NN" and not left.children:
            right.attach(left, "nummod")
        elif right.deprel == left.deprel and left.upos == right.upos == "PROPN" and left.entity == right.entity:
            left.yield_to(right, "compound")


def _join_loose_prepositions(tree: Tree) -> None:
    """ "until after the vote": a preposition with no complement belongs to the phrase that follows it."""
    for word, following in itertools.pairwise(tree):
        is_loose = word.norm in ("until", "from", "since") and word.relation in ("obl", "nmod") and not word.children
        if is_loose and following.deprel == "case" and following.head:
            word.attach(following.head, "case")


def mend(tree: Tree) -> None:
    _join_loose_prepositions(tree)
    mend_verbs(tree)
    _join_split_objects(tree)
    mend_days(tree)
    mend_nouns(tree)
    _join_subjects(tree)
    _mend_conjunctions(tree)
    _mend_lists(tree)
    mend_predicates(tree)
    _split_comma_splices(tree)
    _join_verb_series(tree)
    _label_unattached(tree)
    _mend_clause_heads(tree)
    _mend_labels(tree)
    mend_modifiers(tree)
    mend_conjuncts(tree)
