"""Named evidence for each pair of tokens, as matrices with a row for each token of the first sentence."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from pipeline.analysis.aligner.side import Side
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.relation import Relation

Matrices = dict[str, np.ndarray]
_Key = TypeVar("_Key", bound=Hashable)
_RELATION_NAMES = {relation: relation.value for relation in Relation} | dict.fromkeys(
    (Relation.NARROWER, Relation.BROADER), "hypernym"
)


@dataclass(frozen=True)
class Evidence:
    """Swapping the sentences only transposes the `mutual` matrices, but also swaps `first` with `second`."""

    mutual: Matrices
    first: Matrices
    second: Matrices

    def __or__(self, other: Evidence) -> Evidence:
        return Evidence(self.mutual | other.mutual, self.first | other.first, self.second | other.second)

    def stacked(self, a: Side, b: Side) -> np.ndarray:
        """The values by feature, token of a and token of b: mutual, then first, then second."""
        matrices = [*self.mutual.values(), *self.first.values(), *self.second.values()]
        stack = np.empty((len(matrices), a.size, b.size), np.float32)
        for layer, matrix in zip(stack, matrices, strict=True):
            layer[:] = matrix
        return stack


def word_evidence(a: Side, b: Side, lexicon: Lexicon, paraphrases: Mapping[str, Mapping[str, float]]) -> Evidence:
    """What the two words say of each other, out of context."""
    shared = _shared(a.trigrams, b.trigrams)
    sizes_a, sizes_b = np.array([*map(len, a.trigrams)])[:, None], np.array([*map(len, b.trigrams)])[None, :]
    cosine = _cosines(a, b)
    same_form, same_lemma = _equal(a.forms, b.forms), _equal(a.lemmas, b.lemmas)
    cosine = np.maximum(cosine, same_form)
    senses_a, above_a, family_a, around_a = zip(*a.neighbourhoods, strict=True)
    senses_b, above_b, family_b, around_b = zip(*b.neighbourhoods, strict=True)
    mutual = {
        "same form": same_form,
        "same lemma": same_lemma,
        "same stem": _equal(a.stems, b.stems),
        "letter overlap": 2 * shared / np.maximum(sizes_a + sizes_b, 1),
        "letters contained": shared / np.maximum(np.minimum(sizes_a, sizes_b), 2),
        "cosine": cosine,
        "high cosine": np.maximum(cosine - 0.5, 0) * 2,
        "same vector": cosine > 0.999,
        "shared sense": _shared(senses_a, senses_b) > 0,
        "sense above": _shared(senses_a, above_b) + _shared(above_a, senses_b) > 0,
        "shared family": np.minimum(_shared(family_a, family_b), 3) / 3,
        "near in WordNet": np.minimum(_shared(around_a, around_b), 4) / 4,
        "known paraphrase": _paraphrases(a, b, paraphrases),
        "same class": _equal([t.upos for t in a.tokens], [t.upos for t in b.tokens]),
        "same tag": _equal([t.xpos for t in a.tokens], [t.xpos for t in b.tokens]),
        "same relation": _equal([t.deprel for t in a.tokens], [t.deprel for t in b.tokens]),
        "same entity type": _equal([t.entity or "a" for t in a.tokens], [t.entity or "b" for t in b.tokens]),
        "distance": np.abs((np.arange(a.size)[:, None] + 0.5) / a.size - (np.arange(b.size) + 0.5) / b.size),
        **_relations(a, b, lexicon),
    }
    same = np.maximum(same_form, same_lemma)
    return Evidence(
        mutual,
        {"has twin": same.max(1, keepdims=True), "cosine behind best": cosine.max(1, keepdims=True) - cosine},
        {"has twin": same.max(0, keepdims=True), "cosine behind best": cosine.max(0, keepdims=True) - cosine},
    )


def first_guess(words: Evidence) -> np.ndarray:
    """Beliefs for the first pass to start from: the pairs that are plainly the same word."""
    mutual = words.mutual
    same = np.maximum.reduce([mutual["same form"], mutual["same lemma"], mutual["equivalent"] * mutual["confidence"]])
    rivals = np.maximum(same.sum(0, keepdims=True), same.sum(1, keepdims=True))
    return (same / np.sqrt(np.maximum(rivals, 1))).astype(np.float32)


def context_evidence(a: Side, b: Side, words: Evidence, belief: np.ndarray) -> Evidence:
    """What the last pass believed of the pair, its rivals, and its neighbours in word order and in the trees."""
    padded = _padded(belief)
    same_role = belief * words.mutual["same relation"]
    mutual = {
        "belief": belief,
        "previous linked": padded[1:-3, 1:-3],
        "next linked": padded[3:-1, 3:-1],
        "second previous linked": padded[:-4, :-4],
        "second next linked": padded[4:, 4:],
        "crossed neighbours": padded[1:-3, 3:-1] + padded[3:-1, 1:-3],
        "left context": a.before @ belief @ b.before.T,
        "right context": a.after @ belief @ b.after.T,
        "crossed context": a.before @ belief @ b.after.T + a.after @ belief @ b.before.T,
        "previous content linked": a.last_content @ belief @ b.last_content.T,
        "next content linked": a.next_content @ belief @ b.next_content.T,
        "heads linked": a.head @ belief @ b.head.T,
        "children linked": a.children @ belief @ b.children.T,
        "children linked in role": a.head.T @ same_role @ b.head,
        "siblings linked": a.siblings @ belief @ b.siblings.T,
        "head linked to child": a.head @ belief @ b.children.T + a.children @ belief @ b.head.T,
        "tree context": a.kin @ belief @ b.kin.T,
    }
    for name in ("children linked", "children linked in role", "siblings linked", "tree context", "crossed context"):
        mutual[name] = np.log1p(mutual[name])
    cosine = words.mutual["cosine"]
    second = _one_sided(b, a, belief.T, padded.T, cosine.T)
    return Evidence(mutual, _one_sided(a, b, belief, padded, cosine), {name: m.T for name, m in second.items()})


def _one_sided(own: Side, other: Side, belief: np.ndarray, padded: np.ndarray, cosine: np.ndarray) -> Matrices:
    """Evidence from the point of view of the row's token."""
    ranked = np.sort(padded[2:-2], axis=1)
    best, runner_up = ranked[:, -1:], ranked[:, -2:-1]
    taken = padded.max(1, keepdims=True)
    to_head = own.head @ belief
    free_cosine = cosine * (1 - belief.max(0, keepdims=True) + belief) * other.content
    return {
        "best rival": np.where(belief >= best, runner_up, best),
        "all rivals": np.minimum(belief.sum(1, keepdims=True) - belief, 3),
        "free cosine behind best": free_cosine.max(1, keepdims=True) - free_cosine,
        "previous shares link": padded[1:-3, 2:-2],
        "next shares link": padded[3:-1, 2:-2],
        "head shares link": to_head,
        "child shares link": np.minimum(own.head.T @ belief, 2),
        "previous linked over gap": padded[:-4, 1:-3],
        "next linked over gap": padded[4:, 3:-1],
        "head linked to grandparent": to_head @ other.grandparent.T,
        "head linked to sibling": to_head @ other.siblings.T,
        "previous taken": taken[1:-3],
        "next taken": taken[3:-1],
        "head taken": own.head @ best,
        "sentence taken": best.mean(keepdims=True),
        "previous cosine": _padded(cosine)[1:-3, 2:-2],
        "next cosine": _padded(cosine)[3:-1, 2:-2],
    }


