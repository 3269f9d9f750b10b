"""Reads CoNLL-U line by line, so that each error has its line number."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from pipeline.analysis.parsers.tree import Tree
from pipeline.analysis.parsers.universal import Surface, Word, draft_at, given_sentence, locate, spell
from pipeline.analysis.sentence import Sentence
from pipeline.errors import InputError

Line = tuple[int, str]

_TEXT = re.compile(r"#\s*text\s*=\s*(.*)")
_ID = re.compile(r"([0-9]+)(?:([-.])([0-9]+))?")
_PENN_TAG = re.compile(
    r"CC|CD|DT|EX|FW|IN|JJ[RS]?|LS|MD|NNP?S?|PDT|POS|PRP\$?|RB[RS]?|RP|SYM|TO|UH|VB[DGNPZ]?|WDT|WP\$?|WRB"
    r"|ADD|AFX|GW|HYPH|NFP|XX|-[LR]RB-|[$.,:#]|``|''"
)


def _load(source: str | os.PathLike[str]) -> tuple[str, str]:
    """The CoNLL-U text, and what to call it in an error."""
    if isinstance(source, str) and ("\t" in source or "\n" in source or not source.strip()):
        return source.removeprefix("\ufeff"), "CoNLL-U"
    try:
        return Path(source).read_text(encoding="utf-8-sig"), str(source)
    except OSError as error:
        raise InputError(f"can't read {source} ({error.strerror}); give a CoNLL-U file or its text") from error
    except ValueError as error:
        raise InputError(f"{source} is not UTF-8 text; give a CoNLL-U file saved as UTF-8") from error


def blocks_of(lines: Iterable[str], first: int = 1) -> Iterator[list[Line]]:
    """The numbered lines of each sentence."""
    block: list[Line] = []
    for number, line in enumerate(chain(lines, [""]), start=first):
        if line.strip():
            block.append((number, line.rstrip("\r\n")))
            continue
        if any(not kept.startswith("#") for _, kept in block):
            yield block
        block = []


def _attributes(column: str) -> dict[str, str]:
    return {key: value for key, _, value in (item.partition("=") for item in column.split("|"))}


def _word(columns: list[str], where: str) -> Word:
    _, form, lemma, upos, xpos, features, head, deprel, _, misc = columns
    if not (head.isascii() and head.isdigit()):
        raise InputError(f"{where}: the head {head!r} is not a number; give the ID of the head, or 0 for the root")
    if not form.strip():
        raise InputError(f"{where}: the FORM column is empty; give the word, or _ and its lemma")
    lemma, upos, deprel = ("" if value == "_" else value for value in (lemma, upos, deprel))
    extra = _attributes(misc)
    return Word(
        form=lemma if form == "_" and lemma else form.strip(),
        lemma=lemma,
        upos=upos,
        xpos=xpos if _PENN_TAG.fullmatch(xpos) else "",
        head=int(head) - 1 if int(head) else None,
        deprel=deprel,
        features=_attributes(features),
        entity=entity_type(extra.get("NER") or extra.get("ner")),
    )


def entity_type(tag: str | None) -> str:
    """PERSON for B-PERSON or S-PER, and nothing for O."""
    name = (tag or "O").rpartition("-")[2]
    return {"O": "", "PER": "PERSON"}.get(name, name)


def _check_heads(words: list[Word], places: list[str]) -> None:
    for word, where in zip(words, places, strict=True):
        if word.head is not None and word.head >= len(words):
            raise InputError(f"{where}: the head {word.head + 1} is beyond the last word, {len(words)}; correct it")
    roots = [where for word, where in zip(words, places, strict=True) if word.head is None]
    if len(roots) != 1:
        where = roots[1] if roots else places[0]
        raise InputError(f"{where}: the sentence has {len(roots)} roots; give exactly one word the head 0")
    for word, where in zip(words, places, strict=True):
        at = word.head
        for _ in words:
            if at is None:
                break
            at = words[at].head
        else:
            raise InputError(f"{where}: the heads above {word.form!r} form a cycle; correct them")


def read_block(block: list[Line], name: str) -> list[Surface]:
    """The tokens, in the order of their IDs."""
    words: dict[int, tuple[Word, bool, str]] = {}
    ranges: dict[int, tuple[int, str, bool, str]] = {}
    for number, line in block:
        if line.startswith("#"):
            continue
        where, columns = f"{name}, line {number}", line.strip().split("\t")
        if len(columns) != 10:
            raise InputError(f"{where}: found {len(columns)} columns, not 10; separate the columns with tabs")
        if not (match := _ID.fullmatch(columns[0])):
            raise InputError(f"{where}: {columns[0]!r} is no word ID; give a number such as 3, or a range such as 3-4")
        first, space = int(match[1]), _attributes(columns[9]).get("SpaceAfter") != "No"
        if match[2] == "-":
            ranges[first] = int(match[3]), columns[1], space, where
        elif match[2] is None:  # an ID such as 8.1 is an empty node of the enhanced graph
            if first in words:
                raise InputError(f"{where}: the ID {first} comes twice; put a blank line between sentences")
            words[first] = _word(columns, where), space, where
    if not words:
        raise InputError(f"{name}, line {block[0][0]}: the sentence has no words; add them, or remove it")
    for position, (key, (_, _, where)) in enumerate(sorted(words.items()), start=1):
        if key != position:
            raise InputError(f"{where}: found the ID {key} where {position} is due; number the words from 1")
    ordered = [words[key] for key in sorted(words)]
    _check_heads([word for word, _, _ in ordered], [where for _, _, where in ordered])
    tokens, first = [], 1
    while first <= len(words):
        word, space, where = words[first]
        last, form, space, where = ranges.get(first, (first, word.form, space, where))
        if not first <= last <= len(words) or not form.strip():
            raise InputError(f"{where}: the range {first}-{last} doesn't match the sentence's words; correct it")
        tokens.append(Surface(form.strip(), tuple(words[key][0] for key in range(first, last + 1)), space))
        first = last + 1
    return tokens


def read_trees(source: str | os.PathLike[str]) -> Iterator[tuple[str, Tree]]:
    """The text of each sentence, and its tree just as the file has it."""
    return ((text, tree) for text, tree, _ in _read(source))


def _read(source: str | os.PathLike[str]) -> Iterator[tuple[str, Tree, tuple[Word, ...]]]:
    content, name = _load(source)
    for block in blocks_of(content.split("\n")):
        tokens = read_block(block, name)
        text = next((match[1] for _, line in block if (match := _TEXT.fullmatch(line))), "")
        if (starts := locate(text, tokens)) is None:
            text = spell(tokens)
            starts = locate(text, tokens) or []
        yield text, draft_at(text, tokens, starts), tuple(word for token in tokens for word in token.words)


def read_conllu(source: str | os.PathLike[str]) -> list[Sentence]:
    """The sentences of a CoNLL-U file or text. A string without a tab or a line break is a path.

    Offsets point into each sentence's `# text`, or if that doesn't spell its words, into the words joined by
    `SpaceAfter`.
    """
    return [given_sentence(*found) for found in _read(source)]
