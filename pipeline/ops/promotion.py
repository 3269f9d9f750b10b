"""What an embedded clause needs to stand alone: a subject, the object it left outside, and a tense."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.closed_classes import PRONOUNS
from pipeline.analysis.roles import gap_filler
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, first_step
from pipeline.ops.source import Layout, Source, insert
from pipeline.provenance import Origin


def relative_words(clause: Token) -> list[Token]:
    """The dependents that tie a relative clause to its noun: "who", "in which", "whose van"."""
    return [
        word
        for word in clause.children
        if clause.deprel.endswith(":relcl") or (clause.relation == "conj" and word.relation == "nsubj")
        if word.precedes(clause) and any(map(phrases.is_relative_pronoun, word.subtree))
    ]


def moved_object(clause: Token) -> Token | None:
    """The noun that is the object of its own relative clause: the car in "the car (that) he sold"."""
    pronoun = any(word.relation == "obj" for word in relative_words(clause))
    return clause.parent if pronoun else gap_filler(clause)


def holding(noun: Token, inner: Token) -> frozenset[Token]:
    """The dependents of a noun that hold another word, and so can't come along when the noun moves there."""
    return frozenset(child for child in noun.children if child is inner or inner.is_descendant_of(child))


def subject_place(clause: Token) -> float:
    """Where a subject goes in the clause's layout: before the verbs, and the adverbs that go with them."""
    own = clauses.subject_of(clause)
    adverbs = [
        word for word in clause.dependents("advmod") if word.precedes(clause) and (not own or own.precedes(word))
    ]
    return min(word.index for word in (clause.dependent("aux", "cop") or clause, *adverbs)) - 0.6


def as_subject(plan: Plan) -> Plan:
    """A noun phrase that was an object or a possessor, with a pronoun in the subject's form."""

    if not isinstance(plan, Step) or len(plan.words) != 1:
        return plan
    word = plan.words[0]
    if word.token is None or not phrases.is_pronoun(word.token):
        return plan
    text = PRONOUNS[word.token.norm].subject
    changed = replace(word, text=text, origin=Origin.INFLECTED, rule="pronoun-case", token=None)
    return plan if text.lower() == word.token.norm else replace(plan, words=(changed,))


def tense_alone(clause: Token) -> str:
    """The tense that a participle or infinitive has on its own."""
    dated = clause.xpos == "VBN" and any(map(phrases.is_time, clause.children))
    perfect = any(word.lemma == "have" for word in clause.dependents("aux"))
    return "past" if dated or perfect or clauses.marker(clause) in ("after", "since") else clauses.tense(clause)


def make_finite(source: Source, clause: Token, layout: Layout, number: str, tense: str, *, ongoing: bool) -> bool:
    """Give a participle, infinitive or later conjunct a finite verb, in `layout`. False if it can't have one.

    An `ongoing` participle becomes progressive.
    """
    if clauses.finite_verb(clause):
        return True
    place = subject_place(clause) + 0.3
    if first := clauses.leans_on(clause):
        shared = [
            word for word in first.children if word.relation in ("aux", "cop") or word in clauses.negators(clause)
        ]
        subject = clauses.subject_of(first)
        layout[place] = source.copy(part for word in shared if word is not subject for part in word.subtree)
        return clauses.finite_verb(first) is not None
    unknown = clause.upos == "VERB" and "-" in clause.lemma and not source.lexicon.entry(clause.lemma, "v").senses
    if clauses.negators(clause) or unknown:
        return False
    for word in clause.dependents("aux", "cop"):
        layout.pop(word.index, None)
    progressive = clause.xpos == "VBG" and ongoing and clause.lemma not in verbs.STATIVE
    if clauses.is_passive(clause) or clause.dependent("cop") or progressive:
        layout[place] = insert(morphology.conjugate("be", tense, number), "restore-tense")
    else:
        layout[clause.index] = conjugated(layout[clause.index], clause, tense, number)
    return True


def conjugated(plan: Plan, verb: Token, tense: str, number: str) -> Step:
    """The plan's first wording of the verb, in a finite form."""
    step = first_step(plan)
    word = step.words[0]
    text = morphology.conjugate(word.lemma or verb.lemma, tense, number)
    origin = Origin.INFLECTED if word.origin is Origin.COPIED and text != word.text else word.origin
    return replace(
        step, words=(replace(word, text=text, origin=origin, rule="restore-tense", token=None), *step.words[1:])
    )
