"""What the pronouns of a text stand for, where the answer lies in an earlier sentence.

A wrong name would invent a fact, so a pronoun is resolved only when gender, number and the topic leave one candidate.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from grammars import clauses, phrases
from grammars.closed_classes import PRONOUNS
from grammars.first_names import PRONOUN_OF_NAME
from grammars.noun_classes import GENDERED
from grammars.punctuation import quotations
from grammars.verb_classes import SPEECH
from pipeline.analysis.coreference import fits
from pipeline.analysis.layout import is_heading
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.names import name_of, read_name
from pipeline.analysis.reading import Reading
from pipeline.analysis.sameness import is_dummy, is_open
from pipeline.analysis.sentence import Sentence, Token

_PERSONAL = ("he", "she")
_FARTHEST = 4  # sentences back that "he" or "she" may reach
_ARGUMENTS = ("nsubj", "obj", "iobj")


class Reference(NamedTuple):
    """A pronoun that looks out of its sentence. `noun` is the fullest mention of what it stands for, if that's sure."""

    pronoun: Token
    noun: Token | None
    candidates: tuple[Token, ...]


@dataclass(eq=False)
class _Entity:
    """`pronoun` is the one that it takes, if that is known."""

    noun: Token
    pronoun: str = ""


class _Mention(NamedTuple):
    """`noun` is the word itself, its apposition, or for a pronoun what that stood for."""

    word: Token
    noun: Token
    entity: _Entity

    @property
    def is_topic(self) -> bool:
        """The subject of a main clause."""
        head = self.word.parent
        return self.word.relation == "nsubj" and head is not None and head.head is None


def references(sentences: Sequence[Sentence], lexicon: Lexicon) -> list[list[Reference]]:
    """For each sentence, one open pronoun of each kind: the subject, or else the first. None is in a quotation."""
    reader = _Reader(lexicon)
    return [[] if len(sentences) == 1 or is_heading(sentence) else reader.read(sentence) for sentence in sentences]


def _unquoted(sentence: Sentence) -> list[Token]:
    quoted = {at for opening, closing in quotations(sentence) for at in range(opening.index, closing.index)}
    return [word for word in sentence if word.index not in quoted]


def _gender(noun: Token) -> str:
    name = read_name(noun)
    if phrases.number(noun) == "plural" or (name and name.entity != "PERSON"):
        return ""
    if name and name.gender:
        return "he" if name.gender == "male" else "she"
    said = {word.lemma for word in (noun, *noun.dependents("appos", "nmod:desc")) if not name_of(word)}
    known = (pronoun for pronoun, nouns in GENDERED.items() if said & nouns)
    return next(known, PRONOUN_OF_NAME.get(name.words[0], "") if name else "")


