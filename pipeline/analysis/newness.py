"""How likely each word of a sentence is to tell something that another telling of the story doesn't.

Reports paraphrase each other in ways that no dictionary has. A logistic model, fitted on what people kept when they
united such sentences, prices the loss of each word that the other lacks. Some words are never put down to paraphrase.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.fusion import DEICTIC_TIMES
from grammars.noun_classes import EXCLUSIVE
from pipeline.analysis.arcs import arc_doubts, is_introduced_otherwise
from pipeline.analysis.assertion import is_called_in_question
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import have_opposite_roles, is_content
from pipeline.analysis.sameness import exclude, is_open, same_force
from pipeline.analysis.sentence import Token

_ALIKE = 0.85  # the share of a sentence's other words that makes one word the difference
_CLOSE = 0.55  # the cosine of two words that may be paraphrases
_MOST_LIKELY = 0.9  # a word with a higher chance of being new stays
_EVEN = math.log(2)
_STEM = 5  # letters that "Bosnia" and "Bosnian" share
_OTHER_TIE, _OTHER_FORCE = 0.25, 1.0  # the loss of a word that the other sentence has, but not in that way


class Newness:
    def __init__(self, view: Comparison, weights: Mapping[str, float]) -> None:
        self.view, self.weights = view, weights
        self.words = [word for word in view.base.sentence if is_content(word) and any(map(str.isalnum, word.text))]
        self.doubles = {x: y for x in self.words if (y := self._double(x)) is not None}
        self._losses = {x: self._loss(x) for x in self.words}

    def loss(self, words: Iterable[Token]) -> float:
        """Minus the log of the chance that none of the words is new. Infinite if one of them must stay."""
        return sum(self._losses.get(word, 0.0) for word in words)

    def is_paraphrased(self, words: Iterable[Token]) -> bool:
        """Whether it is likelier than not that none of the words is new."""
        return self.loss(words) < _EVEN

    def _double(self, x: Token) -> Token | None:
        """The other sentence's word that says all that this one does."""
        view = self.view
        same = [y for y in view.other.sentence if is_same_word(x, y)]
        if same:
            return max(same, key=lambda y: view.alignment.probability(x.index, y.index))
        y = view.partner(x)
        like = y and view.entailing(x, y)
        return y if like and like.relation is not Relation.NARROWER and "doubt:any-sense" not in like.doubts else None

    def _loss(self, x: Token) -> float:
        if x in self.doubles:
            return self._loss_of_double(x, self.doubles[x])
        if self._must_stay(x) or self._is_the_difference(x) or self._is_another_event(x) or self._is_another_quality(x):
            return math.inf
        score = sum(self.weights.get(name, 0.0) * value for name, value in self.features(x).items())
        return math.log1p(math.exp(score)) if score < math.log(_MOST_LIKELY / (1 - _MOST_LIKELY)) else math.inf

    def _loss_of_double(self, x: Token, y: Token) -> float:
        view, head = self.view, self.doubles.get(x.parent) if x.parent else None
        turned = y.parent is head and have_opposite_roles(x, y)
        denied = bool(clauses.negators(x)) != bool(clauses.negators(y))
        if turned or denied or x in view.swapped or is_introduced_otherwise(x, y):
            return math.inf
        if x in view.base.facts and clauses.is_clause(y) and y not in view.other.facts:
            doubted = is_called_in_question(y, strict=view.other.strict) or clauses.modal(y) or clauses.hedges(y)
            return math.inf if doubted and clauses.finite_verb(x) else _OTHER_FORCE
        if not same_force(x, y) and clauses.is_clause(x) == clauses.is_clause(y):
            return _OTHER_FORCE
        return _OTHER_TIE * (arc_doubts(view, x, y, self.doubles) is None)

    def _must_stay(self, x: Token) -> bool:
        """A name, a number, a date, a negation, a condition, a source, or a word that the other sentence opposes."""
        if x.norm in DEICTIC_TIMES or (x.deprel == "nmod:desc" and x.text.endswith(".")):
            return False
        if (x.upos == "PROPN" and x.entity) or calendar(x) or (quantity(x) and x.norm not in ("one", "a")):
            return True
        if clauses.is_negation(x) or clauses.negators(x) or clauses.is_condition(x) or x.norm in EXCLUSIVE:
            return True
        if x.relation == "nsubj" and x.parent and x.parent.lemma in verbs.SPEECH and x.upos == "NOUN":
            return not any(self.view.likeness(x, y) for y in self.view.other.sentence if self.view.are_linked(x, y))
        subject = clauses.subject_of(self.view.other.sentence.root)
        if x.relation == "nsubj" and x.upos == "NOUN" and subject and is_open(subject, self.view.other):
            return True  # it may be all that says who "they" are
        return any(self._is_opposed(x, y) for y in self.view.other.sentence if self.view.are_linked(x, y))

    def _is_the_difference(self, x: Token) -> bool:
        """Where the rest is the same, another word is news: "approved the plan", "delayed the plan"."""
        if phrases.is_pronoun(x) or x.lemma in verbs.LIGHT | verbs.NEUTRAL_ATTRIBUTION or x.norm in DEICTIC_TIMES:
            return False
        linked = [y for y in self.view.other.sentence if self.view.are_linked(x, y)]
        if any(self.view.entailing(x, y) for y in linked) or (not linked and x.upos in ("ADV", "PROPN")):
            return False
        return self._share_said([word for word in self.words if word is not x]) >= _ALIKE

    def _is_another_event(self, x: Token) -> bool:
        """Whether a main verb is like none of the other sentence's words, by the dictionary or by its vector."""
        main = x.upos == "VERB" and x.relation in ("root", "conj", "ccomp") and x in self.view.base.facts
        if not main or x.lemma in verbs.LIGHT | verbs.TALKING | verbs.IMPLICATIVE | verbs.OCCURRING:
            return False
        view = self.view
        others = [
            y for y in view.other.sentence if y.upos in ("VERB", "NOUN", "ADJ") and y not in self.doubles.values()
        ]
        return not any(view.likeness(x, y) or view.lexicon.similarity(x, y) >= _CLOSE for y in others)

    def _is_another_quality(self, x: Token) -> bool:
        """ "a stolen lorry", "a heavy lorry": both describe one noun, and the other sentence has nothing like this."""
        noun = self.doubles.get(x.parent) if x.parent and x.relation == "amod" else None
        view = self.view
        free = [y for y in view.other.sentence if is_content(y) and y not in self.doubles.values()]
        if noun is None or not any(y in free for y in noun.dependents("amod")):
            return False
        return not any(view.likeness(x, y) or view.lexicon.similarity(x, y) >= _CLOSE for y in free)

    def _is_opposed(self, x: Token, y: Token) -> bool:
        like = self.view.likeness(x, y)
        return (like is not None and like.relation is Relation.CONTRADICTORY) or (
            x.relation == y.relation == "amod" and exclude(self.view, x, y)
        )

    def features(self, x: Token) -> dict[str, float]:
        """For a word that has no double."""
        from wordfreq import zipf_frequency

        view = self.view
        free = [y for y in view.other.sentence if is_content(y) and y not in self.doubles.values()]
        below = [word for word in x.subtree if word in self.words and word is not x]
        near = [word for word in self.words if word is not x and abs(word.index - x.index) <= 4]
        relations = {like.relation.value for y in free if (like := view.likeness(x, y))}
        kind = "pronoun" if phrases.is_pronoun(x) else "speech" if x.lemma in verbs.TALKING else x.upos
        return {
            "bias": 1.0,
            f"kind={kind}": 1.0,
            f"relation={x.relation}": 1.0,
            **dict.fromkeys((f"related={name}" for name in sorted(relations)), 1.0),
            "linked": float(any(view.are_linked(x, y) for y in free)),
            "link": max((view.alignment.probability(x.index, y.index) for y in free), default=0.0),
            "cosine": max((view.lexicon.similarity(x, y) for y in free), default=0.0),
            "frequency": zipf_frequency(x.norm, "en") / 5,
            "light": float(x.lemma in verbs.LIGHT or x.lemma in verbs.IMPLICATIVE),
            "deictic": float(x.norm in DEICTIC_TIMES),
            "head-said": float(x.parent in self.doubles),
            "below-said": self._share_said(below),
            "near-said": self._share_said(near),
            "all-said": self._share_said(self.words),
            "leaf": float(not below),
            "room": math.log(1 + len(free)),
        }

    def _share_said(self, words: list[Token]) -> float:
        return sum(word in self.doubles for word in words) / len(words) if words else 0.0


def is_same_word(x: Token, y: Token) -> bool:
    amounts = quantity(x), quantity(y)
    if amounts[0] and amounts[1]:
        return amounts[0].value == amounts[1].value
    derived = x.upos != y.upos and x.norm.isalpha() and len(x.norm) >= _STEM and x.norm[:_STEM] == y.norm[:_STEM]
    return x.lemma == y.lemma or x.norm == y.norm or derived
