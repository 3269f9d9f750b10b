"""How a word of one sentence stands to a word of another, in context."""

from __future__ import annotations

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.name_parts import PLACE_QUALIFIERS
from grammars.noun_classes import CURRENCIES, OUTDOORS, QUALITY_ENDINGS, RELATIONAL
from grammars.paraphrases import covers
from pipeline.analysis.lexicon import Lexicon, Relation
from pipeline.analysis.names import compare_names, is_respelt, name_of
from pipeline.analysis.sentence import Token

ENTAILING = (Relation.EQUIVALENT, Relation.NARROWER, Relation.BROADER)

_LEAST_MISSPELT = 7  # letters
_ORDER = {(True, True): Relation.EQUIVALENT, (True, False): Relation.BROADER, (False, True): Relation.NARROWER}


class Likeness(NamedTuple):
    """`doubts` are named reasons to distrust the relation; they become features for the decoder."""

    relation: Relation
    doubts: Mapping[str, float] = {}


def likeness(x: Token, y: Token, lexicon: Lexicon) -> Likeness | None:
    """How the first head word stands to the second, or None if nothing ties them."""
    if phrases.is_pronoun(x) or phrases.is_pronoun(y):
        if phrases.is_pronoun(x) and phrases.is_pronoun(y):
            return Likeness(Relation.EQUIVALENT) if closed.PRONOUNS[x.norm] == closed.PRONOUNS[y.norm] else None
        return _indefinite(x, y, lexicon)
    if x.norm in closed.INDEFINITE_PRONOUNS or y.norm in closed.INDEFINITE_PRONOUNS:
        return _indefinite(x, y, lexicon)
    if name_of(x) and name_of(y) and not (phrases.is_time(x) or phrases.is_time(y)):
        relation = compare_names(x, y)
        if relation is None and is_respelt(x, y):
            return Likeness(Relation.EQUIVALENT, {"doubt:sense": 1.0})
        if relation is None and (_name_within(x, y) or _name_within(y, x)):
            relation = Relation.BROADER if len(name_of(x)) < len(name_of(y)) else Relation.NARROWER
        return Likeness(relation) if relation else None
    if _is_surname_of(x, y) or _is_surname_of(y, x):
        return Likeness(Relation.NARROWER if name_of(x) else Relation.BROADER)
    if _reports(x) and _reports(y) and x.lemma != y.lemma:
        ranks = {(True, False): Relation.BROADER, (False, True): Relation.NARROWER}
        return Likeness(ranks.get((x.lemma == "say", y.lemma == "say"), Relation.SIBLING))
    if x.upos == y.upos == "VERB" and (verbs.CAUSES.get(y.lemma) == x.lemma or verbs.CAUSES.get(x.lemma) == y.lemma):
        return Likeness(Relation.BROADER if y.lemma in verbs.CAUSES else Relation.NARROWER)
    if _is_misspelling(x, y, lexicon):
        return Likeness(Relation.EQUIVALENT, {"doubt:spelling": 1.0})
    if _is_misspelling(y, x, lexicon):
        return Likeness(Relation.EQUIVALENT, {"doubt:paraphrase": 1.0})
    if CURRENCIES.get(x.lemma) == y.lemma or CURRENCIES.get(y.lemma) == x.lemma:
        return Likeness(Relation.EQUIVALENT)
    if _is_death(x, y) or _is_death(y, x):
        return Likeness(Relation.BROADER if x.lemma == "dead" else Relation.NARROWER)
    relation = lexicon.relate(x, y)
    if relation not in ENTAILING and relation is not Relation.CONTRADICTORY and (found := _in_context(x, y, lexicon)):
        return found
    if relation is None:
        return None
    if relation is Relation.EQUIVALENT and x.lemma == y.lemma and max(len(name_of(x)), len(name_of(y))) > 1:
        return Likeness(Relation.NARROWER if name_of(x) else Relation.BROADER)  # "Danbury Hospital", "the hospital"
    doubts = {"doubt:sense": 1 - lexicon.confidence(x, y), "doubt:derived": float(_class(x) != _class(y))}
    return Likeness(relation, {name: value for name, value in doubts.items() if value})


def _is_death(state: Token, verb: Token) -> bool:
    return state.lemma == "dead" and verb.upos == "VERB" and verbs.CAUSES.get(verb.lemma, verb.lemma) == "die"


def _is_surname_of(word: Token, name: Token) -> bool:
    """A surname that opens a sentence is often taken for a common noun: "Page died"."""
    return (
        word.text.istitle() and phrases.is_bare(word) and [part.text for part in name_of(name)[1:][-1:]] == [word.text]
    )


def _class(token: Token) -> str:
    return "NOUN" if token.upos == "PROPN" else "VERB" if token.upos == "AUX" else token.upos


def _reports(verb: Token) -> bool:
    return clauses.verb_lemma(verb) in verbs.SPEECH and verb.upos == "VERB" and verb.dependent("ccomp") is not None


def _name_within(x: Token, y: Token) -> bool:
    """Whether x's name is y's with words left out: "the Angels" for "the Los Angeles Angels", but not "York"."""
    short, long = ([word.norm for word in name_of(token) if word.norm not in ("jr.", "sr.")] for token in (x, y))
    if not short or len(short) >= len(long) or short[-1] != long[-1] or y.entity in ("GPE", "LOC"):
        return False
    remaining = iter(long)
    return all(word in remaining for word in short) and (len(short) > 1 or long[-2] not in PLACE_QUALIFIERS | {"of"})


