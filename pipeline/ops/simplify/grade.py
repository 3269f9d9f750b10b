"""The reading grade of Kincaid et al. (1975)."""

from __future__ import annotations

import re

_WORD = re.compile(r"[^\W_]+(?:['’.,][^\W_]+)*")
_SOUNDED = re.compile(r"[aeiouy]+")
_SILENT = re.compile(r"(?:[^aeiouyl]|[aeiouy]l|ll)e$|[^aeiouytd]ed$|(?:[^aeiouyscgxzhl]|[aeiouy]l)es$|[^aeiouy]ely$")
_PARTED = re.compile(r"[^cstg]i[aou]|[aeiouy]ing|eat(?:e|ion)|[^qg]ua|sm$")


def syllables(word: str) -> int:
    """An estimate from the spelling."""
    word = word.lower()
    return max(1, len(_SOUNDED.findall(word)) - bool(_SILENT.search(word)) + len(_PARTED.findall(word)))


def reading_grade(text: str, sentences: int) -> float:
    words = _WORD.findall(text)
    if not words:
        return 0.0
    return round(max(0.0, 0.39 * len(words) / sentences + 11.8 * sum(map(syllables, words)) / len(words) - 15.59), 1)
