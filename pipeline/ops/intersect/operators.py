"""Whether two phrases make the same kind of claim: the same negation, modality, tense and hedges."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.closed_classes import SAME_ROLE
from grammars.monotonicity import FLAT, UP, Polarity, effect_within, is_generic, is_timeless
from grammars.noun_classes import WEAKENING_HEDGES
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.comparison import preposition_doubts
from pipeline.analysis.sameness import negations
from pipeline.analysis.sentence import Token
from pipeline.ops.intersect.side import Side

# The base's modal follows from each of these.
_FOLLOWS_FROM = {
    "future": ("would",),
    "would": ("future",),
    "may": ("could",),
    "could": ("may", "can"),
    "can": ("could",),
    "should": ("must",),
}


def inner_polarity(side: Side, x: Token, y: Token, outer: Polarity) -> Polarity:
    """The polarity inside the two phrases. It is flat unless they agree."""
    if "polarity" in side.disabled:
        return UP
    if x.upos == "PROPN" and y.upos == "PROPN" and not clauses.is_clause(x):
        return UP  # a name picks out its bearer whatever stands above it
    if is_generic(x) and y.parent is not None and is_timeless(y.parent):
        return FLAT
    effect = effect_within(x)
    return outer * effect if effect is effect_within(y) else FLAT


def operator_doubts(side: Side, x: Token, y: Token, outer: Polarity) -> dict[str, float] | None:
    """None if x, with the function words around it, claims something that y doesn't; else the reasons for doubt."""
    if "polarity" in side.disabled:
        return {}
    doubts: dict[str, float] = {}
    hedges = [frozenset() if phrases.is_measure(word) else clauses.hedges(word) for word in (x, y)]
    if hedges[0] != hedges[1]:
        if outer is not UP or not hedges[1] <= hedges[0] or not hedges[0] - hedges[1] <= WEAKENING_HEDGES:
            return None
        doubts["doubt:hedge"] = 1.0
    if not clauses.is_clause(x):
        if clauses.is_clause(y) and y.upos == "VERB":
            return None if clauses.negators(y) or clauses.modal(y) else doubts
        return doubts if negations(x) == negations(y) else None
    if x.dependent("cop") and phrases.is_nominal(x):
        if x.upos == "NOUN" and (y.upos == "VERB" or (y.relation == "compound" and not y.dependent("cop"))):
            return None  # to kick is not to be a kick
        placing = preposition_doubts(_place(x), _place(y) if _place(x) or y.dependent("cop") else "")
        if placing is None:
            return None
        doubts |= placing
    if negations(x) != negations(y) or clauses.is_imperative(x) != clauses.is_imperative(y):
        return None
    modals = clauses.modal(x), clauses.modal(y)
    if modals[0] != modals[1]:
        if modals[1] not in _FOLLOWS_FROM.get(modals[0], ()) or not _may_shift(x, y, modals):
            return None
        doubts["doubt:modal"] = 1.0
    if not modals[0] and clauses.tense(x) != clauses.tense(y) and (clauses.finite_verb(x) or x in side.base.statements):
        if not _tense_follows(x, y):
            return None
        doubts["doubt:tense"] = 1.0
    return doubts


def _place(predicate: Token) -> str:
    """The preposition of "is in the park"."""
    mark = " ".join(word.norm for child in predicate.dependents("case") for word in child.subtree if word.xpos != "POS")
    return SAME_ROLE.get(mark, mark)


def _may_shift(x: Token, y: Token, modals: tuple[str, str]) -> bool:
    """Reported speech turns "will" into "would" and "can" into "could"; elsewhere they differ."""
    if clauses.negators(x):
        return "would" in modals and (_is_reported(x) or _is_reported(y))
    return "would" not in modals or _is_reported(x if modals[0] == "would" else y)


def _is_reported(clause: Token) -> bool:
    return any(above.relation == "ccomp" for above in (clause, *clause.ancestors()))


def _tense_follows(x: Token, y: Token) -> bool:
    """News tells past events in the present tense too, and reports present states in the past."""
    if not clauses.is_clause(y):
        return clauses.tense(x) == "past" or y.upos != "NOUN" or y.relation in ("appos", "nmod")
    if clauses.tense(x) == "past" or x.lemma == "dead":
        return True
    return x.lemma in verbs.SPEECH or _is_reported(y) or not clauses.finite_verb(y) or not clauses.finite_verb(x)


def is_binding(side: Side, dependent: Token) -> bool:
    """A condition never drops from over what it governs, and nor does a source when attribution is strict."""
    if "polarity" in side.disabled:
        return False
    return clauses.is_condition(dependent) or (side.base.strict and is_attribution(dependent))
