"""Other ways to show a sentence to a parser: in ordinary case, with its dashes spelt out, or with words masked."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import replace

from grammars.parsing import ACRONYMS, AFTER_A_DASH, FUNCTION_WORDS, PREFIXES, TITLES, USUALLY_NAMES
from pipeline.analysis.parsers.tags import dictionary_lemmas, verb_readings
from pipeline.analysis.parsers.tree import Piece, Tree

STAND_IN_NAME = "Boston"
STAND_IN_NUMBER = "250"
STAND_IN_PARTICIPLE = "considered"
_AMOUNT = re.compile(r"\d[\d.,]*(?:m|bn|k|tn)")
_PREFIXED = re.compile(r"(?:ex|co|re)-([a-z]{4,})")
_CODE = re.compile(r"--?[a-z].*|.*(?:://|::|\w[_=@]\w|\(\)$).*|www\..+|[~.]*/\w.+")
_AUXILIARIES = frozenset({"is", "are", "was", "were", "has", "have", "had", "will", "did", "does"})


def _is_common(word: str) -> bool:
    word = word.rpartition("-")[2]
    return word in FUNCTION_WORDS or word in ("may", "'ll", "'re", "'ve", "'d", "'m", "wo", "ca") or (
        word not in USUALLY_NAMES and bool(dictionary_lemmas(word))
    )  # fmt: skip


def _is_title_case(words: list[str]) -> bool:
    content = [word for word in words if word.lower() not in FUNCTION_WORDS]
    if len(content) < 3 or any(word.islower() for word in content) or _AUXILIARIES.intersection(words):
        return False
    return any(verb_readings(word.lower()) for word in content[1:])


def recase(pieces: list[Piece]) -> list[Piece]:
    """A sentence in capitals or Title Case, in ordinary case: dictionary words are lowered, and the rest are names."""
    words = [piece.form for piece in pieces if piece.form[0].isalpha() and not piece.glued]
    capitals = len(words) > 1 and all(word.isupper() for word in words)
    if not capitals and not _is_title_case(words):
        return pieces
    shown: list[Piece] = []
    started = False
    for piece in pieces:
        form, lower = piece.form, piece.form.lower()
        after_title = bool(shown) and shown[-1].form.lower().rstrip(".") in TITLES and not verb_readings(lower)
        if lower not in ACRONYMS and form not in ("I", "US") and (capitals or form.istitle()):
            if (
                _is_common(lower)
                and (started or not form[0].isalpha())
                and (lower in FUNCTION_WORDS or not after_title)
            ):
                form = lower
            elif not any(map(str.isdigit, form)):
                form = form.capitalize()
        started = started or form[0].isalnum()
        shown.append(replace(piece, form=form))
    return shown


def _loose_hyphens(pieces: list[Piece], knows: Callable[[str], bool]) -> Iterator[int]:
    """The hyphens that alone join two whole words into one that the parser's vocabulary lacks."""
    for at in range(1, len(pieces) - 1):
        left, hyphen, right = pieces[at - 1 : at + 2]
        if hyphen.form != "-" or not hyphen.glued or left.glued or (pieces[at + 2 :] and pieces[at + 2].glued):
            continue
        if not left.form.isalpha() or not right.form.islower() or len(left.form) < 3 or left.form.lower() in PREFIXES:
            continue
        if not knows(f"{left.form}-{right.form}") or right.form in AFTER_A_DASH - {"most", "some"}:
            yield at


def _as_dashes(pieces: list[Piece], hyphens: list[int]) -> list[Piece]:
    shown = list(pieces)
    for at in hyphens:
        shown[at - 1] = replace(shown[at - 1], space=True)
        shown[at] = replace(shown[at], form="--", space=True, glued=False)
        shown[at + 1] = replace(shown[at + 1], glued=False)
    return shown


def _is_plural_noun(word: str) -> bool:
    return word.lower() not in dictionary_lemmas(word.lower()).get("NOUN", (word.lower(),))[:1]


def open_clear_dashes(pieces: list[Piece], knows: Callable[[str], bool]) -> list[Piece]:
    """ "robbers-some disguised as women-snatched": no compound ends in "some", and that dash has a partner."""
    hyphens = list(_loose_hyphens(pieces, knows))
    for position, at in enumerate(hyphens):
        word = pieces[at + 1].form
        if word in AFTER_A_DASH and (word not in ("some", "most") or _is_plural_noun(pieces[at - 1].form)):
            return _as_dashes(pieces, hyphens[position : position + 2])
    return pieces


def open_possible_dashes(pieces: list[Piece], knows: Callable[[str], bool]) -> list[Piece]:
    """The same for every unknown compound of a noun and a verb. It does harm to a new word such as "dog-walked"."""
    hyphens = [
        at
        for at in _loose_hyphens(pieces, knows)
        if {"VBD", "VBZ"} & set(verb_readings(pieces[at + 1].form))
        and "NOUN" in dictionary_lemmas(pieces[at - 1].form.lower())
    ]
    return _as_dashes(pieces, hyphens)


def _is_odd(form: str) -> bool:
    if _CODE.fullmatch(form):
        return True
    return not form.isascii() and form.isalpha() and not unicodedata.name(form[0], "").startswith("LATIN")


def mask_odd_words(pieces: list[Piece]) -> dict[int, str]:
    """Stand-ins, by position, for code, addresses, words in other scripts and amounts such as "2.4m"."""
    names = {at: STAND_IN_NAME for at, piece in enumerate(pieces) if _is_odd(piece.form)}
    return names | {at: STAND_IN_NUMBER for at, piece in enumerate(pieces) if _AMOUNT.fullmatch(piece.form)}


def mask_prefixes(pieces: list[Piece]) -> dict[int, str]:
    """ "ex-wife" and "re-elect" behave like "wife" and "elect", which the parser has seen far more often."""
    matches = ((at, _PREFIXED.fullmatch(piece.form)) for at, piece in enumerate(pieces))
    return {at: match[1] for at, match in matches if match and dictionary_lemmas(match[1])}


def mask_participles(pieces: list[Piece]) -> dict[int, str]:
    """In "a bird long thought extinct", "thought" is a participle, which a tagger takes for the noun."""
    return {
        at: STAND_IN_PARTICIPLE
        for at in range(2, len(pieces) - 1)
        if pieces[at].form == "thought"
        and pieces[at - 1].form in ("long", "once", "previously", "widely")
        and pieces[at - 2].form.lower() not in FUNCTION_WORDS
    }


def mask_names(pieces: list[Piece], tree: Tree) -> dict[int, str]:
    """Stand-ins for the words that were read as names, which a tagger may know too little or too much about."""
    named = {node.piece.start for node in tree if node.upos == "PROPN" and node.entity not in ("DATE", "TIME")}
    return {
        at: "Smith"
        for at, piece in enumerate(pieces)
        if piece.start in named and piece.form[0].isupper() and piece.form.lower().rstrip(".") not in TITLES
    }