def _padded(matrix: np.ndarray) -> np.ndarray:
    """With a border of two zeros, so that a shifted slice gives each cell's neighbour."""
    padded = np.zeros((matrix.shape[0] + 4, matrix.shape[1] + 4), np.float32)
    padded[2:-2, 2:-2] = matrix
    return padded


def _equal(first: Sequence[str], second: Sequence[str]) -> np.ndarray:
    codes: dict[str, int] = {}
    rows, columns = ([codes.setdefault(item, len(codes)) for item in items] for items in (first, second))
    return np.equal.outer(rows, columns).astype(np.float32)


def _shared(first: Sequence[frozenset[_Key]], second: Sequence[frozenset[_Key]]) -> np.ndarray:
    """The size of the intersection of each pair of sets."""
    counts = np.zeros((len(first), len(second)), np.float32)
    everything: frozenset[_Key] = frozenset().union(*second)
    for i, items in enumerate(first):
        if found := items & everything:
            counts[i] = [len(found & others) for others in second]
    return counts


def _cosines(a: Side, b: Side) -> np.ndarray:
    known = next((vector for vector in (*a.vectors, *b.vectors) if vector is not None), np.zeros(1))
    zero = np.zeros_like(known)
    rows, columns = (np.array([zero if v is None else v for v in side.vectors], np.float32) for side in (a, b))
    return rows @ columns.T


def _paraphrases(a: Side, b: Side, table: Mapping[str, Mapping[str, float]]) -> np.ndarray:
    rates = np.zeros((a.size, b.size), np.float32)
    for i, lemma in enumerate(a.lemmas):
        if partners := table.get(lemma):
            rates[i] = [partners.get(other, 0) for other in b.lemmas]
    return rates


def _relations(a: Side, b: Side, lexicon: Lexicon) -> Matrices:
    found = {name: np.zeros((a.size, b.size), np.float32) for name in (*_RELATION_NAMES.values(), "confidence")}
    columns = _alike(b, b.open_class)
    for x, rows in _alike(a, a.open_class).items():
        for y, places in columns.items():
            relation, confidence = lexicon.compare(a.readings[x], b.readings[y])
            if relation is not None:
                cells = (x, y) if len(rows) == len(places) == 1 else np.ix_(rows, places)
                found[_RELATION_NAMES[relation]][cells] = 1
                found["confidence"][cells] = confidence
    return found


def _alike(side: Side, indices: Iterable[int]) -> dict[int, list[int]]:
    """The tokens with the same reading, under the first of them, so that a repeated word is compared once."""
    groups = defaultdict(list)
    for index in indices:
        groups[side.readings[index]].append(index)
    return {group[0]: group for group in groups.values()}
