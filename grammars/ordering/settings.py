"""Which phrases give the time, place or reason of a whole event, and so may move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, phrases, valency
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.deletion import LASTING, NEEDS_PHRASE
from grammars.edits import Facts
from grammars.ordering.moves import leans_on_earlier
from grammars.punctuation import mark_after, word_after
from grammars.scope import bounds_a_ranking, ends_a_range, starts_a_range
from grammars.splitting.places import follows_a_clause
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

SETTING_MARKERS = words("after before during because although until since throughout according_to") | {"as of"}
_NEVER_FIRST = words("live reside locate situate base lie stand stay remain bury find place put settle arrive take")
LONGEST_SETTING = 12  # words


def is_setting(phrase: Token, facts: Facts) -> bool:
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
        dated = mark in closed.TIME_PREPOSITIONS | SETTING_MARKERS or (not mark and not phrase.dependent("nummod"))
        return dated and verb.lemma not in LASTING - {"be", "take"}
    if (mark, phrase.lemma) in (("as", "part"), ("at", "age"), ("as", "result"), ("in", "addition"), ("in", "total")):
        return verb.upos == "VERB" and _has_other_complement(phrase, verb)
    if mark in SETTING_MARKERS:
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


def settings_of(clause: Token, facts: Facts) -> list[Token]:
    """Those after the verb that may leave their place."""
    dates = [word for word in clause.subtree if word.relation == "nmod" and _clause_of(word) is clause]
    found = [word for word in (*clause.dependents("obl"), *dates) if clause.precedes(word) and is_setting(word, facts)]
    if sum(map(phrases.is_time, (*clause.dependents("obl"), *dates))) > 1:
        found = [word for word in found if not phrases.is_time(word)]  # each may belong to a part of the clause
    if sum(word.entity in phrases.PLACES for word in clause.dependents("obl")) > 1:
        found = [word for word in found if word.entity not in phrases.PLACES]
    found = [word for word in found if len(word.subtree) <= LONGEST_SETTING and not word.dependent("conj")]
    scoped = ("because", "until") if clauses.negators(clause) else ()
    return [
        word
        for word in found
        if leaves_it_whole(word, clause)
        and clauses.marker(word) not in scoped
        and not follows_a_clause(word)
        and not leans_on_earlier(word, facts)
    ]


def _has_other_complement(phrase: Token, verb: Token) -> bool:
    return any(word is not phrase and verb.precedes(word) for word in verb.dependents("obj", "obl", "xcomp"))


def leaves_it_whole(phrase: Token, clause: Token, *, moves: bool = True) -> bool:
    """Not "In 1990, he was born", nor a phrase that only a comma ties to a list or a date."""
    following = word_after(phrase)
    loose = following is not None and mark_after(phrase) is not None and following.upos in ("NUM", "PROPN")
    bare = moves and clause.lemma == "bear" and not (phrases.is_time(phrase) and _has_other_complement(phrase, clause))
    joined = following is not None and following.norm in ("and", "or") and following.parent is not None
    listed = joined and not (following and following.parent and clauses.is_clause(following.parent))
    ranged = following is not None and following.norm in ("to", "of") and following.upos != "PART"
    return not (loose or bare or listed or ranged)
