"""Which marks belong to which phrase, so that they stay or go with it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import TYPE_CHECKING

from grammars.memory import remembered

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Sentence, Token

DASHES = frozenset(("-", "--", "---", "–", "—", "_"))
SEPARATORS = DASHES | {",", ";", ":"}
STOPS = frozenset(".!?")
BRACKETS = {"(": ")", "[": "]", "{": "}"}
QUOTES = frozenset(('"', "'", "``", "''", "`", "“", "”", "‘", "’", "«", "»"))
_DOUBLE = ('"', "``", "''", "«", "»")
_CORE = ("nsubj", "csubj", "obj", "iobj", "xcomp", "det", "case", "mark", "aux", "cop", "cc", "expl")


@remembered
def extent(token: Token) -> tuple[Token, Token]:
    """The first and last words of a phrase, without the punctuation around it."""
    inside = [word for word in token.subtree if not word.is_punct] or [token]
    return inside[0], inside[-1]


def _nearest(word: Token, step: int) -> Token | None:
    """The separator or bracket beside a word, looking past quotation marks."""
    tokens, index = word.sentence.tokens, word.index + step
    while 0 <= index < len(tokens) and tokens[index].is_punct:
        mark = tokens[index]
        if mark.text in SEPARATORS or mark.text in (BRACKETS if step < 0 else BRACKETS.values()):
            return mark
        if mark.text not in QUOTES:
            break
        index += step
    return None


def mark_before(token: Token) -> Token | None:
    return _nearest(extent(token)[0], -1)


def mark_after(token: Token) -> Token | None:
    return _nearest(extent(token)[1], 1)


def word_before(phrase: Token) -> Token | None:
    return next((w for w in reversed(phrase.sentence.tokens[: extent(phrase)[0].index]) if not w.is_punct), None)


def word_after(phrase: Token) -> Token | None:
    return next((w for w in phrase.sentence.tokens[extent(phrase)[1].index + 1 :] if not w.is_punct), None)


def phrase_from(first: Token) -> Token | None:
    """The head of the largest phrase that begins with this word."""
    return next((word for word in reversed((first, *first.ancestors())) if extent(word)[0] is first), None)


def open_brackets(tokens: Iterable[Token]) -> int:
    """How many more of them open a bracket than close one."""
    return sum((token.text in BRACKETS) - (token.text in BRACKETS.values()) for token in tokens)


def leaves_its_bracket(phrase: Token) -> bool:
    """Whether the phrase goes on past the end of a bracket that it began in."""
    first, last = extent(phrase)
    inside = phrase.sentence.tokens[first.index : last.index]
    return any(depth < 0 for depth in accumulate(open_brackets([token]) for token in inside))


@remembered
def delimiters(token: Token) -> tuple[str, str]:
    """The marks that set a phrase off from its head, "" where there is none.

    A phrase after its head owns the mark before it, and one before its head owns the mark after it.
    An aside that opens with a mark also closes with one; the surface pass removes it next to a full stop.
    """
    head = token.parent
    if head is None or token.relation in _CORE:
        return "", ""
    before, after = (mark.text if mark else "" for mark in (mark_before(token), mark_after(token)))
    if before in BRACKETS:
        return (before, after) if after == BRACKETS[before] else ("", "")
    if after in BRACKETS.values():
        after = ""
    if token.precedes(head):
        if token.relation in ("amod", "compound", "nummod", "nmod"):
            return "", ""
        parenthetical = before == after and any(other.precedes(token) for other in head.dependents("nsubj", "aux"))
        return before if parenthetical else "", after
    if token.relation == "obl" and before == "," != after and _closes_aside(extent(token)[0]):
        return "", ""
    if not before or token.relation in ("conj", "ccomp") or before in (";", ":"):
        return before, ""
    paired = (token.relation in ("appos", "acl", "nmod", "nummod", "amod") and before == ",") or before == after
    return before, before if paired else ""


def _closes_aside(word: Token) -> bool:
    """Whether the comma before a word ends an aside that another comma began."""
    last = next((token for token in reversed(word.sentence.tokens[: word.index]) if not token.is_punct), None)
    ending = (token for token in (last, *last.ancestors()) if not word.is_descendant_of(token)) if last else ()
    return any(token.relation not in _CORE and mark_before(token) is not None for token in ending)


def _opens(mark: Token) -> bool:
    """A straight mark opens a quotation if it has a space before it, and none after."""
    before, after = mark.previous, mark.next
    spaced = before is not None and after is not None and before.end < mark.start and mark.end == after.start
    return mark.text in "``“‘«" or (spaced and after is not None and not after.is_punct)


def quotations(sentence: Sentence) -> Sequence[tuple[Token, Token]]:
    """The opening and closing marks of each quotation."""
    return _quotations(sentence[0])


def has_loose_quote(sentence: Sentence) -> bool:
    """Whether a quotation runs on into another sentence, or began in one."""
    paired = {mark for pair in quotations(sentence) for mark in pair}
    return any(token.norm in _DOUBLE and token.is_punct and token not in paired for token in sentence)


@remembered
def _quotations(first: Token) -> Sequence[tuple[Token, Token]]:
    sentence = first.sentence
    pairs, waiting = [], list["Token"]()
    for token in sentence:
        if token.text not in QUOTES or not token.is_punct:
            continue
        double = token.norm in _DOUBLE
        if waiting and not _opens(token) and double == (waiting[-1].norm in _DOUBLE):
            pairs.append((waiting.pop(), token))
        else:
            waiting.append(token)
    return pairs
