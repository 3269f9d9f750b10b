"""Rules that move a circumstance within its clause."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.edits import Facts, Head, Part, Pieces, place_of, put_after, put_before, rule, swap
from grammars.ordering.moves import COMMA, at_end, at_front, ends_openly, is_main, leans_on_earlier, less, needs_first
from grammars.ordering.settings import LONGEST_SETTING, SETTING_MARKERS, is_setting, leaves_it_whole, settings_of
from grammars.punctuation import extent, word_after, word_before
from grammars.scope import ends_a_range
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_SENTENCE_ADVERBS = words(
    "later currently eventually subsequently finally originally initially recently previously now today soon "
    "sometimes occasionally traditionally historically typically usually formerly ultimately therefore consequently "
    "presently afterwards often generally normally gradually meanwhile thus"
)
_SWAPPABLE = (
    ("from", "to"), ("with", "in"), ("with", "at"), ("with", "to"), ("in", "with"), ("to", "with"), ("as", "for"),
    ("for", "in"), ("in", "by"), ("at", "by"), ("to", "by"), ("on", "by"), ("by", "at"), ("by", "for"),
)  # fmt: skip
_SHORT_SUBJECT = 5  # words


@rule(example=("Sales rose in June.", "In June, sales rose."), never="The firm relies on exports.")
def fronted_adjunct(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """Harmful if the phrase belongs to the noun before it, and the parser gave it to the verb."""
    for phrase in settings_of(clause, facts) if is_main(clause) else ():
        yield from at_front(clause, pieces, phrase, Part(phrase))


@rule(
    example=("After the war, Ana left Leeds.", "Ana, after the war, left Leeds."),
    never="After the war, she left Leeds.",
)
def inserted_adjunct(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A setting that opens the clause stands after a short subject, between commas."""
    subject = clause.dependent("nsubj")
    if subject is None or not is_main(clause) or Part(subject, marks=True) not in pieces:
        return
    if subject.upos == "PRON" or len(subject.subtree) > _SHORT_SUBJECT or subject.dependent("appos", "acl", "nmod"):
        return
    for phrase in clause.dependents("obl") if not any(map(phrases.is_pronoun, subject.subtree)) else ():
        if phrase.precedes(subject) and is_setting(phrase, facts) and place_of(pieces, phrase) is not None:
            yield put_after(swap(pieces, phrase), subject, COMMA, Part(phrase), COMMA)


