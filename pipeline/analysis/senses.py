"""Relations between dictionary words, weighed by how common the senses behind them are.

WordNet relates almost any two frequent words in some sense. A relation counts here only if its senses
have a fair share of both words' use; close vectors let that share be somewhat smaller.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from math import sqrt
from typing import NamedTuple, TypeVar

from grammars import word_relations as english
from pipeline.analysis.relation import Relation
from pipeline.analysis.wordnet import Synset, WordNet

RARE = 0.04  # a sense with a smaller share of its word's use is ignored
TRUSTED = 0.5  # the least confidence at which a relation is reported
_FIRST_FEW = 6
_STEP_COST = {"n": 0.98, "v": 0.8, "a": 0.8, "r": 0.8}
_EVENT_NOUNS = ("act", "event", "process", "state", "phenomenon", "communication", "cognition", "feeling", "possession")
_CONCRETE = ("person", "animal", "plant", "artifact", "food", "Tops")
_LISTED = english.SYNONYMS | english.KINDS_OF | english.OPPOSITES | english.CONVERSES | english.EVENT_NOUNS
_Key = TypeVar("_Key")


class Verdict(NamedTuple):
    relation: Relation | None
    confidence: float

    def flipped(self) -> Verdict:
        return Verdict(self.relation and self.relation.flipped(), self.confidence)


UNRELATED = Verdict(None, 0.0)
SAME = Verdict(Relation.EQUIVALENT, 1.0)


def judge(x: Entry, y: Entry, cosine: float) -> Verdict:
    """How x stands to y. `cosine` is that of their vectors."""
    if x.lemma == y.lemma or _spelt_alike(x, y):
        return SAME
    if (x.lemma, y.lemma) in english.EVENT_NOUNS or (y.lemma, x.lemma) in english.EVENT_NOUNS:
        return Verdict(Relation.EQUIVALENT, 0.9)
    if listed := _listed(x.lemma, y.lemma):
        return listed
    if x.pos != y.pos:
        return _across_classes(x, y, cosine)
    if not x.senses or not y.senses:
        return UNRELATED
    opposed = max(_overlap(x.opposites, y.near), _overlap(y.opposites, x.near))
    candidates = (
        Verdict(Relation.EQUIVALENT, _trust(_overlap(x.shares, y.shares), cosine)),
        Verdict(Relation.NARROWER, _trust(_overlap(x.above, y.shares), cosine)),
        Verdict(Relation.BROADER, _trust(_overlap(y.above, x.shares), cosine)),
        Verdict(_opposition(x, y), _trust(opposed, cosine)),
    )
    best = max(candidates, key=lambda verdict: verdict.confidence)
    if best.confidence >= TRUSTED:
        return best
    if (shared := common_hypernym(x, y)) and shared[0] not in (x.lemma, y.lemma):
        return Verdict(Relation.SIBLING, shared[1])
    return Verdict(Relation.RELATED, best.confidence) if best.confidence >= 0.35 else UNRELATED


def closest_senses(x: Entry, y: Entry) -> Relation | None:
    """The relation between the nearest of the words' first few senses, however rare they are."""
    if _listed(x.lemma, y.lemma) or (x.lemma in english.UNSAID and y.lemma in english.UNSAID):
        return None
    mine, theirs = (list(word.all_shares)[:_FIRST_FEW] for word in (x, y))

    def is_kind_of(low: list[Synset], high: list[Synset]) -> bool:
        steps = 4 if x.pos == "n" else 1
        general = [sense for sense in high if sense.lemmas[0] not in english.EMPTY_CLASSES]
        return any(0 < sense.ancestors.get(above, 0) <= steps for sense in low for above in general)

    if not set(mine).isdisjoint(theirs):
        return Relation.EQUIVALENT
    narrower, broader = is_kind_of(mine, theirs), is_kind_of(theirs, mine)
    return None if narrower == broader else Relation.NARROWER if narrower else Relation.BROADER


def common_hypernym(x: Entry, y: Entry) -> tuple[str, float] | None:
    """The nearest everyday word that covers the usual senses of both, and how much of their use it covers."""
    if x.pos != y.pos or x.pos not in ("n", "v"):
        return None
    found = []
    for synset in x.classes.keys() & y.classes.keys():
        (word, first, up), (_, second, down) = x.classes[synset], y.classes[synset]
        if min(first, second) >= 0.29 and first * second >= 0.25:
            found.append((-len(synset.ancestors), up + down, word, sqrt(first * second)))
    return min(found)[2:] if found else None


