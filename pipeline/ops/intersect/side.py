"""One input as the frame of the output, with the other as its witness; and the steps that words become."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from grammars import clauses, phrases
from grammars.monotonicity import UP, Polarity
from grammars.punctuation import extent
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.roles import is_function_word, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.lattice.word import Word, copy_word
from pipeline.provenance import Edit, Origin, Span

EARNING = ("shared", "mentioned", "pronoun", "attribution", "generalised", "verbatim")  # reward saying something
Layout = dict[float, Plan]  # the pieces of a phrase, by their place in the base sentence
BEFORE_ALL = -2  # the place for a piece without words


@dataclass(frozen=True)
class Frame:
    """Where a phrase is to stand.

    `top` is the head of the clause being written, and `skip` are tokens of either input that are dealt
    with elsewhere. A `bare` phrase leaves out its preposition or connective.
    """

    polarity: Polarity = UP
    top: Token | None = None
    skip: frozenset[Token] = frozenset()
    bare: bool = False
    subject: bool = False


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


class Side:
    """Arguments named x are tokens of the base, whose words and order are used, and those named y are of the other."""

    opposite: Side

    def __init__(self, view: Comparison, disabled: frozenset[str], opposite: Side | None = None) -> None:
        self.view, self.disabled = view, disabled
        self.base, self.other, self.lexicon = view.base, view.other, view.lexicon
        self.phrases: dict[tuple[Token, Token, Frame], Phrase | None] = {}
        self.opposite = opposite or Side(view.flipped(), disabled, self)

    def span(self, x: Token) -> Span:
        """Of the whole phrase."""
        return self.base.span(*extent(x))

    def claim(self, x: Token, y: Token) -> str:
        """The name of an alignment, the same from both sides."""
        ends = sorted([(self.base.input, x.index), (self.other.input, y.index)])
        return " ".join(f"{number}.{index}" for number, index in ends)

    def word(self, x: Token, rule: str, *also: Span) -> Word:
        word = copy_word(self.base.input, x, rule, *also)
        clause = x.parent if x.relation in ("aux", "cop") and x.parent else x
        if x.xpos in ("VBD", "VBZ", "VBP") and clauses.finite_verb(clause) is x:
            return replace(word, lemma=x.lemma, subject=understood_subject(clause))
        return word

    def copy(self, tokens: Iterable[Token], rule: str = "keep-function-word") -> Step:
        """Words of the base as they stand, earning nothing."""
        return Step(tuple(self.word(x, rule) for x in tokens))

    def copy_phrase(self, x: Token, rule: str) -> Step:
        return self.copy(phrases.written(x), rule)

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

    def drop(self, x: Token, rule: str, features: Mapping[str, float] | None = None) -> Step:
        return Step(features=features or {}, edits=(Edit(rule, (self.span(x),)),))


def insert(text: str, rule: str) -> Step:
    """Function words or punctuation that no input supplies."""
    return Step(tuple(Word(word, Origin.INSERTED, rule) for word in text.split()))
