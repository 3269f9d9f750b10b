"""Turns the pieces that a rule offers into a plan. Splitting, reordering and simplification all write through it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from grammars.edits import Added, Again, Head, Part, Piece, Pieces, StandIn
from grammars.monotonicity import UP
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Token, normalise
from pipeline.lattice.plan import Plan, Step, choice, first_words, sequence
from pipeline.lattice.word import Word
from pipeline.ops.source import insert, set_off
from pipeline.ops.writer import Writer
from pipeline.provenance import Origin


class SentenceFacts:
    """Answers the questions of `grammars.edits.Facts`."""

    def __init__(self, reading: Reading, lexicon: Lexicon) -> None:
        self.reading, self.lexicon, self.strict = reading, lexicon, reading.strict

    def is_asserted(self, clause: Token) -> bool:
        return clause in self.reading.statements

    def is_fact(self, clause: Token) -> bool:
        return clause in self.reading.facts

    def is_upward(self, word: Token) -> bool:
        return self.reading.polarity[word.index] is UP

    def exists(self, noun: Token) -> bool:
        return self.reading.exists(noun)

    def subject(self, clause: Token) -> Token | None:
        return understood_subject(clause)

    def mentions(self, noun: Token) -> tuple[Token, ...]:
        return self.reading.mentions(noun)

    def name(self, noun: Token) -> tuple[Token, ...]:
        return name_of(noun)

    def kind(self, noun: Token) -> str:
        return self.lexicon.kind(noun)

    def transitivity(self, verb: Token) -> float:
        return self.lexicon.transitivity(verb)

    def is_set_phrase(self, words: str) -> bool:
        return bool(self.lexicon.phrase(words))


class Composer(Writer):
    """`topic` is the subject of the sentence written last, for which a pronoun may stand."""

    def __init__(self, base: Reading, lexicon: Lexicon) -> None:
        super().__init__(base, lexicon)
        self.facts = SentenceFacts(base, lexicon)
        self.topic: Token | None = None
        self._instead: dict[Token, Plan] = {}

    def compose(self, pieces: Pieces, rule: str, skip: Collection[Token] = ()) -> Plan:
        """Without the phrases headed by `skip`."""
        return sequence(*(self._piece(piece, rule, skip) for piece in pieces))

    def phrase(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Plan:
        return self._instead[head] if head in self._instead else self.arranged(head, skip, bare=bare)

    def arranged(self, head: Token, skip: Collection[Token], *, bare: bool) -> Plan:
        """Hook: the wordings of a phrase that no rule has replaced."""
        return super().phrase(head, skip, bare=bare)

    def _piece(self, piece: Piece, rule: str, skip: Collection[Token]) -> Plan:
        match piece:
            case Added():
                return insert(piece.text, rule)
            case StandIn():
                return self._stand_in(piece.text, piece.token, rule)
            case Head():
                return self._head(piece, rule)
            case Again():
                full = self.compose(piece.pieces, rule, set(skip) - {piece.noun})  # it may have been detached too
                if not piece.pronoun or self.topic not in self.base.mentions(piece.noun):
                    return full
                pronoun = self._stand_in(piece.pronoun, piece.noun, rule)
                repeated = Step(features={"repeated": len(first_words(full))})
                return choice(sequence(full, repeated), replace(pronoun, features={"pronoun": 1.0}))
            case Part():
                return self._part(piece, rule, skip)

    def _part(self, part: Part, rule: str, skip: Collection[Token]) -> Plan:
        token = part.token
        if token in skip:
            return Step()
        outer = self._instead
        self._instead = outer | {old: self.compose(new, rule, skip) for old, new in part.instead}
        plan = self.phrase(token, {*skip, *part.without}, bare=part.bare)
        self._instead = outer
        if not part.marks:
            return plan
        listed = [word for word in (token.parent.dependents("conj") if token.parent else ()) if word not in skip]
        if listed[-1:] == [token] and not token.dependent("cc"):
            return self._last_conjunct(token, plan, alone=len(listed) == 1)
        return self.dependent(token, set_off(token, plan))

    def _head(self, piece: Head, rule: str) -> Plan:
        token = piece.token
        if not piece.text or normalise(piece.text) == token.norm:
            return self.head(token)
        return self.respelt(token, piece.text, rule)

    def respelt(self, token: Token, text: str, rule: str) -> Plan:
        """Hook: the wordings of a word in another form."""
        word = self.word(token, rule)
        origin = Origin.INFLECTED if word.sources else Origin.INSERTED
        return Step((replace(word, text=text, origin=origin, token=None, subject=None),))

    def _stand_in(self, text: str, token: Token, rule: str) -> Step:
        words = [Word(word, Origin.SUBSTITUTED, rule, (self.base.span(token),)) for word in text.rstrip(",").split()]
        return Step((*words, *insert("," * text.endswith(","), "punctuation").words))
