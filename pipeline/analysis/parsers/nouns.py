"""Mends noun phrases that stand side by side: appositions, measures, and what a preposition has lost."""

from __future__ import annotations

import itertools

from grammars.parsing import BEARINGS, DISTANCE_UNITS, TIME_UNITS, WEEKDAYS
from pipeline.analysis.parsers.spans import follows_comma, follows_directly, noun_before, start_of
from pipeline.analysis.parsers.tags import dictionary_lemmas
from pipeline.analysis.parsers.tree import Node, Tree

_TIMES = ("DATE", "TIME")


def _is_time(noun: Node) -> bool:
    return noun.entity in _TIMES or noun.lemma in TIME_UNITS or noun.norm in WEEKDAYS or noun.lemma == "time"


def _join_per_cent(tree: Tree) -> None:
    """ "per cent" is one noun, whose lemma is that of "percent"."""
    for number, per, cent in zip(tree, tree[1:], tree[2:], strict=False):
        if (per.norm, cent.norm) != ("per", "cent"):
            continue
        words = [word for word in (number, per, cent) if word is not number or number.upos == "NUM"]
        top = min(words, key=lambda word: len(list(word.ancestors())))
        if top is not cent:
            own = [child for child in number.children if child.index < number.index and child.deprel == "advmod"]
            top.yield_to(cent, "compound")
            for child in own if top is number else ():
                child.attach(number)
        if number in words:
            number.attach(cent, "nummod")
        for child in list(per.children):
            child.attach(cent)
        per.attach(cent, "compound")
        cent.deprel = "compound" if cent.deprel == "nummod" else cent.deprel
        cent.lemma, cent.upos, cent.xpos, per.upos, per.xpos = "percent", "NOUN", "NN", "NOUN", "NN"


def _complete_prepositions(tree: Tree) -> None:
    """A preposition with nothing under it takes the bare noun phrase that follows."""
    for word, following in itertools.pairwise(tree):
        if word.upos != "ADP" or word.deprel not in ("obl", "nmod") or word.children or word.head is None:
            continue
        phrases = [p for p in (following, *following.ancestors()) if p.first() is following and p.head]
        if not phrases or (noun := phrases[-1]).upos not in ("NOUN", "PROPN", "NUM", "SYM") or noun.dependent("case"):
            continue
        is_stranded = word.head.deprel == "acl:relcl" or word.head.dependent("aux:pass")
        if noun.deprel in ("obl:unmarked", "nmod:unmarked", "dep", "appos", "obl", "nmod") and not is_stranded:
            noun.attach(word.head, word.deprel)
            word.attach(noun, "case")


def _is_closed(tree: Tree, phrase: Node) -> bool:
    end = max(word.index for word in phrase.subtree() if word.deprel != "punct")
    return end + 1 == len(tree) or tree[end + 1].norm in (",", ".")


def _find_appositions(tree: Tree) -> None:
    """A bare noun phrase that commas set off, and that has no other part to play, renames the noun before it."""
    for noun in tree:
        head = noun.head
        if head is None or noun.upos not in ("NOUN", "PROPN") or noun.is_predicate or _is_time(noun):
            continue
        if noun.deprel not in ("obl:unmarked", "dep", "nsubj", "nsubj:pass") or noun.dependent("case", "cc"):
            continue
        if not follows_comma(tree, noun) or (before := noun_before(tree, noun)) is None or _is_time(before):
            continue
        if noun.relation == "nsubj":
            first = head.dependents("nsubj")[0]
            if first is noun or first not in (before, *before.ancestors()) or noun.index > head.index:
                continue
            if noun.entity == "GPE" and before.upos == "PROPN":
                noun.attach(before, "appos")
            elif _is_closed(tree, noun):
                noun.attach(first, "appos")
        elif _is_closed(tree, noun) and noun.lemma not in DISTANCE_UNITS:
            subject = head.dependent("nsubj")
            if subject is not None and subject.index < noun.index < head.index:
                noun.attach(subject, "appos")
            elif noun.upos == "PROPN" and head.index < noun.index:
                noun.attach(before, "appos")


def _free_subject_from_apposition(tree: Tree) -> None:
    """ "The owl, a rare bird, has gone": no compound has a comma and an article inside it."""
    for noun in tree:
        head = noun.head
        if noun.deprel not in ("compound", "dep") or head is None or head.relation != "nsubj":
            continue
        gap = tree[noun.index + 1 : noun.index + 3]
        if len(gap) < 2 or gap[0].norm != "," or gap[1].norm not in ("a", "an", "the") or gap[1].index > head.index:
            continue
        own = [child for child in head.children if child.index < noun.index]
        noun.attach(head.head, head.deprel)
        for child in own:
            child.attach(noun)
        head.attach(noun, "appos")


