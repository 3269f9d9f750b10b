"""Tokens as the language model sees them. The trainer and the scorer share these functions, so they agree."""

import re
import unicodedata
from collections.abc import Iterator

BEGIN, END, UNKNOWN = "<s>", "</s>", "<unk>"
NUMBER, YEAR, ORDINAL = "<number>", "<year>", "<ordinal>"
NUMBER_CLASSES = (NUMBER, YEAR, ORDINAL)

_SUFFIXES = ("ing", "ed", "ly", "s")
_PUNCTUATION = str.maketrans(
    dict.fromkeys("‘’‚`´", "'")
    | dict.fromkeys("“”„«»", '"')
    | dict.fromkeys("—–―", "--")
    | dict.fromkeys("‐‑−", "-")
    | dict.fromkeys("\u00ad\u200b\ufeff", "")
    | {"…": "..."}
)
_TITLES = "mr|mrs|ms|dr|prof|st|mt|jr|sr|gen|gov|sen|rep|rev|lt|col|sgt|capt|vs"
_SHORT_FORMS = "inc|corp|co|ltd|etc|jan|feb|aug|sept|oct|nov|dec"
_CLITIC = r"(?:n't|'(?:s|m|d|re|ve|ll))(?!\w)"
_TOKEN = re.compile(
    rf"""
      (?:https?://|www\.)\S*[\w/] | \w[\w.+-]{{0,63}}@\w+(?:[.-]\w+)+  # addresses
    | (?:[^\W\d_]\.){{2,}}(?:-\w+)*                                    # U.S., U.S.-led
    | (?:{_TITLES})\.
    | (?:{_SHORT_FORMS}|(?-i:[A-Z]))\.(?!["')\s]*$)                    # but a last full stop is the sentence's
    | {_CLITIC} | can(?=not\b)
    | \w(?:(?!{_CLITIC})(?:\w|[-&'](?=\w)|(?<=\d)[.,:/](?=\d)))*       # well-known, AT&T, O'Neill, 1,200.50
    | \.{{2,}} | -{{2,}} | \S
    """,
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+]?\.?\d+(?:[-.,:/]\d+)*")
_YEAR = re.compile(r"(?:1[5-9]|20)\d\d")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)")


def plain(text: str) -> str:
    """`text` with one spelling for each quotation mark, dash and accented letter."""
    return unicodedata.normalize("NFC", text).translate(_PUNCTUATION).replace("''", '"')


def tokenise(text: str) -> list[str]:
    """Split one sentence much as the Penn Treebank does. A hyphenated word is one token.

    >>> tokenise("The mayor’s ex-aide didn't pay $4.")
    ['The', 'mayor', "'s", 'ex-aide', 'did', "n't", 'pay', '$', '4', '.']
    """
    return _TOKEN.findall(plain(text))


def split_sentences(paragraph: str) -> Iterator[list[str]]:
    """The tokens of each sentence of `paragraph`. Simple, since an odd mistake does no harm in training text."""
    sentence: list[str] = []
    ended = quoting = False
    for token in tokenise(paragraph):
        closes = token in (")", "'") or (token == '"' and quoting)
        if ended and not closes:
            if token[0].isupper() or token in ('"', "("):
                yield sentence
                sentence = []
            ended = False
        sentence.append(token)
        ended = ended or token in (".", "?", "!")
        quoting ^= token == '"'
    if sentence:
        yield sentence


def number_class(token: str) -> str | None:
    """The class of a number written in digits, or None for any other token."""
    if _YEAR.fullmatch(token):
        return YEAR
    if _NUMBER.fullmatch(token):
        return NUMBER
    return ORDINAL if _ORDINAL.fullmatch(token) else None


def rare_class(token: str) -> str:
    """The class that stands for a word outside the vocabulary. Its shape hints at its part of speech."""
    if "-" in token and not token.istitle():
        return "<rare-compound>"
    if token[:1].isupper():
        return "<rare-name>"
    return next((f"<rare-{suffix}>" for suffix in _SUFFIXES if token.endswith(suffix)), "<rare>")


def fold(token: str, *, lower: bool = True) -> str:
    """Merge "an" with "a", which is only chosen once the words are final, and lower the case if asked."""
    if lower:
        token = token.lower()
    return token[0] if token in ("an", "An") else token