@rule(example=("In June, sales rose.", "Sales rose in June."), never="In June, Ana said that sales rose.")
def postposed_adjunct(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """It goes where no other verb can take it for its own."""
    subject = clauses.subject_of(clause) or clause.dependent("expl")
    for phrase in clause.dependents("obl") if subject and is_main(clause) else ():
        mark = clauses.marker(phrase)
        if subject is None or not phrase.precedes(subject) or needs_first(phrase, clause, facts):
            continue
        if not (
            is_setting(phrase, facts) or (mark in ("in", "at", "from", "with") and phrase.upos in ("PROPN", "NUM"))
        ):
            continue
        if clauses.negators(clause) and mark == "because":
            continue
        later = (word for word in clause.subtree if clause.precedes(word))
        if phrases.is_time(phrase) and (any(map(phrases.is_time, later)) or (not mark and subject.dependent("conj"))):
            continue  # it would join another time, or it may be the first of a list
        if not phrases.is_time(phrase) and mark not in SETTING_MARKERS and extent(clause)[1].upos == "PROPN":
            continue  # the last name would take it
        comma = [COMMA] * (mark in ("according to", "although"))
        if not ends_openly(clause) and not (mark == "in" and extent(clause)[1].upos == "NUM"):
            yield from at_end(clause, pieces, phrase, *comma, Part(phrase))
        elif not comma and phrases.is_time(phrase) and not clause.dependent("ccomp", "xcomp"):
            yield from _before_the_rest(clause, pieces, phrase)


def _before_the_rest(clause: Token, pieces: Pieces, phrase: Token) -> Iterator[Pieces]:
    """After the verb's plain complements, and before a clause that follows them or at the end of a name."""
    own = [word for word in clause.children if clause.precedes(word) and not word.is_punct]
    heavy = next((word for word in own if any(map(clauses.is_clause, word.subtree))), None)
    if heavy is None:
        if own and extent(clause)[1].upos == "PROPN" and not any(w.relation == "conj" for w in clause.subtree):
            yield from at_end(clause, pieces, phrase, Part(phrase))
        return
    before = word_before(heavy)
    movable = heavy.relation == "advcl" and place_of(pieces, heavy) is not None and not clause.dependent("conj")
    if movable and before is not None and before.upos != "NUM":
        yield put_before(swap(pieces, phrase), heavy, Part(phrase))


@rule(
    example=("Ana was born in Leeds in 1990.", "Ana was born in 1990 in Leeds."), never="Ana flew from Leeds to Oslo."
)
def swapped_adjuncts(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A time changes places with the place or agent beside it."""
    if verb.upos != "VERB":
        return
    times = [word for word in settings_of(verb, facts) if phrases.is_time(word) and word.dependent("case")]
    for time in verb.dependents("obl"):
        place = time.dependent("nmod")
        if place is None or place.entity not in phrases.PLACES or clauses.marker(place) not in ("in", "at"):
            continue
        dated = phrases.is_time(time) and verb.precedes(time) and Part(time, marks=True) in pieces
        if dated and extent(place)[1] is extent(time)[1]:
            yield put_before(less(pieces, place), time, Part(place))  # the parser gave the place to the date
    for time, other in itertools.product(times, verb.dependents("obl")):
        placed = clauses.marker(other) in ("in", "at", "near", "to") and other.upos == "PROPN"
        if not (placed or other.deprel == "obl:agent") or other is time or Part(other, marks=True) not in pieces:
            continue
        if ends_a_range(other) or any(map(clauses.is_clause, (*time.subtree, *other.subtree))):
            continue
        rest = less(pieces, time)
        if word_after(time) is extent(other)[0] and leaves_it_whole(other, verb, moves=False):
            yield put_after(rest, other, Part(time))
        elif time.parent is other or word_after(other) is extent(time)[0]:
            yield put_before(rest, other, Part(time))


@rule(
    example=("Ana moved from Leeds to Oslo.", "Ana moved to Oslo from Leeds."),
    never="Prices rose from 4 to 9 euros.",
)
def swapped_phrases(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """Two short phrases of one verb change places. Harmful if the second really belongs to the first one's noun."""
    own = [word for word in verb.dependents("obl") if verb.precedes(word) and Part(word, marks=True) in pieces]
    for one, two in itertools.pairwise(own if verb.upos == "VERB" else ()):
        marks = clauses.marker(one), clauses.marker(two)
        if marks not in _SWAPPABLE or (marks == ("from", "to") and verb.lemma not in verbs.MOTION):
            continue
        if extent(one)[1].next is not extent(two)[0] or not leaves_it_whole(two, verb, moves=False):
            continue
        inner = (*one.subtree, *two.subtree)
        if any(
            phrases.is_time(w) or phrases.is_measure(w) or phrases.is_pronoun(w) or clauses.is_clause(w) for w in inner
        ):
            continue
        if (
            len(inner) <= LONGEST_SETTING
            and two.upos == "PROPN"
            and not two.dependent("conj", "appos")
            and not one.dependent("conj", "cc")
            and len(own) < 4
        ):
            yield put_before(swap(pieces, two), one, Part(two))


@rule(example=("The town lies in Peru.", "In Peru lies the town."), never="The town lies in ruins.")
def place_first(verb: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A clause that only says where something is can open with the place."""
    subject, place = verb.dependent("nsubj"), verb.dependent("obl")
    if (
        subject is None
        or place is None
        or verb.head is not None
        or verb.lemma not in ("lie", "stand", "locate", "situate")
    ):
        return
    helpers = verb.dependents("aux:pass")
    if any(not word.is_punct and word not in (subject, place, *helpers) for word in verb.children):
        return
    named = any(word.upos == "PROPN" for word in place.subtree) and place.dependent("case") is not None
    if (
        named
        and subject.upos != "PRON"
        and subject.precedes(verb)
        and verb.precedes(place)
        and not leans_on_earlier(place, facts)
    ):
        opening: Pieces = (Head(verb), Part(place), *map(Part, helpers)) if helpers else (Part(place), Head(verb))
        yield (*opening, Part(subject))


@rule(example=("Ana later moved to Oslo.", "Later, Ana moved to Oslo."), never="Ana almost moved to Oslo.")
def moved_adverb(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """An adverb of time stands before the subject, or before the verb."""
    subject = clauses.subject_of(clause)
    for adverb in clause.dependents("advmod") if subject and is_main(clause) and not clauses.negators(clause) else ():
        if (
            subject is None
            or adverb.norm not in _SENTENCE_ADVERBS
            or any(not word.is_punct for word in adverb.children)
        ):
            continue
        if subject.precedes(adverb):
            predicative = clause.dependent("cop") and adverb.next is clause and clause.upos == "ADJ"
            if adverb.precedes(clause) and not predicative and adverb.norm != "formerly":
                yield from at_front(clause, pieces, adverb, Part(adverb))
        elif (
            adverb.norm != "today"
            and len(clause.dependents("advmod")) == 1
            and not any(map(clauses.is_clause, clause.dependents("conj")))
        ):
            helper = clause.dependent("aux", "cop")
            rest = swap(pieces, adverb)
            if place_of(rest, helper or clause) is not None and place_of(pieces, subject) is not None:
                yield put_after(rest, helper, Part(adverb)) if helper else put_before(rest, clause, Part(adverb))
