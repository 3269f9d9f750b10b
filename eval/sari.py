"""Corpus SARI (Xu et al. 2016) as EASSE (Alva-Manchego et al. 2019) defines it.

Texts are lower-cased and tokenised by the 13a rules. Counts are summed over the corpus, and adding, keeping and
deleting each score their mean F1 over n-grams of 1 to 4 words.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from eval.metrics import Counts, tokenised

_ORDERS = range(1, 5)


def _ngrams(texts: Sequence[list[str]], n: int) -> Counter[tuple[str, ...]]:
    return Counter(tuple(text[at : at + n]) for text in texts for at in range(len(text) - n + 1))


def sari_counts(source: str, output: str, references: Sequence[str]) -> Counts:
    """For each order and edit: how many are right, how many the output has, and how many the references have."""
    texts = [tokenised(source)] * len(references), [tokenised(output)] * len(references), [*map(tokenised, references)]
    counts: list[int] = []
    for n in _ORDERS:
        given, ours, theirs = (_ngrams(side, n) for side in texts)
        added = Counter(ours.keys() - given.keys()), Counter(theirs.keys() - given.keys())
        for made, wanted in (added, (given & ours, given & theirs), (given - ours, given - theirs)):
            counts += (made & wanted).total(), made.total(), wanted.total()
    return counts


def sari(sums: Counts) -> float:
    triples = [sums[at : at + 3] for at in range(0, len(sums), 3)]
    return 100 * sum(2 * right / (made + wanted) for right, made, wanted in triples if right) / len(triples)
