"""The sentence that a union keeps whole, with the words of the other sentence set into it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from copy import copy
from dataclasses import dataclass, field, replace

from grammars import clauses
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.lattice.word import Word
from pipeline.ops.source import Layout, insert
from pipeline.ops.writer import Writer
from pipeline.provenance import Edit, Span


@dataclass
class Changes:
    """What the other sentence does to the frame. The keys are tokens of the frame.

    `words` replace a head word and `phrases` all of its phrase; `added` go at a place among its dependents, and
    `members` at the end of its list. `left` are the other sentence's statements that have found no place.
    """

    words: dict[Token, Plan] = field(default_factory=dict)
    phrases: dict[Token, Plan] = field(default_factory=dict)
    added: list[tuple[Token, float, Plan]] = field(default_factory=list)
    members: list[tuple[Token, Plan]] = field(default_factory=list)
    removed: set[Token] = field(default_factory=set)
    witnesses: dict[Token, Span] = field(default_factory=dict)
    left: list[Token] = field(default_factory=list)
    features: Counter[str] = field(default_factory=Counter)
    lost: float = 0.0  # how likely it is that what was left out as a paraphrase was new
    edits: list[Edit] = field(default_factory=list)

    def copy(self) -> Changes:
        return Changes(**{name: copy(value) for name, value in vars(self).items()})


class Frame(Writer):
    def __init__(self, base: Reading, lexicon: Lexicon, changes: Changes) -> None:
        super().__init__(base, lexicon)
        self.changes = changes

    @property
    def plan(self) -> Plan:
        """Without its full stop."""
        changes = self.changes
        return sequence(
            self.phrase(self.base.sentence.root),
            Step((), {**changes.features, "lost": changes.lost}, tuple(changes.edits)),
        )

    def word(self, x: Token, rule: str, *also: Span) -> Word:
        witness = self.changes.witnesses.get(x)
        word = super().word(x, rule, *also)
        return replace(word, rule="keep-shared", sources=(*word.sources, witness)) if witness and word.sources else word

    def head(self, token: Token) -> Plan:
        return self.changes.words.get(token) or super().head(token)

    def layout(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Layout:
        changes = self.changes
        members = [plan for host, plan in changes.members if host is head]
        listed = [child for child in head.dependents("conj") if clauses.is_clause(child) == clauses.is_clause(head)]
        layout = super().layout(head, {*skip, *changes.removed}, bare=bare)
        if head in changes.phrases:
            kept = [child.index for child in head.dependents("case", "cc", "mark", "conj")]
            layout = {place: piece for place, piece in layout.items() if place in kept}
            layout[head.index] = changes.phrases[head]
        for number, (host, place, plan) in enumerate(changes.added):
            if host is head:
                layout[place + number / 1000] = plan
        if members:
            for child in listed:
                layout[child.index] = sequence(
                    insert(",", "list"), self.phrase(child, {*skip, *child.dependents("cc")})
                )
            end = listed[-1].index if listed and not clauses.is_clause(head) else len(head.sentence)
            for number, plan in enumerate(members, 1):
                layout[end + 0.5 + number / 1000] = sequence(
                    insert("and" if number == len(members) else ",", "list"), plan
                )
        return layout
