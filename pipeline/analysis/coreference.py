"""Mentions of one thing within a sentence: appositions, titles, predicate nouns, repeated names and pronouns."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars.closed_classes import PRONOUNS
from grammars.verb_classes import SPEECH
from pipeline.analysis.assertion import is_fact
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import compare_names, name_of
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Sentence, Token

_KINDS = {"he": ("person",), "she": ("person",), "it": ("thing", "group", "animal", "place", "event"), "they": ()}


def possible_antecedents(pronoun: Token, lexicon: Lexicon) -> list[Token]:
    """The earlier nouns that a third-person pronoun could stand for."""
    return [
        noun
        for noun in pronoun.sentence.tokens[: pronoun.index]
        if noun.relation in ("nsubj", "obj", "iobj", "obl") or noun.deprel in ("nmod", "nmod:poss")
        if fits(pronoun, noun, lexicon)
    ]


def fits(pronoun: Token, noun: Token, lexicon: Lexicon) -> bool:
    forms = PRONOUNS[pronoun.norm]
    if forms.subject not in _KINDS or pronoun.relation == "expl" or pronoun.parent is noun:
        return False
    if noun.upos not in ("NOUN", "PROPN") or phrases.is_time(noun):
        return False
    if _is_other_than_subject(pronoun, noun):
        return False
    if forms.subject == "they":
        return phrases.number(noun) == "plural" or (noun.relation == "nsubj" and lexicon.kind(noun) == "group")
    surname = noun.upos == "PROPN" and not noun.dependent("det", "compound") and noun.entity in ("", "ORG")
    kinds = _KINDS[forms.subject]
    return phrases.number(noun) == "singular" and (lexicon.kind(noun) in kinds or (surname and "person" in kinds))


def _is_other_than_subject(pronoun: Token, noun: Token) -> bool:
    """In "Ben hit him", him is not Ben; nor in "Ben said he hit him"."""
    plain_object = (
        pronoun.xpos == "PRP" and not pronoun.norm.endswith(("self", "selves")) and pronoun.relation != "nsubj"
    )
    subject = understood_subject(pronoun.parent) if plain_object and pronoun.parent else None
    same_form = subject is not None and phrases.is_pronoun(subject) and PRONOUNS[subject.norm] == PRONOUNS[pronoun.norm]
    return subject is noun or (same_form and noun.relation == "nsubj")


def resolve(pronoun: Token, lexicon: Lexicon) -> Token | None:
    """The noun that a pronoun stands for, when the sentence leaves little doubt.

    That is the nearest subject above the pronoun that fits, or else the only earlier noun that does.
    """
    if not phrases.is_pronoun(pronoun):
        return None
    forms = PRONOUNS[pronoun.norm]
    if forms.subject == "I":
        said = next((above.parent for above in pronoun.ancestors() if above.relation == "ccomp"), None)
        return understood_subject(said) if said and said.lemma in SPEECH else None
    for above in pronoun.ancestors():
        subject = understood_subject(above) if clauses.is_clause(above) else None
        if subject is None or subject is pronoun or pronoun.is_descendant_of(subject):
            continue
        if phrases.is_pronoun(subject) and PRONOUNS[subject.norm] == forms:
            same = subject.precedes(pronoun) and forms.subject != "it" and not _is_other_than_subject(pronoun, subject)
            return subject if same else None
        quoted_first = pronoun.relation == "nsubj" and pronoun.parent and pronoun.parent.relation == "ccomp"
        if fits(pronoun, subject, lexicon) and (subject.precedes(pronoun) or not quoted_first):
            return subject
    earlier = possible_antecedents(pronoun, lexicon)
    return earlier[0] if len(earlier) == 1 else None


def _classifies(noun: Token) -> bool:
    """The "startup" of "the startup Norwick Labs"."""
    name = name_of(noun.parent) if noun.parent and noun.relation == "compound" else ()
    return noun.xpos == "NN" and noun.text.islower() and bool(name) and noun.next is name[0]


def entities(sentence: Sentence, lexicon: Lexicon, *, strict: bool = False) -> dict[Token, tuple[Token, ...]]:
    """For each token that has other mentions, all the mentions of its referent in text order."""
    groups: dict[Token, tuple[Token, ...]] = {}

    def join(one: Token, other: Token | None) -> None:
        if other is not None:
            merged = sorted({*groups.get(one, (one,)), *groups.get(other, (other,))}, key=lambda token: token.index)
            groups.update(dict.fromkeys(merged, tuple(merged)))

    people: list[Token] = []
    for token in sentence:
        renames = not phrases.is_container(token) and not phrases.is_measure(token)  # not the age in "Ortiz, 43"
        if (token.relation == "appos" and renames) or token.deprel == "nmod:desc" or _classifies(token):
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
