"""Which words of a sentence another fails to bear out.

A changed name, number, date or negation, an antonym and swapped roles are faults outright. A logistic model weighs the
rest of the evidence, since a faithful paraphrase differs from its source in ways that no rule foresees.
"""

from __future__ import annotations

from collections.abc import Mapping
from difflib import SequenceMatcher
from typing import NamedTuple

from grammars import clauses, phrases
from grammars.closed_classes import MODALS, NEGATIONS
from grammars.monotonicity import DOWN, UP
from grammars.noun_classes import HEDGES
from grammars.punctuation import extent
from grammars.verb_classes import (
    BELIEF,
    BLAMING,
    CLAIMING,
    FORESEEING,
    INTENSIONAL,
    LIGHT,
    MUTUAL,
    NEUTRAL_ATTRIBUTION,
    OCCURRING,
    PLANNING,
    POSTURE,
    SPEECH,
)
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.conflicts import count_range, find_conflicts
from pipeline.analysis.names import name_of
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.relation import Relation
from pipeline.analysis.roles import AGENT, PATIENT, role_of, subject_role, understood_subject
from pipeline.analysis.same_words import is_restriction
from pipeline.analysis.sentence import Token
from pipeline.ops.check.evidence import Evidence
from pipeline.provenance import Span

BIAS = "bias"
_CLOSE = 0.6  # the cosine of two words that may be paraphrases
_RESPELT = 0.8  # the share of letters in common at which two names are one


class Fault(NamedTuple):
    """`against` is what the other sentence has instead, if it contradicts the word."""

    cause: str
    against: Span | None = None


def find_faults(evidence: Evidence, weights: Mapping[str, float]) -> dict[Token, Fault]:
    found = sure_faults(evidence)
    for x in evidence.words:
        features = {} if x in found or _is_cleared(evidence, x) else {BIAS: 1.0, **evidence.features(x)}
        if sum(weights.get(name, 0.0) * value for name, value in features.items()) > 0:
            found[x] = _doubt(evidence, x)
    return found


def _is_cleared(evidence: Evidence, x: Token) -> bool:
    """One of two who meet, in either place; or the "more than" of a count that the other sentence's falls within."""
    y = evidence.doubles.get(x)
    if y is None:
        count = next((word for word in x.ancestors() if word.upos == "NUM"), None)
        return count in evidence.doubles and count is not None and x.precedes(count) and _is_within(evidence, count)
    verb = x.parent
    arguments = not x.dependent("case") and not y.dependent("case") and x.upos in ("NOUN", "PROPN")
    return verb is not None and verb.lemma in MUTUAL and y.parent is evidence.doubles.get(verb) and arguments


def _is_within(evidence: Evidence, count: Token) -> bool:
    mine, theirs = count_range(count), count_range(evidence.doubles[count])
    return bool(phrases.bound(count) and mine and theirs and mine[0] < theirs[0] <= theirs[1] < mine[1])


def _doubt(evidence: Evidence, x: Token) -> Fault:
    y = evidence.doubles.get(x)
    if y is None:
        return Fault("word")
    swapped = x in evidence.view.swapped or (x.upos == "PROPN" and evidence.has_traded_places(x))
    return Fault("roles", evidence.view.other.span(y)) if swapped else Fault("link")


def sure_faults(evidence: Evidence) -> dict[Token, Fault]:
    view = evidence.view
    found = {x: fault for x in evidence.words if (fault := _sure_fault(evidence, x))}
    for conflict in find_conflicts(view):
        mine, theirs = sorted(conflict.spans, key=lambda span: span.input != view.base.input)
        for x in evidence.words:
            if mine.start <= x.start < mine.end and (
                x not in evidence.doubles or conflict.kind in ("negation", "antonym")
            ):
                found[x] = Fault(conflict.kind, theirs)
    return found


