"""An event that both inputs hold open, in different ways, stated with the hedge that follows from both."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from grammars import clauses, morphology
from grammars import verb_classes as verbs
from pipeline.analysis.outlook import CLAIM, FACT, PROSPECT, Outlook, outlook
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import subject_role, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Step, sequence
from pipeline.lattice.word import Word
from pipeline.ops import promotion
from pipeline.ops.intersect import sharing, slots
from pipeline.ops.intersect.side import Frame, Side
from pipeline.ops.intersect.statements import Statement
from pipeline.ops.source import in_order, insert
from pipeline.provenance import Edit, Origin

_RULE = "weakest-claim"
_HEDGES = {
    frozenset({PROSPECT}): "may",
    frozenset({CLAIM}): "allegedly",
    frozenset({CLAIM, FACT}): "allegedly",
}


def hedged_statements(side: Side) -> Iterator[Statement]:
    """ "plans to sell" and "will sell" give "may sell"; "is accused of stealing" and "stole" give "allegedly stole"."""
    if "generalisation" in side.disabled:
        return
    theirs = _outlooks(side.other)
    for x, mine in _outlooks(side.base).items():
        for y, other in theirs.items():
            hedge = _HEDGES.get(frozenset({mine.kind, other.kind}))
            plain = x in side.base.statements and y in side.other.statements and clauses.modal(x) == clauses.modal(y)
            caused = verbs.CAUSES.get(y.lemma) == x.lemma
            if hedge and not plain and not caused and side.view.entailing(x, y):
                yield from filter(None, [_hedged(side, x, y, hedge, (mine.cue, other.cue))])


def _outlooks(reading: Reading) -> dict[Token, Outlook]:
    return {word: found for word in filter(clauses.is_clause, reading.sentence) if (found := outlook(word, reading))}


def _hedged(side: Side, x: Token, y: Token, hedge: str, cues: tuple[Token, Token]) -> Statement | None:
    subject = understood_subject(x)
    if subject is None or clauses.is_clause(subject) or promotion.moved_object(x) or subject.deprel == "nmod:poss":
        return None
    fronted = [
        child for child in x.children if child.precedes(x) and (child.relation != "case" or not x.dependent("cop"))
    ]
    fronted = [child for child in fronted if not (x.dependent("cop") and child.relation in ("det", "amod", "compound"))]
    skip = frozenset({x, y, *fronted, *x.dependents("conj"), *filter(clauses.is_hedge, x.children)})
    frame = Frame(top=x, skip=skip, bare=True, hedged=True)
    layout = sharing.lay_out(side, x, y, frame)
    inside = replace(frame, subject=True, skip=frozenset({x, y}) | promotion.holding(subject, x), hedged=False)
    doer = layout and slots.fill(side, subject, y, inside, set(), head=x, role=subject_role(x))
    if not layout or not doer:
        return None
    spans = (side.base.span(cues[0]), side.other.span(cues[1]))
    word = Step(
        (Word(hedge, Origin.GENERALISED, _RULE, spans),), {f"hedged:{hedge}": 1.0}, (Edit(_RULE, spans, hedge),)
    )
    linked = clauses.is_passive(x) or x.dependent("cop") is not None
    timeless = all(clauses.finite_verb(verb) and clauses.tense(verb) == "present" for verb in (x, y))
    tense = "base" if hedge == "may" else "present" if timeless else "past"
    if linked:
        group = [word, insert(morphology.conjugate("be", tense, doer.number), _RULE)]
        layout[-1] = sequence(*(group if hedge == "may" else group[::-1]))
    else:
        layout |= {-1: word, x.index: promotion.conjugated(layout[x.index], x, tense, doer.number)}
    return Statement(side, x, y, subject, promotion.as_subject(doer.plan), in_order(layout))
