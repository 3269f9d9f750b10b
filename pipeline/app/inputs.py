"""Checks on an operation's inputs."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

from pipeline.analysis.language import other_language
from pipeline.analysis.sentence import Sentence
from pipeline.errors import InputError
from pipeline.limits import MAX_CHARACTERS, MAX_TOKENS, MAX_WORD

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span

    from pipeline.analysis.parsers import Parser

Input: TypeAlias = "str | Doc | Span | Sentence"

_NOT_TEXT = re.compile("[\x00\x1b\ud800-\udfff]")  # U+001B starts a terminal's colour code, which would join a word


def text_of(item: Any, name: str) -> str:
    """The text of an input, which is not blank. `name` is what an error calls it."""
    if isinstance(item, str):
        text = item
    elif isinstance(item, Sentence) or _is_parsed_document(item):
        text = item.text or ""
    else:
        raise InputError(
            f"{name} is of type {type(item).__name__}; give each input as a string, a spaCy Doc or Span, or a Sentence"
        )
    check_size(len(text), name)
    if not text.strip():
        raise InputError(f"{name} is empty; give it a sentence")
    if found := _NOT_TEXT.search(text):
        raise InputError(f"{name} has U+{ord(found[0]):04X} at offset {found.start()}, which is not text; remove it")
    if isinstance(item, str) and (instead := other_language(text)):
        raise InputError(f"{name} is not English ({instead}); sentalg reads only English, so translate it first")
    return text


def check_size(characters: int, name: str) -> None:
    if characters > MAX_CHARACTERS:
        raise InputError(f"{name} is over the limit of {MAX_CHARACTERS:,} characters; give it in parts")


def _is_parsed_document(item: object) -> bool:
    """By the names of its classes, so that neither spaCy nor Stanza need be imported."""
    kinds = {(kind.__module__.partition(".")[0], kind.__name__) for kind in type(item).__mro__}
    return bool(kinds & {("spacy", "Doc"), ("spacy", "Span"), ("stanza", "Document")})


def _excess(words: Sequence[str], name: str) -> str:
    opening = f"{' '.join(word[:30] for word in words[:5])!r:.60}..."
    if (longest := max(map(len, words))) > MAX_WORD:
        return f"{name} has a word of {longest} characters ({opening}), and the limit is {MAX_WORD}"
    count = len(words) if len(words) > MAX_TOKENS else f"over {MAX_TOKENS}"
    return f"{name} has a sentence of {count} tokens ({opening}), and the limit is {MAX_TOKENS}"


def check_length(words: Sequence[str], name: str) -> None:
    if len(words) > MAX_TOKENS or any(len(word) > MAX_WORD for word in words):
        raise InputError(f"{_excess(words, name)}; split it up")


def parse(parser: Parser, item: Input, name: str) -> tuple[tuple[Sentence, ...], list[str]]:
    """The sentences, and a warning for each that is too long to parse. If they all are, the input is refused."""
    sentences = parser.parse(item)
    if not sentences:
        raise InputError(f"{name} is empty but for invisible characters; give it a sentence")
    for sentence in sentences:
        check_length([token.text for token in sentence if not sentence.is_overlong], name)
    overlong = [_excess(sentence.text.split(), name) for sentence in sentences if sentence.is_overlong]
    if len(overlong) == len(sentences):
        raise InputError(f"{overlong[0]}; split it up")
    return sentences, [f"{excess}, so that sentence is left as it is" for excess in overlong]