def _sure_fault(evidence: Evidence, x: Token) -> Fault | None:
    view, y = evidence.view, evidence.doubles.get(x)
    if y is None:
        return None if _is_cleared(evidence, x) else _changed(evidence, x) or _added(evidence, x)
    if clauses.is_clause(x) and clauses.is_clause(y) and x in view.base.statements:
        if _is_denied(x) != _is_denied(y) and not _is_misparsed(x, y):
            words = sorted((y, *clauses.negators(y)), key=lambda word: word.index)
            return Fault("negation", view.other.span(words[0], words[-1]))
        if rival := _other_subject(evidence, x, y):
            return Fault("roles", view.other.span(rival))
    if {phrases.bound(x), phrases.bound(y)} == {"upper", "lower"} and x.upos == "NUM":
        return Fault("number", view.other.span(*extent(y)))
    if _is_turned(evidence, x, y) or (x in view.swapped and x.upos in ("NUM", "PROPN") and not _is_mutual(x)):
        return Fault("roles", view.other.span(y))
    if _is_surer(evidence, x, y):
        return Fault("certainty")
    return Fault("scope") if _is_wider(evidence, x, y) else None


def _is_surer(evidence: Evidence, x: Token, y: Token) -> bool:
    """Whether the other sentence has the word under a hedge, modal, condition or verb of doubt that this one lacks."""
    base, other = evidence.view.base, evidence.view.other
    lemmas = {word.lemma for word in base.sentence}
    hedges = {HEDGES[word.norm] for word in base.sentence if word.norm in HEDGES}
    if clauses.hedges(y) - hedges and not phrases.is_measure(y):
        return True
    if x not in base.statements or not clauses.is_clause(y):
        return False
    modals = {MODALS[lemma] for lemma in lemmas if lemma in MODALS}
    if clauses.modal(y) in ("may", "could", "should", "would") and not modals and clauses.finite_verb(x):
        return True
    if clauses.modal(y) == "future" and not modals and clauses.tense(x) == "past" and clauses.finite_verb(x):
        return True
    if any(clauses.is_condition(child) and child in evidence.unused for child in y.children):
        return not any(clauses.is_condition(word) for word in base.sentence)
    if other.strict and any(is_attribution(child) and child in evidence.unused for child in y.children):
        return True
    frame = y.parent if y.relation != "conj" or y.parent is None else y.parent.parent
    if y in other.statements or frame is None or frame.lemma in lemmas or frame not in evidence.unused:
        return clauses.is_condition(y) and not any(map(clauses.is_condition, base.sentence))
    doubting = frame.lemma in INTENSIONAL | BELIEF | CLAIMING | PLANNING | FORESEEING | BLAMING
    return (
        doubting or clauses.is_condition(y) or (other.strict and frame.lemma in SPEECH) or bool(clauses.negators(frame))
    )


def _is_wider(evidence: Evidence, x: Token, y: Token) -> bool:
    """ "Never store the canisters" says more than "Never store the blue canisters"."""
    view = evidence.view
    if not (view.base.polarity[x.index] is view.other.polarity[y.index] is DOWN) or x.upos == "PROPN":
        return False
    replaced = {evidence.stand_in(word) for word in evidence.words if word not in evidence.doubles}
    lost = (child for child in y.dependents("amod", "compound", "nmod", "acl", "obl") if child in evidence.unused)
    return any(is_restriction(child, y, view) and child not in replaced for child in lost)


def _added(evidence: Evidence, x: Token) -> Fault | None:
    """A content word that is more specific than the other sentence's, or like none that the other has to spare."""
    view = evidence.view
    telling = x.upos in ("NOUN", "VERB", "ADJ") or (x.upos == "ADV" and x.norm.endswith("ly"))
    if not telling or x.lemma in LIGHT | NEUTRAL_ATTRIBUTION | OCCURRING | POSTURE or phrases.whole_of(x):
        return None
    if (y := evidence.stand_in(x)) is not None:
        like = view.likeness(x, y)
        narrower = like is not None and like.relation is Relation.NARROWER and "doubt:any-sense" not in like.doubts
        return Fault("word") if narrower and x.upos == "NOUN" and view.base.polarity[x.index] is UP else None
    spare = [y for y in evidence.unused if y.upos not in ("PROPN", "NUM")]
    if any(view.lexicon.similarity(x, y) >= _CLOSE for y in spare):
        return None
    follows = (like.relation for y in view.other.sentence if (like := view.entailing(x, y)))
    return None if any(relation is not Relation.NARROWER for relation in follows) else Fault("word")


