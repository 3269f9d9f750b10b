"""One sentence as the aligner sees it: its words' readings, and its order and tree as matrices."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from grammars.closed_classes import PRONOUNS
from grammars.wordlist import words
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.senses import Entry
from pipeline.analysis.sentence import Sentence, Token
from pipeline.analysis.wordnet import Synset

_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")
_TAGS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "ADP", "AUX", "DET", "PRON", "PART", "CCONJ", "SCONJ", "PUNCT")
_RELATIONS = ("root", "nsubj", "obj", "obl", "nmod", "compound", "amod", "case", "mark", "aux", "cop", "conj", "xcomp")
_LEMMAS = sorted(words("the a of to in for that be have will do and it not , . 's - \""))
_QUOTES = ("``", "''", "`")
_COMMON_STEM = 4  # letters

WORD_FEATURES = (
    *(f"is {tag}" for tag in _TAGS),
    *(f"is {relation}" for relation in _RELATIONS),
    *(f"is word {lemma}" for lemma in _LEMMAS),
    "is particle",
    "is entity",
    "is unknown",
    "is first",
    "is last",
    "repeats",
    "letters",
    "senses",
    "dependents",
    "sentence length",
)
_COLUMNS = {name: column for column, name in enumerate(WORD_FEATURES)}


class Neighbourhood(NamedTuple):
    """What lies near a word in WordNet, in any sense and part of speech."""

    senses: frozenset[Synset]
    above: frozenset[Synset]
    family: frozenset[Synset]  # its senses and those of words with the same root
    around: frozenset[Synset]  # the family and what lies one step above it


def plain_lemma(token: Token) -> str:
    if token.norm in _QUOTES:
        return '"'
    return "a" if token.lemma == "an" else token.lemma


@lru_cache(2**14)
def _neighbourhood(entries: tuple[Entry, ...]) -> Neighbourhood:
    senses = {sense for entry in entries for sense in entry.senses[:8]}
    above = {other for sense in senses for other in (*sense.hypernyms, *sense.similar[:12])}
    family = senses | {
        other
        for entry in entries
        for sense in entry.shares
        for other, _ in (*sense.derivations(entry.lemma), *sense.pertainyms(entry.lemma))
    }
    around = family | above | {other for sense in family for other in sense.hypernyms}
    return Neighbourhood(frozenset(senses), frozenset(above), frozenset(family), frozenset(around))


@lru_cache(2**14)
def _trigrams(word: str) -> frozenset[str]:
    padded = f"^{word}$"
    return frozenset(padded[at : at + 3] for at in range(len(word)))


class Side:
    def __init__(self, sentence: Sentence, lexicon: Lexicon) -> None:
        tokens = self.tokens = sentence.tokens
        self.size = len(tokens)
        self.readings = [lexicon.read(token) for token in tokens]
        self.forms = ['"' if token.norm in _QUOTES else token.norm for token in tokens]
        self.lemmas = [plain_lemma(token) for token in tokens]
        self.stems = [PRONOUNS[form].subject if form in PRONOUNS else form[:_COMMON_STEM] for form in self.forms]
        self.trigrams = [_trigrams(form) for form in self.forms]
        self.content = np.array([token.upos in _CONTENT for token in tokens], np.float32)
        self.open_class = [token.index for token in tokens if token.upos in _CONTENT]
        self.neighbourhoods = [_neighbourhood(self._entries(token, lexicon)) for token in tokens]
        self.vectors = [lexicon.vector(form) for form in self.forms]
        self.words = self._describe()

        # Row i of each matrix picks out, or weighs, the tokens that stand in some way to token i.
        index = np.arange(self.size)
        ahead = index[None, :] - index[:, None]
        self.head = (np.array([-1 if t.head is None else t.head for t in tokens])[:, None] == index).astype(np.float32)
        self.children = self.head.T * self.content
        self.siblings = (self.head @ self.head.T) * (ahead != 0) * self.content
        self.grandparent = self.head @ self.head
        self.kin = (
            self.head + self.children + (self.siblings + self.grandparent + self.grandparent.T * self.content) / 2
        )
        self.after = ((ahead > 0) * 0.7 ** np.abs(ahead)).astype(np.float32)
        self.before = self.after.T
        passed = np.cumsum(self.content)
        self.next_content = (passed[None, :] == passed[:, None] + 1) * self.content
        self.last_content = (passed[None, :] == (passed - self.content)[:, None]) * self.content

    def _entries(self, token: Token, lexicon: Lexicon) -> tuple[Entry, ...]:
        """Every entry that the token might be, alone or with a neighbour, since tags and attachments can be wrong."""
        reading = self.readings[token.index]
        found = []
        if token.upos in _CONTENT or token.upos in ("SCONJ", "CCONJ"):
            found += [reading.word, lexicon.entry(token.lemma, reading.word.pos or "r")]
            found += [lexicon.entry(token.norm, pos) for pos in "nva" if not reading.word.senses]
        for start in range(max(token.index - 2, 0), token.index + 1):
            if not lexicon.opens_phrase(self.forms[start]) and not lexicon.opens_phrase(self.lemmas[start]):
                continue
            for end in range(max(start + 2, token.index + 1), min(start + 3, self.size) + 1):
                found += lexicon.phrase(" ".join(self.forms[start:end]))
                if self.lemmas[start] != self.forms[start]:
                    found += lexicon.phrase(" ".join((self.lemmas[start], *self.forms[start + 1 : end])))
        return tuple(found)

    def _describe(self) -> np.ndarray:
        table = np.zeros((self.size, len(WORD_FEATURES)), np.float32)
        for token, row, lemma in zip(self.tokens, table, self.lemmas, strict=True):
            for name in (f"is {token.upos}", f"is {token.relation}", f"is word {lemma}"):
                if name in _COLUMNS:
                    row[_COLUMNS[name]] = 1
            row[_COLUMNS["is particle"] :] = (
                token.deprel == "compound:prt",
                token.entity != "",
                self.vectors[token.index] is None,
                token.index == 0,
                token.index == self.size - 1,
                1 - 1 / self.lemmas.count(lemma),
                min(len(token.norm), 12) / 12,
                min(len(self.readings[token.index].word.senses), 20) / 20,
                min(len(token.children), 5) / 5,
                min(self.size, 50) / 50,
            )
        return table
