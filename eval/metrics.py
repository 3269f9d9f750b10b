"""Corpus measures, each as counts for one pair and a function of their sums, so that they can be resampled."""

from __future__ import annotations

import math
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any

from pipeline.analysis.sentence import normalise

Counts = Sequence[float]

_WORD = re.compile(r"[^\W_]+")
_NIST_ORDER = 5
_NIST_BETA = math.log(0.5) / math.log(2 / 3) ** 2  # the penalty is a half at two thirds of the length


def share(sums: Counts) -> float:
    """Of the counts (hits, trials)."""
    return sums[0] / sums[1] if sums[1] else math.nan


def validity(sums: Counts) -> float:
    """Of the counts (A entails it, B entails it, answered): the harmonic mean of the two rates."""
    a, b, answered = sums
    if not answered:
        return math.nan
    return 2 * a * b / (a + b) / answered if a + b else 0.0


def words(text: str) -> list[str]:
    return _WORD.findall(normalise(text))


@cache
def _stemmer() -> tuple[Callable[[str], str], frozenset[str]]:
    from nltk.stem import PorterStemmer
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS

    return cache(PorterStemmer().stem), ENGLISH_STOP_WORDS | {"s", "t", "d", "ll", "m", "ve"}


def content_stems(text: str) -> set[str]:
    """Porter stems of the words that are not on scikit-learn's stop list. No parser has a say."""
    stem, stop = _stemmer()
    return {stem(word) for word in words(text) if word not in stop}


def recall_counts(a: str, b: str, output: str) -> Counts:
    """For `share`: how many of the stems that both inputs have are in the output, and how many there are."""
    shared = content_stems(a) & content_stems(b)
    return len(shared & content_stems(output)), len(shared)


def overlap_f1(found: Sequence[object], wanted: Sequence[object]) -> float:
    shared = sum((Counter(found) & Counter(wanted)).values())
    return 2 * shared / (len(found) + len(wanted)) if shared else 0.0


def rouge_2(output: str, reference: str) -> float:
    """ROUGE-2 F (Lin 2004) over Porter stems."""
    stem = _stemmer()[0]
    return overlap_f1(*(list(pairwise(map(stem, words(text)))) for text in (output, reference)))


@cache
def _sacrebleu() -> Any:
    from sacrebleu import BLEU

    return BLEU(lowercase=True, tokenize="13a", effective_order=True)


def tokenised(text: str) -> list[str]:
    """In lower case, by sacreBLEU's 13a rules."""
    return list(_sacrebleu().tokenizer(text.lower()).split())


def bleu_counts(output: str, *references: str) -> Counts:
    score = _sacrebleu().sentence_score(output, references)
    return [*score.counts, *score.totals, score.sys_len, score.ref_len]


def bleu(sums: Counts) -> float:
    """Corpus BLEU (Papineni et al. 2002) from 0 to 1, as sacreBLEU computes it."""
    counts = [int(count) for count in sums]
    if not counts[9]:
        return math.nan
    return float(_sacrebleu().compute_bleu(counts[:4], counts[4:8], counts[8], counts[9], "exp").score) / 100


def _ngrams(text: str) -> Counter[tuple[str, ...]]:
    tokens = tokenised(text)
    orders = range(1, _NIST_ORDER + 1)
    return Counter(tuple(tokens[at : at + n]) for n in orders for at in range(len(tokens) - n + 1))


def _length(ngrams: Counter[tuple[str, ...]]) -> int:
    return sum(count for ngram, count in ngrams.items() if len(ngram) == 1)


def nist_counts(outputs: Sequence[str], references: Sequence[str]) -> list[Counts]:
    """The counts of each output. An n-gram's information comes from all the references, and stays fixed in resampling.

    NLTK's `corpus_nist` gives the same score, but has no counts to resample.
    """
    wanted = [_ngrams(reference) for reference in references]
    frequency: Counter[tuple[str, ...]] = Counter()
    for ngrams in wanted:
        frequency.update(ngrams)
    frequency[()] = _length(frequency)
    rows: list[Counts] = []
    for output, reference in zip(map(_ngrams, outputs), wanted, strict=True):
        information, totals = [0.0] * _NIST_ORDER, [0.0] * _NIST_ORDER
        for ngram, count in output.items():
            totals[len(ngram) - 1] += count
            if matches := min(count, reference[ngram]):
                information[len(ngram) - 1] += matches * math.log2(frequency[ngram[:-1]] / frequency[ngram])
        rows.append([*information, *totals, _length(reference)])
    return rows


def nist(sums: Counts) -> float:
    """Corpus NIST (Doddington 2002)."""
    information, totals, wanted = sums[:_NIST_ORDER], sums[_NIST_ORDER:-1], sums[-1]
    if not totals[0]:
        return 0.0 if wanted else math.nan
    penalty = math.exp(_NIST_BETA * math.log(min(totals[0] / wanted, 1.0)) ** 2)
    return penalty * sum(gained / total for gained, total in zip(information, totals, strict=True) if total)
