"""The words for each mention of an entity: its name, or a pronoun when it stays the topic."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammars import relations as known
from grammars.closed_classes import PRONOUNS
from grammars.first_names import PRONOUN_OF_NAME
from grammars.morphology import indefinite_article
from pipeline.analysis.parsers.tags import dictionary_lemmas
from pipeline.analysis.triples import Triple, name_for, relation_words, takes_article
from pipeline.lattice.word import Word
from pipeline.ops.realise.clauses import Bit, Clause
from pipeline.provenance import Origin, Span

Spaced = tuple[str, Word]

_POSSESSIVE = ("'s", "’s")


class Mentions:
    """`people` are the entities that are persons, each with its pronoun or "" if that isn't known."""

    def __init__(self, triples: Sequence[Triple], first: int) -> None:
        self._triples = dict(enumerate(triples, first))
        entities = dict.fromkeys(entity for triple in triples for entity in (triple.subject, triple.object))
        namesakes = Counter(name_for(entity) for entity in entities)
        self._names = {entity: name_for(entity, qualified=namesakes[name_for(entity)] > 1) for entity in entities}
        personal = {t.subject for t in triples if not known.PERSONAL.isdisjoint(relation_words(t.relation))}
        stated = {
            triple.subject: known.GENDERS.get(self._names[triple.object].lower(), "")
            for triple in triples
            if relation_words(triple.relation)[-1:] in (["gender"], ["sex"])
        }
        self.people = {
            entity: stated.get(entity, PRONOUN_OF_NAME.get(name.split()[0].lower(), ""))
            for entity, name in self._names.items()
            if entity in personal or _is_personal_name(name)
        }
        self._topic: str | None = None
        self._leads = False

    def written(self, clause: Clause) -> list[Spaced]:
        """The clauses have to come in the order of the text."""
        words: list[Spaced] = []
        clause = self._with_pronouns(clause)
        for before, bit in zip([None, *clause], clause, strict=False):
            if bit.entities:
                bare = before is not None and before.text.lower() in ("the", "a", "an")
                (_, first), *rest = self._listed(bit, bare=bare)
                if before and bare and first.text.lower() in ("the", "a", "an") and rest:
                    bit = bit._replace(gap=words.pop()[0])
                elif before and before.text.lower() in ("a", "an"):
                    article = before.text[0] + indefinite_article(first.text)[1:]
                    words[-1] = before.gap, Word(article, Origin.SUBSTITUTED, "template", before.sources)
                words += [(bit.gap, first), *rest]
            elif before and before.entities and bit.text.lower() == words[-1][1].text.lower() and bit.text.isalpha():
                words[-1] = words[-1][0], replace(words[-1][1], sources=(*words[-1][1].sources, *bit.sources))
            elif bit.sources and any(map(str.isalnum, bit.text)):
                rule = "pronoun" if bit.sources[0].start == 0 else "template"
                words.append((bit.gap, Word(bit.text, Origin.SUBSTITUTED, rule, bit.sources)))
            elif bit.text != "." or not words[-1][1].text.endswith("."):
                words.append((bit.gap, Word(bit.text, rule="aggregate" if bit.text.isalpha() else "punctuation")))
        return words

    def _with_pronouns(self, clause: Clause) -> Clause:
        """The topic is the subject of the triple last expressed. It is "it" only if it also opened its clause."""
        done: Clause = []
        opening = 0  # of the clause within the sentence
        for bit, following in zip(clause, [*clause[1:], None], strict=True):
            subjects = tuple(span for span in bit.sources if not span.start)
            entity = bit.entities[0] if bit.entities and subjects else None
            pronoun = self._pronoun(entity) if entity and entity == self._topic else ""
            lead = [word.text.lower() for word in done[opening:]]
            owns = following is not None and following.text in _POSSESSIVE
            if pronoun and not lead and (owns or self._leads or pronoun != "it"):
                done.append(Bit(bit.gap, PRONOUNS[pronoun].possessive if owns else pronoun, subjects))
            elif pronoun and _is_owned(lead) and not any(word.entities for word in done[opening:]):
                done[opening:] = [
                    Bit(done[opening].gap, PRONOUNS[pronoun].possessive, subjects),
                    *done[opening + 1 : -1],
                ]
            elif not (bit.text in _POSSESSIVE and done and done[-1].text in ("its", "his", "her")):
                done.append(bit)
            if entity:
                self._topic, self._leads = entity, not lead and not owns
            if bit.text in ("and", "."):
                opening = len(done)
        return done

    def _pronoun(self, entity: str) -> str:
        """None for a plural, or for what may be a person of whom nothing tells."""
        name = self._names[entity]
        last = name.split()[-1].lower()
        plural = last not in dictionary_lemmas(last).get("NOUN", (last,)) and not takes_article(name)
        unsure = "NOUN" not in dictionary_lemmas(last) and re.fullmatch(r"(?:[A-Z][^\W\d]*\.? )+[A-Z][^\W\dA-Z]+", name)
        return self.people.get(entity, "" if plural or (unsure and not takes_article(name)) else "it")

    def _listed(self, bit: Bit, *, bare: bool) -> Iterator[Spaced]:
        for at, entity in enumerate(bit.entities):
            if at:
                last = at == len(bit.entities) - 1
                yield " " * last, Word("and" if last else ",", rule="aggregate")
            if takes_article(self._names[entity]) and not (bare and not at):
                yield " ", Word("the", rule="article")
            spans = [span for span in bit.sources if self._at(span) == entity]
            for word in self._names[entity].split():
                start = entity.find(word)
                places = tuple(Span(s.input, s.start + start, s.start + start + len(word)) for s in spans)
                copied = Word(word, Origin.COPIED, "entity", places)
                yield " ", copied if start >= 0 else Word(word, Origin.SUBSTITUTED, "entity", tuple(spans))

    def _at(self, span: Span) -> str:
        return str(self._triples[span.input])[span.start : span.end]


def _is_owned(lead: Sequence[str]) -> bool:
    """Whether these words are like "the leader of"."""
    return len(lead) > 2 and lead[0] == "the" and lead[-1] == "of" and known.PREPOSITIONS.isdisjoint(lead[1:-1])


def _is_personal_name(name: str) -> bool:
    """A first name and a surname, but not "Alan Miller Hall"."""
    words = name.lower().split()
    shaped = re.fullmatch(r"[^\W\d]+(?: [A-Z]\.)? [A-Z][^\W\d]+", name) or len(words) == 1
    return bool(shaped) and words[0] in PRONOUN_OF_NAME and words[-1] not in known.NAMED_AFTER_PEOPLE