def _changed(evidence: Evidence, x: Token) -> Fault | None:
    """A name, number or date that the other sentence lacks."""
    view = evidence.view
    if calendar(x):
        cause = "date"
    elif quantity(x) and x.norm not in ("one", "a", "single") and x.upos in ("NUM", "ADJ"):
        cause = "number"
    elif x.upos == "PROPN" and x.text[0].isupper() and x.deprel != "nmod:desc":
        cause = "name"
    else:
        return None
    spellings = (SequenceMatcher(None, x.norm, y.norm).ratio() for y in evidence.unused)
    if cause == "name" and (max(spellings, default=0) >= _RESPELT or _is_spelt_out(evidence, x)):
        return None
    y = evidence.stand_in(x)
    if y is None or not (calendar(y) if cause == "date" else y.upos == x.upos):
        return Fault(cause)
    name = (y,) if any(word in evidence.doubles.values() for word in name_of(y)) else name_of(y) or (y,)
    return Fault(cause, view.other.span(name[0], name[-1]))


def _is_spelt_out(evidence: Evidence, x: Token) -> bool:
    """Whether the word is part of a name that the other sentence has in another form: "United States", "US"."""
    heads = [word for word in (x, x.parent) if word and x in name_of(word)]
    view = evidence.view
    return any(
        (like := view.entailing(head, y)) and like.relation is not Relation.NARROWER
        for head in heads
        for y in view.other.sentence
    )


def _is_denied(clause: Token) -> bool:
    return len(clauses.negators(clause)) % 2 == 1


def _is_misparsed(x: Token, y: Token) -> bool:
    """Whether the two sentences have as many negations, before the same words, wherever the parser has hung them."""
    mine, theirs = (
        sorted(word.next.lemma if word.next else "" for word in one.sentence if word.lemma in NEGATIONS)
        for one in (x, y)
    )
    return bool(mine) and mine == theirs


def _other_subject(evidence: Evidence, x: Token, y: Token) -> Token | None:
    """The other sentence's subject for a predicate that borrows its own, if the two are different names."""
    mine, theirs = understood_subject(x), understood_subject(y)
    if (
        mine is None
        or theirs is None
        or clauses.subject_of(x)
        or x.relation != "conj"
        or subject_role(x) != subject_role(y)
    ):
        return None
    named = name_of(mine) and name_of(theirs) and mine not in evidence.doubles
    return theirs if named and not evidence.view.pairings(mine, theirs) else None


def _is_mutual(x: Token) -> bool:
    """Whether the word may trade places: "Ann met Bob"."""
    head = x.parent.parent if x.parent and x.relation == "flat" else x.parent
    return head is not None and (head.lemma in MUTUAL or (head.dependent("cop") is not None and head.upos == "PROPN"))


def _is_turned(evidence: Evidence, x: Token, y: Token) -> bool:
    """Whether x acts where the other sentence has it acted on, or the reverse."""
    y = y.parent if y.relation == "flat" and y.parent else y
    verb = x.parent
    if verb is None or verb.upos != "VERB" or y.parent is not evidence.doubles.get(verb) or y.parent is None:
        return False
    roles = {role_of(x), role_of(y)}
    if AGENT not in roles or not roles & {PATIENT, "to", "from"} or _is_mutual(x):
        return False
    taken = [filler for name, filler in evidence.view.other.roles(y.parent) if name == role_of(x)]
    used = set(evidence.doubles.values())
    return any(not used.isdisjoint((filler, *name_of(filler))) and filler.lemma != x.lemma for filler in taken)
