"""Induce a template for each relation from triples and the texts that people wrote for them."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from grammars.closed_classes import NEGATIONS, PRONOUNS
from grammars.relations import AUXILIARIES, MONTH_NAMES, PREPOSITIONS
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.triples import Triple, as_date, name_for, relation_words, takes_article
from pipeline.ops.realise.wording import OBJECT, SUBJECT

_SENTENCE_END = re.compile(r"(?<=[a-z0-9)]{2}\.)\s+(?=[A-Z])")
_PLAIN = AUXILIARIES | PREPOSITIONS | {"a", "an", "the", "been", "while", "one"}
_MOST_TRIED = 40
_LEAST_SHARE = 0.15  # of a relation's sentences that must have a content word, unless the relation's name has it
_SUBJECT_FIRST = 1.15  # such a template is easier to join to another


def _pattern(entity: str) -> str:
    """The ways in which a text may write the entity."""
    name = name_for(entity)
    ways = [re.escape(way) for way in (name_for(entity, qualified=True), name, name.replace(",", ""))]
    if day := as_date(entity):
        number, month = rf"0?{day.day}(?:st|nd|rd|th)?", MONTH_NAMES[day.month - 1]
        ways += [rf"(?:the )?(?:{number} (?:of )?{month}|{month} {number}),? {day.year}", day.isoformat()]
    elif re.match(r"\d+\.0\b", name):
        ways.append(re.escape(name.replace(".0", "", 1)))
    return rf"(?<![\w-]){'(?:the )?' * takes_article(name)}(?:{'|'.join(ways)})(?![\w-])"


def delexicalised(sentence: str, triple: Triple) -> str | None:
    """None unless the sentence has both entities once, and no other name, number or pronoun."""
    for entity, slot in sorted(((triple.subject, SUBJECT), (triple.object, OBJECT)), key=lambda pair: -len(pair[0])):
        sentence, count = re.subn(_pattern(entity), "\0" if slot == SUBJECT else "\1", sentence, flags=re.IGNORECASE)
        if count != 1:
            return None
    sentence = re.sub(r"\b[Tt]he \0", "\0", " ".join(sentence.replace("’", "'").split())).rstrip(". ")
    own = {word.lower() for word in relation_words(triple.relation)}
    words = re.findall(r"\w+", sentence[1:] if sentence[:1].isalpha() else sentence)
    foreign = any(
        not word.islower() or word in PRONOUNS or word in NEGATIONS for word in words if word.lower() not in own
    )
    if foreign or not words or re.search(r"[^\w\s\0\1'-]", sentence):
        return None
    return _with_verb((sentence[0].upper() + sentence[1:]).replace("\0", SUBJECT).replace("\1", OBJECT) + ".")


def _candidates(triples: Sequence[Triple], text: str) -> Iterator[tuple[Triple, str]]:
    for sentence in _SENTENCE_END.split(text) if len(triples) > 1 else [text]:
        named = {e for t in triples for e in (t.subject, t.object) if name_for(e).lower() in sentence.lower()}
        told = [triple for triple in triples if len(triples) == 1 or named == {triple.subject, triple.object}]
        if len(told) == 1 and (template := delexicalised(sentence, told[0])):
            yield told[0], template


def _ngrams(template: str) -> set[tuple[str, ...]]:
    words = ["", *re.findall(r"\{\w+\}|'s|\w+", template.lower()), ""]
    return {tuple(words[at : at + n]) for n in (1, 2, 3) for at in range(len(words) - n + 1)}


def _with_verb(template: str) -> str | None:
    """Writers leave the possessive out of "{subject} final flight was ...". Without a verb it is no template."""
    words = re.findall(r"[\w'{}]+", template)
    verbs = [word for word in words if word in AUXILIARIES or _is_finite(word)]
    copular = not {"is", "was", "are"}.isdisjoint(words[2:]) and "while" not in words
    if words[0] == SUBJECT and copular and words[1] not in AUXILIARIES | {"and", OBJECT}:
        return template.replace(SUBJECT, f"{SUBJECT}'s")
    return template if verbs else None


def _is_finite(word: str) -> bool:
    return not {"VBZ", "VBD"}.isdisjoint(verb_readings(word))


def _most_typical(relation: str, uses: Sequence[tuple[str, Triple]]) -> str | None:
    """The template that shares most n-grams with the rest.

    A word that is rare, or was written of one triple alone, would add a fact of its own.
    """
    found = Counter(template for template, _ in uses)
    grams = {template: _ngrams(template) for template in found}
    named = {word.lower()[:4] for word in relation_words(relation)}

    def is_usual(word: str) -> bool:
        having = [triple for template, triple in uses if (word,) in grams[template]]
        usual = len(having) >= _LEAST_SHARE * len(uses) and len(set(having)) > 1
        return usual or word in _PLAIN or word[:4] in named

    def score(template: str) -> float:
        own = grams[template]
        shared = sum(count * len(own & grams[other]) / len(own | grams[other]) for other, count in found.items())
        return shared * (_SUBJECT_FIRST if template.startswith(f"{SUBJECT} ") else 1.0)

    common = sorted(found, key=lambda template: (-found[template], template))[:_MOST_TRIED]
    plain = [t for t in common if all(is_usual(gram[0]) for gram in grams[t] if len(gram) == 1 and gram[0].isalpha())]
    return max(plain, key=score, default=None)


def induce(examples: Iterable[tuple[Sequence[Triple], Sequence[str]]]) -> dict[str, str]:
    """An example is some triples, and texts that each express them all."""
    found: dict[str, list[tuple[str, Triple]]] = defaultdict(list)
    for triples, texts in examples:
        for text in texts:
            for triple, template in _candidates(triples, text):
                found[triple.relation] += [(template, triple)] * (2 if len(triples) == 1 else 1)
    chosen = {relation: _most_typical(relation, found[relation]) for relation in sorted(found)}
    return {relation: template for relation, template in chosen.items() if template}
