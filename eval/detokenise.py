"""Corpora that come tokenised are joined again, since the judges and the parser expect running text."""

from __future__ import annotations

import re

_JOINS = (
    (r"-LRB-", "("),
    (r"-RRB-", ")"),
    (r"``\s*|\s*''", '"'),
    (r"\s+", " "),
    (r"(?<=\d) \. (?=\d)", "."),
    (r" (?=[.,;:!?%)\]]|['’](?:s|re|ve|ll|d|m)?(?: |$)|n't)", ""),
    (r"(?<=[(\[$]) ", ""),
)


def detokenised(text: str) -> str:
    for pattern, replacement in _JOINS:
        text = re.sub(pattern, replacement, text)
    return text.strip()