def _overlap(first: dict[Synset, float], second: dict[Synset, float]) -> float:
    """The Bhattacharyya coefficient of two sets of sense shares."""
    shared = sorted(sqrt(first[synset] * second[synset]) for synset in first.keys() & second.keys())
    return min(1.0, sum(shared))


def _trust(overlap: float, cosine: float) -> float:
    """Close vectors raise the odds of a relation that WordNet has, but never make one.

    Distant vectors hardly lower them: in a pruned model, "car" and "vehicle" have a cosine of 0.2.
    """
    support = 0.9 if cosine < 0.1 else 1.3 if cosine < 0.4 else 2.0 if cosine < 0.6 else 3.0
    odds = overlap / max(1 - overlap, 1e-6) * support
    return min(0.99, odds / (1 + odds))


def _spelt_alike(x: Entry, y: Entry) -> bool:
    if x.joined == y.joined:
        return x.lemma[:1].isalpha()
    return x.american == y.american and (not x.senses or not y.senses or not set(x.senses).isdisjoint(y.senses))


def _listed(x: str, y: str) -> Verdict | None:
    for pairs, relation in (
        (english.SYNONYMS, Relation.EQUIVALENT),
        (english.KINDS_OF, Relation.NARROWER),
        (english.OPPOSITES, Relation.CONTRADICTORY),
        (english.CONVERSES, Relation.RELATED),
    ):
        if (x, y) in pairs or (y, x) in pairs:
            return Verdict(relation if (x, y) in pairs else relation.flipped(), 0.9)
    if (x == f"un{y}" or y == f"un{x}") and min(len(x), len(y)) > 2 and not {x, y} & english.NOT_UNDONE:
        return Verdict(Relation.CONTRADICTORY, 0.9)
    if x in english.TRENDS and y in english.TRENDS:
        if english.TRENDS[x] != english.TRENDS[y]:
            return Verdict(Relation.CONTRADICTORY, 0.9)
        if y in english.PLAIN_TRENDS:
            return Verdict(Relation.EQUIVALENT if x in english.PLAIN_TRENDS else Relation.NARROWER, 0.8)
        if x in english.PLAIN_TRENDS:
            return Verdict(Relation.BROADER, 0.8)
    return None


def _opposition(x: Entry, y: Entry) -> Relation:
    """Opposite things, such as "man" and "woman", are only different things."""
    concrete = any(word.lexnames.get(f"noun.{name}", 0) > 0.5 for word in (x, y) for name in _CONCRETE)
    if concrete:
        return Relation.SIBLING
    converse = any(
        (first, second) in english.CONVERSES or (second, first) in english.CONVERSES
        for first in x.senses[0].lemmas
        for second in y.senses[0].lemmas
    )
    return Relation.RELATED if converse else Relation.CONTRADICTORY


def _across_classes(x: Entry, y: Entry, cosine: float) -> Verdict:
    """A verb and the noun for its event say the same, as do an adjective and its adverb. "Killer" is not "kill"."""
    if y.lemma not in x.kin and x.lemma not in y.kin:
        return UNRELATED
    x, y = sorted((x, y), key=lambda word: "vran".index(word.pos))
    links = {"vn": Synset.derivations, "ra": Synset.pertainyms}.get(x.pos + y.pos)
    if links is not None and not y.lemma.endswith(english.DOER_ENDINGS):
        derived: dict[Synset, float] = defaultdict(float)
        for sense, share in x.shares.items():
            for target, _ in links(sense, x.lemma):
                if target.pos == "a" or target.lexname.removeprefix("noun.") in _EVENT_NOUNS:
                    derived[target] += share
        if (confidence := _trust(_overlap(derived, y.shares), max(cosine, 0.6))) >= TRUSTED:
            return Verdict(Relation.EQUIVALENT, confidence)
    return Verdict(Relation.RELATED, 0.5)


def _shares(lemma: str, senses: tuple[Synset, ...]) -> dict[Synset, float]:
    """Tagged counts, smoothed towards a share that falls with rank. Names that the word also spells don't count."""
    current = [sense for sense in senses if (lemma, sense.name) not in english.DATED_SENSES]
    common = [sense for sense in current if not sense.is_capitalised(lemma)] or current
    decay = 1.5 if any(sense.count(lemma) for sense in common) else 0.7  # without counts the order says little
    weights = [sense.count(lemma) + 2 / rank**decay for rank, sense in enumerate(common, 1)]
    if any(sense.lexname == "noun.food" for sense in common[:3]):  # an onion is seldom the plant
        weights = [w / 5 if sense.lexname == "noun.plant" else w for sense, w in zip(common, weights, strict=True)]
    total = sum(weights)
    return {sense: weight / total for sense, weight in zip(common, weights, strict=True)}


