"""The paragraphs, headings and list items of plain text or Markdown."""

from __future__ import annotations

import bisect
import re
from collections.abc import Iterator, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from grammars.parsing import FUNCTION_WORDS, OPENERS
from pipeline.analysis.sentence import Sentence

_BREAK = re.compile(r"\r\n?|[\n\f\u2029]")
_LINE = re.compile(r"([^\r\n\f\u2029]*)(\r\n?|[\n\f\u2029]|$)")
_HASHES = re.compile(r"#{1,6}\s+")
_MARKER = re.compile(r"(?:[•◦▪‣●]\s*|(?:[-*+–]|\d{1,3}[.)]|\(\d{1,3}\)|\(?[a-z]\))\s+)(?:\[[ xX]\]\s+)?(?=\S)")
_RULE = re.compile(r"={3,}|-{3,}|_{3,}|\*{3,}")
_DOC = re.compile(r"<doc(?: .*)?>|</doc>")
_FENCES = ("```", "~~~")
_CLOSERS = "\"')]”’*_"
_LONGEST_HEADING = 14  # words
_SHORT = 0.7  # of the longest line; a line under this, with the next word added, was not ended by wrapping


class Kind(Enum):
    PROSE = "prose"
    HEADING = "heading"
    ITEM = "item"


class Block(NamedTuple):
    """Offsets of the words, without any bullet, number or hashes. No sentence reaches from one block to the next."""

    start: int
    end: int
    kind: Kind
    lines: tuple[str, ...]


class _Line(NamedTuple):
    start: int
    text: str


def _paragraphs(text: str) -> Iterator[list[_Line]]:
    """The runs of lines with text on them. Fenced code, the rows of a table and <doc> tags count as blank."""
    lines: list[_Line] = []
    fenced = False
    for match in _LINE.finditer(text):
        words = match[1].strip()
        fence = words.startswith(_FENCES) and not any(mark in words.lstrip("`~") for mark in _FENCES)
        fenced ^= fence
        skipped = not words or fence or fenced or (words[0] == words[-1] == "|") or _DOC.fullmatch(words)
        if not skipped:
            lines.append(_Line(match.end(1) - len(match[1].lstrip()), words))
        if lines and (skipped or match[2] in ("", "\f", "\u2029")):
            yield lines
            lines = []


def _is_finished(line: str, marks: str = ".!?…:") -> bool:
    return line.rstrip(_CLOSERS).endswith(tuple(marks))


def _has_room(line: str, following: str, width: int) -> bool:
    return len(line) + 1 + len(following.split(maxsplit=1)[0]) < _SHORT * width


def _may_be_heading(line: str) -> bool:
    words = line.split(maxsplit=_LONGEST_HEADING)
    capital = not line[0].islower() and any(map(str.isalpha, line))
    return capital and len(words) <= _LONGEST_HEADING and not _is_finished(line, ".!?…:;,-–—")


def _heads(line: str, following: str, width: int) -> bool:
    """Whether the line is a heading, although no blank line follows it."""
    if not _may_be_heading(line) or not _has_room(line, following, width) or line.split()[-1] in FUNCTION_WORDS:
        return False
    first, *second = following.split(maxsplit=2)
    capitals = all(not word.islower() or word in FUNCTION_WORDS for word in line.split())
    opens = first.lower() in OPENERS | FUNCTION_WORDS and not (second and second[0].istitle() and not capitals)
    return not first[0].islower() and (opens or (capitals and not (second and second[0].istitle())))


