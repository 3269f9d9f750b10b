"""Which sentences of two texts tell of the same thing. An inverted index finds them, so no pair is tried blindly."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from grammars.verb_classes import NEUTRAL_ATTRIBUTION
from pipeline.analysis.quantities import quantity
from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import tangle

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM", "X")
_STEM = 5  # letters that "Bosnia" and "Bosnian" share
_MOST_READ = 200  # postings of a term; a commoner one still adds to a score, but proposes no sentence
_SHORTLIST = 12
_MOST_MATCHES = 3
_LEAST_SCORE = 0.2
_LEAST_GAIN = 0.15  # the share of a sentence that a further match must add to those before it
_FEW = 3  # sentences; in texts this short, any shared word is reason enough to compare


def terms(sentence: Sentence) -> frozenset[str]:
    """The stems of the content words, and the values of the numbers."""
    found = set()
    for word in sentence:
        if word.upos == "NUM" and (amount := quantity(word)):
            found.add(str(amount.value))
        elif word.upos in _CONTENT and word.lemma not in NEUTRAL_ATTRIBUTION and word.lemma not in ("be", "have"):
            found.update(part[:_STEM] for part in word.lemma.split("-") if part)
    return frozenset(found or (word.norm for word in sentence if not word.is_punct))


class Index:
    """Sentences by their terms, which weigh more the fewer sentences have them."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._terms = [terms(sentence) for sentence in sentences]
        self._postings: dict[str, list[int]] = defaultdict(list)
        self._whole: dict[frozenset[str], list[int]] = defaultdict(list)
        for at, found in enumerate(self._terms):
            self._whole[found].append(at)
            for term in found:
                self._postings[term].append(at)

    def _weight(self, found: frozenset[str]) -> float:
        count = len(self._terms) + _SHORTLIST
        return math.fsum(math.log(1 + count / (len(self._postings.get(term, ())) or 1)) for term in found)

    def ranked(self, sentence: Sentence) -> list[tuple[int, float]]:
        """The places of the few sentences that share most with this one, the closest first, each with its cosine."""
        own = terms(sentence)
        votes: Counter[int] = Counter()
        for term in own:
            places = self._postings.get(term, [])
            if len(places) <= _MOST_READ:
                votes.update(dict.fromkeys(places, 10**6 // (len(places) + 1)))
        shortlist = {
            *sorted(votes, key=lambda at: (-votes[at], at))[:_SHORTLIST],
            *self._whole.get(own, [])[:_SHORTLIST],
        }
        scores = {
            at: self._weight(own & self._terms[at]) / math.sqrt(self._weight(own) * self._weight(self._terms[at]))
            for at in shortlist
            if own
        }
        return sorted(scores.items(), key=lambda item: (-item[1], item[0]))

    def matches(self, sentence: Sentence) -> list[int]:
        """The sentences that tell what this one does, the best first. Each further one tells another part of it."""
        ranked = self.ranked(sentence)
        if len(self._terms) <= _FEW:
            return [at for at, _ in ranked]
        own = left = terms(sentence)
        found: list[int] = []
        for at, score in ranked:
            theirs = self._terms[at]
            enough = len(own & theirs) >= min(2, len(own), len(theirs))
            adds = self._weight(left & theirs) >= _LEAST_GAIN * self._weight(own) and len(left & theirs) > 1
            within = len(theirs & own) >= 0.6 * len(theirs) and bool(left & theirs)
            if score >= _LEAST_SCORE and enough and (not found or adds or within):
                found.append(at)
                left -= theirs
        return found[:_MOST_MATCHES]


def match(first: Sequence[Sentence], second: Sequence[Sentence]) -> list[list[int]]:
    """For each sentence of the first text, its matches in the second. Either may be the one that found the other."""
    index, reverse = Index(second), Index(first)
    found = [index.matches(sentence) for sentence in first]
    for at, sentence in enumerate(second):
        for place in reverse.matches(sentence)[:1]:
            if at not in found[place] and len(found[place]) < _MOST_MATCHES:
                found[place].append(at)
    return [[at for at in places if not tangle(own, second[at])] for own, places in zip(first, found, strict=True)]
