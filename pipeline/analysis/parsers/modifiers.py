"""Moves a clause to the word that its form, its first word and its commas show that it belongs to."""

from __future__ import annotations

from grammars.parsing import (
    ADDRESSING_VERBS,
    ARRIVING_VERBS,
    CLAUSE_VERBS,
    DAY_PARTS,
    DIRECTIVES,
    INFINITIVE_NOUNS,
    NAMING_VERBS,
    OFFENCE_PREPOSITIONS,
    REPORTING_VERBS,
    TIME_UNITS,
)
from pipeline.analysis.parsers.spans import (
    follows_comma,
    follows_directly,
    is_bare,
    is_in_series,
    marks_of,
    noun_before,
    open_heads,
    start_of,
)
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tree import Node, Tree

_TIMES = ("DATE", "TIME")
_LIKE_PREPOSITIONS = ("including", "according", "following", "ranging", "involving", "based", "compared", "given")


def _is_time(noun: Node) -> bool:
    return noun.entity in _TIMES or noun.lemma in TIME_UNITS | DAY_PARTS or noun.lemma in ("time", "period", "era")


def _place_ing_phrase(tree: Tree, verb: Node, head: Node) -> None:
    """After a comma, it tells what a clause with a tense led to or came with."""
    clauses = [word for word in open_heads(tree, verb) if word.is_predicate and word.finite]
    if not clauses or any(
        word.relation == "nsubj" for word in (head, *head.ancestors()) if word.index > clauses[0].index
    ):
        return
    if verb.lemma == "add" and verb.dependent("ccomp"):
        verb.attach(next((word for word in clauses if word.lemma in REPORTING_VERBS), head), verb.deprel)
    elif not head.finite and not (head.xpos == "VBG" and head.deprel == "advcl"):
        verb.attach(clauses[0], "advcl")


def _place_participle(tree: Tree, verb: Node, head: Node) -> None:
    if not is_bare(verb) or verb.dependent("aux", "cop") or verb.norm in _LIKE_PREPOSITIONS:
        return
    if verb.xpos == "VBG" and verb.deprel != "conj":
        if follows_comma(tree, verb):
            _place_ing_phrase(tree, verb, head)
    elif verb.xpos in ("VBN", "VBD") and verb.deprel in ("advcl", "conj") and "VBN" in verb_readings(verb.norm):
        noun = noun_before(tree, verb)  # a passive participle describes the noun before it
        if noun is None or _is_time(noun) or verb.dependent("obj", "ccomp") or head not in noun.ancestors():
            return
        if tree[start_of(verb)].norm == "then" or verb.lemma == "say" or noun.deprel == "obl:unmarked":
            return
        if verb.deprel == "conj" and (is_in_series(verb) or verb.xpos == "VBD"):
            return
        verb.attach(noun, "acl")
        verb.xpos = "VBN"


def _place_relative(tree: Tree, clause: Node, head: Node, word: Node) -> None:
    heads = open_heads(tree, clause)
    nouns = [noun for noun in heads if noun.upos in ("NOUN", "PROPN") and not _is_time(noun)]
    if clause.deprel != "acl:relcl":
        if (
            word.norm in ("that", "who")
            and word.relation == "nsubj"
            and nouns
            and (nouns[0] is heads[0] or _is_time(heads[0]))
        ):
            clause.attach(nouns[0], "acl:relcl")
    elif word.norm == "when":
        if not _is_time(head) and head.upos == "PROPN" and (verb := head.predicate_above()) in heads:
            clause.attach(verb, "advcl")
    elif word.norm == "who" and head.entity in ("GPE", "LOC", "FAC", *_TIMES) and head.deprel in ("nmod", "appos"):
        if person := next((noun for noun in nouns if noun.entity in ("", "PERSON")), None):
            clause.attach(person)
    elif word.norm == "that" and word.relation == "nsubj" and head.entity == "DATE" and head.upos != "NOUN" and nouns:
        clause.attach(nouns[0])