class _Reader:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._recent: list[list[_Mention]] = []
        self._people: dict[str, list[_Entity]] = {}  # by surname
        self._bearers: dict[str, _Entity] = {}  # of "he" and "she", when each was last resolved

    def read(self, sentence: Sentence) -> list[Reference]:
        words = _unquoted(sentence)
        mentions = [self._mention(word) for word in words if _is_mention(word)]
        pronouns = [word for word in words if phrases.is_pronoun(word) and not word.norm.endswith(("self", "selves"))]
        reading = Reading(sentence, 0, self._lexicon) if pronouns and self._recent else None
        found: dict[str, Reference] = {}
        for word in sorted(pronouns, key=lambda word: word is not clauses.subject_of(sentence.root)):
            kind = PRONOUNS[word.norm].subject
            if reading and kind not in found and is_open(word, reading) and not self._is_local(word, mentions):
                fitting = self._candidates(word, kind)
                chosen = self._choose(word, kind, fitting)
                found[kind] = Reference(word, self._fullest(chosen) if chosen else None, tuple(m.noun for m in fitting))
                if chosen:
                    chosen.entity.pronoun, self._bearers[kind] = kind, chosen.entity
                mentions += [chosen._replace(word=word)] if chosen else [_Mention(word, word, _Entity(word, kind))]
        self._recent = [mentions, *self._recent[: _FARTHEST - 1]]
        return list(found.values())

    def _mention(self, word: Token) -> _Mention:
        noun = next((other for other in word.dependents("appos") if name_of(other) and not name_of(word)), word)
        name = read_name(noun)
        parts = name.words if name else (noun.norm,) if noun.text.istitle() and not noun.dependent("det") else ()
        namesakes = self._people.get(parts[-1], []) if parts else []
        known = [e for e in namesakes if (full := read_name(e.noun)) and set(parts) <= set(full.words)]
        if known and _gender(noun) in ("", known[0].pronoun):
            return _Mention(word, noun, known[0])
        entity = _Entity(noun, _gender(noun))
        if name and name.entity == "PERSON":
            self._people.setdefault(parts[-1], []).append(entity)
        return _Mention(word, noun, entity)

    def _fullest(self, mention: _Mention) -> Token:
        """First name and surname, if the text has given them and no one else has that surname."""
        name = read_name(mention.entity.noun)
        alone = name and len(name.words) == 2 and len(self._people.get(name.words[-1], ())) == 1
        return mention.entity.noun if alone else mention.noun

    def _fits(self, pronoun: Token, mention: _Mention) -> bool:
        kind, entity = PRONOUNS[pronoun.norm].subject, mention.entity
        return entity.pronoun == kind if entity.pronoun else fits(pronoun, entity.noun, self._lexicon)

    def _is_local(self, pronoun: Token, mentions: list[_Mention]) -> bool:
        """Whether it may stand for nothing, or for something in its own sentence."""
        kind, root = PRONOUNS[pronoun.norm].subject, pronoun.sentence.root
        top = clauses.subject_of(root)
        if kind == "it" and (
            is_dummy(pronoun) or (pronoun is top and clauses.is_passive(root) and root.dependent("ccomp"))
        ):
            return True
        if pronoun is top and kind in _PERSONAL:
            return False
        fronted = top is not None and pronoun.precedes(top) and not pronoun.is_descendant_of(top)
        fronted = fronted and not any(above.relation == "ccomp" for above in pronoun.ancestors())
        return any(
            (self._fits(pronoun, mention) or (kind in _PERSONAL and _may_be_surname(mention)))
            and (mention.word.precedes(pronoun) or (fronted and mention.is_topic))
            for mention in mentions
        )

    def _candidates(self, pronoun: Token, kind: str) -> list[_Mention]:
        """The mentions that fit, in the nearest sentence that has any."""
        for mentions in self._recent[: _FARTHEST if kind in _PERSONAL else 1]:
            fitting = [m for m in mentions if self._fits(pronoun, m) or (kind in _PERSONAL and _may_be_surname(m))]
            if fitting:
                return fitting
        return []

    def _choose(self, pronoun: Token, kind: str, fitting: list[_Mention]) -> _Mention | None:
        prominent = pronoun.relation == "nsubj" or pronoun.xpos == "PRP$"
        topic = next((mention for mention in fitting if mention.is_topic), None)
        if len({mention.entity for mention in fitting}) == 1:
            chosen = topic or fitting[0]
            expected = self._bearers.get(kind, chosen.entity) is chosen.entity and kind in _PERSONAL
            sure = (topic and (prominent or kind in _PERSONAL)) or expected
        elif topic and prominent:
            chosen, sure = topic, _outranks(topic, [m.word for m in fitting if m.entity is not topic.entity], pronoun)
        else:
            return None
        owners = [word.norm for word in chosen.noun.dependents("nmod:poss")]
        if phrases.is_pronoun(chosen.noun) or clauses.is_negative_phrase(chosen.noun) or pronoun.norm in owners:
            return None
        person = chosen.entity.pronoun == kind or self._lexicon.kind(chosen.entity.noun) == "person"
        return chosen if sure and (person or kind not in _PERSONAL) else None


def _is_mention(word: Token) -> bool:
    placed = word.relation in (*_ARGUMENTS, "obl", "conj", "root") or word.deprel in ("nmod", "nmod:poss")
    described = word.dependent("cop") is not None and not word.dependent("case")
    return word.upos in ("NOUN", "PROPN") and placed and not described


def _may_be_surname(mention: _Mention) -> bool:
    """The parser takes many surnames for places and firms."""
    noun = mention.noun
    bare = noun.upos == "PROPN" and not noun.dependent("det", "compound") and not phrases.is_time(noun)
    return bare and mention.is_topic and not mention.entity.pronoun


def _outranks(topic: _Mention, rivals: list[Token], pronoun: Token) -> bool:
    """Whether the last sentence's subject is what the pronoun means, although other nouns fit too."""
    verb = topic.word.parent
    assert verb is not None
    if PRONOUNS[pronoun.norm].subject not in _PERSONAL:
        stative = verb.dependent("cop") is not None or clauses.is_passive(verb)
        return stative and bool(name_of(topic.noun)) and all(map(name_of, rivals))
    speaks = verb.lemma in SPEECH and pronoun.parent is not None and pronoun.parent.lemma in SPEECH
    return speaks or phrases.is_pronoun(topic.word) or not any(word.relation in _ARGUMENTS for word in rivals)