def _farthest(sense: Synset) -> int:
    """How far up the hierarchy can be trusted. Far above an abstract noun or a verb, the classes say something else."""
    return 20 if sense.lexname.removeprefix("noun.") in _CONCRETE else 3 if sense.pos == "n" else 2


def _totals(items: Iterable[tuple[_Key, float]]) -> dict[_Key, float]:
    totals: dict[_Key, float] = defaultdict(float)
    for key, weight in items:
        totals[key] += weight
    return dict(totals)


class Entry:
    """A lemma in one part of speech, with the share of its use that each sense has."""

    def __init__(self, wordnet: WordNet, lemma: str, pos: str) -> None:
        self.lemma, self.pos = lemma, pos
        self.joined = lemma.replace("-", "").replace(".", "")
        self.senses = wordnet.senses(lemma, pos) if pos else ()
        self.all_shares = _shares(lemma, self.senses)
        self.shares = {sense: share for sense, share in self.all_shares.items() if share >= RARE}
        self._wordnet = wordnet

    @cached_property
    def american(self) -> str:
        for british, american in english.SPELLING_ENDINGS:
            if self.lemma.endswith(british) and len(self.lemma) > len(british) + 2:
                return self.lemma.removesuffix(british) + american
        return self.lemma

    @cached_property
    def lexnames(self) -> dict[str, float]:
        return _totals((sense.lexname, share) for sense, share in self.all_shares.items())

    @cached_property
    def above(self) -> dict[Synset, float]:
        """The senses that follow from this word, each with the share of its use from which it follows."""
        return _totals(
            (above, share * _STEP_COST[self.pos] ** steps)
            for sense, share in self.shares.items()
            for above, steps in (dict.fromkeys(sense.similar, 1) if sense.is_satellite else sense.ancestors).items()
            if 0 < steps <= _farthest(sense) and above.lemmas[0] not in english.EMPTY_CLASSES
        )

    @cached_property
    def near(self) -> dict[Synset, float]:
        """The word's senses, and for a verb or adjective those that they are a manner or shade of."""
        return self.shares if self.pos == "n" else {s: share / 2 for s, share in self.above.items()} | self.shares

    @cached_property
    def opposites(self) -> dict[Synset, float]:
        return _totals((opposite, share) for sense, share in self.shares.items() for opposite in sense.antonyms)

    @cached_property
    def clues(self) -> frozenset[Synset | str]:
        """Words with none of these in common have no relation, which is quick to see."""
        spellings = (
            self.lemma.removeprefix("un"),
            self.lemma,
            self.american,
            self.joined,
            english.TRENDS.get(self.lemma) and "a trend",
        )
        listed = (second for first, second in _LISTED if first == self.lemma)
        senses = (*self.shares, *self.above, *self.opposites, *self.classes)
        return frozenset(filter(None, (*spellings, *listed, *self.kin, *senses)))

    @cached_property
    def kin(self) -> frozenset[str]:
        """The lemmas with the same root."""
        return frozenset(
            lemma
            for sense in self.senses
            for _, lemma in (*sense.derivations(self.lemma), *sense.pertainyms(self.lemma))
        )

    @cached_property
    def classes(self) -> dict[Synset, tuple[str, float, int]]:
        """The everyday classes that the word falls under: their names, the shares they cover and their distances."""
        found: dict[Synset, tuple[str, float, int]] = {}
        for sense, share in self.shares.items():
            for above, steps in sense.ancestors.items():
                word = english.EVERYDAY_CLASSES.get(above.name)
                if word is None and steps <= 1:
                    word = self._everyday_name(above)
                if word is not None:
                    _, covered, nearest = found.get(above, (word, 0.0, steps))
                    found[above] = (word, covered + share, min(steps, nearest))
        return found

    def _everyday_name(self, synset: Synset) -> str | None:
        """A word in common use that is normally taken in this sense."""
        if synset.lemmas[0] in english.UNSAID:
            return None
        for lemma in sorted(synset.lemmas, key=lambda lemma: -synset.count(lemma)):
            usual = synset.count(lemma) >= 8 and lemma not in english.UNSAID
            if usual and self._wordnet.first_sense(lemma, synset.pos) is synset:
                return lemma
        return None
