"""The written form of a word of a Universal Dependencies tree, from its lemma, tag and features."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars.closed_classes import PRONOUNS

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_PLURALS = {"this": "these", "that": "those", "other": "others", "one": "ones"}
_ABSOLUTE = {"my": "mine", "your": "yours", "her": "hers", "our": "ours", "their": "theirs"}
_DEGREES = {
    "good": ("better", "best"), "well": ("better", "best"), "bad": ("worse", "worst"), "badly": ("worse", "worst"),
    "far": ("further", "furthest"), "more": ("more", "most"), "most": ("most", "most"), "less": ("less", "least"),
    "least": ("least", "least"), "much": ("more", "most"), "many": ("more", "most"),
}  # fmt: skip
_OBJECTS = ("obj", "iobj", "obl", "nmod")


def form_of(word: Token, features: Mapping[str, str]) -> str:
    """The word's `text` is its lemma, with any capitals. A finite verb with no features agrees with its subject."""
    form = _form(word, features)
    if form == word.norm:
        return word.text
    if form.startswith(word.norm):
        return word.text + form[len(word.norm) :]
    return form.capitalize() if word.text.istitle() and word.upos != "PRON" else form


def _form(word: Token, features: Mapping[str, str]) -> str:
    lemma, tag = word.norm, word.xpos
    if word.upos in ("PRON", "DET") and not tag.startswith("NN"):
        return _pronoun(word, features)
    if tag in ("VBD", "VBZ", "VBP"):
        number = _number(word, features)
        if tag == "VBD" and (features.get("Mood") == "Sub" or features.get("Person") == "2"):
            number = "plural"
        return morphology.conjugate(lemma, "past" if tag == "VBD" else "present", number)
    if tag in ("JJR", "JJS", "RBR", "RBS") and lemma in _DEGREES:
        return _DEGREES[lemma][tag.endswith("S")]
    if tag in ("NNS", "NNPS"):
        if features.get("Number") == "Ptan" or (lemma.endswith("s") and not lemma.endswith(("ss", "us", "is"))):
            return lemma
        return lemma + "s" if word.text.isupper() or not lemma.isalpha() else morphology.inflect(lemma, "NNS")
    return morphology.inflect(lemma, tag) if tag in ("VBG", "VBN", "JJR", "JJS", "RBR", "RBS") else lemma


def _pronoun(word: Token, features: Mapping[str, str]) -> str:
    lemma = word.norm
    if lemma in _PLURALS:
        head = word.parent if word.relation == "det" else None
        plural = features["Number"] == "Plur" if "Number" in features else head and head.xpos == "NNS"
        return _PLURALS[lemma] if plural else lemma
    if lemma in _ABSOLUTE and features.get("Poss") == "Yes" and word.xpos == "PRP":
        return _ABSOLUTE[lemma]
    pronoun = PRONOUNS.get(lemma)
    if pronoun is None or lemma != pronoun.subject.lower():
        return lemma
    if features.get("Reflex") == "Yes":
        return pronoun.reflexive
    if word.xpos == "PRP$":
        return pronoun.possessive
    role = word.parent.relation if word.relation == "conj" and word.parent else word.relation
    return pronoun.object if features.get("Case", "Acc" if role in _OBJECTS else "") == "Acc" else lemma


def _number(verb: Token, features: Mapping[str, str]) -> str:
    if verb.xpos == "VBZ":
        return "singular"
    if "Number" in features and (features["Number"] == "Plur" or "Person" in features):
        persons = {"1": "first", "3": "singular"} if features["Number"] == "Sing" else {}
        return persons.get(features.get("Person", ""), "plural")
    clause = verb.parent if verb.relation in ("aux", "cop") and verb.parent else verb
    first = clause.parent if clause.relation == "conj" and clause.parent else clause
    subject = clauses.subject_of(clause) or clauses.subject_of(first)
    number = phrases.number(subject) if subject else "singular"
    return "plural" if number == "singular" and features.get("XPOS") == "VBP" else number
