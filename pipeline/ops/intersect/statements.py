"""Shared clauses made to stand alone, with a subject and a finite verb."""

from __future__ import annotations

from dataclasses import dataclass, replace

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.monotonicity import UP
from grammars.paraphrases import common_cover
from pipeline.analysis.likeness import plain_lemma
from pipeline.analysis.roles import PATIENT, subject_role, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.ops import promotion
from pipeline.ops.intersect import abstraction, mentions, sharing, slots
from pipeline.ops.intersect.side import Frame, Phrase, Side
from pipeline.ops.source import in_order, insert
from pipeline.provenance import Edit


@dataclass(frozen=True)
class Statement:
    """A clause that both inputs assert. `opening` is its subject, with whatever stands before that."""

    side: Side
    x: Token
    y: Token
    subject: Token | None
    opening: Plan
    rest: Plan
    weak: bool = False  # it has no shared verb


def statements(side: Side) -> list[Statement]:
    """Each clause that the base asserts, against each predication of the other input that bears it out."""
    other = side.other
    events = [
        word
        for word in other.sentence
        if _may_stand_for_clause(word) and other.exists(word.parent if word.upos != "NOUN" and word.parent else word)
    ]
    found = []
    for x in side.base.statements:
        for y in (*other.statements, *events):
            if _are_related(side, x, y) and (statement := _statement(side, x, y)):
                found.append(statement)
    return found


def _are_related(side: Side, x: Token, y: Token) -> bool:
    verbal = x.upos == y.upos == "VERB"
    return bool(side.view.likeness(x, y) or (verbal and common_cover("VERB", plain_lemma(x), plain_lemma(y))))


def _may_stand_for_clause(word: Token) -> bool:
    """ "his arrest", "the injured man" and "Ortiz, a vet" each say what a clause could."""
    if clauses.is_clause(word) or word.relation == "compound":
        return False
    return word.upos in ("NOUN", "PROPN") or word.relation == "amod"


def _statement(side: Side, x: Token, y: Token) -> Statement | None:
    subject, own = understood_subject(x), clauses.subject_of(x)
    relative = promotion.relative_words(x)
    if any(not phrases.is_relative_pronoun(word) and word.relation in ("nsubj", "obj") for word in relative):
        return None  # "whose van broke down"
    if clauses.is_fragment(x) or (subject is None and not clauses.is_imperative(x) and not x.dependent("expl")):
        return None
    if x.lemma in verbs.SPEECH and not x.dependent("ccomp", "obj", "xcomp", "obl") and not clauses.is_passive(x):
        return None  # the "he said" of "it rained, he said"
    if subject is not own and x.relation == "advcl" and any(word.precedes(x) for word in x.dependents("obl", "obj")):
        return None  # its real subject has been taken for something else
    changes_form = x.xpos == "VBG" and not clauses.finite_verb(x)  # its conjuncts become statements of their own
    later = x.dependents("conj") if changes_form else ()
    frame = Frame(UP, top=x, skip=frozenset({x, y, *relative, *later}), bare=True)
    layout = sharing.lay_out(side, x, y, frame)
    if layout is None:
        return None
    place = promotion.subject_place(x)
    if subject is not None and subject is not own:
        phrase = _borrowed(side, subject, subject_role(x), x, y, replace(frame, subject=True))
        tense = "past" if clauses.tense(y) == "past" else promotion.tense_alone(x)
        ongoing = tense == "present" or (y.xpos == "VBG" and any(word.lemma == "be" for word in y.dependents("aux")))
        if phrase is None or not promotion.make_finite(side, x, layout, phrase.number, tense, ongoing=ongoing):
            return None
        layout[place] = sequence(promotion.as_subject(phrase.plan), slots.agreement_cue(subject, phrase))
    elif own is not None and clauses.is_gapped(x):
        be = morphology.conjugate("be", clauses.tense(x), phrases.number(own))
        layout[x.index - 0.3] = insert(be, "restore-tense")
    elif not clauses.finite_verb(x) and not clauses.is_imperative(x):
        return None
    if moved := promotion.moved_object(x):
        phrase = _borrowed(side, moved, PATIENT, x, y, frame)
        if phrase is None:
            return None
        layout[x.index + 0.1] = phrase.plan
    if x.head is not None:
        layout[-1] = Step(
            features={_promotion(x): 1.0}, edits=(Edit("promote-clause", (side.span(x),), "a main clause"),)
        )
    if _lacks_object(side, x, y):
        layout[-1.7] = Step(features={"doubt:valency": 1.0})
    if not side.base.sentence.sound:
        layout[-1.5] = Step(features={"doubt:parse": 1.0})
    cut = place if subject is not own else own.index if own and own.precedes(x) else -3
    opening = in_order({at: piece for at, piece in layout.items() if -1 < at <= cut})
    rest = in_order({at: piece for at, piece in layout.items() if not -1 < at <= cut})
    return Statement(side, x, y, subject if cut > -1 else None, opening, rest)


def _lacks_object(side: Side, x: Token, y: Token) -> bool:
    """Whether a verb that has an object in the other input has only lost its own to a wrong parse."""
    if x.upos != "VERB" or x.lemma != y.lemma or x.lemma in verbs.COMPLETE | verbs.LABILE or clauses.is_passive(x):
        return False
    bare = not x.dependent("obj", "ccomp", "xcomp", "compound:prt") and not promotion.moved_object(x)
    return bare and (y.dependent("obj") is not None or clauses.is_passive(y)) and side.lexicon.transitivity(x) > 0.5


def _promotion(x: Token) -> str:
    """The less a clause has of its own, the more its parse has to be trusted."""
    if not clauses.finite_verb(x):
        return "promoted:participle"
    return "promoted:clause" if understood_subject(x) is clauses.subject_of(x) else "promoted:predicate"


def _borrowed(side: Side, noun: Token, role: str, x: Token, y: Token, frame: Frame) -> Phrase | None:
    """An argument that stands outside the clause in the base, such as the noun that a relative clause is about."""
    outside = promotion.holding(noun, x)
    if clauses.is_clause(noun):  # "Felt was the man who told them" is about Felt
        noun = clauses.subject_of(noun) or noun
        if clauses.is_clause(noun):
            return None
    frame = replace(frame, skip=frame.skip | outside)
    phrase = slots.fill(side, noun, y, frame, set(), head=x, role=role)
    if phrase is not None or not frame.subject:
        return phrase
    witness = next((found.token for found in side.view.counterparts(noun, role, x, y)), None)
    meant = witness and side.opposite.view.partner(witness)
    if witness and meant and x.relation == "acl" and meant.precedes(x) and x.is_descendant_of(meant.parent or meant):
        # The other input shows which of the nouns before it the clause is about.
        skip = frame.skip | promotion.holding(meant, x)
        phrase = mentions.mention(side, meant, witness, replace(frame, skip=skip))
        return phrase and replace(phrase, plan=sequence(phrase.plan, Step(features={"doubt:misplaced": 1.0})))
    return abstraction.subject_placeholder(side, noun, x, witness)
