"""Runs a Stanza pipeline on given words, and reads Stanza's documents."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

from pipeline.analysis.parsers.conllu_adapter import entity_type
from pipeline.analysis.parsers.tree import Piece, Tree
from pipeline.analysis.parsers.universal import Surface, Word, draft, draft_at, given_sentence, locate, spell
from pipeline.analysis.sentence import Sentence
from pipeline.errors import InputError, OptionError, ResourceError

_PROCESSORS = "tokenize,pos,lemma,depparse,ner"


def load_stanza(*, offline: bool) -> Any:
    """Stanza's English pipeline from the models on disk. Only if they are missing does it go to the network."""
    try:
        import stanza
    except ImportError as error:
        raise ResourceError("the parser 'stanza' is not installed; run: pip install 'sentalg[stanza]'") from error
    options = {"lang": "en", "processors": _PROCESSORS, "tokenize_pretokenized": True, "logging_level": "ERROR"}
    try:
        return stanza.Pipeline(**options, download_method=None)
    except (OSError, ValueError) as error:
        if offline:
            raise ResourceError(
                "Stanza's English models are not on disk; run once without --offline, or call stanza.download('en')"
            ) from error
    try:
        return stanza.Pipeline(**options, download_method=stanza.DownloadMethod.REUSE_RESOURCES)
    except Exception as error:  # Stanza passes on whatever its HTTP client or torch raises
        raise ResourceError(
            f"can't fetch Stanza's English models ({type(error).__name__}); call stanza.download('en') when online"
        ) from error


def _word(word: Any, token: Any) -> Word:
    lemma, upos, xpos, deprel = ("" if v in (None, "_") else v for v in (word.lemma, word.upos, word.xpos, word.deprel))
    features = {key: value for key, _, value in (item.partition("=") for item in (word.feats or "").split("|"))}
    head = word.head - 1 if word.head else None
    return Word(word.text, lemma, upos, xpos, head, deprel, features, entity_type(token.ner))


def _tokens(sentence: Any) -> list[Surface]:
    return [
        Surface(token.text, tuple(_word(word, token) for word in token.words), bool(token.spaces_after))
        for token in sentence.tokens
    ]


def is_parsed(document: Any) -> bool:
    words = [word for sentence in document.sentences for word in sentence.words]
    return bool(words) and all(word.head is not None and word.deprel not in (None, "_") for word in words)


def text_of(document: Any) -> str:
    return document.text or " ".join(spell(_tokens(sentence)) for sentence in document.sentences)


def _locate_all(text: str, sentences: list[list[Surface]]) -> list[list[int]] | None:
    found, position = [], 0
    for tokens in sentences:
        if (starts := locate(text, tokens, position)) is None:
            return None
        found.append(starts)
        position = starts[-1] + len(tokens[-1].form)
    return found


def _check_heads(tokens: list[Surface]) -> None:
    heads = [word.head for token in tokens for word in token.words]
    for at in heads:
        for _ in heads:
            if at is None or not 0 <= at < len(heads):
                break
            at = heads[at]
        if at is not None:
            raise InputError(f"the heads of the Stanza sentence {spell(tokens)[:40]!r} form no tree; correct them")


def read_document(document: Any) -> tuple[Sentence, ...]:
    """The trees of a parsed `stanza.Document`. Offsets point into its text, or if it has none, its joined tokens."""
    sentences = [_tokens(sentence) for sentence in document.sentences if sentence.tokens]
    text = text_of(document)
    if (starts := _locate_all(text, sentences)) is None:
        text = " ".join(map(spell, sentences))
        starts = _locate_all(text, sentences) or []
    for tokens in sentences:
        _check_heads(tokens)
    return tuple(given_sentence(text, draft_at(text, *pair)) for pair in zip(sentences, starts, strict=True))


class StanzaBackend:
    """Stanza tags and parses the same pieces as spaCy would, so its own tokeniser is never run. It has no vectors."""

    name = "stanza"

    def __init__(self, nlp: Any) -> None:
        if nlp.lang != "en":
            raise OptionError(f"the Stanza pipeline is for {nlp.lang!r}, not English; build it with lang='en'")
        if "depparse" not in nlp.processors:
            raise OptionError(f"the Stanza pipeline has no parser; build it with processors={_PROCESSORS!r}")
        self.nlp = nlp

    @cached_property
    def _tokeniser(self) -> Any:
        import spacy

        return spacy.blank("en").tokenizer

    def tokenise(self, text: str) -> Iterator[tuple[int, int]]:
        return ((token.idx, token.idx + len(token)) for token in self._tokeniser(text))

    def analyse(self, pieces: Sequence[Piece]) -> Iterator[Tree]:
        import stanza

        text, rows = "", []
        for number, piece in enumerate(pieces, start=1):
            start = len(text)
            rows.append({"id": number, "text": piece.form, "start_char": start, "end_char": start + len(piece.form)})
            text += piece.form + " " * piece.space
        wanted = [name for name in ("pos", "lemma", "depparse", "ner") if name in self.nlp.processors]
        document = stanza.Document([rows], text=text)
        for name in wanted:
            document = self.nlp.processors[name].process(document)
        yield draft([word for token in _tokens(document.sentences[0]) for word in token.words], pieces)

    def prepare(self, sentences: Sequence[Sequence[Piece]]) -> None:
        """Stanza is given one sentence at a time."""

    def knows(self, word: str) -> bool:
        return True

    def vector(self, word: str) -> None:
        return None
