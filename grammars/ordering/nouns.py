"""Rules that reorder a noun phrase."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars.edits import Added, Facts, Head, Part, Pieces, pieces_of, put_after, rule, swap
from grammars.noun_classes import PARTITIVES, PLACE_KINDS
from grammars.punctuation import extent, mark_before, word_after
from grammars.splitting.places import is_closed
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

# With these, "of" and a possessor say different things: "a picture of Ana", "Ana's picture".
_NOT_OWNED = (
    PARTITIVES
    | PLACE_KINDS
    | words(
        "picture portrait photograph photo painting statue story memory love fear use name title end rest part half "
        "majority north south east west front top middle case age rank position role form style state kingdom republic "
        "municipality parish commune borough suburb community township settlement port diocese order battle house "
        "monastery church cathedral abbey castle"
    )
)
_MAKING = words("write direct produce compose found design build publish release record create develop paint")


def _is_plain(noun: Token) -> bool:
    return (
        noun.upos == "NOUN" and not noun.dependent("conj") and noun.deprel not in ("compound", "nmod:poss", "nmod:desc")
    )


@rule(
    example=("The company's founder resigned.", "The founder of the company resigned."),
    never="Her brother resigned.",
)
def possessive_to_of(noun: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """Harmful where the possessive names a kind, as in "a children's book"."""
    owner = noun.dependent("nmod:poss")
    if owner is None or not _is_plain(noun) or not owner.dependent("case") or noun.lemma in _NOT_OWNED:
        return
    if not phrases.is_definite(owner) or phrases.is_time(owner) or noun.dependent("det") or owner.dependent("conj"):
        return
    after = [word for word in noun.children if noun.precedes(word) and not word.is_punct]
    if any(word.relation in ("nmod", "appos", "acl", "nummod") for word in after) or any(
        word.norm == "own" for word in noun.children
    ):
        return
    if noun.entity or (facts.kind(owner) == "person" and facts.kind(noun) != "person"):
        return  # "the car of Ana"
    rest = swap(pieces, owner, Added("the"))
    yield put_after(rest, noun, Added("of"), Part(owner, without=frozenset(owner.dependents("case"))))


@rule(
    example=("The capital of Norway grew.", "Norway's capital grew."),
    never="The city of Oslo grew.",
)
def of_to_possessive(noun: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A short name takes the place of "the"."""
    owner, article = noun.dependent("nmod"), noun.dependent("det")
    if owner is None or article is None or article.norm != "the" or not _is_plain(noun) or noun.lemma in _NOT_OWNED:
        return
    if (
        clauses.marker(owner) != "of"
        or extent(owner)[0].previous is not noun
        or noun.entity
        or noun.dependent("acl", "nummod")
    ):
        return
    if (
        any(owner.precedes(word) and word.relation not in ("flat", "punct") for word in owner.children)
        or len(owner.subtree) > 5
    ):
        return
    following = word_after(owner)
    owns = (
        facts.kind(owner) in ("person", "group", "place")
        and phrases.is_definite(owner)
        and not phrases.is_pronoun(owner)
    )
    if any(word.upos == "PROPN" for word in noun.dependents("compound")):
        return
    if not owns or (following and following.upos in ("PROPN", "NUM", "CCONJ")) or noun.dependent("appos"):
        return
    ending = "'" if owner.xpos in ("NNS", "NNPS") and extent(owner)[1].norm.endswith("s") else "'s"
    yield swap(swap(pieces, owner), article, Part(owner, bare=True), Added(ending))


@rule(
    example=("Ana Ruiz, the mayor, resigned.", "The mayor, Ana Ruiz, resigned."),
    never="She was born in Austin, Texas.",
)
def swapped_apposition(noun: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A name and its description, between commas."""
    other = noun.dependent("appos")
    mark = mark_before(other) if other else None
    if (
        other is None
        or mark is None
        or mark.text != ","
        or not is_closed(other)
        or noun.dependent("cop", "conj", "acl")
    ):
        return
    name, described = (noun, other) if facts.name(noun) else (other, noun)
    if (
        not facts.name(name)
        or extent(name)[0].text[0].isdigit()
        or described.upos != "NOUN"
        or not described.dependent("det", "nmod:poss")
    ):
        return
    if (
        noun.relation not in ("nsubj", "obj", "obl")
        or len(noun.dependents("appos")) > 1
        or other.dependent("conj", "acl", "appos")
    ):
        return
    if (facts.kind(name) == "person") != (facts.kind(described) == "person") or extent(other)[1] is not extent(noun)[1]:
        return
    if any(word.text == "," for word in other.sentence.tokens[extent(other)[0].index : extent(other)[1].index]) or (
        noun.parent and noun.parent.precedes(noun) and noun.relation == "nsubj"
    ):
        return
    if name.dependent("nmod") or any(map(phrases.is_pronoun, other.subtree)) or phrases.is_plural(described):
        return
    case = noun.dependents("case")
    yield (*map(Part, case), Part(other), Added(","), *pieces_of(noun, (other, *case)), Added(","))


@rule(
    example=("It is a song written by Ana Ruiz.", "It is a song that Ana Ruiz wrote."),
    never="It is a song loved by children.",
)
def active_relative(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A participle of making, with its agent, becomes a clause in the past."""
    agent, noun = verb.dependent("obl:agent"), verb.parent
    if agent is None or noun is None or verb.deprel != "acl" or verb.xpos != "VBN" or verb.lemma not in _MAKING:
        return
    if verb.previous is not noun or noun.upos != "NOUN" or verb.dependent("conj") or agent.upos != "PROPN":
        return
    plain = not any(clauses.is_clause(word) or word.relation == "appos" for word in agent.subtree)
    if plain and word_after(verb) is None and clauses.modal(verb.sentence.root) == "":
        made = Head(verb, morphology.inflect(verb.lemma, "VBD"))
        yield (Added("that"), Part(agent, bare=True), *swap(swap(pieces, agent), verb, made))