def _noun_before_measure(tree: Tree, unit: Node) -> Node | None:
    """The "observatory" of "an observatory five miles from here", unlike the "further" of "a further five miles"."""
    number = unit.dependent("nummod")
    if number is None or not unit.dependent("det") or unit.index + 1 == len(tree):
        return None
    word = tree[number.first().index - 1]
    if word.head is not unit or word.deprel not in ("amod", "compound") or tree[unit.index + 1].norm not in BEARINGS:
        return None
    kinds = dictionary_lemmas(word.norm)
    return word if "NOUN" in kinds and "ADJ" not in kinds else None


def _join_place_names(tree: Tree) -> None:
    """In "Banstead, Surrey is small" the subject starts before the comma."""
    for name in tree:
        verb = name.head
        if name.relation != "nsubj" or name.upos != "PROPN" or verb is None or not follows_comma(tree, name):
            continue
        town = noun_before(tree, name)
        if town is None or not town.piece.form.istitle() or _is_time(town):
            continue
        phrase = next((word for word in (town, *town.ancestors()) if word.head is verb), None)
        if phrase is None or phrase.upos not in ("NOUN", "PROPN") or phrase.is_predicate or _is_time(phrase):
            continue
        is_likely = name.entity == "GPE" or (phrase.deprel != "obl:unmarked" and not name.children)
        is_loose = phrase.deprel in ("dep", "advcl", "obl:unmarked") and not phrase.dependent("case", "mark")
        if is_loose and is_likely and (town.upos == "PROPN" or not dictionary_lemmas(town.norm)):
            phrase.deprel = name.deprel
            name.attach(town, "appos")


def _split_joined_names(tree: Tree) -> None:
    """ "Ann Lee and Tom Fry" is no compound: a conjunction with nothing to join parts the two names."""
    for word in tree:
        left = word.head
        if word.deprel != "cc" or left is None or left.deprel != "compound" or left.index != word.index - 1:
            continue
        right = left.head
        if right is None or left.dependent("conj") or not left.entity == right.entity == "PERSON":
            continue
        own = [child for child in right.children if word.index < child.index < right.index]
        right.yield_to(left, "conj")
        for child in (word, *own):
            child.attach(right)


def _place_measures(tree: Tree) -> None:
    """ "a hut five miles from the crater" and "died in Leeds, hours after the crash" rename nothing."""
    for unit in tree:
        head = unit.head
        if head is None or (unit.lemma not in DISTANCE_UNITS and unit.lemma not in TIME_UNITS):
            continue
        following = tree[unit.index + 1].norm if unit.index + 1 < len(tree) else ""
        if unit.lemma in TIME_UNITS:
            is_offset = following in ("after", "before", "later", "earlier", "ago") and not _is_time(head)
            if is_offset and unit.deprel == "appos" and (verb := head.predicate_above()) and verb.index < unit.index:
                unit.attach(verb, "obl:unmarked")
        elif noun := _noun_before_measure(tree, unit):
            own = [child for child in unit.children if child.index > noun.index and child.deprel != "case"]
            unit.yield_to(noun, "nmod:unmarked")
            noun.upos, noun.xpos = ("NOUN", "NN") if noun.upos == "ADJ" else (noun.upos, noun.xpos)
            for child in own:
                child.attach(unit)
        elif unit.dependent("nummod") and not unit.dependent("case") and following != "of":
            noun = noun_before(tree, unit)
            if unit.deprel == "appos" and head.upos in ("NOUN", "PROPN") and head.lemma not in DISTANCE_UNITS:
                unit.deprel = "nmod:unmarked" if tree[start_of(unit) - 1].norm != "(" else "appos"
            elif unit.relation == "nsubj" and noun is not None and noun.upos == "NOUN" and follows_directly(tree, unit):
                if noun.head is head or noun.head is unit:
                    noun.attach(head, unit.deprel)
                if noun.head is head or noun.deprel == "conj":
                    unit.attach(noun, "nmod:unmarked")


def _find_objects(tree: Tree) -> None:
    """A noun phrase right after a finite verb is no apposition to it: "A dog bit two children"."""
    for noun in tree:
        verb = noun.head
        if noun.deprel == "appos" and verb is not None and verb.upos == "VERB" and verb.finite:
            adjacent = noun.first().index == verb.index + 1 and noun.first().deprel != "punct"
            if adjacent and noun.upos in ("NOUN", "PROPN") and not verb.dependent("obj") and not _is_time(noun):
                noun.deprel = "obj"


def mend_nouns(tree: Tree) -> None:
    _find_objects(tree)
    _join_per_cent(tree)
    _complete_prepositions(tree)
    _place_measures(tree)
    _free_subject_from_apposition(tree)
    _find_appositions(tree)
    _join_place_names(tree)
    _split_joined_names(tree)
