"""Shared clauses made to stand alone, with a subject and a finite verb."""

from __future__ import annotations

from dataclasses import dataclass, replace

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.monotonicity import UP
from pipeline.analysis.roles import PATIENT, gap_filler, subject_role, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, first_step, sequence
from pipeline.lattice.word import Word
from pipeline.ops.intersect import abstraction, sharing, slots
from pipeline.ops.intersect.side import Frame, Layout, Phrase, Side
from pipeline.provenance import Edit, Origin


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
            if side.view.likeness(x, y) and (statement := _statement(side, x, y)):
                found.append(statement)
    return found


def _may_stand_for_clause(word: Token) -> bool:
    """ "his arrest", "the injured man" and "Ortiz, a vet" each say what a clause could."""
    if clauses.is_clause(word) or word.relation == "compound":
        return False
    return word.upos in ("NOUN", "PROPN") or word.relation == "amod"


def _statement(side: Side, x: Token, y: Token) -> Statement | None:
    subject, own = understood_subject(x), clauses.subject_of(x)
    relative = [word for word in x.children if _holds_relative_pronoun(word, x)]
    if any(not phrases.is_relative_pronoun(word) and word.relation in ("nsubj", "obj") for word in relative):
        return None  # "whose van broke down"
    if subject is None and not clauses.is_imperative(x) and not x.dependent("expl"):
        return None
    if x.lemma in verbs.SPEECH and not x.dependent("ccomp", "obj", "xcomp", "obl") and not clauses.is_passive(x):
        return None  # the "he said" of "it rained, he said"
    if subject is not own and x.relation == "advcl" and any(word.precedes(x) for word in x.dependents("obl", "obj")):
        return None  # its real subject has been taken for something else
    frame = Frame(UP, top=x, skip=frozenset({x, y, *relative}), bare=True)
    layout = sharing.lay_out(side, x, y, frame)
    if layout is None:
        return None
    verb = (x.dependent("aux", "cop") or x) if not x.dependent("cop") or x.dependent("aux") else x.dependents("cop")[0]
    start = min(
        [
            verb.index,
            *(
                word.index
                for word in x.dependents("advmod")
                if word.precedes(x) and (own is None or own.precedes(word))
            ),
        ]
    )
    if subject is not None and subject is not own:
        phrase = _borrowed(side, subject, subject_role(x), x, y, replace(frame, subject=True))
        if phrase is None or not _make_finite(side, x, y, layout, subject, phrase.number, start):
            return None
        layout[start - 0.6] = sequence(phrase.plan, slots.agreement_cue(subject, phrase))
    elif not clauses.finite_verb(x) and not clauses.is_imperative(x):
        return None
    moved = gap_filler(x) or next((x.parent for word in relative if word.relation == "obj"), None)
    if moved is not None:
        phrase = _borrowed(side, moved, PATIENT, x, y, frame)
        if phrase is None:
            return None
        layout[x.index + 0.1] = phrase.plan
    if x.head is not None:
        layout[-1] = Step(
            features={_promotion(x): 1.0}, edits=(Edit("promote-clause", (side.span(x),), "a main clause"),)
        )
    if not side.base.sentence.sound:
        layout[-1.5] = Step(features={"doubt:parse": 1.0})
    cut = start - 0.6 if subject is not own else own.index if own and own.precedes(x) else -3
    opening = sharing.in_order({place: piece for place, piece in layout.items() if 0 <= place <= cut})
    rest = sharing.in_order({place: piece for place, piece in layout.items() if not 0 <= place <= cut})
    return Statement(side, x, y, subject if cut >= 0 else None, opening, rest)


def _promotion(x: Token) -> str:
    """The less a clause has of its own, the more its parse has to be trusted."""
    if not clauses.finite_verb(x):
        return "promoted:participle"
    return "promoted:clause" if understood_subject(x) is clauses.subject_of(x) else "promoted:predicate"


def _holds_relative_pronoun(word: Token, clause: Token) -> bool:
    if not clause.deprel.endswith(":relcl") and not (clause.relation == "conj" and word.relation == "nsubj"):
        return False
    return word.precedes(clause) and any(phrases.is_relative_pronoun(part) for part in word.subtree)


def _borrowed(side: Side, noun: Token, role: str, x: Token, y: Token, frame: Frame) -> Phrase | None:
    """An argument that stands outside the clause in the base, such as the noun that a relative clause is about."""
    outside = {child for child in noun.children if child is x or x.is_descendant_of(child)}
    if clauses.is_clause(noun):  # "Felt was the man who told them" is about Felt
        noun = clauses.subject_of(noun) or noun
        if clauses.is_clause(noun):
            return None
    frame = replace(frame, skip=frame.skip | outside)
    phrase = slots.fill(side, noun, y, frame, set(), head=x, role=role)
    if phrase is not None or not frame.subject:
        return phrase
    witness = next((found.token for found in side.view.counterparts(noun, role, x, y)), None)
    return abstraction.subject_placeholder(side, noun, x, witness)


def _make_finite(side: Side, x: Token, y: Token, layout: Layout, subject: Token, number: str, start: int) -> bool:
    """Give a participle, infinitive or later conjunct the tense that it took from the clause above."""
    if clauses.finite_verb(x):
        return True
    if first := clauses.leans_on(x):
        shared = [word for word in first.children if word.relation in ("aux", "cop") or word in clauses.negators(x)]
        if not clauses.finite_verb(first):
            return False
        layout[start - 0.3] = side.copy(
            part for word in shared if word is not clauses.subject_of(first) for part in word.subtree
        )
        return True
    if clauses.negators(x):
        return False
    dated = x.xpos == "VBN" and any(map(phrases.is_time, x.children))
    earlier = clauses.marker(x) in ("after", "since") or any(word.lemma == "have" for word in x.dependents("aux"))
    tense = "past" if dated or earlier or "past" in (clauses.tense(x), clauses.tense(y)) else "present"
    for word in x.dependents("aux", "cop"):
        layout.pop(word.index, None)
    ongoing = tense == "present" or any(word.lemma == "be" for word in y.dependents("aux") if y.xpos == "VBG")
    if clauses.is_passive(x) or x.dependent("cop") or (x.xpos == "VBG" and ongoing and x.lemma not in verbs.STATIVE):
        layout[start - 0.3] = Step((Word(morphology.conjugate("be", tense, number), Origin.INSERTED, "restore-tense"),))
    else:
        layout[x.index] = _conjugated(layout[x.index], x, tense, number)
    return True


def _conjugated(plan: Plan, x: Token, tense: str, number: str) -> Plan:
    """The base's own verb in a finite form; the other input's wording of it is not offered."""
    plan = first_step(plan)
    word = plan.words[0]
    text = morphology.conjugate(word.lemma or x.lemma, tense, number)
    origin = Origin.INFLECTED if word.origin is Origin.COPIED and text != word.text else word.origin
    return replace(
        plan, words=(replace(word, text=text, origin=origin, rule="restore-tense", token=None), *plan.words[1:])
    )
