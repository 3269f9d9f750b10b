"""Templates: a clause with "{subject}" and "{object}" in it, for each relation."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping

from grammars import morphology
from grammars import relations as known
from pipeline.analysis.parsers.tags import dictionary_lemmas, verb_readings, verb_share
from pipeline.analysis.triples import Triple, as_date, relation_words

SUBJECT, OBJECT = "{subject}", "{object}"

_COPULAR = re.compile(r"((?:The |\{subject\}'s )(?:\w+ )*?)(\w+)( of \{subject\}|) (is|was) (\{object\}\.?)")
_INVERTED = re.compile(r"\{object\} (is|was|are) (the|an?) ((?:\w+ )*?)(\w+)( (?:of|in|at|for) \{subject\}\.?)")
_PLURAL_VERBS = {"is": "are", "are": "are", "was": "were"}
_TRUTH = {"true": True, "false": False}
_MOSTLY_VERB = 0.5


def template_for(triple: Triple, templates: Mapping[str, str]) -> str:
    """The user's, or else one from the relation's name."""
    words = relation_words(triple.relation)
    own = templates.get(triple.relation) or templates.get(" ".join(words))
    if own and (as_date(triple.object) or re.fullmatch(r'"?\d{4}"?', triple.object)):
        return re.sub(r"\b[io]n(?= \{object\}\.?$)", _when(triple.object), own)
    return own or _from_name(words, triple.object)


def in_any_spelling(templates: Mapping[str, str]) -> dict[str, str]:
    """A template for "birthPlace" serves "birth_place" too."""
    return {" ".join(relation_words(name)): text for name, text in templates.items()} | dict(templates)


def for_several(template: str) -> str | None:
    """The template for a list of objects, if it can take one."""
    if match := _COPULAR.fullmatch(template):
        opening, noun, owner, verb, ending = match.groups()
        if "of" in opening.split() or "NOUN" not in dictionary_lemmas(noun):
            return None
        return f"{opening}{_plural(noun)}{owner} {_PLURAL_VERBS[verb]} {ending}"
    if (match := _INVERTED.fullmatch(template)) and "NOUN" in dictionary_lemmas(match[4]):
        verb, article, adjectives, noun, ending = match.groups()
        if known.PREPOSITIONS.isdisjoint(adjectives.split()):
            return f"{OBJECT} {_PLURAL_VERBS[verb]} {'the ' * (article == 'the')}{adjectives}{_plural(noun)}{ending}"
    last = template.removesuffix(".").endswith(OBJECT)
    return template if last and not re.search(r"\b(?:an?|is|was) \{object", template) else None


def _plural(noun: str) -> str:
    return morphology.inflect(dictionary_lemmas(noun)["NOUN"][0], "NNS")


def _from_name(words: list[str], value: str) -> str:
    name, truth = " ".join(words), _TRUTH.get(value.strip('"').lower())
    if truth is not None and len(words) > 1 and words[0] in ("is", "was", "can", "will", "has"):
        denial = "" if truth else "no " if words[0] == "has" else "not "
        return f"{SUBJECT} {words[0]} {denial}{' '.join(words[1:])}."
    if predicate := known.ROLES.get(name) or _event(words, value) or _verbal(words, value):
        return f"{SUBJECT} {predicate} {OBJECT}."
    if words[0] in ("has", "have") and len(words) > 1:
        return _from_name(words[1:], value)
    if name.startswith("number of ") and value[:1].isdigit():
        return f"{SUBJECT} has {OBJECT} {' '.join(words[2:])}."
    if words[-1] in known.PREPOSITIONS:
        article = "" if words[0] == "part" or _is_adjective(words[0]) else "the "
        article = f"{morphology.indefinite_article(name)} " if words[0] in known.ONE_OF_MANY else article
        return f"{SUBJECT} is {article}{name} {OBJECT}."
    if len(words) > 1 and _is_participle(words[-1]):
        return f"The {name} by {SUBJECT} is {OBJECT}." if words[-1] == "served" else f"{SUBJECT}'s {name} is {OBJECT}."
    if words[-1] in known.ONE_OF_MANY:
        return f"{OBJECT} is {morphology.indefinite_article(name)} {name} of {SUBJECT}."
    head = next((word for word, after in itertools.pairwise(words) if after in known.PREPOSITIONS), words[-1])
    verb = "are" if head not in dictionary_lemmas(head).get("NOUN", (head,)) else "is"
    owned = not known.PREPOSITIONS.isdisjoint(words)
    return f"{SUBJECT}'s {name} {verb} {OBJECT}." if owned else f"The {name} of {SUBJECT} {verb} {OBJECT}."


def _when(value: str) -> str:
    return "on" if as_date(value) or re.search(r"\b\d\d?(?:st|nd|rd|th)?\b\D+\d{4}", value) else "in"


def _event(words: list[str], value: str) -> str | None:
    """ "birthPlace", "dateOfBirth", "birthdate"."""
    joined = "".join(words)
    for event, verb in known.EVENTS.items():
        for kind in known.CIRCUMSTANCES:
            if joined in (event + kind, f"{kind}of{event}"):
                return f"{verb} {'in' if kind == 'place' else _when(value)}"
    return None


def _is_participle(word: str) -> bool:
    irregular = verb_readings(word).get("VBN", word) != word and "NOUN" not in dictionary_lemmas(word)
    return irregular or (word.endswith("ed") and "NOUN" not in dictionary_lemmas(word))


def _is_adjective(word: str) -> bool:
    return "NOUN" not in dictionary_lemmas(word) and "ADJ" in dictionary_lemmas(word)


def _verbal(words: list[str], value: str) -> str | None:
    """The predicate, if the name has a verb: "isPartOf", "worksFor", "foundedBy", "established"."""
    name, last = " ".join(words), words[-1]
    verb = next((word for word in words if word not in ("first", "last") and not word.endswith("ly")), last)
    readings = verb_readings(verb)
    if verb in known.AUXILIARIES:
        possessed = verb in ("has", "have") and len(words) > 1 and known.PREPOSITIONS.isdisjoint(words)
        return None if possessed else name
    timed = bool(as_date(value) or re.fullmatch(r'"?\d{4}"?', value))
    if _is_participle(verb) and (last == verb or last in known.PREPOSITIONS or words[1] in known.PREPOSITIONS):
        active = (
            "VBD" in readings
            and last != "by"
            and (readings["VBD"] in known.INTRANSITIVE or (last == verb and not timed))
        )
        lasting = verb in known.STATES
        ending = f" {_when(value)}" if timed and last not in known.PREPOSITIONS else " to" * (name == "related")
        return f"{'is ' if lasting else '' if active else 'was '}{name}{ending}"
    if last != verb and last not in known.PREPOSITIONS - {"of"}:
        return None
    for tag in ("VBZ", "VBG") if "NOUN" in dictionary_lemmas(verb) else ("VBZ", "VBD", "VBG"):
        lemma = readings.get(tag, verb)
        if lemma != verb and (last != verb or verb_share(lemma) >= _MOSTLY_VERB or verb in known.VERBS):
            return morphology.inflect(lemma, "VBZ") + name[len(verb) :] if tag == "VBG" else name
    bare = "VB" in readings and last != verb and {"NOUN", "ADJ"}.isdisjoint(dictionary_lemmas(verb))
    return name.replace(verb, morphology.inflect(verb, "VBZ"), 1) if bare else None
