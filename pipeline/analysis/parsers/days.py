"""News puts days where a parser doesn't expect them: "said Thursday Washington was", "visited Paris Monday"."""

from __future__ import annotations

from grammars.parsing import AGENTS, DAY_AS_OBJECT, DAY_PARTS, DEICTIC_DAYS, PERIODS, REPORTING_VERBS, TITLES, WEEKDAYS
from pipeline.analysis.parsers.tree import Node, Tree

_DAYS = WEEKDAYS | DEICTIC_DAYS
_TIMES = ("DATE", "TIME")


def _is_day(node: Node) -> bool:
    """ "Monday", "yesterday", "Monday night" or "last week"."""
    if node.norm not in _DAYS and node.norm not in DAY_PARTS and node.norm not in PERIODS:
        return False
    if node.dependent("det", "nmod:poss") or node.entity not in ("", *_TIMES):
        return False
    before = {child.norm for child in node.children if child.index == node.index - 1}
    return node.norm in _DAYS or bool(before & {"last", "next"}) or (node.norm in DAY_PARTS and bool(before & _DAYS))


def _is_timeless(noun: Node) -> bool:
    """A person, body or place, which a day can't describe as it can an event."""
    return noun.entity in ("PERSON", "ORG", "GPE") or noun.lemma in AGENTS or noun.lemma in TITLES


def _free_from_name(day: Node, name: Node) -> None:
    verb = day.predicate_above()
    if verb is None:
        return
    after = [child for child in day.children if child.index > day.index]
    day.yield_to(name, "obl:unmarked")
    if name.deprel == "obl:unmarked" and name.head is verb and not verb.dependent("obj"):
        name.deprel = "obj"
    for word in (day, *after):
        word.attach(verb)


def _free_from_compound(day: Node, before: Node) -> None:
    if before.head is day and before.deprel == "compound":
        if before.entity not in ("", "EVENT", *_TIMES) and day.entity in _TIMES:
            _free_from_name(day, before)
    elif day.deprel == "compound" and day.head and day.head.relation == "nsubj":
        reports = before.lemma in REPORTING_VERBS and before.upos == "VERB"
        if reports and day.head.norm not in DAY_PARTS:
            day.attach(before, "obl:unmarked")


def _lift_from_noun(tree: Tree, day: Node, noun: Node) -> None:
    verb = day.predicate_above()
    if verb is None or noun is verb or noun.entity in _TIMES or noun.index > day.index:
        return
    if day.deprel in ("appos", "nmod:unmarked") and tree[day.first().index - 1].norm != ",":
        if verb.index < day.index or _is_timeless(noun):
            day.attach(verb, "obl:unmarked")
        else:
            day.deprel = "nmod:unmarked"
    elif day.deprel == "nmod" and [case.norm for case in day.dependents("case")] == ["on"] and _is_timeless(noun):
        day.attach(verb, "obl")


def mend_days(tree: Tree) -> None:
    for day in tree:
        if day.norm in _DAYS and day.index:
            _free_from_compound(day, tree[day.index - 1])
        head = day.head
        if head is None or not _is_day(day):
            continue
        if day.deprel in ("obj", "iobj") and head.lemma not in DAY_AS_OBJECT:
            day.deprel = "obl:unmarked"
        elif day.relation == "nsubj" and len(head.dependents("nsubj")) > 1:
            above = head.head if head.deprel == "ccomp" and head.head and head.head.index < day.index else head
            day.attach(above, "obl:unmarked")
        else:
            _lift_from_noun(tree, day, head)
