"""A news report's dateline is no part of its first sentence, and misleads the parser."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from pipeline.analysis.sentence import Sentence

if TYPE_CHECKING:
    from pipeline.analysis.parsers import Parser

_PLACE = r"[A-Z][\w.'’/-]*(?: (?:[A-Z][\w.'’/-]*|d[aeo]|al)){0,3}"
_CAPITALS = r"[A-Z][A-Z.'’/-]{2,}(?: [A-Z.'’/-]{2,}){0,3}"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]{0,6}\.?"
_DATE = rf"(?:{_MONTH} \d\d?|\d\d? {_MONTH})(?:,? \d{{4}})?"
_AGENCY = r" ?\([A-Z][\w ./]{1,20}\)"
_DASH = r" ?(?:--+|[–—_]|- ) ?"
_DATELINE = re.compile(
    rf"(?:{_PLACE}(?:, {_PLACE})?, {_DATE}(?:{_AGENCY})?(?:{_DASH}| ?: | )"
    rf"|{_PLACE}(?:, {_PLACE})?{_AGENCY}{_DASH}"
    rf"|{_DATE}{_DASH}"
    rf"|{_CAPITALS}(?:, {_PLACE})?{_DASH})"
    r"""(?=[A-Z"“`][^A-Z]|[A-Z]+ )"""
)
_NO_PLACE = re.compile(
    r"(?i)(?:on|in|by|from|since|until|before|after|not?|never|warning|caution|danger|false|myth)\b|\w+day\b"
)


def without_dateline(sentence: Sentence, parser: Parser) -> Sentence:
    """The sentence after "OSLO (AP) -- " or "Oslo, May 3", parsed afresh; itself if it has no dateline."""
    found = _DATELINE.match(sentence.text)
    if found is None or _NO_PLACE.match(found[0]):
        return sentence
    rest = parser.parse(sentence.text[found.end() :])
    if len(rest) != 1 or (sentence.sound and not rest[0].sound):
        return sentence
    shift = sentence[0].start + found.end()
    rows = (replace(row, start=row.start + shift, end=row.end + shift) for row in rest[0].rows)
    return Sentence(sentence.source, rows, sound=rest[0].sound)
