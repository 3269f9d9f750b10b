"""Cuts a text into the pieces that a parser is shown: cleaned of layout and typography, with offsets into the text."""

from __future__ import annotations

import itertools
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import replace

from grammars.parsing import ABBREVIATIONS, BEFORE_NUMBERS, BOUND_PREFIXES
from pipeline.analysis.parsers.tree import Piece
from pipeline.limits import MAX_WORD

Tokeniser = Callable[[str], Iterable[tuple[int, int]]]

_PLAIN = {
    "’": "'", "‘": "'", "`": "'", "´": "'", "ʼ": "'", "“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "``": '"',
    "''": '"', "‐": "-", "‑": "-", "…": "...", "ﬁ": "fi", "ﬂ": "fl", "ﬀ": "ff", "ﬃ": "ffi", "ﬄ": "ffl",
}  # fmt: skip
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff\x00-\x08\x0e-\x1b\x7f"
_UNITS = re.compile(
    rf"(?P<skip>[{_INVISIBLE}]+|(?<=\w-)[ \t\r]*\n[ \t]*(?!(?:and|or|to)\b)(?=\w))|(?P<space>\s+)"
    r"|(?P<plain>[A-Za-z0-9]+(?![\u0300-\u036f]))|``|''|.[\u0300-\u036f]*",
    re.DOTALL,
)
# What stays one word, however the tokeniser cuts it.
_ATOMS = re.compile(
    r"""(?:https?://|ftp://|www\.)[^\s<>"]*[^\s<>".,;:!?)\]']
      | (?<![\w.+-])[\w.+-]+@\w[\w-]*(?:\.\w+)+
      | (?<![^\s("'\[])--?[a-z][\w-]*(?:=[\w./:-]*\w)?(?<!-)
      | (?<![^\s("'\[])(?:~|\.{1,2})?/\w[\w./-]*[\w/]
      | (?<![^\s("'\[])[#@][A-Za-z]\w+
      | \b[A-Za-z_][\w.]*\(\)
      | \b[A-Z](?:\+\+|\#)
      | \b\d+(?:[.,]\d+)*(?:m|bn|k|tn)\b
      | (?<!\w)(?:\d+(?:[.,:]\d+)+|(?:[A-Za-z]\.){2,}|\w+(?:'[A-Za-z]{3,})?)
        (?:(?:-|::|[&=]|(?<=\d)[/–](?=\d))(?:\d+(?:[.,:]\d+)+|(?:[A-Za-z]\.){2,}|\w+))+
    """,
    re.VERBOSE,
)
_OVERLONG = re.compile(rf"(?<!\S)\S{{{MAX_WORD + 1},}}")
_PLAIN_COMPOUND = re.compile(r"(?:[^\W\d_]+|[\d.,]+|(?:[A-Z]\.)+)(?:-(?:[^\W\d_]+|[\d.,]+))+")


def _clean(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The view of a text, and for each of its characters the stretch of the text that it stands for."""
    view: list[str] = []
    spans: list[tuple[int, int]] = []
    for match in _UNITS.finditer(text):
        unit = match.group()
        if match.lastgroup == "plain":
            view.append(unit)
            spans += itertools.pairwise(range(match.start(), match.end() + 1))
            continue
        if match.lastgroup == "skip" or (match.lastgroup == "space" and (not view or view[-1] == " ")):
            continue
        plain = " " if match.lastgroup == "space" else _PLAIN.get(unit) or unicodedata.normalize("NFC", unit)
        for character in plain:
            view.append("\ufffd" if "\ud800" <= character <= "\udfff" else character)
            spans.append(match.span())
    return "".join(view), spans


def _bounds(view: str, tokenise: Tokeniser) -> list[tuple[int, int, bool]]:
    """The start and end of each piece in the view, and whether it is glued to the one before.

    Ordinary hyphenated words stay in pieces, as in the treebanks that parsers learn from. Other atoms are shown whole.
    """
    folded = view.lower() if view.isupper() and len(view.lower()) == len(view) else view  # DIDN'T splits like didn't
    cuts = {offset for span in tokenise(folded) for offset in span} | {0, len(view)}
    for match in re.finditer(r" |(?<=\w)--+(?=\w)|\"|(?<!\d),|,(?!\d)", view):
        cuts.update(match.span())
    inner: set[int] = set()
    for match in _ATOMS.finditer(view):
        inside = range(match.start() + 1, match.end())
        if _PLAIN_COMPOUND.fullmatch(match.group()) and match.group().split("-")[0].lower() not in BOUND_PREFIXES:
            inner.update(inside)
        else:
            cuts.difference_update(inside)
            cuts.update(match.span())
    for match in re.finditer(r"\b([A-Za-z]+)\.(?= (\S)|,)", view):
        word = match[1].lower()
        if word in ABBREVIATIONS or (word in BEFORE_NUMBERS and (match[2] or "").isdigit()):
            cuts.discard(match.end() - 1)
    if re.search(r"(?<![.\w])(?:[A-Za-z]|\d+[A-Za-z]|°[CF])\.$", view):  # "plan B." ends in a full stop
        cuts.add(len(view) - 1)
    ordered = sorted(cuts)
    return [(a, b, a in inner) for a, b in itertools.pairwise(ordered) if view[a:b] != " "]


def cut(text: str, tokenise: Tokeniser) -> list[Piece]:
    """An overlong word is shown as two letters, since tokenisers take quadratic time over one."""
    view, spans = _clean(_OVERLONG.sub(lambda word: "x" + "\u2060" * (len(word[0]) - 2) + "x", text))
    pieces: list[Piece] = []
    for first, last, glued in _bounds(view, tokenise):
        start, end, space = spans[first][0], spans[last - 1][1], view[last : last + 1] in ("", " ")
        if pieces and start < pieces[-1].end:  # a cut inside one character of the text, such as a ligature
            pieces[-1] = replace(pieces[-1], form=pieces[-1].form + view[first:last], end=end, space=space)
        else:
            pieces.append(Piece(view[first:last], start, end, space, glued))
    return pieces


def cut_at_spaces(text: str, tokenise: Tokeniser) -> list[Piece]:
    """Pieces that glue into exactly the words of `text.split()`."""
    pieces: list[Piece] = []
    for match in re.finditer(r"\S+", text):
        word, offset = match.group(), match.start()
        whole = [Piece(_clean(word)[0] or "-", 0, len(word))]
        parts = (cut(word, tokenise) if word[0].isalnum() and word.lower() != "n't" else whole) or whole
        for index, part in enumerate(parts):
            end = match.end() if index == len(parts) - 1 else offset + part.end
            pieces.append(Piece(part.form, offset + part.start if index else offset, end, part.space, index > 0))
    return pieces


def mark_atoms(text: str, pieces: list[Piece]) -> list[Piece]:
    """Someone else's tokens of one sentence, glued where they cut through an atom."""
    offset = pieces[0].start
    view, spans = _clean(text[offset : pieces[-1].end])
    inner = {offset + spans[at][0] for match in _ATOMS.finditer(view) for at in range(match.start() + 1, match.end())}
    return [replace(piece, glued=index > 0 and piece.start in inner) for index, piece in enumerate(pieces)]


def plain(word: str) -> str:
    """One word as a parser should see it."""
    return _clean(word)[0] or word
