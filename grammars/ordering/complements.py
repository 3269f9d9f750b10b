"""Rules that move what a verb takes: its objects, its particle, or a clause."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.edits import Added, Facts, Part, Pieces, pieces_of, put_after, rule, swap
from grammars.punctuation import QUOTES, extent
from grammars.splitting.places import is_statement
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_GIVING = words("give send hand lend offer show sell pay award grant teach tell promise owe bring mail pass feed")
# What one gives only in a manner of speaking, and so only in one order.
_NOT_HANDED_OVER = words("birth rise way attention tribute homage headache kiss look chance time idea name visit")
_EVALUATING = words(
    "clear obvious true likely unlikely possible impossible important easy hard difficult necessary surprising "
    "certain evident strange odd vital essential useful dangerous illegal wrong good bad fun pity shame mistake"
)
_LIGHT_OBJECT = 5  # words


def _is_light(noun: Token) -> bool:
    return len(noun.subtree) <= _LIGHT_OBJECT and not any(map(clauses.is_clause, noun.subtree))


@rule(example=("Ana gave Ben a book.", "Ana gave a book to Ben."), never="Ana sent the book to Oslo.")
def dative_shift(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """The one who gets a thing comes before it, or after it with "to"."""
    thing, getter = verb.dependent("obj"), verb.dependent("iobj")
    if thing is None or verb.lemma not in _GIVING or thing.lemma in _NOT_HANDED_OVER or verb.dependent("compound:prt"):
        return
    if thing.precedes(verb) or any(
        phrases.is_pronoun(word) for word in thing.subtree if word is not thing and word.xpos != "PRP$"
    ):
        return
    if getter is not None:
        if not getter.dependent("case") and not any(map(clauses.is_clause, thing.subtree)):
            yield put_after(swap(pieces, getter), thing, Added("to"), Part(getter))
        return
    getter = next((word for word in verb.dependents("obl") if clauses.marker(word) == "to"), None)
    if getter is None or facts.kind(getter) not in ("person", "group") or phrases.is_pronoun(thing):
        return
    if _is_light(getter) and extent(getter)[0].previous is extent(thing)[1]:
        yield put_after(swap(pieces, getter), verb, Part(getter, bare=True))


@rule(example=("Ana picked up the book.", "Ana picked the book up."), never="Ana picked it up.")
def particle_shift(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """Harmful where the particle is really a preposition, as in "ran up the hill"."""
    particle, thing = verb.dependent("compound:prt"), verb.dependent("obj")
    if particle is None or thing is None or thing.precedes(verb) or thing.upos == "PRON" or particle.children:
        return
    if thing.precedes(particle):
        yield put_after(swap(pieces, particle), verb, Part(particle))
        return
    fixed = verb.lemma in verbs.MOTION | {"go", "come", "get", "make", "look", "carry", "give", "take", "set"}
    if (
        (
            not fixed
            and particle.norm in ("up", "down", "out", "off", "back", "away")
            and len(thing.subtree) < _LIGHT_OBJECT
        )
        and phrases.is_definite(thing)
        and not phrases.is_measure(thing)
        and not thing.dependent("nmod")
    ):
        yield put_after(swap(pieces, particle), thing, Part(particle))


@rule(
    example=("Police said that a lorry hit the bridge.", "A lorry hit the bridge, police said."),
    never="Police denied that a lorry hit the bridge.",
)
def attribution_position(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """The source comes before what was said, or after it."""
    said, speaker = verb.dependent("ccomp"), verb.dependent("nsubj")
    if (
        said is None
        or speaker is None
        or verb.head is not None
        or verb.lemma not in verbs.SPEECH
        or not is_statement(said)
    ):
        return
    if not facts.is_fact(verb) or clauses.is_passive(verb) or verb.dependent("conj", "advcl", "parataxis", "cc"):
        return
    first = extent(said)[0]
    quoted = first.previous is not None and first.previous.text in QUOTES
    refers = any(phrases.is_pronoun(word) and speaker in facts.mentions(word) for word in said.subtree)
    if clauses.marker(said) not in ("", "that") or len(verb.dependents("ccomp")) > 1:
        return
    source = swap(pieces, said)
    if verb.precedes(speaker):
        source = (Part(speaker), *swap(source, speaker))
    if said.precedes(verb):
        if quoted or not phrases.is_pronoun(speaker):
            yield (*source, Added("," if quoted else "that"), Part(said))
        return
    looks_ahead = refers and not quoted and not phrases.is_pronoun(speaker)
    if not looks_ahead and not said.dependent("conj") and extent(speaker)[0] is extent(verb)[0]:
        yield (Part(said, without=frozenset(said.dependents("mark"))), Added(","), *source)


@rule(
    example=("That the pump failed is clear.", "It is clear that the pump failed."),
    never="It seems that the pump failed.",
)
def extraposition(predicate: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A clause is the subject, or "it" holds its place."""
    if not predicate.dependent("cop") or predicate.head is not None or predicate.dependent("conj", "advcl"):
        return
    clause = predicate.dependent("csubj", "ccomp", "xcomp")
    if (
        clause is None
        or clauses.marker(clause) not in ("that", "to")
        or any(w.xpos[0] == "W" for w in clause.subtree[:2])
    ):
        return
    it = next((word for word in predicate.dependents("nsubj", "expl") if word.norm == "it"), None)
    if clause.precedes(predicate) and it is None:
        yield (*swap(pieces, clause, Added("it")), Part(clause))
    elif it is not None and predicate.lemma in _EVALUATING and not predicate.dependent("obl"):
        full = clauses.subject_of(clause) or (
            clause.dependent("obj") and predicate.lemma not in ("likely", "unlikely", "certain")
        )
        if full and len(clause.subtree) <= 2 * _LIGHT_OBJECT:
            yield swap(swap(pieces, clause), it, *pieces_of(clause))
