"""Circumstances that a sentence of their own can give after the event: why, how and when it happened."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases, valency
from grammars import verb_classes as verbs
from grammars.deletion import LASTING, NEEDS_PHRASE
from grammars.edits import Added, Detachment, Facts, Head, Part, Pieces, StandIn, pieces_of, rule
from grammars.punctuation import extent, mark_before, word_before
from grammars.reference import again
from grammars.scope import bounds_a_ranking
from grammars.splitting.places import follows_a_clause, is_free, is_last, is_statement, needed_for

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


_OCCASIONS = (("as", "part"), ("at", "age"), ("in", "response"), ("in", "honor"), ("in", "honour"))


def _event(phrase: Token, facts: Facts) -> Token | None:
    """The clause that the phrase opens or ends, if that states a fact which holds without it."""
    host = phrase.parent
    if host is None or phrase.relation not in ("advcl", "obl") or not (is_free(host, facts) and facts.is_fact(host)):
        return None
    subject = clauses.subject_of(host) or facts.subject(host)
    if subject is None or not facts.is_upward(host) or valency.is_required(phrase) or bounds_a_ranking(phrase, host):
        return None
    if phrase.precedes(host):
        return host if phrase.precedes(subject) and not host.dependent("conj") else None
    loose = is_last(phrase) or (phrase.entity == "DATE" and not phrase.dependent("acl", "nmod", "conj"))
    return host if loose and not follows_a_clause(phrase) and _is_full(host, phrase) else None


def _is_full(host: Token, phrase: Token) -> bool:
    """Whether the predicate has something else after it."""
    return any(host.precedes(word) and word.precedes(phrase) and not word.is_punct for word in host.children) or bool(
        host.dependent("cop")
    )


def _follows_a_circumstance(clause: Token) -> bool:
    """After a date or a place, an infinitive is no part of a noun phrase."""
    last = word_before(clause)
    return last is not None and (
        last.entity in ("DATE", "GPE", "EVENT") or last.upos == "PROPN" or last is clause.parent
    )


def _this_is(host: Token) -> Pieces:
    return StandIn("this", host), Added(morphology.conjugate("be", clauses.tense(host), "singular"))


def _apart(phrase: Token, host: Token, pieces: Pieces) -> Detachment:
    needs = needed_for(host, phrase) if host.precedes(phrase) or host.head is not None else frozenset()
    return Detachment((phrase,), (pieces,), needs=needs)


@rule(
    example=(
        "The council rebuilt the old sea wall along the northern shore in order to protect the fishing harbour.",
        "The council rebuilt the old sea wall along the northern shore. This was to protect the fishing harbour.",
    ),
    never="The council must rebuild the wall in order to protect the harbour.",
)
def purpose(clause: Token, facts: Facts) -> Detachment | None:
    """What a thing was done for."""
    host = _event(clause, facts)
    marks = [part for word in clause.dependents("mark") for part in word.subtree]
    if host is None or host.upos != "VERB" or host.lemma in verbs.STATIVE | verbs.INTENSIONAL | verbs.PLANNING:
        return None
    apart = clause.precedes(host) or mark_before(clause) is not None or _follows_a_circumstance(clause)
    plain = (
        [word.norm for word in marks] == ["to"]
        and clause.xpos == "VB"
        and apart
        and clause.dependent("obj", "xcomp") is not None
    )
    if (clauses.marker(clause) != "purpose" and not plain) or clauses.subject_of(clause) or host.lemma == "use":
        return None
    return _apart(clause, host, (*_this_is(host), Head(marks[-1]), *pieces_of(clause, clause.dependents("mark"))))


@rule(
    example=(
        "The port of Brest closed its northern dock for three weeks because of a strike by crane drivers.",
        "The port of Brest closed its northern dock for three weeks. This was because of a strike by crane drivers.",
    ),
    never="The port did not close because of the strike.",
)
def cause(phrase: Token, facts: Facts) -> Detachment | None:
    """ "because of", "due to"."""
    host = _event(phrase, facts) if clauses.marker(phrase) == "because" and phrase.relation == "obl" else None
    return None if host is None else _apart(phrase, host, (*_this_is(host), Part(phrase)))


@rule(
    example=(
        "The crew saved the old wooden lifeboat from the rocks by towing it into the bay.",
        "The crew saved the old wooden lifeboat from the rocks. The crew did this by towing it into the bay.",
    ),
    never="The crew may save the lifeboat by towing it.",
)
def means(clause: Token, facts: Facts) -> Detachment | None:
    """How someone did it."""
    host = _event(clause, facts) if clauses.marker(clause) == "by" and clause.xpos == "VBG" else None
    subject = facts.subject(host) if host else None
    if host is None or subject is None or (mention := again(subject, facts)) is None:
        return None
    if host.upos != "VERB" or host.lemma in verbs.STATIVE | {"begin", "start", "end"}:
        return None
    if clauses.is_passive(host):
        return _apart(clause, host, (*_this_is(host), StandIn("done", host), Part(clause)))
    do = Added(morphology.conjugate("do", clauses.tense(host), phrases.number(subject)))
    return _apart(clause, host, (mention, do, StandIn("this", host), Part(clause)))


@rule(
    example=(
        "In the winter of 1963, the river froze from the old stone bridge to the mouth of the harbour.",
        "The river froze from the old stone bridge to the mouth of the harbour. This was in the winter of 1963.",
    ),
    never="Since 1963, the river has not frozen.",
)
def occasion(phrase: Token, facts: Facts) -> Detachment | None:
    """When a past event happened. Harmful where the rest is true only of that time, as with a state or a figure."""
    host, mark = _event(phrase, facts), clauses.marker(phrase)
    if host is None or host.upos != "VERB" or clauses.tense(host) != "past":
        return None
    dated = mark in ("in", "on", "at", "around") and (phrases.is_time(phrase) or facts.kind(phrase) == "time")
    if clauses.is_clause(phrase):
        dated = mark in ("after", "before", "when", "while") and is_statement(phrase) and host.precedes(phrase)
    elif mark in ("during", "after", "before", "following") or (mark, phrase.norm) in _OCCASIONS:
        dated = facts.kind(phrase) != "person"
    if not dated or any(word.lemma == "have" for word in host.dependents("aux")):
        return None
    if host.lemma in (verbs.STATIVE - {"become", "die", "receive", "lose"}) | LASTING | verbs.PLANNING:
        return None
    if host.precedes(phrase) and (host.lemma in NEEDS_PHRASE or host.dependent("xcomp", "ccomp")):
        return None
    if any(word.norm in ("only", "not", "first", "last", "again") for word in (*phrase.children, *host.children)):
        return None
    bound = any(map(phrases.is_pronoun, host.dependents("nsubj"))) and any(
        word.entity == "PERSON" for word in phrase.subtree
    )
    before = extent(phrase)[0].previous
    measured = before is not None and before.upos == "ADV" and phrase.precedes(host)  # "sometime after"
    if bound or measured or extent(phrase)[0].upos == "ADV":
        return None
    return _apart(phrase, host, (*_this_is(host), Part(phrase, bare=mark == "as")))
