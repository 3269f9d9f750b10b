"""What one word in a sentence means next to another: the same, more, less or the opposite."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from grammars import word_relations as english
from grammars.closed_classes import INDEFINITE_PRONOUNS, PRONOUNS
from grammars.memory import remembered
from grammars.noun_classes import PLAIN_ADJECTIVES
from pipeline.analysis.names import Name, read_name, relate_names
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.relation import Relation
from pipeline.analysis.senses import SAME, UNRELATED, Entry, Verdict, closest_senses, common_hypernym, judge
from pipeline.analysis.sentence import Token
from pipeline.analysis.wordnet import WordNet

__all__ = ["Lexeme", "Lexicon", "Relation"]

_POS = {"NOUN": "n", "PROPN": "n", "VERB": "v", "ADJ": "a", "ADV": "r"}
_ENTITY_KINDS = {
    "PERSON": "person", "NORP": "person", "ORG": "group", "GPE": "place", "LOC": "place", "FAC": "place",
    "DATE": "time", "TIME": "time", "EVENT": "event",
}  # fmt: skip
_CLASS_KINDS = {
    "person.n.01": "person", "animal.n.01": "animal", "social_group.n.01": "group", "people.n.01": "group",
    "location.n.01": "place", "building.n.01": "place", "facility.n.01": "place", "room.n.01": "place",
    "road.n.01": "place", "body_of_water.n.01": "place", "geological_formation.n.01": "place",
    "time_period.n.01": "time", "time_unit.n.01": "time", "event.n.01": "event",
}  # fmt: skip
_PRONOUN_KINDS = {"it": "thing", "they": "group"}
_UNKNOWN_COSINE = 0.3  # neither close nor distant
_CACHED = 2**16


@dataclass(frozen=True)
class Lexeme:
    """All that the lexicon needs to know of a token, apart from its sentence.

    `whole` is the WordNet collocation that the word heads, such as "police officer" or "take place".
    `value` is the kind and value of a number or of part of a date.
    """

    form: str
    word: Entry
    whole: Entry | None
    name: Name | None
    value: tuple[str, float] | None


class Lexicon:
    """Relations are symmetric under swapping, and err towards None."""

    def __init__(self, wordnet: WordNet, vector: Callable[[str], np.ndarray | None]) -> None:
        self.wordnet = wordnet
        self.vector = lru_cache(_CACHED)(vector)
        self.entry = lru_cache(_CACHED)(self._entry)
        self._entries_from = lru_cache(_CACHED)(wordnet.entries_from)
        self.read = remembered(self._read, owner=self)
        self.phrase = lru_cache(_CACHED)(self._phrase)
        self._judge = lru_cache(_CACHED)(self._judge_entries)

    @classmethod
    def load(cls, vector: Callable[[str], np.ndarray | None], *, offline: bool = False) -> Lexicon:
        """`vector` gives a word's unit vector, or None if it has none."""
        return cls(WordNet.load(offline=offline), vector)

    def relate(self, x: Token, y: Token) -> Relation | None:
        """How the head word x stands to y. Their other modifiers are not compared, but for `absorbed` ones."""
        return self.compare(self.read(x), self.read(y)).relation

    def confidence(self, x: Token, y: Token) -> float:
        """How far `relate` can be trusted, from 0 to 1."""
        return self.compare(self.read(x), self.read(y)).confidence

    def absorbed(self, x: Token, y: Token) -> tuple[Token, ...]:
        """The dependents of x that its relation to y already covers: "police" in "police officer" against "cop"."""
        first, second = self.read(x), self.read(y)
        particles = x.dependents("compound:prt")
        if first.whole is None or first.name or second.name or self._senses(first, second)[1] is not first.whole:
            return particles
        return (*particles, *self._collocation(x, first.word)[1])

    def similarity(self, x: Token, y: Token) -> float:
        """The cosine of the words' vectors; 0 without one. Pruned models give some different words the same vector."""
        first, second = self.vector(x.norm), self.vector(y.norm)
        if first is None or second is None:
            return float(x.norm == y.norm)
        return float(first @ second)

    def hypernym(self, x: Token, y: Token) -> str | None:
        """An everyday word that covers both: "animal" for "dog" and "cat". Names and numbers have none."""
        first, second = self.read(x), self.read(y)
        if first.name or second.name or first.value or second.value:
            return None
        found = common_hypernym(self._fullest(first), self._fullest(second))
        return found[0] if found else None

    def kind(self, token: Token) -> str:
        """One of "person", "group", "animal", "place", "time", "event" and "thing"."""
        if token.upos == "PRON":
            if token.norm in PRONOUNS:
                return _PRONOUN_KINDS.get(PRONOUNS[token.norm].subject, "person")
            return "person" if token.norm.endswith(("one", "body")) or token.norm in ("who", "whom") else "thing"
        reading = self.read(token)
        if reading.value and reading.value[0] not in ("count", "rank"):
            return "time"
        if token.entity in _ENTITY_KINDS and (token.upos != "NOUN" or reading.name or token.entity in ("DATE", "TIME")):
            return _ENTITY_KINDS[token.entity]
        if token.upos == "VERB":
            return "event"
        shares = dict.fromkeys(("thing", *_CLASS_KINDS.values()), 0.0)
        for sense, share in self._fullest(reading).all_shares.items():
            shares[next((_CLASS_KINDS[s.name] for s in sense.ancestors if s.name in _CLASS_KINDS), "thing")] += share
        return max(shares, key=shares.__getitem__)

    def may_be_person(self, token: Token, *, senses_tried: int = 3) -> bool:
        """Whether some use of the word is for a person: "racer", or a name that the parser knows nothing of."""
        if token.upos == "PROPN" and token.entity in ("", "ORG") and not token.dependent("det"):
            return True
        senses = list(self.entry(token.lemma, "n").all_shares)[:senses_tried]
        unknown_doer = not senses and token.lemma.endswith(english.DOER_ENDINGS)
        return unknown_doer or self.kind(token) == "person" or any(sense.lexname == "noun.person" for sense in senses)

    def relate_in_any_sense(self, x: Token, y: Token) -> Relation | None:
        """How x stands to y if each is taken in the sense that brings them closest. Only context can vouch for it."""
        first, second = self.read(x), self.read(y)
        if first.name or second.name or first.value or second.value or first.word.pos != second.word.pos:
            return None
        if first.word.lemma != second.word.lemma:
            return closest_senses(first.word, second.word)
        found = closest_senses(self._fullest(first), self._fullest(second))
        return None if found is Relation.EQUIVALENT else found  # a hot dog is no dog, whatever else "dog" may mean

    def transitivity(self, verb: Token) -> float:
        """The share of the verb's use that needs an object or complement. 0.5 for a verb that WordNet lacks."""
        word = self.read(verb).word
        shares = self.entry(word.lemma, "v").all_shares or self.entry(verb.lemma, "v").all_shares
        total = sum(share * _need(sense.frames) for sense, share in shares.items())
        return min(total, 1.0) if shares else 0.5

    def opens_phrase(self, word: str) -> bool:
        return bool(self._entries_from(word.partition(" ")[0]))

    def _phrase(self, words: str) -> tuple[Entry, ...]:
        """The entries for a run of words, such as "take place" or "as well", in any part of speech."""
        return tuple(self.entry(words, pos) for pos in self._entries_from(words.partition(" ")[0]).get(words, ""))

    def _read(self, token: Token) -> Lexeme:
        word = self._word(token)
        value: tuple[str, float] | None = calendar(token)
        if value is None and (number := quantity(token)):
            value = ("rank" if number.ordinal else "count", number.value)
        return Lexeme(token.norm, word, self._collocation(token, word)[0], None if value else read_name(token), value)

    def compare(self, x: Lexeme, y: Lexeme) -> Verdict:
        """`relate` and `confidence` at once, for a caller that compares each word with many."""
        if x.value and y.value:
            return _compare_values(x.value, y.value)
        if x.name and y.name:
            relation = relate_names(x.name, y.name)
            return UNRELATED if relation is None else Verdict(relation, 1.0 if x.name.words == y.name.words else 0.9)
        if x.name or y.name or x.value or y.value:
            return self._compare_with_name(x, y)
        if x.form == y.form and " " not in x.word.lemma + y.word.lemma and x.whole is y.whole:
            return SAME
        return self._senses(x, y)[0]

    def _compare_with_name(self, x: Lexeme, y: Lexeme) -> Verdict:
        """Taggers take capitalised common words for names, so the same word is the same either way."""
        if x.form == y.form or x.word.lemma == y.word.lemma:
            extra = [reading for reading in (x, y) if reading.name and len(reading.name.words) > 1]
            if not extra:
                return SAME
            return Verdict(Relation.NARROWER if extra[0] is x else Relation.BROADER, 0.6)
        kin = x.word.lemma in y.word.kin or y.word.lemma in x.word.kin
        return Verdict(Relation.RELATED, 0.5) if kin else UNRELATED

    def _senses(self, x: Lexeme, y: Lexeme) -> tuple[Verdict, Entry]:
        """The verdict on two common words, and the entry of x that it rests on. Heads are tried before collocations."""
        if x.whole is None and y.whole is None:
            return UNRELATED if x.word.clues.isdisjoint(y.word.clues) else self._judge(x.word, y.word), x.word
        if x.whole is y.whole:
            return SAME, x.word
        found = []
        for size_x, first in enumerate(self._entries(x)):
            for size_y, second in enumerate(self._entries(y)):
                verdict = self._judge(first, second)
                entails = verdict.relation is not None and verdict.relation.entails
                rank = (entails, -(size_x + size_y), verdict.confidence, sorted((first.lemma, second.lemma)))
                found.append((rank, verdict, first))
        return max(found, key=lambda item: item[0])[1:]

    def _entries(self, reading: Lexeme) -> tuple[Entry, ...]:
        """A "sports car" is a car, but a "hot dog" must be taken whole."""
        if reading.whole is None:
            return (reading.word,)
        return (reading.word, reading.whole) if _is_kind_of_head(reading.whole, reading.word) else (reading.whole,)

    def _fullest(self, reading: Lexeme) -> Entry:
        return self._entries(reading)[0]

    def _judge_entries(self, x: Entry, y: Entry) -> Verdict:
        if (y.lemma, y.pos) < (x.lemma, x.pos):
            return self._judge(y, x).flipped()
        first, second = self.vector(x.lemma), self.vector(y.lemma)
        cosine = _UNKNOWN_COSINE if first is None or second is None else float(first @ second)
        return judge(x, y, cosine)

    def _entry(self, lemma: str, pos: str) -> Entry:
        return Entry(self.wordnet, lemma, pos)

    def _word(self, token: Token) -> Entry:
        if token.upos == "PRON" and token.norm in PRONOUNS:
            return self.entry(PRONOUNS[token.norm].subject.lower(), "")
        pos = "n" if token.norm in INDEFINITE_PRONOUNS else _POS.get(token.upos, "")
        lemma = english.LOOKED_UP_AS.get(token.lemma, token.lemma)
        return self.entry(" ".join((lemma, *(word.norm for word in token.dependents("compound:prt")))), pos)

    def _collocation(self, token: Token, word: Entry) -> tuple[Entry | None, tuple[Token, ...]]:
        """The longest WordNet entry that the token heads, and its other words."""
        tokens = token.sentence.tokens
        if word.pos == "n":
            for size in (2, 1) if not (token.previous and token.previous.norm in PLAIN_ADJECTIVES) else ():
                before = tokens[max(token.index - size, 0) : token.index]
                if len(before) == size and all(part.relation in ("compound", "amod") for part in before):
                    whole = self.entry(" ".join((*(part.norm for part in before), token.lemma)), "n")
                    if whole.senses and all(part.is_descendant_of(token) for part in before):
                        return whole, before
        after = token.next
        if word.pos == "v" and after and after.parent is token and after.relation in ("obj", "advmod", "xcomp"):
            whole = self.entry(f"{word.lemma} {after.norm}", "v")
            if whole.senses:
                return whole, (after,)
        return None, ()


def _need(frames: tuple[int, ...]) -> float:
    """The share of the frames that have an object or complement."""
    needs = [0 if f in english.INTRANSITIVE_FRAMES else 0.5 if f in english.PREPOSITIONAL_FRAMES else 1 for f in frames]
    return sum(needs) / len(needs)


def _is_kind_of_head(whole: Entry, head: Entry) -> bool:
    if whole.pos == "v" or any(sense in head.shares for own in whole.senses for sense in own.ancestors):
        return True
    if "noun.animal" in whole.lexnames or "noun.plant" in whole.lexnames:
        return False  # living things are often named after what they only look like
    return any(sense.lexname in whole.lexnames for sense in head.shares)


def _compare_values(x: tuple[str, float], y: tuple[str, float]) -> Verdict:
    if x[0] == y[0]:
        return SAME if x[1] == y[1] else Verdict(Relation.CONTRADICTORY, 1.0)
    kinds = {x[0], y[0]}  # the same digits may be read as a date in one sentence only
    same_digits = x[1] == y[1] and kinds in ({"count", "year"}, {"count", "day"}, {"rank", "day"})
    return SAME if same_digits else UNRELATED
