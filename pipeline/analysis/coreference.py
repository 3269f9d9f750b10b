"""Mentions of one thing within a sentence: appositions, titles, predicate nouns, repeated names and pronouns."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars.closed_classes import PRONOUNS
from pipeline.analysis.assertion import is_fact
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import compare_names
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Sentence, Token

_KINDS = {"he": ("person",), "she": ("person",), "it": ("thing", "group", "animal", "place", "event")}


def resolve(pronoun: Token, lexicon: Lexicon) -> Token | None:
    """The noun that a third-person pronoun stands for, when the sentence leaves little doubt.

    That is the only noun that fits, or else the nearest subject above the pronoun that fits.
    """
    if not phrases.is_pronoun(pronoun) or pronoun.relation == "expl":
        return None
    forms = PRONOUNS[pronoun.norm]
    if forms.subject not in ("he", "she", "it", "they"):
        return None

    def fits(noun: Token) -> bool:
        if noun.upos not in ("NOUN", "PROPN") or phrases.number(noun) != forms.number or phrases.is_time(noun):
            return False
        if pronoun.is_descendant_of(noun) and pronoun.parent is noun:
            return False
        plain_object = pronoun.xpos == "PRP" and pronoun.norm != forms.reflexive and pronoun.relation != "nsubj"
        if plain_object and pronoun.parent and understood_subject(pronoun.parent) is noun:
            return False  # in "Ben hit him", him is not Ben
        return forms.subject == "they" or lexicon.kind(noun) in _KINDS[forms.subject]

    for above in pronoun.ancestors():
        subject = understood_subject(above) if clauses.is_clause(above) else None
        if subject is None or subject is pronoun or pronoun.is_descendant_of(subject):
            continue
        if phrases.is_pronoun(subject) and PRONOUNS[subject.norm] == forms:
            return resolve(subject, lexicon) if subject.precedes(pronoun) else None
        fronted = not (pronoun.relation == "nsubj" and pronoun.parent and pronoun.parent.relation == "ccomp")
        if fits(subject) and (subject.precedes(pronoun) or fronted):
            return subject
    earlier = [
        noun
        for noun in pronoun.sentence.tokens[: pronoun.index]
        if (noun.relation in ("nsubj", "obj", "iobj", "obl") or noun.deprel in ("nmod", "nmod:poss")) and fits(noun)
    ]
    return earlier[0] if len(earlier) == 1 else None


def entities(sentence: Sentence, lexicon: Lexicon, *, strict: bool = False) -> dict[Token, tuple[Token, ...]]:
    """For each token that has other mentions, all the mentions of its referent in text order."""
    groups: dict[Token, tuple[Token, ...]] = {}

    def join(one: Token, other: Token | None) -> None:
        if other is not None:
            merged = sorted({*groups.get(one, (one,)), *groups.get(other, (other,))}, key=lambda token: token.index)
            groups.update(dict.fromkeys(merged, tuple(merged)))

    people: list[Token] = []
    for token in sentence:
        if (token.relation == "appos" and not phrases.is_container(token)) or token.deprel == "nmod:desc":
            join(token, token.parent)
        elif token.dependent("cop") and phrases.is_nominal(token) and not token.dependent("case"):
            join(token, understood_subject(token) if is_fact(token, strict=strict) else None)
        elif token.relation == "conj" and token.parent and token.parent.deprel == "nmod:desc":
            join(token, token.parent)
        else:
            join(token, resolve(token, lexicon))
        if token.entity == "PERSON" and token.relation not in ("flat", "compound"):
            same = [person for person in people if compare_names(person, token)]
            join(token, same[0] if len(same) == 1 else None)
            people.append(token)
    return groups
