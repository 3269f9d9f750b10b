"""One input sentence as a supply of words, and the steps that they become."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace

from grammars import clauses, phrases
from grammars.punctuation import delimiters, extent
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.lattice.word import Word, copy_word
from pipeline.provenance import Edit, Origin, Span

Layout = dict[float, Plan]  # the pieces of a phrase, by their place in the sentence


class Source:
    def __init__(self, base: Reading, lexicon: Lexicon) -> None:
        self.base, self.lexicon = base, lexicon

    def span(self, x: Token) -> Span:
        """Of the whole phrase."""
        return self.base.span(*extent(x))

    def word(self, x: Token, rule: str, *also: Span) -> Word:
        word = copy_word(self.base.input, x, rule, *also)
        clause = x.parent if x.relation in ("aux", "cop") and x.parent else x
        if x.xpos in ("VBD", "VBZ", "VBP") and clauses.finite_verb(clause) is x:
            agrees = x.xpos != "VBD" or x.lemma == "be"
            return replace(word, lemma=x.lemma, subject=understood_subject(clause) if agrees else None)
        return word

    def copy(self, tokens: Iterable[Token], rule: str = "keep-function-word") -> Step:
        """Words as they stand, earning nothing."""
        return Step(tuple(self.word(x, rule) for x in tokens))

    def copy_phrase(self, x: Token, rule: str) -> Step:
        return self.copy(phrases.written(x), rule)

    def drop(self, x: Token, rule: str, features: Mapping[str, float] | None = None) -> Step:
        return Step(features=features or {}, edits=(Edit(rule, (self.span(x),)),))


def insert(text: str, rule: str) -> Step:
    """Function words or punctuation that no input supplies."""
    return Step(tuple(Word(word, Origin.INSERTED, rule) for word in text.split()))


def in_order(layout: Layout) -> Plan:
    return sequence(*(layout[place] for place in sorted(layout)))


def set_off(child: Token, plan: Plan) -> Plan:
    """A phrase with the commas, dashes or brackets that go with it."""
    before, after = delimiters(child)
    if not before and not after and isinstance(plan, Step):
        return plan
    return sequence(insert(before, "punctuation"), plan, insert(after, "punctuation"))
