"""The parser that operations use: any back end, one scheme."""

from __future__ import annotations

from typing import Any

import numpy as np

from pipeline.analysis.parsers.scheme import standardise
from pipeline.analysis.parsers.segment import segment
from pipeline.analysis.parsers.spacy_adapter import SpacyBackend, load_spacy
from pipeline.analysis.parsers.tokens import cut, cut_at_spaces
from pipeline.analysis.parsers.tree import Piece, freeze, remove
from pipeline.analysis.sentence import Sentence


def load_parser(spec: Any = None, *, offline: bool = False) -> Parser:
    spec = spec or "en_core_web_md"
    return Parser(SpacyBackend(load_spacy(str(spec), offline=offline) if isinstance(spec, str) else spec))


class Parser:
    def __init__(self, backend: SpacyBackend) -> None:
        self.backend = backend
        self.name = backend.name

    def _read(self, text: str, pieces: list[Piece]) -> Sentence:
        stop = [Piece(".", pieces[-1].end, pieces[-1].end)] if pieces[-1].form[-1].isalnum() else []
        tree = self.backend.analyse(pieces + stop)
        return freeze(text, standardise(remove(tree, tree[len(pieces) :])))

    def parse(self, text: Any) -> tuple[Sentence, ...]:
        if isinstance(text, Sentence):
            return (text,)
        text = text if isinstance(text, str) else text.text
        return tuple(self._read(text, pieces) for pieces in segment(text, cut(text, self.backend.tokenise)))

    def parse_words(self, text: str) -> Sentence:
        return self._read(text, cut_at_spaces(text, self.backend.tokenise))

    def reconcile(self, a: Sentence, b: Sentence) -> tuple[Sentence, Sentence]:
        return a, b

    def vector(self, word: str) -> np.ndarray | None:
        vector = self.backend.vector(word)
        return vector / norm if vector is not None and (norm := np.linalg.norm(vector)) else None
