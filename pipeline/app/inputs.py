"""Checks on an operation's inputs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from pipeline.analysis.language import other_language
from pipeline.analysis.sentence import Sentence
from pipeline.errors import InputError

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

    from pipeline.analysis.parsers import Parser

Input: TypeAlias = "str | Doc | Span | Sentence"

MAX_TOKENS = 400
_NOT_TEXT = re.compile("[\x00\x1b\ud800-\udfff]")  # U+001B starts a terminal's colour code, which would join a word


def text_of(item: Any, name: str) -> str:
    """The text of an input, which has at least one word. `name` is what an error calls it."""
    if isinstance(item, str):
        text = item
    elif isinstance(item, Sentence) or _is_parsed_document(item):
        text = item.text or ""
    else:
        raise InputError(
            f"{name} is of type {type(item).__name__}; give each input as a string, a spaCy Doc or Span, or a Sentence"
        )
    if not text.strip():
        raise InputError(f"{name} is empty; give it a sentence")
    if found := _NOT_TEXT.search(text):
        raise InputError(f"{name} has U+{ord(found[0]):04X} at offset {found.start()}, which is not text; remove it")
    if not any(character.isalnum() for character in text):
        raise InputError(f"{name} has no words; give it a sentence")
    if isinstance(item, str) and (instead := other_language(text)):
        raise InputError(f"{name} is not English ({instead}); sentalg reads only English, so translate it first")
    return text


def _is_parsed_document(item: object) -> bool:
    """By the names of its classes, so that neither spaCy nor Stanza need be imported."""
    kinds = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(item).__mro__}
    return bool(kinds & {("spacy", "Doc"), ("spacy", "Span"), ("stanza", "Document")})


def check_length(words: Sequence[str], name: str) -> None:
    if len(words) > MAX_TOKENS:
        opening = " ".join(words[:5])
        raise InputError(
            f"{name} has a sentence of {len(words)} tokens ({opening!r:.60}...), and the limit is {MAX_TOKENS}; "
            "split it with full stops"
        )


def parse(parser: Parser, item: Input, name: str) -> tuple[Sentence, ...]:
    sentences = parser.parse(item)
    for sentence in sentences:
        check_length([token.text for token in sentence], name)
    return sentences
