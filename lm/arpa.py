"""Write a model in the ARPA text format."""

from collections.abc import Sequence
from typing import TextIO

import numpy as np

from lm.kneser_ney import Integers, Level
from lm.vocabulary import BEGIN_ID

_NEVER = -99.0  # ARPA's stand-in for log10(0)
_BATCH = 100_000


def write_arpa(file: TextIO, words: Sequence[str], levels: Sequence[Level]) -> list[int]:
    """Write the kept n-grams, and return how many each order has."""
    sizes = [int(level.kept.sum()) for level in levels]
    padded = sizes + [0] * (2 - len(sizes))  # KenLM reads a unigram model only as a bigram model with no bigrams
    file.write("\\data\\\n")
    file.writelines(f"ngram {n}={size}\n" for n, size in enumerate(padded, 1))
    spellings = np.array(words, dtype=object)
    for n, level in enumerate(levels, 1):
        file.write(f"\n\\{n}-grams:\n")
        kept = np.flatnonzero(level.kept)
        for start in range(0, len(kept), _BATCH):
            rows: Integers = kept[start : start + _BATCH]
            scores = np.minimum(np.log10(level.probability[rows]), 0)
            if n == 1:
                scores[rows == BEGIN_ID] = _NEVER
            backoffs = np.log10(level.backoff[rows])
            columns = []
            for below in reversed(levels[:n]):
                columns.append(spellings[below.word[rows]])
                rows = below.context[rows]
            ngrams = map(" ".join, zip(*reversed(columns), strict=True))
            file.writelines(
                f"{score:.6f}\t{ngram}\t{backoff:.6f}\n" if backoff else f"{score:.6f}\t{ngram}\n"
                for score, ngram, backoff in zip(scores.tolist(), ngrams, backoffs.tolist(), strict=True)
            )
    if len(levels) == 1:
        file.write("\n\\2-grams:\n")
    file.write("\n\\end\\\n")
    return sizes
