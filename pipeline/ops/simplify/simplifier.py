"""Writes the sentences of a split with asides that may go, and with passives that may become active."""

from __future__ import annotations

from collections.abc import Collection

from grammars import phrases
from grammars.edits import Head, Part, Pieces, pieces_of
from grammars.ordering.voice import active
from grammars.simplifying.asides import DROPS, drop_brackets, drop_filler
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.composer import Composer
from pipeline.ops.drops import Drops
from pipeline.provenance import Edit

_SHORTEST_REST = 6  # words


class Simplifier(Composer):
    """The words in `kept` stay. Below the strong level, so does any phrase with a number in it."""

    def __init__(self, base: Reading, lexicon: Lexicon, level: str, kept: Collection[Token]) -> None:
        super().__init__(base, lexicon)
        self.level, self.kept, self.drops = level, kept, Drops(base, lexicon)
        self._demoted: set[Token] = set()
        self._detached: Collection[Token] = ()

    def compose(self, pieces: Pieces, rule: str, skip: Collection[Token] = ()) -> Plan:
        if self.topic in self._demoted:
            self.topic = None  # it may not be the subject any more, so no pronoun stands for it
        self._detached = skip
        verb = next((piece.token for piece in pieces if isinstance(piece, Head) and not piece.text), None)
        own = super().compose(pieces, rule, skip)
        return own if verb is None else self._or_active(own, verb, pieces, skip)

    def arranged(self, head: Token, skip: Collection[Token], *, bare: bool) -> Plan:
        self._detached = skip
        own = super().arranged(head, skip, bare=bare)
        return own if bare else self._or_active(own, head, pieces_of(head), skip)

    def _or_active(self, own: Plan, verb: Token, pieces: Pieces, skip: Collection[Token]) -> Plan:
        roles = [verb.dependent(relation) for relation in ("nsubj:pass", "aux:pass", "obl:agent")]
        present = {piece.token for piece in pieces if isinstance(piece, Part) and piece.token not in skip}
        if (
            not present.issuperset(roles)
            or verb in self.drops.quoted
            or any(word in self.kept for word in (verb, *roles))
        ):
            return own
        found = next(iter(active.offer(verb, pieces, self.facts)), None)
        if found is None:
            return own
        self._demoted.update(verb.dependents("nsubj"))
        change = Step(features={active.name: 1.0}, edits=(Edit(active.name, (self.span(verb),), "the active"),))
        return choice(own, sequence(change, super().compose(found, active.name, skip)))

    def dependent(self, child: Token, plan: Plan) -> Plan:
        name = next((rule.name for rule in DROPS if self.level != "light" and rule.offer(child)), None)
        lost = [word for word in child.subtree if not word.is_punct]
        if (
            name is None
            or any(word in self.kept or word in self._detached for word in lost)
            or not self._may_go(child, lost)
        ):
            return plan
        return choice(plan, self.drop(child, name, {name: 1.0}))

    def _may_go(self, phrase: Token, lost: list[Token]) -> bool:
        if self.drops.rule(phrase) in (None, "drop-attribution"):
            return False
        if self.level != "strong" and any(word.upos == "NUM" or word.text[0].isdigit() for word in lost):
            return False
        sentence = self.base.sentence
        left = sum(not word.is_punct for word in sentence) - len(lost)
        if not drop_filler.offer(phrase) and (not sentence.sound or left < max(_SHORTEST_REST, len(lost))):
            return False
        named = phrase.relation == "appos" and self.facts.name(phrase) and phrase.parent
        if named and not drop_brackets.offer(phrase):
            return False  # "the mayor, Ana Ruiz", "Austin, Texas"
        later = sentence.tokens[lost[-1].index + 1 :]
        return not any(m in lost for word in later if phrases.is_pronoun(word) for m in self.base.mentions(word)[1:2])
