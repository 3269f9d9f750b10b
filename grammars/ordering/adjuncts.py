"""Rules that move a circumstance within its clause."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from grammars import clauses, phrases, valency
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.deletion import LASTING, NEEDS_PHRASE
from grammars.edits import Added, Facts, Head, Part, Pieces, place_of, put_after, put_before, rule, swap
from grammars.punctuation import extent, mark_after, mark_before
from grammars.scope import bounds_a_ranking, ends_a_range, starts_a_range
from grammars.splitting.places import follows_a_clause, is_statement, word_after, word_before
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_MOVABLE_CLAUSES = words(
    "if unless because although when while after before once since until whereas even_if even_though"
)
_SETTINGS = words("after before during because although until since throughout according_to") | {"as of"}
_SENTENCE_ADVERBS = words(
    "later currently eventually subsequently finally originally initially recently previously now today soon "
    "sometimes occasionally traditionally historically typically usually formerly ultimately therefore consequently "
    "presently afterwards often generally normally gradually meanwhile thus"
)
_NEVER_FIRST = words("live reside locate situate base lie stand stay remain bury find place put settle arrive take")
_NEEDING = words("use need take require have")  # an infinitive after these completes them
_LONGEST_SETTING = 12  # words
_SHORT_SUBJECT = 5  # words
_COMMA = Added(",")


def _is_main(clause: Token) -> bool:
    """A main clause that opens with its subject or with adjuncts."""
    subject = clauses.subject_of(clause) or clause.dependent("expl")
    main = clause.relation in ("root", "conj", "parataxis") and is_statement(clause)
    return main and subject is not None and subject.precedes(clause.dependent("aux", "cop") or clause)


def _start(clause: Token, pieces: Pieces) -> int | None:
    """Where the clause opens, if nothing stands before its subject."""
    first = extent(clauses.subject_of(clause) or clause.dependent("expl") or clause)[0]
    early = [word for word in clause.children if word.precedes(first) and not word.is_punct]
    joined = [word for word in clause.dependents("conj") if clauses.is_clause(word) or word.dependent("case")]
    return len(early) if all(word.relation == "cc" for word in early) and not joined else None


def _fronted(clause: Token, pieces: Pieces, phrase: Token, moved: Part) -> Iterator[Pieces]:
    if (at := _start(clause, pieces)) is not None and (rest := _without(pieces, phrase)) != pieces:
        yield (*rest[:at], moved, _COMMA, *rest[at:])


def _at_end(clause: Token, pieces: Pieces, phrase: Token, *moved: Part | Added) -> Iterator[Pieces]:
    """After the clause's own words, unless those end in a clause that would take the phrase for its own."""
    later = (word for word in clause.subtree if clause.precedes(word))
    joined = any(word.relation in ("conj", "parataxis") and clauses.is_clause(word) for word in later)
    if place_of(pieces, phrase) is not None and not joined and not clause.dependent("conj"):
        yield (*swap(pieces, phrase), *moved)


def _ends_openly(clause: Token) -> bool:
    last = extent(clause)[1]
    inner = (word for word in (last, *last.ancestors()) if word.is_descendant_of(clause))
    return any(
        clauses.is_clause(word) or mark_before(word) is not None or (word.relation == "conj" and phrases.is_time(word))
        for word in inner
    )


def _pronoun_pair(first: Token, second: Token, facts: Facts) -> tuple[Token, Token] | None:
    """The subjects of two clauses, if the second is a pronoun for the first."""
    noun, pronoun = clauses.subject_of(first), clauses.subject_of(second)
    if noun is None or pronoun is None or not phrases.is_pronoun(pronoun) or phrases.is_pronoun(noun):
        return None
    return (noun, pronoun) if noun in facts.mentions(pronoun) else None


