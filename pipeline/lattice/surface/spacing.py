"""The space between two words."""

from __future__ import annotations

from grammars.punctuation import BRACKETS
from pipeline.analysis.layout import unwrapped
from pipeline.analysis.sentence import Token
from pipeline.lattice.word import Word

OPEN_QUOTE, CLOSE_QUOTE = "open-quotation", "close-quotation"
HIDDEN_STOP = "hidden-stop"  # ends a sentence whose last word has a full stop of its own: "Corp."
_LEANS_LEFT = {",", ".", ";", ":", "!", "?", "%", "'s", "'", "n't", *BRACKETS.values()}
_LEANS_RIGHT = {"$", "£", "€", "¥", "#", *BRACKETS}


def space_between(left: Word, right: Word) -> str:
    """Neighbours in the source keep their spacing, except that a line break becomes one space."""
    if left.token and right.token and _written_before(right.token) is left.token and not right.token.is_restored:
        return unwrapped(left.token.sentence.source[left.token.end : right.token.start])
    if left.rule == OPEN_QUOTE or right.rule == CLOSE_QUOTE:
        return ""
    leans_left = right.text.replace("’", "'") in _LEANS_LEFT and right.rule != OPEN_QUOTE
    return "" if leans_left or left.text in _LEANS_RIGHT or _is_closed_dash(left) or _is_closed_dash(right) else " "


def _written_before(token: Token) -> Token | None:
    previous = token.previous
    return previous.previous if previous and previous.is_restored else previous


def _is_closed_dash(word: Word) -> bool:
    """A dash or slash that the source writes without spaces."""
    token = word.token
    if token is None or token.text not in ("—", "–", "--", "/") or not token.previous or not token.next:
        return False
    return token.previous.end == token.start and token.end == token.next.start
