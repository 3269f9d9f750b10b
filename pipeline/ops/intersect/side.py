"""One input as the frame of the output, with the other as its witness."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from grammars.monotonicity import UP, Polarity
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.roles import is_function_word
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.ops.source import Layout, Source

EARNING = ("shared", "mentioned", "pronoun", "attribution", "generalised", "verbatim")  # reward saying something
BEFORE_ALL = -2  # the place for a piece without words


@dataclass(frozen=True)
class Frame:
    """Where a phrase is to stand.

    `top` is the head of the clause being written, and `skip` are tokens of either input that are dealt
    with elsewhere. A `bare` phrase leaves out its preposition or connective. If `top` is `hedged`, its own
    modal and tense are replaced, and needn't match.
    """

    polarity: Polarity = UP
    top: Token | None = None
    skip: frozenset[Token] = frozenset()
    bare: bool = False
    subject: bool = False
    hedged: bool = False


@dataclass(frozen=True)
class Phrase:
    """The ways to word what two phrases share. `number` is what a verb would agree with."""

    plan: Plan
    number: str = "singular"


@dataclass
class Opening:
    """What opens a noun phrase. `settled` are the dependents, of either noun, that need no more thought."""

    layout: Layout = field(default_factory=dict)
    settled: set[Token] = field(default_factory=set)


class Side(Source):
    """Arguments named x are tokens of the base, whose words and order are used, and those named y are of the other."""

    opposite: Side

    def __init__(self, view: Comparison, disabled: frozenset[str], opposite: Side | None = None) -> None:
        super().__init__(view.base, view.lexicon)
        self.view, self.other, self.disabled = view, view.other, disabled
        self.phrases: dict[tuple[Token, Token, Frame], Phrase | None] = {}
        self.opposite = opposite or Side(view.flipped(), disabled, self)

    def claim(self, x: Token, y: Token) -> str:
        """The name of an alignment, the same from both sides."""
        ends = sorted([(self.base.input, x.index), (self.other.input, y.index)])
        return " ".join(f"{number}.{index}" for number, index in ends)

    def keep(self, x: Token, y: Token, rule: str, doubts: Mapping[str, float] | None = None) -> Step:
        """A word of the base that the other input bears out."""
        word = self.word(x, rule, *(() if y.is_restored else (self.other.span(y),)))
        if (is_function_word(x) and x.relation != "flat") or x.upos == "PRON":
            return Step((word,), {"pronoun": 1.0} if x.upos == "PRON" else {})
        return Step((word,), {"shared": 1.0, **(doubts or {})}, claims=(self.claim(x, y),))

    def keep_all(self, words: Sequence[Token], doubles: Mapping[Token, Token]) -> Plan:
        """Words that the other input has too, in the same order."""
        steps = (self.keep(x, doubles[x], "same-words") if x in doubles else self.copy([x]) for x in words)
        return sequence(*steps, Step(features={"verbatim": float(len(doubles))}))
