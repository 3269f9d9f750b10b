"""The parser that operations use: any back end and any kind of input, one scheme."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from pipeline.analysis.layout import blocks
from pipeline.analysis.parsers import stanza_adapter
from pipeline.analysis.parsers.checks import is_sound
from pipeline.analysis.parsers.reconcile import reconcile
from pipeline.analysis.parsers.repair import Backend, prepare, read
from pipeline.analysis.parsers.segment import segment
from pipeline.analysis.parsers.spacy_adapter import SpacyBackend, given_tree, load_spacy
from pipeline.analysis.parsers.tokens import cut, cut_at_spaces
from pipeline.analysis.parsers.tree import Piece, Tree, crossing, make_projective, rows_of, thaw
from pipeline.analysis.parsers.universal import GivenSentence
from pipeline.analysis.sentence import UNPARSED, Row, Sentence
from pipeline.errors import InputError, OptionError
from pipeline.limits import MAX_TOKENS, MAX_WORD

if TYPE_CHECKING:
    import numpy as np

DEFAULT_PARSER = "en_core_web_md"

_BATCH = 64  # sentences
_SHORT = 1000  # characters
_ENDS = re.compile(r"[.!?。！？]")


def _is_a(value: object, module: str, *classes: str) -> bool:
    """`isinstance` that imports nothing: whoever holds such a value has already imported its module."""
    return module in sys.modules and isinstance(value, tuple(getattr(sys.modules[module], name) for name in classes))


def _sentence(text: str, tree: Tree) -> Sentence:
    return Sentence(text, rows_of(text, tree), sound=is_sound(tree))


def _is_overlong(pieces: list[Piece]) -> bool:
    return len(pieces) > MAX_TOKENS or any(piece.end - piece.start > MAX_WORD for piece in pieces)


def _unparsed(text: str, start: int, end: int) -> Sentence:
    return Sentence(text, [Row(text[start:end], start, end, "…", "SYM", UNPARSED, None, "root")], sound=False)


def _projective(sentence: Sentence) -> Sentence:
    if not crossing(tree := thaw(sentence)):
        return sentence
    make_projective(tree)
    return type(sentence)(sentence.source, rows_of(sentence.source, tree), sound=sentence.sound)


def load_parser(spec: Any = None, *, offline: bool = False) -> Parser:
    """`spec` is "spacy" (the default), "stanza", a spaCy model's name or folder, or a spaCy or Stanza pipeline."""
    if spec is None or isinstance(spec, str | os.PathLike):
        name = DEFAULT_PARSER if spec in (None, "spacy") else os.fspath(spec)
        if name == "stanza":
            return Parser(stanza_adapter.StanzaBackend(stanza_adapter.load_stanza(offline=offline)))
        return Parser(SpacyBackend(load_spacy(name, offline=offline)))
    if _is_a(spec, "spacy.language", "Language"):
        return Parser(SpacyBackend(spec))
    if _is_a(spec, "stanza", "Pipeline"):
        return Parser(stanza_adapter.StanzaBackend(spec))
    raise OptionError(f"the parser can't be a {type(spec).__name__}; give a name, or a spaCy or Stanza pipeline")


class Parser:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.name = backend.name
        self._segmented: dict[str, list[list[Piece]]] = {}

    def parse(self, text: Any) -> tuple[Sentence, ...]:
        """The sentences of a string, a spaCy Doc or Span, a Stanza Document or a Sentence. Blank text has none.

        Offsets point into the string, or into the `text` of a Doc, Span or Document.
        """
        if isinstance(text, Sentence):
            return (_projective(text),)
        if isinstance(text, str):
            return self._parse(text)
        if _is_a(text, "spacy.tokens", "Doc", "Span"):
            return self._parse(text.text, text)
        if _is_a(text, "stanza", "Document"):
            if stanza_adapter.is_parsed(text):
                return stanza_adapter.read_document(text)
            return self._parse(stanza_adapter.text_of(text))
        raise InputError(
            f"can't parse a {type(text).__name__}; give a str, a spaCy Doc or Span, a Stanza Document or a Sentence"
        )

    def _parse(self, text: str, tokens: Any = None) -> tuple[Sentence, ...]:
        sentences = []
        found = self._segmented.pop(text, None) or self._segment(text)
        for first in range(0, len(found), _BATCH):
            batch = found[first : first + _BATCH]
            if len(batch) > 1 and tokens is None:
                prepare(self.backend, [pieces for pieces in batch if not _is_overlong(pieces)])
            for pieces in batch:
                if _is_overlong(pieces):
                    sentences.append(_unparsed(text, pieces[0].start, pieces[-1].end))
                else:
                    given = None if tokens is None else given_tree(tokens, pieces[0].start, pieces[-1].end)
                    sentences.append(_sentence(text, read(self.backend, pieces, given=given)))
        return tuple(sentences)

    def _segment(self, text: str) -> list[list[Piece]]:
        endless = not _ENDS.search(text.strip()[:-1]) and len(text.split(maxsplit=MAX_TOKENS)) > MAX_TOKENS
        if endless and len(blocks(text)) == 1:  # not worth tokenising
            return [[Piece(text.strip(), len(text) - len(text.lstrip()), len(text.rstrip()))] * (MAX_TOKENS + 1)]
        return list(segment(text, cut(text, self.backend.tokenise)))

    def expect(self, texts: Iterable[str]) -> None:
        """Start on some short texts that are about to be parsed, since a parser is quicker with many at once."""
        new = {text: self._segment(text) for text in texts if len(text) < _SHORT and text not in self._segmented}
        if new:
            self._segmented = new if len(self._segmented) > 4 * _BATCH else self._segmented | new
            sentences = (pieces for found in new.values() for pieces in found if not _is_overlong(pieces))
            prepare(self.backend, list(sentences))

    def parse_words(self, text: str) -> Sentence:
        """One tree in which token i is word i of `text.split()`."""
        pieces = cut_at_spaces(text, self.backend.tokenise)
        if not pieces:
            raise InputError("the text is blank; give at least one word")
        return _sentence(text, read(self.backend, pieces, keep_words=True))

    def reconcile(self, a: Sentence, b: Sentence) -> tuple[Sentence, Sentence]:
        """The two sentences, each read in the light of the other. Swapping them swaps the results.

        A headline may gain its auxiliary, so call this before aligning, and not on what `parse_words` gave.
        """
        return reconcile(self.backend, a, b, fixed=(isinstance(a, GivenSentence), isinstance(b, GivenSentence)))

    def vector(self, word: str) -> np.ndarray | None:
        """The word's vector at unit length, if the parser has one."""
        vector = self.backend.vector(word)
        if vector is None or not (length := float(vector @ vector) ** 0.5):
            return None
        return vector / length