def _split(lines: Sequence[_Line]) -> Iterator[tuple[Kind, list[_Line]]]:
    width = max(len(line.text) for line in lines)
    marked = sum(bool(_MARKER.match(line.text)) for line in lines)
    kind, run = Kind.PROSE, list[_Line]()
    for line, following in zip(lines, [*lines[1:], None], strict=True):
        between = not run or kind is Kind.HEADING or _is_finished(run[-1].text)
        hashes, marker = _HASHES.match(line.text), _MARKER.match(line.text)
        listed = marker and (between or kind is Kind.ITEM or (marked > 1 and _may_be_heading(run[-1].text)))
        if _RULE.fullmatch(line.text):
            yield Kind.HEADING if len(run) == 1 and line.text[0] in "=-" else kind, run
            kind, run = Kind.PROSE, []
        elif lead := (hashes if between or kind is Kind.ITEM else None) or (marker if listed else None):
            yield kind, run
            kind, run = Kind.HEADING if hashes else Kind.ITEM, [_Line(line.start + lead.end(), line.text[lead.end() :])]
        elif between and following and kind is not Kind.ITEM and _heads(line.text, following.text, width):
            yield kind, run
            kind, run = Kind.HEADING, [line]
        elif kind is Kind.HEADING:
            yield kind, run
            kind, run = Kind.PROSE, [line]
        else:
            run.append(line)
    yield kind, run


@lru_cache(maxsize=16)
def blocks(text: str) -> tuple[Block, ...]:
    """In order. A text that is all code or table is taken as one paragraph, and so is never lost."""
    found = [(kind, run) for lines in _paragraphs(text) for kind, run in _split(lines) if run]
    made = []
    for at, (kind, run) in enumerate(found, 1):
        titled = kind is Kind.PROSE and len(run) == 1 and at < len(found) and _may_be_heading(run[0].text)
        end = run[-1].start + len(run[-1].text)
        made.append(Block(run[0].start, end, Kind.HEADING if titled else kind, tuple(line.text for line in run)))
    if any(character.isalnum() for block in made for line in block.lines for character in line):
        return tuple(made)
    return (Block(0, len(text), Kind.PROSE, (text,)),)


def block_of(sentence: Sentence) -> Block:
    found = blocks(sentence.source)
    return found[max(0, bisect.bisect(found, sentence[0].start, key=lambda block: block.start) - 1)]


def is_heading(sentence: Sentence) -> bool:
    """A headline that is the whole input is an ordinary sentence."""
    return block_of(sentence).kind is Kind.HEADING and len(blocks(sentence.source)) > 1


def unwrapped(space: str) -> str:
    """The space between two words of a sentence: a line break, with its indentation, becomes one space."""
    return space if not space or space.splitlines() == [space] else " "


def gap_before(sentence: Sentence, previous: Sentence | None) -> str:
    """What stands before a sentence, bullets and code included, less hard wraps, indentation and extra blank lines."""
    source, block = sentence.source, block_of(sentence)
    gap = source[previous[-1].end if previous else 0 : sentence[0].start]
    if previous is None:
        return _tidy(gap, block.kind).lstrip("\n") if sentence[0].start <= block.start + 1 else ""
    if previous[0].start < block.start:
        return _tidy(gap, block.kind)
    if not _BREAK.search(gap):
        return gap
    width = max(map(len, block.lines))
    line = _BREAK.split(source[max(block.start, previous[-1].end - width) : previous[-1].end])[-1].strip()
    wrapped = not all(map(_is_finished, block.lines[:-1]))
    return " " if wrapped and not _has_room(line, sentence.text, width) else "\n"


def gap_after(last: Sentence) -> str:
    """Any code, table or underline that ends the text."""
    return "" if last[-1].end + 1 < blocks(last.source)[-1].end else _tidy(last.source[last[-1].end :]).rstrip()


def _tidy(gap: str, following: Kind = Kind.PROSE) -> str:
    gap = _BREAK.sub("\n", re.sub("[\f\u2029]", "\n\n", gap)).replace("\ufeff", "")
    if gap.strip() and following is not Kind.ITEM and "\n" in gap.strip():
        return gap.rstrip(" \t") if gap.rstrip(" \t").endswith("\n") else gap  # code keeps its own layout
    lines = gap.split("\n")
    kept = [*map(str.rstrip, lines[:-1]), lines[-1] if following is Kind.ITEM else lines[-1].lstrip()]
    return re.sub(r"\n{3,}", "\n\n", "\n".join(kept))