def _in_context(x: Token, y: Token, lexicon: Lexicon) -> Likeness | None:
    """Relations too unsafe for words at large, which hold of words that fill the same role."""
    if x.upos == y.upos == "VERB" and x.lemma == y.lemma and (found := _with_particle(x, y)):
        return found
    if x.upos == y.upos and x.upos in ("NOUN", "VERB", "ADJ", "ADV"):
        first, second = plain_lemma(x), plain_lemma(y)
        if relation := _ORDER.get((covers(x.upos, first, second), covers(x.upos, second, first))):
            return Likeness(relation, {"doubt:paraphrase": 1.0})
        vague = any(phrases.is_measure(word) or word.lemma in RELATIONAL for word in (x, y) if word.upos == "NOUN")
        relation = None if vague else lexicon.relate_in_any_sense(x, y)
        return Likeness(relation, {"doubt:any-sense": 1.0}) if relation else None
    if _is_quality_of(x, y) or _is_quality_of(y, x):
        return Likeness(Relation.EQUIVALENT, {"doubt:derived": 1.0})
    if _is_outdoors(x, y) or _is_outdoors(y, x):
        return Likeness(Relation.BROADER if x.upos != "NOUN" else Relation.NARROWER, {"doubt:paraphrase": 1.0})
    if {x.upos, y.upos} == {"ADJ", "PROPN"} and y.lemma in lexicon.read(x).word.kin | {x.lemma}:
        return Likeness(Relation.EQUIVALENT, {"doubt:derived": 1.0})  # "the Indian navy", "India's navy"
    if {x.upos, y.upos} == {"ADJ", "PROPN"} and x.lemma in lexicon.read(y).word.kin:
        return Likeness(Relation.EQUIVALENT, {"doubt:derived": 1.0})
    return None


def _is_quality_of(adjective: Token, noun: Token) -> bool:
    """ "grassy" and "full of grass", "bearded" and "with a beard", "protective" and "for protection"."""
    if adjective.relation != "amod" or noun.upos != "NOUN" or clauses.marker(noun) not in ("with", "of", "for", "in"):
        return False
    stems = {noun.lemma, noun.lemma + noun.lemma[-1], noun.lemma.removesuffix("e"), noun.lemma.removesuffix("ion")}
    return any(adjective.norm == stem + ending for stem in stems for ending in QUALITY_ENDINGS if len(stem) > 2)


def _is_outdoors(adverb: Token, place: Token) -> bool:
    located = clauses.marker(place) in ("in", "on", "through", "across", "along", "down")
    return (
        adverb.norm in ("outdoors", "outside") and adverb.relation == "advmod" and place.lemma in OUTDOORS and located
    )


def plain_lemma(word: Token) -> str:
    """With the particle, unless that leaves the verb its meaning."""
    whole = clauses.verb_lemma(word)
    return word.lemma if word.lemma in verbs.KEEP_MEANING and not whole.endswith((" back", " down", " over")) else whole


def _is_misspelling(word: Token, other: Token, lexicon: Lexicon) -> bool:
    """A long word that the dictionary lacks, one letter away from a word that it has."""
    if min(len(word.norm), len(other.norm)) < _LEAST_MISSPELT or not word.text.islower() or not word.norm.isalpha():
        return False
    if word.norm[0] != other.norm[0] or abs(len(word.norm) - len(other.norm)) > 1 or word.norm == other.norm:
        return False
    same = sum(block.size for block in SequenceMatcher(None, word.norm, other.norm).get_matching_blocks())
    known = [bool(lexicon.phrase(token.lemma) or lexicon.read(token).word.senses) for token in (word, other)]
    return same >= max(len(word.norm), len(other.norm)) - 1 and known == [False, True]


def _with_particle(x: Token, y: Token) -> Likeness | None:
    """ "hold up a sign" entails "hold a sign". "pulled out" is the same however its "out" was read."""
    particles = x.dependent("compound:prt"), y.dependent("compound:prt")
    if x.next and y.next and x.next.norm == y.next.norm and (x.next in particles or y.next in particles):
        return Likeness(Relation.EQUIVALENT)
    if x.lemma in verbs.KEEP_MEANING and bool(particles[0]) != bool(particles[1]):
        return Likeness(Relation.NARROWER if particles[0] else Relation.BROADER, {"doubt:paraphrase": 1.0})
    return None


def _indefinite(x: Token, y: Token, lexicon: Lexicon) -> Likeness | None:
    """ "Someone" covers any person, and "something" anything else."""
    kinds = [closed.INDEFINITE_PRONOUNS.get(token.norm) for token in (x, y)]
    if kinds[0] == kinds[1]:
        return Likeness(Relation.EQUIVALENT) if kinds[0] else None
    if all(kinds):
        return None
    other = y if kinds[0] else x
    if not phrases.is_nominal(other) or clauses.is_negative_phrase(other):
        return None
    person = lexicon.kind(other) in ("person", "group") or ("person" in kinds and lexicon.may_be_person(other))
    if person != ("person" in kinds):
        return None
    return Likeness(Relation.BROADER if kinds[0] else Relation.NARROWER)
