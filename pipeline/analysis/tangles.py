"""Pairs of sentences that need no comparing, and pairs that would take too long."""

from __future__ import annotations

from collections import Counter

from grammars import clauses
from pipeline.analysis.roles import is_content
from pipeline.analysis.sentence import Sentence
from pipeline.limits import MAX_CLAUSE_PAIRS, MAX_DEPTH, MAX_WORD_PAIRS


def same_words(one: Sentence, other: Sentence) -> bool:
    """Whether the two differ at most in case, spacing and a full stop."""
    first, second = ([token.norm for token in s if not token.is_restored] for s in (one, other))
    return first[: len(first) - (first[-1] == ".")] == second[: len(second) - (second[-1] == ".")]


def depth(sentence: Sentence) -> int:
    level, count = [sentence.root], 0
    while level := [child for word in level for child in word.children]:
        count += 1
    return count


def tangle(one: Sentence, other: Sentence) -> str | None:
    """Which limit a comparison of the two would pass, if any."""
    if (len(one) * len(other) <= MAX_CLAUSE_PAIRS and max(len(one), len(other)) <= MAX_DEPTH) or same_words(one, other):
        return None
    for what, counts, most in (("word", is_content, MAX_WORD_PAIRS), ("verb", clauses.is_clause, MAX_CLAUSE_PAIRS)):
        mine, theirs = (Counter(word.lemma for word in sentence if counts(word)) for sentence in (one, other))
        if (pairs := sum(count * theirs[lemma] for lemma, count in mine.items())) > most:
            return f"they have {pairs} pairs of the same {what}, and the limit is {most}"
    deepest = max(depth(one), depth(other))
    return f"phrases are nested {deepest} deep, and the limit is {MAX_DEPTH}" if deepest > MAX_DEPTH else None
