"""The evidence on whether one sentence bears out each word of another, as named features.

It comes from the aligner, the role check and polarity, and from the order of the words, which survives a wrong parse.
"""

from __future__ import annotations

from functools import cached_property

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.fusion import EMPTY_ADVERBS, RECIPROCAL
from grammars.monotonicity import DOWN
from pipeline.analysis.arcs import arc_doubts, distance, has_other_marker, is_introduced_otherwise
from pipeline.analysis.conflicts import count_range
from pipeline.analysis.names import name_of
from pipeline.analysis.newness import is_same_word
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.roles import AGENT, PATIENT, have_opposite_roles, role_of
from pipeline.analysis.sameness import same_force
from pipeline.analysis.sentence import Token
from pipeline.ops.intersect.side import Side
from pipeline.ops.intersect.support import Support, carries_meaning

_GROUPS = {"PROPN": "name", "NUM": "number", "SYM": "number", "NOUN": "noun", "VERB": "verb", "ADJ": "adjective"}
_RELATIONS = ("nsubj", "obj", "obl", "nmod", "amod", "compound", "conj", "root", "advmod", "appos", "flat")


def needs_support(word: Token) -> bool:
    return carries_meaning(word) and word.norm not in EMPTY_ADVERBS and not word.is_restored


class Evidence:
    """`doubles` has the other sentence's word for each of the base's `words` that it has at all."""

    def __init__(self, novelty: Novelty) -> None:
        self.novelty, self.view = novelty, novelty.view
        self.support = Support(Side(self.view, frozenset()))
        self.words = [x for x in self.view.base.sentence if needs_support(x)]
        self.doubles = {x: y for x in self.words if (y := self._double(x)) is not None}
        self.unused = [y for y in self.view.other.sentence if carries_meaning(y) and y not in self.doubles.values()]

    def _double(self, x: Token) -> Token | None:
        view = self.view
        if (y := self.support.witnesses.get(x)) is not None:
            return y
        if same := [y for y in view.other.sentence if is_same_word(x, y)]:
            return max(same, key=lambda y: view.alignment.probability(x.index, y.index))
        if (allowed := count_range(x)) and x.upos == "NUM":
            return next((y for y in view.other.sentence if _gives_count(y, *allowed)), None)
        return self.novelty.newness.doubles.get(x)

    def head(self, x: Token) -> Token | None:
        """The nearest word above that has to be borne out. An item of a list hangs on the head of the list."""
        first = x.parent if clauses.is_listed(x) and x.parent else x
        return next((word for word in first.ancestors() if word in self.words), None)

    def stand_in(self, x: Token) -> Token | None:
        """The word that the other sentence has in the place of one that it lacks."""
        view, head = self.view, self.head(x)
        linked = [y for y in self.unused if view.are_linked(x, y)]
        if not linked and head in self.doubles and head is not None:
            found = view.counterparts(x, role_of(x), head, self.doubles[head])
            linked = [option.token for option in found if option.token in self.unused]
        return next(iter(linked), None)

    @cached_property
    def _said(self) -> set[Token]:
        """The words that a statement of the other sentence accounts for, role by role."""
        base = self.view.base
        accounts = (self.novelty.statement(x) for x in dict.fromkeys((base.sentence.root, *base.statements)))
        parts = (part for account in accounts if account for part in account.walk() if not part.sharper)
        return {word for part in parts for word in part.words}

    def features(self, x: Token) -> dict[str, float]:
        y = self.doubles.get(x)
        found = self._of_lacking(x) if y is None else self._of_shared(x, y)
        found |= {"said": float(x in self._said), "bias": 1.0}
        found["downward"] = float(self.view.base.polarity[x.index] is DOWN)
        status = "lacking" if y is None else "borne" if x in self.support.doubts else "astray"
        group = _GROUPS.get(x.upos, "other")
        relation = x.relation if x.relation in _RELATIONS else "other"
        named = {f"{status}:{name}": value for name, value in found.items() if value}
        named |= {f"{status}:{group}:{name}": value for name, value in found.items() if value}
        return named | {f"{status}:relation={relation}": 1.0}

    def _of_lacking(self, x: Token) -> dict[str, float]:
        view, newness = self.view, self.novelty.newness
        found = newness.features(x) if x in newness.words else {}
        found = {name: value for name, value in found.items() if "=" not in name or name.startswith("related")}
        y = self.stand_in(x)
        like = y and view.likeness(x, y)
        found[f"stand-in={like.relation.value if like else 'unrelated' if y else 'none'}"] = 1.0
        found["stand-in-cosine"] = view.lexicon.similarity(x, y) if y else 0.0
        found["must-stay"] = float(not newness.is_paraphrased([x]))
        found["pronoun"] = float(x.upos == "PRON")
        found["speech"] = float(x.lemma in verbs.TALKING)
        found["in-name"] = float(any(word in self.doubles for word in name_of(x)))
        found["story"] = float(self.novelty.same_story)
        return found

    def _of_shared(self, x: Token, y: Token) -> dict[str, float]:
        view, head = self.view, self.head(x)
        y_head = self.doubles.get(head) if head else None
        arc = arc_doubts(view, x, y, self.doubles)
        found = dict(self.support.doubts.get(x, arc or {}))
        found |= {
            "no-witness": x not in self.support.witnesses,
            "other-claim": x in self.support.witnesses and x not in self.support.alone,
            "no-arc": arc is None,
            "swapped": x in view.swapped,
            "other-word": x.lemma != y.lemma and x.norm != y.norm,
            "other-force": not same_force(x, y),
            "other-marker": has_other_marker(x, y, y_head),
            "other-opening": is_introduced_otherwise(x, y),
            "opposite-role": have_opposite_roles(x, y),
            "other-role": role_of(x) != role_of(y),
            "other-voice": x.upos == "VERB" and clauses.is_passive(x) != clauses.is_passive(y),
            "listed": len(clauses.conjuncts(x)) > 1 or x.relation == "conj",
            "head-lacking": head is not None and y_head is None,
            "story": self.novelty.same_story,
        }
        if head is not None and y_head is not None:
            found["other-head"] = y.parent is not y_head
            found["far"] = min(distance(y, y_head), 4) / 4 * (y.parent is not y_head)
            found["other-side"] = x.precedes(head) != y.precedes(y_head)
            found["mutual"] = clauses.verb_lemma(head) in RECIPROCAL or head.dependent("cop") is not None
            found["displaced"] = self._is_displaced(x, y, head, y_head)
        return found | self._of_order(x)

    def _is_displaced(self, x: Token, y: Token, head: Token, y_head: Token) -> bool:
        """Whether the other sentence gives x's role to a word that the base has somewhere else."""
        rivals = [f for name, f in self.view.other.roles(y_head) if name == role_of(x)]
        elsewhere = {double for word, double in self.doubles.items() if self.head(word) is not head}
        core = role_of(x) in (AGENT, PATIENT)
        return y not in rivals and any(rival in (self.doubles.values() if core else elsewhere) for rival in rivals)

    @cached_property
    def _order(self) -> list[tuple[Token, Token]]:
        """The words with their doubles, by the aligner's choice where a word occurs twice."""
        return [(x, self.view.twin(x) or y) for x, y in self.doubles.items()]

    def _of_order(self, x: Token) -> dict[str, float]:
        """How the run of words around x, which both sentences have in one order, sits in each."""
        pairs = self._order
        ranks = {index: rank for rank, index in enumerate(sorted({y.index for _, y in pairs}))}
        places = [ranks[y.index] for _, y in pairs]
        at = low = high = next(at for at, (word, _) in enumerate(pairs) if word is x)
        while low and places[low - 1] == places[low] - 1:
            low -= 1
        while high + 1 < len(places) and places[high + 1] == places[high] + 1:
            high += 1
        before = sum(place > places[at] for place in places[:at])
        after = sum(place < places[at] for place in places[at + 1 :])
        if not before and not after:
            return {"in-order": 1.0}
        (first, y_first), (last, y_last) = pairs[low], pairs[high]
        between = pairs[min(at, places[at]) : max(at, places[at]) + 1]
        return {
            f"run={min(high - low + 1, 3)}": 1.0,
            f"crossed={min(before + after, 3)}": 1.0,
            "crossed-both-ways": float(bool(before and after)),
            "other-word-before": float(_neighbour(first, -1) != _neighbour(y_first, -1)),
            "other-word-after": float(_neighbour(last, 1) != _neighbour(y_last, 1)),
            "traded": float(self._is_traded(at, places)),
            "within-list": float(all(_is_in_list(word) for word, _ in between)),
            "time": float(phrases.is_time(x)),
        }

    def has_traded_places(self, x: Token) -> bool:
        return bool(self._of_order(x).get("traded"))

    def _is_traded(self, at: int, places: list[int]) -> bool:
        """Whether a word of the same class has gone the other way, past words that stayed."""
        kind = self._order[at][0].upos
        return any(
            self._order[other][0].upos == kind
            and (other - at) * (places[other] - places[at]) < 0
            and any(
                (places[mid] - places[at]) * (places[mid] - places[other]) < 0
                for mid in range(min(at, other) + 1, max(at, other))
            )
            for other in range(len(places))
        )


def _gives_count(y: Token, least: float, most: float) -> bool:
    """ "127" gives "more than 100", "41-year-old" gives "41", and "a man and a woman" give "two"."""
    if (theirs := count_range(y)) and y.upos == "NUM":
        return least <= theirs[0] <= theirs[1] <= most
    listed = len(clauses.conjuncts(y)) if y.relation == "nsubj" and not y.dependent("nummod") else 0
    digits = y.norm.partition("-")[0]
    count = int(digits) if digits.isdecimal() and len(digits) < 5 else 2 if y.lemma in ("pair", "couple") else listed
    return count > 1 and least == count


def _neighbour(word: Token, step: int) -> str:
    """The next word that isn't an article."""
    near = word.sentence.tokens[word.index + 1 :] if step > 0 else reversed(word.sentence.tokens[: word.index])
    return next((other.norm for other in near if other.upos != "DET" and other.norm not in ('"', ".")), "")


def _is_in_list(word: Token) -> bool:
    return any(part.relation == "conj" or part.dependent("conj") for part in (word, *list(word.ancestors())[:1]))
