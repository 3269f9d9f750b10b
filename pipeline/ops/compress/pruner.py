"""Writes a sentence's phrases with every sound deletion on offer."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping

from grammars import clauses, phrases
from grammars.misparses import holds_a_joint
from grammars.punctuation import extent, mark_after, mark_before
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.lattice.word import Word
from pipeline.ops.drops import Drops
from pipeline.ops.source import Layout
from pipeline.ops.writer import Writer, introducers
from pipeline.provenance import Edit, Span

Features = Mapping[str, float]

_LONGEST_SHORTENED_LIST = 5


class Pruner(Writer):
    """`earnings` are the features of each word, and `with_head` the chance that an editor keeps it with its head.

    `echoes` are the places where other inputs have the word.
    """

    def __init__(
        self,
        base: Reading,
        lexicon: Lexicon,
        earnings: Mapping[Token, Features],
        with_head: Mapping[Token, float],
        echoes: Mapping[Token, tuple[Span, ...]] | None = None,
    ) -> None:
        super().__init__(base, lexicon)
        self.drops = Drops(base, lexicon)
        self.earnings, self.with_head, self.echoes = earnings, with_head, echoes or {}
        self.stand_ins: dict[Token, Plan] = {}  # what to write in a word's place

    def word(self, x: Token, rule: str, *also: Span) -> Word:
        return super().word(x, rule, *also, *self.echoes.get(x, ()))

    def head(self, token: Token) -> Plan:
        if token in self.stand_ins:
            return self.stand_ins[token]
        return Step((self.word(token, "keep"),), self.earnings.get(token, {}))

    def verbatim(self) -> Plan:
        """The whole sentence as it stands, however it was parsed."""
        return sequence(*(self.head(token) for token in self.base.sentence if not token.is_restored))

    def phrase(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Plan:
        whole = super().phrase(head, skip, bare=bare)
        name = self._name_for(head)
        if name is None or name in skip:
            return whole
        lead = [] if bare else [super(Pruner, self).phrase(word) for word in introducers(head)]
        lost = Step(features={"drop:description": 1.0}, edits=(Edit("keep-name", (self.base.span(head),)),))
        return choice(whole, sequence(*lead, lost, self.phrase(name, skip)))

    def _name_for(self, noun: Token) -> Token | None:
        """The name that can stand for its description: the "Ana Ruiz" of "our vet, Ana Ruiz"."""
        name = noun.dependent("appos")
        if name is None or noun.upos != "NOUN" or noun.relation not in ("nsubj", "obj", "obl", "nmod"):
            return None
        if name.entity not in ("PERSON", "ORG") or not name_of(name) or name.dependent("conj", "case", "det"):
            return None
        plain = not (phrases.is_plural(noun) or noun.dependent("conj") or noun.deprel == "nmod:poss")
        alike = self.lexicon.kind(noun) == self.lexicon.kind(name)
        return name if plain and alike and noun not in self.drops.quoted and self.base.exists(noun) else None

    def dependent(self, child: Token, plan: Plan) -> Plan:
        rule = None if child.relation == "conj" else self.drops.rule(child)
        return plan if rule is None else choice(plan, self._cut(rule, [child]))

    def arrange(self, head: Token, layout: Layout) -> Layout:
        self._offer_bare_name(head, layout)
        self._offer_shorter_lists(head, layout)
        return layout

    def _offer_bare_name(self, name: Token, layout: Layout) -> None:
        """Titles go as one, with the article and adjectives that are theirs: "the former Leeds coach Ana Ruiz"."""
        titles = [title for title in name.dependents("nmod:desc") if title.index in layout]
        if not titles or name in self.drops.quoted or (name.dependent("nmod:poss") and name.deprel == "nmod:poss"):
            return
        if name.relation == "conj" and name.parent and not name_of(name.parent):
            return  # "journalist and author Ana Ruiz" is one person
        before = [word for word in name.children if word.index <= titles[-1].index and word.index in layout]
        before = [word for word in before if word.relation in ("det", "amod", "compound", "nmod", "nummod")]
        plain = all(word.precedes(name) and not phrases.is_plural(word) for word in titles)
        plain = plain and not self.drops.splits_quotation({part for word in before for part in word.subtree})
        if plain and not any(clauses.is_negative_phrase(word) or holds_a_joint(word) for word in (name, *titles)):
            described = sequence(*(layout.pop(word.index) for word in before))
            layout[titles[-1].index] = choice(described, self._cut("drop-title", before))

    def _offer_shorter_lists(self, first: Token, layout: Layout) -> None:
        """A list may lose its end, and the conjunction moves up."""
        later = [word for word in first.dependents("conj") if word.index in layout]
        if not later or not all(self.drops.rule(word) for word in later):
            return
        if sum(later[0].index <= place <= later[-1].index for place in layout) != len(later):
            return
        pieces = [layout.pop(word.index) for word in later]
        options = [sequence(*pieces), self._cut("drop-conjunct", later)]
        for count in range(1, min(len(later), _LONGEST_SHORTENED_LIST)):
            last = later[count - 1]
            ending = pieces[count - 1]
            if last.dependent("cc") is None:
                ending = self._last_conjunct(last, self.phrase(last), alone=count == 1)
            options.append(sequence(*pieces[: count - 1], ending, self._cut("drop-conjunct", later[count:])))
        layout[later[0].index] = choice(*options)

    def _cut(self, rule: str, heads: list[Token]) -> Step:
        """Deleting neighbouring phrases. It costs more where editors seldom do it, or the parse may mislead."""
        first, last = extent(heads[0])[0], extent(heads[-1])[1]
        features = {"cut": 1.0, "reluctance": -math.log(1.001 - self.with_head.get(heads[-1], 0.5))}
        opens = mark_before(heads[0]) is not None or first.previous is None
        closes = mark_after(heads[-1]) is not None or all(t.is_punct for t in last.sentence.tokens[last.index + 1 :])
        if not self.base.sentence.sound and not (opens and closes):
            features["doubt:parse"] = 1.0
        lost = {word for head in heads for word in head.subtree}
        if any(self._is_orphaned(word, lost) for word in last.sentence.tokens[last.index + 1 :]):
            features["doubt:antecedent"] = 1.0
        return Step(features=features, edits=(Edit(rule, (self.base.span(first, last),)),))

    def _is_orphaned(self, word: Token, lost: Collection[Token]) -> bool:
        """Whether the word is a pronoun for something that only the lost words name."""
        named = (
            [m for m in self.base.mentions(word)[1:] if not phrases.is_pronoun(m)] if phrases.is_pronoun(word) else []
        )
        return bool(named) and all(mention in lost for mention in named)
