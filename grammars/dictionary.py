"""LemmInflect, made to read only the rows that are asked for. Reading all its tables would take a second."""

from __future__ import annotations

import bisect
import gzip
from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

_Forms = dict[str, tuple[str, ...]]


class _Table:
    """The rows "word,category,forms" of a file, as a mapping from each word to its forms."""

    def __init__(self, path: str, read: Callable[[str], _Forms], special: dict[str, _Forms]) -> None:
        with gzip.open(path, "rt", encoding="utf-8") as stream:
            self._rows = stream.read().splitlines()
        self._rows.sort(key=_word)
        self._read, self._special = read, special

    def get(self, word: str, default: _Forms | None = None) -> _Forms | None:
        start, end = (find(self._rows, word, key=_word) for find in (bisect.bisect_left, bisect.bisect_right))
        return self._special.get(word) or _merged(map(self._read, self._rows[start:end])) or default


def _word(row: str) -> str:
    return row.partition(",")[0]


def _merged(parts: Iterable[_Forms]) -> _Forms:
    return {tag: forms for part in parts for tag, forms in part.items()}


@cache
def dictionary() -> Any:
    """The module `lemminflect`."""
    import lemminflect
    from lemminflect.codecs.InflectionLUCodec import InflectionLUCodec
    from lemminflect.codecs.LemmaLUCodec import LemmaLUCodec
    from lemminflect.core.LexicalUtils import categoryToUPos

    def lemmas(row: str) -> _Forms:
        _, category, forms = LemmaLUCodec.fromString(row)
        return {categoryToUPos(category): forms}

    lemmatiser, inflector = lemminflect.Lemmatizer(), lemminflect.Inflections()
    auxiliaries = InflectionLUCodec.updateForAuxMod({})
    lemmatiser.lemma_dict = _Table(lemmatiser.lemma_lu_fn, lemmas, {})
    inflector.infl_dict = _Table(inflector.infl_lu_fn, lambda row: InflectionLUCodec.fromString(row)[2], auxiliaries)
    return lemminflect
