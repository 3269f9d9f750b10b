"""Turn sentences into one array of word numbers, with rare words and numbers replaced by their classes."""

from array import array
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from lm.errors import LMError
from lm.tokens import BEGIN, END, UNKNOWN, fold, number_class, rare_class

RESERVED = (UNKNOWN, BEGIN, END)
UNKNOWN_ID, BEGIN_ID, END_ID = range(3)


@dataclass(frozen=True)
class Corpus:
    """`ids` holds every sentence between its begin and end marks, as indices into `words`."""

    words: tuple[str, ...]
    ids: NDArray[np.int32]


def encode(
    sentences: Iterable[Sequence[str]], *, lower: bool = True, classes: bool = True, min_count: int = 1
) -> Corpus:
    """Read `sentences` once, keeping four bytes a token.

    A word seen fewer than `min_count` times becomes its class, or <unk> if `classes` is off.
    """
    numbers = {word: index for index, word in enumerate(RESERVED)}
    stream = array("i")
    for sentence in sentences:
        if tokens := [numbers.setdefault(token, len(numbers)) for token in sentence if token not in (BEGIN, END)]:
            stream.extend((BEGIN_ID, *tokens, END_ID))
    if not stream:
        raise LMError("the training text has no words; give a text with one sentence a line")
    ids = np.frombuffer(stream, dtype=np.intc)

    folded = {
        token: (number_class(token) or fold(token, lower=lower)) if classes else token.lower() if lower else token
        for token in numbers
    }
    counts: Counter[str] = Counter()
    for word, count in zip(folded.values(), np.bincount(ids).tolist(), strict=True):
        counts[word] += count

    def entry(token: str) -> str:
        word = folded[token]
        if token in RESERVED:
            return token
        if word in RESERVED:  # such as "<S>" in lower case
            return UNKNOWN
        if counts[word] >= min_count or (classes and number_class(token)):
            return word
        return rare_class(token) if classes else UNKNOWN

    entries = [entry(token) for token in numbers]
    words = (*RESERVED, *sorted(set(entries).difference(RESERVED)))
    final = {word: index for index, word in enumerate(words)}
    return Corpus(words, np.array([final[word] for word in entries], dtype=np.int32)[ids])
