"""Fills in the tags and lemmas that a file or a pared-down pipeline leaves out."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from grammars.dictionary import dictionary
from grammars.parsing import CURRENCIES, MODALS
from pipeline.analysis.parsers.tree import Node, Tree

_UNIVERSAL = {
    "NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "MD": "AUX", "JJ": "ADJ", "RB": "ADV", "WRB": "ADV", "PRP": "PRON",
    "WP": "PRON", "EX": "PRON", "WDT": "PRON", "DT": "DET", "PDT": "DET", "IN": "ADP", "RP": "ADP", "CC": "CCONJ",
    "CD": "NUM", "TO": "PART", "POS": "PART", "UH": "INTJ", "$": "SYM", "SYM": "SYM",
}  # fmt: skip
_PENN = {
    "ADP": "IN", "SCONJ": "IN", "CCONJ": "CC", "NUM": "CD", "DET": "DT", "INTJ": "UH", "SYM": "SYM", "X": "FW",
    "ADJ": "JJ", "ADV": "RB", "PRON": "PRP", "PART": "RB",
}  # fmt: skip
_BY_WORD = {
    "PART": {"to": "TO", "'s": "POS", "'": "POS"},
    "ADV": dict.fromkeys(("when", "where", "why", "how"), "WRB"),
    "DET": dict.fromkeys(("which", "what", "whatever"), "WDT"),
    "PRON": {
        **dict.fromkeys(("who", "whom", "what"), "WP"), "which": "WDT", "whose": "WP$", "there": "EX",
        **dict.fromkeys(("this", "that", "these", "those"), "DT"),
        **{first + second: "NN" for first in ("some", "any", "every", "no") for second in ("one", "body", "thing")},
    },
    "PUNCT": {
        **dict.fromkeys(".!?", "."), ",": ",", "(": "-LRB-", ")": "-RRB-", "-": "HYPH", '"': "''", "``": "``",
    },
}  # fmt: skip
_FINITE_BE = {"is": "VBZ", "'s": "VBZ", "are": "VBP", "am": "VBP", "'re": "VBP", "'m": "VBP", "'ve": "VBP"}


@lru_cache(maxsize=20_000)
def dictionary_lemmas(word: str) -> Mapping[str, tuple[str, ...]]:
    """The lemmas of a lower-case word by part of speech. Empty for names and unknown words."""
    return dictionary().getAllLemmas(word)


@lru_cache(maxsize=20_000)
def verb_readings(word: str) -> Mapping[str, str]:
    """The Penn tags that a lower-case word can have as a verb, each with its lemma."""
    readings: dict[str, str] = {}
    for lemma in dictionary_lemmas(word).get("VERB", ()):
        forms = dictionary().getAllInflections(lemma, upos="VERB")
        forms = {"VBN": forms.get("VBD", ()), "VBP": forms.get("VB", ()), **forms}
        for tag, spellings in forms.items():
            if word in spellings:
                readings.setdefault(tag, lemma)
    return readings


def _verb_tag(node: Node, features: Mapping[str, str]) -> str:
    if node.upos == "AUX" and node.norm in MODALS:
        return "MD"
    form, tense = features.get("VerbForm"), features.get("Tense")
    if form in ("Part", "Ger"):
        return "VBN" if tense == "Past" else "VBG"
    if form == "Inf" or features.get("Mood") == "Imp":
        return "VB"
    if tense == "Past":
        return "VBD"
    if node.norm in _FINITE_BE:
        return _FINITE_BE[node.norm]
    clause = node.head if node.relation in ("aux", "cop") and node.head else node
    helped = any(c.index < node.index and (c.relation == "aux" or c.norm == "to") for c in clause.children)
    finite = form == "Fin" or (not helped and clause.dependent("nsubj", "csubj", "expl") is not None)
    finite = finite or (not helped and clause.deprel == "conj")
    readings = verb_readings(node.norm)
    order: tuple[str, ...] = ("VBD", "VBZ", "VBP", "VBG", "VBN") if finite else ("VBG", "VBN", "VB", "VBZ", "VBD")
    if node.dependent("aux:pass") is None and helped and not any(c.lemma == "have" for c in clause.dependents("aux")):
        order = ("VBG", "VB", *order)
    guess = "VBG" if node.norm.endswith("ing") else order[0 if finite else 1] if node.norm.endswith("ed") else "VB"
    return next((tag for tag in order if tag in readings), guess)


def penn_tag(node: Node, features: Mapping[str, str]) -> str:
    """The Penn Treebank tag that a word's universal tag, features, form and place in the tree imply."""
    if node.upos in ("VERB", "AUX"):
        return _verb_tag(node, features)
    if node.upos in ("NOUN", "PROPN"):
        plural = features["Number"] == "Plur" if "Number" in features else node.lemma not in ("", node.norm)
        return ("NN" if node.upos == "NOUN" else "NNP") + "S" * plural
    if tag := _BY_WORD.get(node.upos, {}).get(node.norm):
        return tag
    if node.upos == "PRON" and (node.deprel == "nmod:poss" or features.get("Poss") == "Yes"):
        return "PRP$"
    if node.upos in ("ADJ", "ADV"):
        return _PENN[node.upos] + {"Cmp": "R", "Sup": "S"}.get(features.get("Degree", ""), "")
    if node.norm in CURRENCIES:
        return "$"
    return "RP" if node.deprel == "compound:prt" else _PENN.get(node.upos, ":")


def complete_tags(tree: Tree, features: Mapping[int, Mapping[str, str]] | None = None) -> None:
    """`features` has the morphological features of the words, by index."""
    for node in tree:
        if not node.upos:
            fallback = "X" if any(map(str.isalnum, node.norm)) else "PUNCT"
            node.upos = _UNIVERSAL.get(node.xpos[:3]) or _UNIVERSAL.get(node.xpos[:2], fallback)
        if not node.lemma:
            node.lemma = dictionary_lemmas(node.norm).get(node.upos, (node.norm,))[0]
    for node in tree:
        if not node.xpos:
            node.xpos = penn_tag(node, (features or {}).get(node.index, {}))


@lru_cache(maxsize=20_000)
def verb_share(lemma: str) -> float:
    """A rough share of a word's uses that are as a verb, from the frequency of the forms that no noun has."""
    from wordfreq import word_frequency

    forms = dictionary().getAllInflections(lemma, upos="VERB")
    shared = {lemma, *forms.get("VBZ", ())}
    verbal = {form for tag in ("VBD", "VBN", "VBG") for form in forms.get(tag, ())} - shared
    as_verb, as_either = (sum(word_frequency(form, "en") for form in sorted(group)) for group in (verbal, shared))
    if lemma in forms.get("VBD", ()):
        as_verb *= 3  # the past of "cost" and "hit" can't be counted, so the -ing form stands for it
    return as_verb / (as_verb + as_either) if as_verb else 0.0
