"""What a sentence holds open without asserting it: a prospect ("plans to sell") or a claim ("accused of selling")."""

from __future__ import annotations

from typing import NamedTuple

from grammars import clauses
from grammars import verb_classes as verbs
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Token

PROSPECT, CLAIM, FACT = "prospect", "claim", "fact"

_AHEAD = ("future", "would", "may", "could")


class Outlook(NamedTuple):
    """`cue` is the word that shows it."""

    kind: str
    cue: Token


def outlook(clause: Token, reading: Reading) -> Outlook | None:
    """None for a clause that is denied or conditional, or that stands under any other kind of word."""
    if clauses.negators(clause) or any(map(clauses.is_condition, clause.children)) or clauses.is_disjunct(clause):
        return None
    if clauses.hedges(clause) - {"alleged", "possible"} or clauses.modal(clause) not in ("", *_AHEAD):
        return None
    ahead = clauses.modal(clause) in _AHEAD and not any(word.lemma == "have" for word in clause.dependents("aux"))
    if clause in reading.statements:
        if ahead:
            return Outlook(PROSPECT, clauses.auxiliaries(clause)[0])
        if clause in reading.facts:
            return Outlook(FACT, clause)
        alleged = clauses.hedges(clause) == {"alleged"} and not clauses.modal(clause)
        return Outlook(CLAIM, next(filter(clauses.is_hedge, clause.children))) if alleged else None
    above = clause.parent
    if above is None:
        return None
    if clause.relation == "conj":
        return outlook(above, reading) if clauses.is_clause(above) and not clauses.subject_of(clause) else None
    if clause.relation == "xcomp" and clauses.verb_lemma(above) in verbs.IMPLICATIVE:
        return outlook(above, reading)
    kind = _kind_under(clause, above, ahead=ahead)
    return Outlook(kind, above) if kind and _holds(above, reading) else None


def _holds(frame: Token, reading: Reading) -> bool:
    """A plan that was announced stands, and one that was dropped doesn't."""
    if clauses.is_clause(frame):
        return frame in reading.facts
    verb = frame.parent
    voiced = verb is not None and verb.lemma in verbs.SPEECH | {"have", "unveil", "make", "be"}
    return reading.exists(frame) and (voiced or frame.lemma in verbs.CLAIMING or clauses.marker(frame) == "in")


def _kind_under(clause: Token, above: Token, *, ahead: bool) -> str:
    mark = clauses.marker(clause)
    if clause.deprel in ("ccomp", "acl") and clauses.finite_verb(clause):
        if mark not in ("", "that") or above.lemma not in verbs.CLAIMING | verbs.FORESEEING:
            return ""
        return PROSPECT if ahead else "" if clauses.modal(clause) or above.lemma not in verbs.CLAIMING else CLAIM
    if clause.xpos == "VBG" and mark in ("of", "with", "for") and above.lemma in verbs.ACCUSING:
        return CLAIM
    if clause.relation == "xcomp" and above.lemma in verbs.CLAIMING:
        return CLAIM if any(word.lemma == "have" for word in clause.dependents("aux")) else ""
    planned = clauses.is_infinitive(clause) or (clause.relation == "xcomp" and clause.xpos == "VBG")
    return PROSPECT if planned and above.lemma in verbs.PLANNING and clause.relation != "ccomp" else ""
