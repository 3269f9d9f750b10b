"""Word by word, what the other input bears out of the base, even where the two were parsed differently.

The role check accepts a phrase only when the other tree confirms it. This accepts one unless the other tree speaks
against it, so it is for sentences that have most of their words in common.
"""

from __future__ import annotations

from collections.abc import Mapping

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.monotonicity import DOWN, UP
from grammars.noun_classes import EXCLUSIVE
from pipeline.analysis.arcs import arc_doubts
from pipeline.analysis.assertion import is_called_in_question
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.roles import is_function_word, role_of
from pipeline.analysis.same_words import Doubles, changes_claim, is_restriction
from pipeline.analysis.sentence import Token
from pipeline.ops.intersect.operators import operator_doubts
from pipeline.ops.intersect.side import Side

Doubts = Mapping[str, float]


class Support:
    """`witnesses` has the other input's word for each word that it has at all. Of those, `doubts` has the ones that
    it bears out in their place, with the reasons to doubt it. A clause's place isn't in question when it stands alone.
    """

    def __init__(self, side: Side) -> None:
        self.side, self.view = side, side.view
        self.witnesses: Doubles = {}
        self._wording: dict[Token, Doubts] = {}
        words = list(filter(carries_meaning, side.base.sentence))
        for x in sorted(words, key=lambda word: len(list(word.ancestors()))):
            self._choose_witness(x)
        self._used = set(self.witnesses.values())
        self.alone: dict[Token, Doubts] = {}
        self.doubts: dict[Token, Doubts] = {}
        for x, y in self.witnesses.items():
            if (own := self._claim_doubts(x, y)) is None:
                continue
            asserted = x not in side.base.statements or self._is_asserted(x, y)
            if asserted:
                self.alone[x] = own
            arc = arc_doubts(self.view, x, y, self.witnesses)
            if arc is not None and (asserted or (x.parent in self.witnesses and "doubt:unconfirmed" not in arc)):
                self.doubts[x] = {**own, **arc}
        self.faults = frozenset(words) - self.doubts.keys()

    def _choose_witness(self, x: Token) -> None:
        head = self.witnesses.get(x.parent) if x.parent else None
        alike = {y.index for name, y in self.view.other.roles(head) if name == role_of(x)} if head else set()
        alike.update(y.index for y in self.view.linked(x))
        words = (
            y
            for y in self.view.other.sentence
            if y.index in alike or y.norm in (x.norm, "according") or y.lemma == x.lemma or x.upos == "PRON"
        )
        options = {y: found for y in words if (found := self._follows(x, y)) is not None}

        def rank(y: Token) -> tuple[float, float]:
            arc = arc_doubts(self.view, x, y, self.witnesses)
            fit = -2.0 if arc is None else -arc.get("doubt:unconfirmed", 0.0)
            return fit + self.view.alignment.probability(x.index, y.index) - len(options[y]), -y.index

        if options:
            self.witnesses[x] = max(options, key=rank) if len(options) > 1 else next(iter(options))
            self._wording[x] = options[self.witnesses[x]]

    def _follows(self, x: Token, y: Token) -> Doubts | None:
        """Whether the word x follows from the word y."""
        view = self.view
        if phrases.is_pronoun(x) and x.norm != y.norm:
            pairings = view.pairings(x, y) if y.upos in ("NOUN", "PROPN", "PRON") else []
            return pairings[0].doubts if pairings else None
        if _is_fewer(x, y):
            return None
        if x.norm == y.norm or (x.lemma == y.lemma and x.upos not in ("ADJ", "ADV")):
            return {}
        if y.norm == "according" and x.lemma in verbs.NEUTRAL_ATTRIBUTION and x.dependent("ccomp"):
            return {}
        if phrases.is_pronoun(y) or x.relation == "flat" or not (view.are_linked(x, y) or self._shares_role(x, y)):
            return None
        like = view.entailing(x, y)
        allowed = {UP: Relation.BROADER, DOWN: Relation.NARROWER}.get(view.base.polarity[x.index])
        if like is None or like.relation not in (Relation.EQUIVALENT, allowed):
            return None
        return None if like.relation is allowed and "generalisation" in self.side.disabled else like.doubts

    def _shares_role(self, x: Token, y: Token) -> bool:
        head = self.witnesses.get(x.parent) if x.parent else None
        return head is not None and any((role_of(x), y) == role for role in self.view.other.roles(head))

    def _claim_doubts(self, x: Token, y: Token) -> Doubts | None:
        """Whether the other input says the word with the same force, and with nothing on it that it can't lose."""
        if y.norm == "according" != x.norm:
            return None if clauses.negators(x) or clauses.modal(x) else {}
        alike = clauses.is_clause(x) == clauses.is_clause(y) or x.norm != y.norm or clauses.negators(x)
        found = operator_doubts(self.side, x, y, UP) if alike else {}
        if found is None:
            return None
        extra = [child for child in y.children if not child.is_punct and not self._is_answered(child, x)]
        if any(changes_claim(child, y, self.view) for child in extra if child.relation != "aux"):
            return None
        fixed = self.view.base.polarity[x.index] is not UP or self.view.other.polarity[y.index] is DOWN
        if fixed and any(is_restriction(child, y, self.view) for child in extra):
            return None
        return {**self._wording[x], **found}

    def _is_answered(self, child: Token, x: Token) -> bool:
        """Whether the base has this dependent of x's witness too."""
        if clauses.is_condition(child) or clauses.is_operator(child) or child.norm in EXCLUSIVE:
            near = (word for holder in (x, *x.ancestors()) for word in holder.children)
            return any(self.witnesses.get(word) is child for word in near)
        return child in self._used or any(word and word.norm == child.norm for word in (*x.children, x.next))

    def _is_asserted(self, x: Token, y: Token) -> bool:
        other = self.view.other
        if y in other.statements:
            return True
        if not clauses.is_clause(y):
            return other.exists(y.parent if y.relation == "amod" and y.parent else y)
        if clauses.finite_verb(y) and not is_called_in_question(y, strict=other.strict):
            return True
        # The words that put it in doubt may stand before it in the base too, where the parser missed their reach.
        frames = [word for word in (y, *y.ancestors()) if clauses.is_clause(word) and word not in other.statements]
        before = {self.witnesses.get(word) for word in x.sentence.tokens[: x.index]}
        marks = {word.norm for word in x.sentence.tokens[: x.index]}
        return x.norm == y.norm and all(
            frame.parent in before and marks.issuperset(mark.norm for mark in frame.dependents("mark", "cc"))
            for frame in frames
        )


def _is_fewer(x: Token, y: Token) -> bool:
    """ "Dogs barked" doesn't follow from "a dog barked"."""
    counted = y.upos == "NOUN" and not phrases.is_plural(y) and y.relation != "compound" and y.deprel != "nmod:desc"
    return x.upos == "NOUN" and phrases.is_plural(x) and counted and x.norm != y.norm


def carries_meaning(word: Token) -> bool:
    """Whether the other input has to have the word. Prepositions and auxiliaries are checked with their heads."""
    if word.relation == "det":
        return word.norm not in closed.PLAIN_DETERMINERS
    if word.relation in ("mark", "cc"):
        return word.norm in closed.CONDITIONS or word.norm in ("or", "nor")
    if word.upos == "PRON":
        return not phrases.is_relative_pronoun(word) and word.xpos != "EX" and word.relation != "expl"
    if word.relation == "advmod" and (word.norm in closed.CONNECTIVES or word.xpos == "WRB") and not word.children:
        return False
    return any(map(str.isalnum, word.text)) and (word.relation == "flat" or not is_function_word(word))
