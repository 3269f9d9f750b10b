"""The values of numbers and dates, however they are written."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from grammars import numerals
from grammars.memory import remembered
from pipeline.analysis.sentence import Token

_DIGITS = re.compile(
    r"[$£€¥]?(?P<sign>[-−])?(?P<number>(?:\d{1,3}(?:,\d{3}){1,9}|\d{1,30})(?:\.\d{1,30})?|\.\d{1,30})"
    r"(?:[/⁄](?P<divisor>[1-9]\d?))?(?P<suffix>[a-z]*)%?"
)
_ORDINAL_ENDINGS = ("st", "nd", "rd", "th")
_JOINERS = ("-", "and", "a", "half")
_LONGEST = 12  # tokens in one number


@dataclass(frozen=True)
class Quantity:
    """Quantities are equal when their values are, whatever their words."""

    value: float
    ordinal: bool
    tokens: tuple[Token, ...] = field(compare=False)


@remembered
def quantity(token: Token) -> Quantity | None:
    """The number that the token is, or is a part of: "twenty-three", "2.4m", "4 million", "a dozen", "3rd"."""
    if not _is_numeral(token):
        return None
    tokens = token.sentence.tokens
    at = token.index
    while at > max(0, token.index - _LONGEST) and (_is_numeral(tokens[at - 1]) or tokens[at - 1].norm in _JOINERS):
        at -= 1
    while at <= token.index:
        found = _longest_number(tokens[at : at + _LONGEST])
        if found is not None and token in found.tokens:
            return found
        at += len(found.tokens) if found else 1
    return None


@remembered
def calendar(token: Token) -> tuple[str, int] | None:
    """The part of a date that the token gives: "weekday" (Monday is 0), "month" (from 1), "day" or "year"."""
    if named := _named_date(token):
        return named
    number = quantity(token)
    if number is None or number.value != int(number.value):
        return None
    before, after = number.tokens[0].previous, number.tokens[-1].next
    if after is not None and after.norm == "of" and number.ordinal:
        after = after.next
    counts = token.relation == "nummod" and token.parent is not None and token.parent.xpos in ("NNS", "$")
    if 1 <= number.value <= 31 and (_is_month(after) or (_is_month(before) and not counts)):
        return "day", int(number.value)
    if len(number.tokens) == 1 and len(token.norm) == 4 and token.norm.isdigit() and 1000 <= number.value <= 2199:
        priced = before is not None and unicodedata.category(before.text[-1]) == "Sc"
        if not priced and (token.entity == "DATE" or (not counts and number.value >= 1500)):
            return "year", int(number.value)
    return None


def _named_date(token: Token) -> tuple[str, int] | None:
    word = token.norm.rstrip(".")
    if word in numerals.DOUBTFUL_DATES and not _reads_as_date(token):
        return None
    if word in numerals.WEEKDAYS:
        return "weekday", numerals.WEEKDAYS[word]
    return ("month", numerals.MONTHS[word]) if word in numerals.MONTHS else None


def _reads_as_date(token: Token) -> bool:
    if token.entity:
        return token.entity == "DATE"
    return token.upos == "PROPN" and token.norm in numerals.MONTHS and not token.dependent("flat", "compound")


def _is_month(token: Token | None) -> bool:
    named = _named_date(token) if token else None
    return named is not None and named[0] == "month"


def _is_numeral(token: Token) -> bool:
    word, before = token.norm, token.previous
    if word == "one":  # not "no one" or "the red one"
        return token.upos == "NUM" and not (before and before.norm == "no")
    if word == "second":  # not the unit of time
        counted = before is not None and before.norm in ("a", "one", "per") and token.relation != "amod"
        return not counted and (token.upos != "NOUN" or token.entity == "ORDINAL")
    if word in numerals.SHORT_SCALES:
        return before is not None and _DIGITS.fullmatch(before.norm) is not None and not _measures(token)
    first = word if word.isalpha() else re.split(r"(?<=[a-z])-| ", word)[0]
    known = first in numerals.CARDINALS or first in numerals.ORDINALS or first in numerals.SCALES
    return known or _DIGITS.fullmatch(first) is not None


def _measures(token: Token) -> bool:
    """Whether the "m" of "60m" may be metres. It is millions after a currency sign or before a plural."""
    if token.norm.lstrip("0123456789.,$£€¥") != "m":
        return False
    lead_in = token.sentence.tokens[max(token.index - (2 if token.norm == "m" else 1), 0) : token.index + 1]
    priced = any(unicodedata.category(sign) == "Sc" for word in lead_in for sign in word.text)
    counted = token.parent if token.relation == "nummod" else token.next
    return not priced and (counted is None or counted.xpos != "NNS" or counted.norm in numerals.DIMENSIONS)


def _longest_number(tokens: Sequence[Token]) -> Quantity | None:
    """The longest number that starts at the first token."""
    found = None
    words: list[str] = []
    for size, token in enumerate(tokens, 1):
        numeral = _is_numeral(token)
        if not numeral and (token.norm not in _JOINERS or (size == 1 and token.norm in ("-", "and"))):
            break
        words += [word for word in re.split(r"(?<=[a-z])-| |^-$", token.norm) if word]
        cut_short = token.next is not None and token.next.norm in numerals.SCALES and "and" in words
        if numeral and not cut_short and not _measures(token) and (read := _read(words)):
            found = Quantity(float(read[0]), read[1], tuple(tokens[:size]))
    return found


def _read(words: list[str]) -> tuple[Fraction, bool] | None:
    """The value of the words and whether it is an ordinal, if they make exactly one number."""
    if digits := _DIGITS.fullmatch(words[0]):
        value = Fraction(digits["number"].replace(",", "")) / int(digits["divisor"] or 1)
        scales = [word for word in (digits["suffix"], *words[1:]) if word]
        if len(words) == 1 and digits["suffix"] in _ORDINAL_ENDINGS:
            return value, True
        for word in scales:
            value *= numerals.SCALES.get(word) or numerals.SHORT_SCALES.get(word, 0)
        known = all(word in numerals.SCALES or word in numerals.SHORT_SCALES for word in scales)
        return (-value if digits["sign"] else value, False) if known else None
    if words[:2] == ["half", "a"] and len(words) == 3 and words[2] in numerals.SCALES:
        return Fraction(numerals.SCALES[words[2]], 2), False
    if words[0] == "a" and len(words) > 1 and words[1] in numerals.SCALES:
        words = words[1:]
    return _spelt_out(words)


def _spelt_out(words: list[str]) -> tuple[Fraction, bool] | None:
    total = group = 0
    room = 100  # the next small number must be below this: "twenty" leaves room for "three"
    for at, word in enumerate(words):
        small = numerals.CARDINALS.get(word, numerals.ORDINALS.get(word) if at == len(words) - 1 else None)
        if small is not None and (small < room or len(words) == 1):
            group += small
            room = 10 if small >= 20 else 0
        elif word in numerals.SCALES and (group or not at) and group < max(numerals.SCALES[word], 100):
            group, room = (group or 1) * numerals.SCALES[word], 100
            if numerals.SCALES[word] >= 1000:
                total, group = total + group, 0
        elif not (word == "and" and at and words[at - 1] in numerals.SCALES and not _opens_range(words, at)):
            return None
    return Fraction(total + group), words[-1] in numerals.ORDINALS


def _opens_range(words: list[str], at: int) -> bool:
    """In "two million and three million", "and" joins two numbers."""
    return words[at - 1] in words[at:]