def _leans_on_earlier(phrase: Token, facts: Facts, *, but: Token | None = None) -> bool:
    """Whether the phrase has a word that needs what stood before it: "his", "there", "the latter"."""
    for word in phrase.subtree:
        if (
            word.norm in ("there", "then", "latter", "former", "same", "another", "other", "so")
            and word.relation != "expl"
        ):
            return True
        if phrases.is_pronoun(word) and word is not but and word.norm not in closed.FIRST_PERSON | {"you", "your"}:
            named = [noun for noun in facts.mentions(word) if not phrases.is_pronoun(noun)]
            inside = any(noun in phrase.subtree for noun in named)
            if not inside and not (word.xpos == "PRP$" and all(noun.relation == "nsubj" for noun in named)):
                return bool(named)
    return False


@rule(
    example=("If the team wins, it will reach the final.", "The team will reach the final if it wins."),
    never="The team trained so that it could win.",
)
def clause_order(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """ "If S, NP VP" and "NP VP if S". A noun and its pronoun change places too, so that the noun still comes first."""
    for inner in clause.dependents("advcl") if _is_main(clause) else ():
        mark = clauses.marker(inner)
        if mark == "to" and clause.upos == "VERB" and not clauses.is_passive(clause) and clause.dependent("obj", "obl"):
            willed = any(facts.kind(doer) in ("person", "group") for doer in clause.dependents("nsubj"))
            mark = "purpose" if willed and clause.lemma not in verbs.MOTION | _NEEDING else mark
        if mark not in _MOVABLE_CLAUSES | {"purpose", "by"} or inner.deprel != "advcl" or not _opens_with_mark(inner):
            continue
        if clauses.negators(clause) and mark in ("because", "purpose", "by"):
            continue
        fronted = inner.precedes(clause)
        pair = _pronoun_pair(*((inner, clause) if fronted else (clause, inner)), facts)
        moved, rest = Part(inner), pieces
        if pair is not None:
            outer, own = pair[::-1] if fronted else pair
            if Part(outer, marks=True) not in pieces:
                continue
            moved = replace(moved, instead=((own, (Head(outer) if fronted else Part(outer),)),))
            rest = swap(pieces, outer, Part(own) if fronted else Head(own))
        if not fronted:
            if (before := word_before(inner)) is not None and phrases.is_time(before) and mark == "when":
                continue  # "in 2009 when he played"
            if not follows_a_clause(inner) and not _leans_on_earlier(inner, facts, but=pair and pair[1]):
                yield from _fronted(clause, rest, inner, moved) if word_after(inner) is None else ()
        elif not _needs_first(inner, clause, facts, pair):
            if _ends_in_report(clause) and (mark != "although" or clause.dependent("ccomp")):
                continue
            comma = mark in ("although", "whereas", "even though", "while") or _ends_openly(clause)
            yield from _at_end(clause, rest, inner, *([_COMMA] * comma), moved)


def _opens_with_mark(clause: Token) -> bool:
    first = extent(clause)[0]
    return (
        first.relation in ("mark", "case")
        or first.xpos == "WRB"
        or first.norm in ("even", "shortly", "soon", "immediately", "just")
    )


def _ends_in_report(clause: Token) -> bool:
    return any(
        word.relation in ("ccomp", "acl", "advcl") and clause.precedes(word)
        for word in clause.subtree
        if clauses.is_clause(word)
    )


def _needs_first(phrase: Token, clause: Token, facts: Facts, pair: tuple[Token, Token] | None = None) -> bool:
    """Whether the rest of the clause has a pronoun that may stand for something in the phrase."""
    nouns = [word for word in phrase.subtree if word.upos in ("NOUN", "PROPN") and not phrases.is_time(word)]
    later = [word for word in clause.subtree if extent(phrase)[1].precedes(word) and (not pair or word is not pair[1])]
    if any(
        word.norm in ("there", "then", "also") and word.relation == "advmod" for word in later
    ) and clauses.is_clause(phrase):
        return True
    return any(noun in facts.mentions(word) for word in later if phrases.is_pronoun(word) for noun in nouns)


def _is_setting(phrase: Token, facts: Facts) -> bool:
    """A time, a place or a reason for the whole event, which the verb doesn't need."""
    verb, mark = phrase.parent, clauses.marker(phrase)
    verb = _clause_of(phrase) if phrase.relation == "nmod" else verb
    if (
        verb is None
        or phrase.relation not in ("obl", "nmod")
        or phrase.deprel == "obl:agent"
        or valency.is_required(phrase)
    ):
        return False
    if any(word.norm in ("only", "not", "even") for word in phrase.children) or bounds_a_ranking(phrase, verb):
        return False
    if ends_a_range(phrase) or starts_a_range(phrase) or clauses.is_negative_phrase(phrase) or phrase.dependent("acl"):
        return False
    if phrases.is_time(phrase) or facts.kind(phrase) == "time":
        dated = mark in closed.TIME_PREPOSITIONS | _SETTINGS or (not mark and not phrase.dependent("nummod"))
        return dated and verb.lemma not in LASTING - {"be", "take"}
    if (mark, phrase.lemma) in (("as", "part"), ("at", "age"), ("as", "result"), ("in", "addition"), ("in", "total")):
        return verb.upos == "VERB" and _has_other_complement(phrase, verb)
    if mark in _SETTINGS:
        return verb.lemma not in ("name", "model", "pattern", "look", "come", "go")
    placed = mark in ("in", "at") and phrase.entity in phrases.PLACES and verb.upos == "VERB"
    return (
        placed
        and verb.lemma not in _NEVER_FIRST | NEEDS_PHRASE | verbs.INCOMPLETE
        and _has_other_complement(phrase, verb)
    )


def _clause_of(date: Token) -> Token | None:
    """The verb of an event, if the parser gave its date to a name or to the object before it."""
    if not phrases.is_time(date) or clauses.marker(date) not in ("in", "on") or date.entity != "DATE":
        return None
    host = date.parent
    if (
        host is None
        or phrases.is_time(host)
        or not (host.relation == "obj" or (host.relation, host.upos) == ("obl", "PROPN"))
    ):
        return None
    verb = host.parent
    return verb if verb and verb.upos == "VERB" and clauses.tense(verb) == "past" and verb.precedes(date) else None


def _settings(clause: Token, facts: Facts) -> list[Token]:
    """Those after the verb that may leave their place."""
    dates = [word for word in clause.subtree if word.relation == "nmod" and _clause_of(word) is clause]
    found = [word for word in (*clause.dependents("obl"), *dates) if clause.precedes(word) and _is_setting(word, facts)]
    if sum(map(phrases.is_time, (*clause.dependents("obl"), *dates))) > 1:
        found = [word for word in found if not phrases.is_time(word)]  # each may belong to a part of the clause
    if sum(word.entity in phrases.PLACES for word in clause.dependents("obl")) > 1:
        found = [word for word in found if word.entity not in phrases.PLACES]
    found = [word for word in found if len(word.subtree) <= _LONGEST_SETTING and not word.dependent("conj")]
    scoped = ("because", "until") if clauses.negators(clause) else ()
    return [
        word
        for word in found
        if _leaves_it_whole(word, clause)
        and clauses.marker(word) not in scoped
        and not follows_a_clause(word)
        and not _leans_on_earlier(word, facts)
    ]


def _without(pieces: Pieces, phrase: Token) -> Pieces:
    """The pieces less a phrase, at whatever depth it is."""
    return tuple(
        replace(piece, without=piece.without | {phrase})
        if isinstance(piece, Part) and phrase.is_descendant_of(piece.token)
        else piece
        for piece in swap(pieces, phrase)
    )


def _has_other_complement(phrase: Token, verb: Token) -> bool:
    return any(word is not phrase and verb.precedes(word) for word in verb.dependents("obj", "obl", "xcomp"))


def _leaves_it_whole(phrase: Token, clause: Token, *, moves: bool = True) -> bool:
    """Not "In 1990, he was born", nor a phrase that only a comma ties to a list or a date."""
    following = word_after(phrase)
    loose = following is not None and mark_after(phrase) is not None and following.upos in ("NUM", "PROPN")
    bare = moves and clause.lemma == "bear" and not (phrases.is_time(phrase) and _has_other_complement(phrase, clause))
    joined = following is not None and following.norm in ("and", "or") and following.parent is not None
    listed = joined and not (following and following.parent and clauses.is_clause(following.parent))
    ranged = following is not None and following.norm in ("to", "of") and following.upos != "PART"
    return not (loose or bare or listed or ranged)


@rule(example=("Sales rose in June.", "In June, sales rose."), never="The firm relies on exports.")
def fronted_adjunct(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """Harmful if the phrase belongs to the noun before it, and the parser gave it to the verb."""
    for phrase in _settings(clause, facts) if _is_main(clause) else ():
        yield from _fronted(clause, pieces, phrase, Part(phrase))


@rule(
    example=("After the war, Ana left Leeds.", "Ana, after the war, left Leeds."),
    never="After the war, she left Leeds.",
)
def inserted_adjunct(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A setting that opens the clause stands after a short subject, between commas."""
    subject = clause.dependent("nsubj")
    if subject is None or not _is_main(clause) or Part(subject, marks=True) not in pieces:
        return
    if subject.upos == "PRON" or len(subject.subtree) > _SHORT_SUBJECT or subject.dependent("appos", "acl", "nmod"):
        return
    for phrase in clause.dependents("obl") if not any(map(phrases.is_pronoun, subject.subtree)) else ():
        if phrase.precedes(subject) and _is_setting(phrase, facts) and place_of(pieces, phrase) is not None:
            yield put_after(swap(pieces, phrase), subject, _COMMA, Part(phrase), _COMMA)


@rule(example=("In June, sales rose.", "Sales rose in June."), never="In June, Ana said that sales rose.")
def postposed_adjunct(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """It goes where no other verb can take it for its own."""
    subject = clauses.subject_of(clause) or clause.dependent("expl")
    for phrase in clause.dependents("obl") if subject and _is_main(clause) else ():
        mark = clauses.marker(phrase)
        if subject is None or not phrase.precedes(subject) or _needs_first(phrase, clause, facts):
            continue
        if not (
            _is_setting(phrase, facts) or (mark in ("in", "at", "from", "with") and phrase.upos in ("PROPN", "NUM"))
        ):
            continue
        if clauses.negators(clause) and mark == "because":
            continue
        later = (word for word in clause.subtree if clause.precedes(word))
        if phrases.is_time(phrase) and (any(map(phrases.is_time, later)) or (not mark and subject.dependent("conj"))):
            continue  # it would join another time, or it may be the first of a list
        if not phrases.is_time(phrase) and mark not in _SETTINGS and extent(clause)[1].upos == "PROPN":
            continue  # the last name would take it
        comma = [_COMMA] * (mark in ("according to", "although"))
        if not _ends_openly(clause) and not (mark == "in" and extent(clause)[1].upos == "NUM"):
            yield from _at_end(clause, pieces, phrase, *comma, Part(phrase))
        elif not comma and phrases.is_time(phrase) and not clause.dependent("ccomp", "xcomp"):
            yield from _before_the_rest(clause, pieces, phrase)


def _before_the_rest(clause: Token, pieces: Pieces, phrase: Token) -> Iterator[Pieces]:
    """After the verb's plain complements, and before a clause that follows them or at the end of a name."""
    own = [word for word in clause.children if clause.precedes(word) and not word.is_punct]
    heavy = next((word for word in own if any(map(clauses.is_clause, word.subtree))), None)
    if heavy is None:
        if own and extent(clause)[1].upos == "PROPN" and not any(w.relation == "conj" for w in clause.subtree):
            yield from _at_end(clause, pieces, phrase, Part(phrase))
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
    times = [word for word in _settings(verb, facts) if phrases.is_time(word) and word.dependent("case")]
    for time in verb.dependents("obl"):
        place = time.dependent("nmod")
        if place is None or place.entity not in phrases.PLACES or clauses.marker(place) not in ("in", "at"):
            continue
        dated = phrases.is_time(time) and verb.precedes(time) and Part(time, marks=True) in pieces
        if dated and extent(place)[1] is extent(time)[1]:
            yield put_before(_without(pieces, place), time, Part(place))  # the parser gave the place to the date
    for time, other in itertools.product(times, verb.dependents("obl")):
        placed = clauses.marker(other) in ("in", "at", "near", "to") and other.upos == "PROPN"
        if not (placed or other.deprel == "obl:agent") or other is time or Part(other, marks=True) not in pieces:
            continue
        if ends_a_range(other) or any(map(clauses.is_clause, (*time.subtree, *other.subtree))):
            continue
        rest = _without(pieces, time)
        if word_after(time) is extent(other)[0] and _leaves_it_whole(other, verb, moves=False):
            yield put_after(rest, other, Part(time))
        elif time.parent is other or word_after(other) is extent(time)[0]:
            yield put_before(rest, other, Part(time))


@rule(example=("Ana later moved to Oslo.", "Later, Ana moved to Oslo."), never="Ana almost moved to Oslo.")
def moved_adverb(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """An adverb of time stands before the subject, or before the verb."""
    subject = clauses.subject_of(clause)
    for adverb in clause.dependents("advmod") if subject and _is_main(clause) and not clauses.negators(clause) else ():
        if (
            subject is None
            or adverb.norm not in _SENTENCE_ADVERBS
            or any(not word.is_punct for word in adverb.children)
        ):
            continue
        if subject.precedes(adverb):
            predicative = clause.dependent("cop") and adverb.next is clause and clause.upos == "ADJ"
            if adverb.precedes(clause) and not predicative and adverb.norm != "formerly":
                yield from _fronted(clause, pieces, adverb, Part(adverb))
        elif (
            adverb.norm != "today"
            and len(clause.dependents("advmod")) == 1
            and not any(map(clauses.is_clause, clause.dependents("conj")))
        ):
            helper = clause.dependent("aux", "cop")
            rest = swap(pieces, adverb)
            if place_of(rest, helper or clause) is not None and place_of(pieces, subject) is not None:
                yield put_after(rest, helper, Part(adverb)) if helper else put_before(rest, clause, Part(adverb))


@rule(
    example=("The bridge, built in 1901, carries a railway.", "Built in 1901, the bridge carries a railway."),
    never="Bridges built in 1901 carry a railway.",
)
def moved_participle(clause: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """A participle about the subject stands before it, or after it between commas."""
    subject = clause.dependent("nsubj")
    at = place_of(pieces, subject) if subject and _is_main(clause) else None
    if subject is None or at is None or phrases.is_pronoun(subject) or pieces[at] != Part(subject, marks=True):
        return
    for verb in (*subject.dependents("acl"), *clause.dependents("advcl")):
        if verb.xpos != "VBN" or verb.dependent("mark", "nsubj", "aux") or verb.lemma in verbs.PREPOSITIONAL:
            continue
        if verb.parent is subject and (mark := mark_before(verb)) and mark.text == "," and at == 0:
            yield (Part(verb), _COMMA, *swap(pieces, subject, Part(subject, without=frozenset({verb}))))
        elif verb.precedes(subject) and mark_after(verb) and not subject.dependent("acl", "appos", "nmod", "conj"):
            yield put_after(swap(pieces, verb), subject, _COMMA, Part(verb), _COMMA)