def _place_statement(tree: Tree, clause: Node, head: Node, that: Node) -> None:
    """ "told a friend that she left" and "said in a statement that": a verb of saying needs what was said."""
    verb = head.head
    if verb is None or verb.upos != "VERB" or verb.dependent("ccomp", "xcomp") or not follows_directly(tree, clause):
        return
    told = head.relation in ("obj", "iobj") and verb.lemma in ("tell", "inform", "assure", "remind", "notify")
    said = head.relation == "obl" and verb.lemma == "say" and not verb.dependent("obj") and verb.deprel != "parataxis"
    if (told or said) and verb.index < head.index and not verb.dependent("aux:pass") and head.upos != "PRON":
        if told and head.lemma in ("story", "lie", "joke", "tale", "truth"):
            return
        clause.attach(verb, "ccomp")
        that.attach(clause, "mark")
        that.upos, that.xpos = "SCONJ", "IN"
        if told and verb.lemma in ADDRESSING_VERBS:
            head.deprel = "iobj"


def _lacks_statement(verb: Node, that: Node) -> bool:
    return verb.upos == "VERB" and verb.lemma in REPORTING_VERBS and not verb.dependent("ccomp") and not that.children


def _is_causative(verb: Node, noun: Node) -> bool:
    """ "asked to have the tube removed" asks for a removal, not for a tube."""
    have = noun.head
    if have is None or have.lemma != "have" or noun.deprel != "obj" or marks_of(have) != ["to"]:
        return False
    is_definite = noun.dependent("nmod:poss") or any(word.norm == "the" for word in noun.dependents("det"))
    return bool(is_definite) and verb.xpos == "VBN" and verb.lemma not in NAMING_VERBS and is_bare(verb)


def _place_infinitive(tree: Tree, verb: Node, head: Node) -> None:
    if not follows_directly(tree, verb) and head.lemma not in DIRECTIVES:
        return
    noun = noun_before(tree, verb)
    if verb.deprel == "xcomp":
        if head.lemma in ARRIVING_VERBS and not head.dependent("obj", "aux:pass"):
            verb.deprel = "advcl"
    elif verb.deprel == "advcl":
        waiting = [
            word
            for word in open_heads(tree, verb)
            if word.lemma in DIRECTIVES and word.upos == "VERB" and not word.dependent("xcomp", "ccomp")
        ]
        if noun is not None and noun.lemma in INFINITIVE_NOUNS and head.lemma not in DIRECTIVES:
            verb.attach(noun, "acl")
        elif waiting and waiting[0].dependent("obj", "aux:pass") and waiting[0].lemma != "require":
            verb.attach(waiting[0], "xcomp")


def _place_offence(tree: Tree, clause: Node, preposition: str) -> None:
    for verb in open_heads(tree, clause):
        if verb.upos == "VERB":
            own = {word.norm for child in verb.children for word in child.dependents("case", "mark")}
            if preposition in OFFENCE_PREPOSITIONS.get(verb.lemma, ()) and preposition not in own:
                clause.attach(verb, "advcl")
            return


def mend_modifiers(tree: Tree) -> None:
    for clause in tree:
        head = clause.head
        if head is None or not clause.is_predicate:
            continue
        if clause.relation not in ("acl", "advcl", "conj", "xcomp", "parataxis", "ccomp"):
            continue
        marks, first = marks_of(clause), tree[start_of(clause)]
        is_adjunct = clause.relation in ("acl", "advcl")
        if head.index > clause.index and not (is_adjunct and first.xpos == "WDT" and first.relation == "nsubj"):
            continue
        if (
            first.norm == "that"
            and first.head is clause
            and first.deprel in ("mark", "obj")
            and clause.dependent("nsubj")
        ):
            if clause.relation == "acl":
                _place_statement(tree, clause, head, first)
            elif (clause.deprel == "ccomp" and head.upos == "VERB") or (
                marks == ["that"] and _lacks_statement(head, first)
            ):
                clause.deprel = "ccomp"
                first.deprel, first.upos, first.xpos = "mark", "SCONJ", "IN"
        elif first.xpos.startswith("W") and clause.finite:
            if is_adjunct:
                _place_relative(tree, clause, head, first)
        elif marks == ["to"] and not clause.subject:
            _place_infinitive(tree, clause, head)
        elif len(marks) == 1 and clause.deprel == "acl" and clause.xpos == "VBG":
            _place_offence(tree, clause, marks[0])
        elif clause.deprel == "parataxis" and head.lemma in CLAUSE_VERBS and first.index == head.index + 1:
            clause.deprel = "ccomp"
        elif clause.deprel == "acl" and _is_causative(clause, head) and follows_directly(tree, clause):
            clause.attach(head.head, "xcomp")
        elif is_adjunct or clause.deprel == "conj":
            _place_participle(tree, clause, head)
