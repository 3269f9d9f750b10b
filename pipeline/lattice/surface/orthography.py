"""The text of words that never stood in a text: they have tags, but no spacing to keep."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammars.morphology import indefinite_article
from grammars.punctuation import QUOTES
from pipeline.lattice.surface.spacing import space_between
from pipeline.lattice.word import Word
from pipeline.provenance import Origin

_CONTRACTED = {"do": "do", "does": "does", "did": "did", "can": "ca"}


def write_out(words: Sequence[Word]) -> tuple[str, list[tuple[Word, int]]]:
    """As `realise`, but every word and mark stays."""
    text, placed = "", list[tuple[Word, int]]()
    quoting = clings = False
    for word in _spelt(words):
        tag = word.token.xpos if word.token else ""
        closes = word.text in QUOTES and tag != "POS" and tag != "``" and (quoting or _has_opened(word, words))
        opens = word.text in QUOTES and tag != "POS" and not closes
        joins = tag == "HYPH" or word.text == "/"
        leans = closes or joins or tag in (".", "-RRB-", "POS") or word.text[0] in "!?" or word.text == "n't"
        leans = leans or (word.text[0] in "'’" and not opens and tag[:1] in "VM")
        if placed and not clings and not leans:
            text += " " if opens else space_between(replace(placed[-1][0], token=None), replace(word, token=None))
        placed.append((word, len(text)))
        text += word.text
        quoting, clings = opens or (quoting and not closes), opens or joins or tag == "-LRB-"
    return text, placed


def _has_opened(mark: Word, words: Sequence[Word]) -> bool:
    """Whether a mark with no partner is past the start, and so closes a quotation of an earlier sentence."""
    return mark.token is not words[0].token and sum(word.text == mark.text for word in words) % 2 == 1


def _spelt(words: Sequence[Word]) -> Iterator[Word]:
    opening = True
    for at, word in enumerate(words):
        text, tag = word.text, word.token.xpos if word.token else ""
        before = words[at - 1] if at else None
        after = next((other.text for other in words[at + 1 : at + 3] if other.text not in QUOTES), "")
        if tag == "DT" and text in ("a", "an") and after:
            text = indefinite_article(after)
        elif tag == "POS" and before and before.token and before.token.xpos in ("NNS", "NNPS"):
            text = "'" if before.text.endswith("s") else text
        elif text in _CONTRACTED and after == "not" == words[at + 1].text:
            text = _CONTRACTED[text]
        elif text == "not" and before and before.text in _CONTRACTED:
            text = "n't"
        if text != word.text:
            word = replace(word, text=text, origin=Origin.INFLECTED, rule="inflect")
        if opening and any(map(str.isalnum, text)):
            plain = text.islower() and text[0].isalpha() and not any(mark in text for mark in "/@_.")
            word, opening = replace(word, text=text[0].upper() + text[1:]) if plain else word, False
        yield word
