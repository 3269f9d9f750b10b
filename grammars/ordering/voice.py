"""Rules that give a clause another subject."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.edits import Added, Facts, Head, Part, Piece, Pieces, put_after, put_before, rule, swap
from grammars.monotonicity import UP, effect_within
from grammars.punctuation import extent, mark_before
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

# These have no passive in their usual sense.
_NO_PASSIVE = words(
    "be have get become resemble lack cost weigh measure last total equal fit suit mean comprise contain include "
    "involve consist marry meet join leave enter reach return go come grow run stay remain spend want feature span "
    "cover number rank attend visit die live graduate study learn speak turn make do seem appear like hate suffer "
    "receive gain begin start continue finish serve border face tour work lose hit star"
)
_MEMBERS = words("one tributary member example branch subsidiary")  # "one of the founders was Ana"
_LONGEST_SUBJECT = 12  # words


def _in_case(noun: Token, form: str) -> Piece:
    if phrases.is_pronoun(noun) and all(word.relation in ("case", "punct") for word in noun.children):
        return Head(noun, getattr(closed.PRONOUNS[noun.norm], form))
    return Part(noun, bare=True)


def _may_trade_places(verb: Token, subject: Token, other: Token) -> bool:
    """Whether the two can change places with no change in who "he" is, or in what "every" reaches over."""
    if verb.relation not in ("root", "ccomp", "conj", "advcl", "parataxis") or not subject.precedes(verb):
        return False
    if not all(phrases.is_nominal(noun) and not noun.xpos.startswith("W") for noun in (subject, other)):
        return False
    if any(effect_within(noun) is not UP or clauses.is_negative_phrase(noun) for noun in (subject, other)):
        return False
    if any(
        not clauses.subject_of(word) for word in verb.dependents("conj", "advcl", "xcomp") if clauses.is_clause(word)
    ):
        return False  # they would get the new subject
    if verb.relation == "conj" and not mark_before(verb):
        return False  # the new subject would read as one of a list
    reach = verb.parent if verb.relation == "advcl" and verb.parent else verb
    bound = (
        word
        for word in reach.subtree
        if phrases.is_pronoun(word) and word not in (subject, other) and word not in subject.subtree
    )
    if (
        any(bound)
        or other.norm.endswith(("self", "selves"))
        or other.lemma in ("other", "one")
        or subject.norm == "it" == other.norm
    ):
        return False
    if any(
        word.norm in ("all", "both", "each", "only", "also", "even", "then")
        for word in verb.dependents("advmod", "det")
    ):
        return False
    denied = bool(clauses.negators(verb))
    return not denied or all(map(phrases.is_definite, (subject, other)))


def _verb_group(verb: Token, pieces: Pieces, helpers: tuple[Token, ...], number: str) -> Pieces:
    """The pieces with the first auxiliary agreeing with a new subject."""
    first = helpers[0]
    text = morphology.FULL_FORMS.get(first.norm, first.norm)
    if first.xpos != "MD":
        text = morphology.conjugate(first.lemma, "past" if first.xpos == "VBD" else "present", number)
    return _spelt_out(swap(pieces, first, Head(first, text)), verb)


def _spelt_out(pieces: Pieces, verb: Token) -> Pieces:
    for word in verb.children:
        pieces = swap(pieces, word, Head(word, "not")) if word.norm == "n't" else pieces
    return pieces


@rule(example=("The auditors signed the report.", "The report was signed by the auditors."), never="Ana has a farm.")
def passive(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """The object becomes the subject. Harmful with an idiom that no list has, as "kicked the habit"."""
    subject, thing = verb.dependent("nsubj"), verb.dependent("obj")
    if (
        subject is None
        or thing is None
        or verb.upos != "VERB"
        or clauses.is_passive(verb)
        or not clauses.finite_verb(verb)
        or verb.relation == "advcl"
    ):
        return
    if verb.lemma in _NO_PASSIVE | (verbs.LIGHT - {"hold", "give", "play", "draw", "pay"}) or verb.dependent(
        "iobj", "ccomp"
    ):
        return
    if not _may_trade_places(verb, subject, thing) or thing.precedes(verb) or len(thing.subtree) > _LONGEST_SUBJECT:
        return
    idiom = phrases.is_bare(thing) and not phrases.is_plural(thing) and not thing.dependent("amod")
    if (
        idiom
        or phrases.is_measure(thing)
        or any(map(clauses.is_clause, thing.subtree))
        or len(verb.dependents("obj")) > 1
    ):
        return
    if clauses.modal(verb) not in ("", "future", "may", "would", "must", "should", "can") or subject.norm in (
        "it",
        "this",
        "we",
        "you",
    ):
        return
    helpers, number = verb.dependents("aux"), phrases.number(thing)
    tense = "past" if (helpers[0] if helpers else verb).xpos == "VBD" else "present"
    pieces = swap(swap(pieces, thing), subject, _in_case(thing, "subject"))
    if not helpers or helpers[0].lemma == "do":
        be = Added(morphology.conjugate("be", tense, number))
        early = next(
            (word for word in verb.dependents("advmod") if subject.precedes(word) and word.precedes(verb)), verb
        )
        pieces = _spelt_out(swap(pieces, helpers[0], be) if helpers else put_before(pieces, early, be), verb)
    else:
        be = Added({"VBG": "being", "VBN": "been"}.get(verb.xpos, "be"))
        pieces = put_before(_verb_group(verb, pieces, helpers, number), verb, be)
    pieces = swap(pieces, verb, Head(verb, morphology.inflect(verb.lemma, "VBN")))
    close = [word for word in verb.dependents("obl", "compound:prt") if verb.precedes(word) and not mark_before(word)]
    close = [
        word for word in close if word.relation != "obl" or clauses.marker(word) in ("to", "as", "from", "into", "of")
    ]
    yield put_after(pieces, close[-1] if close else verb, Added("by"), _in_case(subject, "object"))


@rule(example=("The dam was built by two crews.", "Two crews built the dam."), never="The dam was built by 1990.")
def active(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """The agent becomes the subject. Harmful where "by" gives a place or a means."""
    subject, agent, be = verb.dependent("nsubj:pass"), verb.dependent("obl:agent"), verb.dependent("aux:pass")
    if subject is None or agent is None or be is None or be.lemma != "be" or not clauses.finite_verb(verb):
        return
    if phrases.is_measure(agent) or not _may_trade_places(verb, subject, agent) or verb.dependent("obj", "ccomp"):
        return
    means = phrases.is_bare(agent) and not phrases.is_plural(agent) and not agent.dependent("amod", "compound", "nmod")
    if (
        means
        or verb.lemma in ("know", "bear", "locate", "situate", "call", "mean", "border", "bound")
        or agent.xpos == "VBG"
    ):
        return
    if len(agent.subtree) > _LONGEST_SUBJECT or any(map(clauses.is_clause, agent.subtree)) or _is_cut_off(agent, verb):
        return
    number = phrases.number(agent)
    helpers = tuple(word for word in verb.dependents("aux") if word is not be)
    pieces = swap(swap(pieces, agent), subject, _in_case(agent, "subject"))
    tense = "past" if be.xpos == "VBD" else "present"
    if helpers:
        form = morphology.inflect(verb.lemma, be.xpos)
        pieces = _verb_group(verb, swap(pieces, be), helpers, number)
    elif clauses.negators(verb) and any(word.lemma == "not" for word in verb.children):
        form = verb.lemma
        pieces = _spelt_out(swap(pieces, be, Added(morphology.conjugate("do", tense, number))), verb)
    else:
        form = morphology.conjugate(verb.lemma, tense, number)
        pieces = swap(pieces, be)
    pieces = swap(pieces, verb, Head(verb, verb.text if form == morphology.inflect(verb.lemma, "VBN") else form))
    particle = verb.dependent("compound:prt")
    yield put_after(pieces, verb if phrases.is_pronoun(subject) else particle or verb, _in_case(subject, "object"))


def _is_cut_off(agent: Token, verb: Token) -> bool:
    """Whether a list or a description goes on after what the parser gave to the agent."""
    following = extent(agent)[1].next
    stranded = any(word.upos == "ADP" and not word.children for word in verb.dependents("obl", "advmod"))
    listed = any(
        agent.precedes(word) and not clauses.is_clause(word) for word in verb.dependents("conj", "appos", "dep")
    )
    several = sum(word.norm == "by" for word in verb.subtree) > 1
    several = several or any(word.dependent("case") for word in (*agent.dependents("conj"), *verb.dependents("conj")))
    several = several or any(word.dependent("cc") for word in verb.dependents("obl"))
    return stranded or listed or several or (following is not None and following.norm in ("of", "'s"))


@rule(example=("Oslo is the capital of Norway.", "The capital of Norway is Oslo."), never="Oslo is a city in Norway.")
def inverted_copula(noun: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A name and a description that picks out one thing may change places around "be"."""
    subject, copula = noun.dependent("nsubj"), noun.dependent("cop")
    if (
        subject is None
        or copula is None
        or noun.head is not None
        or not subject.precedes(copula)
        or noun.precedes(copula)
    ):
        return
    if noun.dependent("case", "conj", "advcl", "advmod", "obl", "parataxis", "appos", "aux") or clauses.negators(noun):
        return
    named = [bool(facts.name(word)) for word in (subject, noun)]
    described = noun if named[0] else subject
    if named[0] == named[1] or copula.text[0] in "'’":
        return
    member = named[0] and noun.lemma in _MEMBERS and clauses.marker(noun.dependent("nmod") or noun) == "of"
    if not member and (described.upos != "NOUN" or not phrases.is_definite(described)):
        return
    if phrases.is_plural(subject) != phrases.is_plural(noun) or (
        named[0] and any(map(phrases.is_pronoun, noun.subtree))
    ):
        return
    if (
        any(clauses.is_clause(word) and word is not noun for word in noun.subtree)
        or extent(subject)[0] is not extent(noun)[0]
    ):
        return
    yield (*swap(swap(pieces, subject), copula), Head(copula), Part(subject))
