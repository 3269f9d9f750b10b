"""Writes the phrases of one sentence as plans. An operation subclasses `Writer` to offer its edits.

With no hook overridden, a phrase comes out as it went in, less what `skip` leaves out.
"""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from grammars import clauses, morphology, phrases
from grammars.punctuation import delimiters, mark_before
from pipeline.analysis.names import name_of
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, sequence
from pipeline.ops import promotion
from pipeline.ops.source import Layout, Source, in_order, insert, set_off


class Clause(NamedTuple):
    """A clause that can stand alone. `opening` is its subject, with whatever stands before that."""

    subject: Token | None
    opening: Plan
    rest: Plan

    @property
    def plan(self) -> Plan:
        return sequence(self.opening, self.rest)

    @classmethod
    def parted(cls, subject: Token | None, layout: Layout, cut: float) -> Clause:
        """The pieces up to place `cut` are the opening. With a cut of -1, no subject opens the clause."""
        opening = {place: piece for place, piece in layout.items() if place <= cut}
        rest = {place: piece for place, piece in layout.items() if place > cut}
        return cls(subject if cut > -1 else None, in_order(opening), in_order(rest))


class Writer(Source):
    def head(self, token: Token) -> Plan:
        """Hook: the wordings of a single word."""
        return self.copy([token], "keep")

    def dependent(self, child: Token, plan: Plan) -> Plan:
        """Hook: what may stand for a dependent, given its phrase with its commas."""
        return plan

    def arrange(self, head: Token, layout: Layout) -> Layout:
        """Hook: add to a phrase's pieces, or move them."""
        return layout

    def phrase(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Plan:
        """Without the phrases headed by `skip`, at any depth. A `bare` one loses its preposition or connective."""
        return in_order(self.layout(head, skip, bare=bare))

    def layout(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Layout:
        lost = introducers(head) if bare else ()
        children = [child for child in head.children if not (child.is_punct or child in skip or child in lost)]
        layout: Layout = {head.index: self.head(head)}
        listed = [child for child in children if child.relation == "conj"]
        for child in children:
            plan = self.phrase(child, skip)
            if listed and child is listed[-1] and not child.dependent("cc"):
                plan = self._last_conjunct(child, plan, alone=len(listed) == 1)
            else:
                plan = set_off(child, plan)
            layout[child.index] = self.dependent(child, plan)
        return self.arrange(head, layout)

    def _last_conjunct(self, conjunct: Token, plan: Plan, *, alone: bool) -> Plan:
        """One that ends its list only because the later ones are gone takes over their conjunction."""
        siblings = conjunct.parent.dependents("conj") if conjunct.parent else ()
        alike = [word for word in siblings if clauses.is_clause(conjunct) or not clauses.subject_of(word)]
        joints = [word for later in alike if conjunct.precedes(later) for word in later.dependents("cc")]
        if not joints or delimiters(conjunct)[0] == ";" or mark_before(conjunct) is None:
            return set_off(conjunct, plan)
        comma = "," if not alone and clauses.subject_of(conjunct) else ""
        return sequence(insert(f"{comma} {joints[-1].norm}", "list"), plan)

    def mention(self, noun: Token, skip: Collection[Token] = ()) -> Plan:
        """Hook: a noun phrase for use away from its place, without its asides."""
        asides = [child for child in noun.children if phrases.is_aside(child) and not phrases.is_container(child)]
        titles = noun.dependents("nmod:desc") if name_of(noun) else ()
        return self.phrase(noun, {*skip, *(child for child in asides if child not in titles)}, bare=True)

    def stand_alone(self, head: Token, skip: Collection[Token] = ()) -> Clause | None:
        """A clause, or an apposition, as a main clause. Whether the sentence asserts it is for the caller to check."""
        if head.relation == "appos" and not clauses.is_clause(head):
            return self._identity(head, skip)
        subject, own = understood_subject(head), clauses.subject_of(head)
        relative = promotion.relative_words(head)
        if any(not phrases.is_relative_pronoun(word) or word.relation not in ("nsubj", "obj") for word in relative):
            return None
        if subject is None and not clauses.is_imperative(head) and not head.dependent("expl"):
            return None
        layout = self.layout(head, {*skip, *relative}, bare=True)
        cut: float = own.index if own and own.precedes(head) else -1
        if subject is not None and subject is not own:
            subject = (clauses.subject_of(subject) or subject) if clauses.is_clause(subject) else subject
            tense = promotion.tense_alone(head)
            if clauses.is_clause(subject) or not promotion.make_finite(
                self, head, layout, phrases.number(subject), tense, ongoing=tense == "present"
            ):
                return None
            cut = promotion.subject_place(head)
            layout[cut] = promotion.as_subject(self.mention(subject, {*skip, *promotion.holding(subject, head)}))
        elif not clauses.finite_verb(head) and not clauses.is_imperative(head):
            return None
        if moved := promotion.moved_object(head):
            layout[head.index + 0.1] = self.mention(moved, {*skip, *promotion.holding(moved, head)})
        return Clause.parted(subject, layout, cut)

    def _identity(self, appositive: Token, skip: Collection[Token]) -> Clause | None:
        """ "Ortiz, a vet" gives "Ortiz is a vet"."""
        host = appositive.parent
        if host is None or phrases.is_container(appositive) or clauses.is_clause(host):
            return None
        name, noun = (appositive, host) if name_of(appositive) and not name_of(host) else (host, appositive)
        verb = morphology.conjugate("be", clauses.tense(host), phrases.number(name))
        described = self.phrase(noun, {*skip, appositive} - {noun}, bare=True)
        rest = sequence(insert(verb, "state-description"), described)
        return Clause(name, self.mention(name, {*skip, appositive} - {name}), rest)


def introducers(head: Token) -> list[Token]:
    """A phrase's preposition, connective or conjunction, with what modifies it: the "hours after" of a clause."""
    marks = head.dependents("mark") if head.dependent("cop") else head.dependents("case", "mark")
    last = max((word.index for word in marks if word.precedes(head)), default=-1)
    return [
        child
        for child in head.children
        if child in marks
        or child.deprel == "cc"
        or (child.relation == "advmod" and child.xpos == "WRB")
        or (child.index < last and child.relation in ("advmod", "obl", "nmod"))
    ]
