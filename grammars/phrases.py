"""Facts about noun phrases and modifiers."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from grammars import closed_classes as closed
from grammars import noun_classes as nouns
from grammars.clauses import conjuncts, finite_verb, is_disjunct, marker
from grammars.memory import remembered
from grammars.punctuation import extent, mark_before

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_YEAR = re.compile(r"1\d{3}|20\d\d")

PLACES = ("GPE", "LOC", "FAC")


def is_nominal(token: Token) -> bool:
    return token.upos in ("NOUN", "PROPN", "PRON", "NUM", "SYM") or token.dependent("det") is not None


def is_pronoun(token: Token) -> bool:
    """A personal pronoun in any case."""
    return token.norm in closed.PRONOUNS and token.xpos in ("PRP", "PRP$")


def is_relative_pronoun(token: Token) -> bool:
    if token.norm not in closed.RELATIVE_PRONOUNS or token.relation == "mark":
        return False
    relative = token.xpos.startswith("W") or token.upos == "PRON"
    return relative and any(above.deprel.endswith(":relcl") for above in token.ancestors())


@remembered
def is_time(token: Token) -> bool:
    if token.lemma in nouns.TIME_WORDS and token.upos not in ("VERB", "AUX", "ADJ") and token.entity != "PERSON":
        return True
    if token.upos == "NUM" and _YEAR.fullmatch(token.text) and [w.norm for w in token.dependents("case")] == ["in"]:
        return True
    return token.entity in ("DATE", "TIME") and token.upos in ("NUM", "PROPN")


@remembered
def is_measure(token: Token) -> bool:
    """An amount or a date, which stands or falls as a whole: "$4 million", "three days", "last week"."""
    if token.upos in ("NUM", "SYM"):
        return True
    return (token.lemma in nouns.UNITS and token.dependent("nummod") is not None) or is_time(token)


@remembered
def is_definite(noun: Token) -> bool:
    if noun.upos == "PROPN" or is_pronoun(noun) or noun.dependent("nmod:poss"):
        return True
    return any(word.norm in closed.DEFINITE for word in noun.dependents("det"))


@remembered
def is_plural(noun: Token) -> bool:
    """Of the word itself, leaving aside what it is coordinated with."""
    if is_pronoun(noun):
        return closed.PRONOUNS[noun.norm].number == "plural"
    if noun.upos == "NUM":
        return noun.norm not in ("one", "1")
    return noun.xpos in ("NNS", "NNPS") or noun.norm in ("these", "those", "both", "many", "several", "some", "police")


def number(noun: Token, *, alone: bool = False) -> str:
    """What a verb agrees with: "first" (for "I"), "singular" or "plural". `alone` leaves out the noun's conjuncts."""
    listed = len(conjuncts(noun)) > 1
    if noun.upos == "PROPN" and not (alone and listed) and _has_singular_verb(noun):
        return "singular"  # "The School of Art and Design is"
    if listed and not alone and not is_disjunct(noun):
        return "plural"
    if noun.entity == "PERSON" and noun.upos == "PROPN" and not noun.dependent("det", "nummod"):
        return "singular"  # "Parsons"
    if is_pronoun(noun):
        return closed.PRONOUNS[noun.norm].number
    return "plural" if is_plural(noun) else "singular"


def _has_singular_verb(noun: Token) -> bool:
    verb = finite_verb(noun.parent) if noun.parent is not None and noun.relation == "nsubj" else None
    return verb is not None and (verb.xpos == "VBZ" or verb.norm == "was")


def is_bare(noun: Token) -> bool:
    """A common noun with no determiner, count or possessor."""
    counted = any(word.norm in closed.VAGUE_COUNTS for word in noun.dependents("amod"))
    return noun.upos == "NOUN" and not counted and not noun.dependent("det", "nummod", "nmod:poss")


def is_ranking(modifier: Token) -> bool:
    """A superlative or ordinal, which picks its noun out from all that fit the rest of the description."""
    if modifier.relation != "amod" or modifier.norm in closed.VAGUE_COUNTS:
        return False
    degrees = (*modifier.children, *(word for adverb in modifier.dependents("advmod") for word in adverb.children))
    superlative = modifier.xpos == "JJS" or any(word.xpos == "RBS" for word in degrees)
    return superlative or modifier.norm in nouns.RANKING or modifier.entity == "ORDINAL"


@remembered
def is_aside(token: Token) -> bool:
    """Non-restrictive material: it adds a fact and doesn't narrow its head, so it may drop anywhere."""
    if token.relation in ("appos", "parataxis", "discourse", "vocative") or token.deprel == "nmod:desc":
        return True
    opening = mark_before(token)
    if opening is not None and opening.text in "([":
        return True
    if token.relation == "acl" or token.deprel == "advcl:relcl":
        return opening is not None
    if token.relation in ("obl", "advcl") and opening is not None:
        return marker(token) in ("although", "according to", "including", "whereas")
    return token.relation == "advmod" and token.norm in closed.CONNECTIVES


def is_container(appositive: Token) -> bool:
    """The "Colorado" of "Littleton, Colorado", which is where the town is and not another name for it."""
    host = appositive.parent
    if host is None or appositive.relation != "appos" or appositive.upos != "PROPN" or host.upos != "PROPN":
        return False
    return appositive.entity in PLACES or host.entity in PLACES


@remembered
def whole_of(noun: Token) -> Token | None:
    """The "men" of "a group of men"."""
    if noun.lemma in nouns.CLASSIFIERS and noun.previous in noun.dependents("compound"):
        return noun.previous
    whole = next((child for child in noun.dependents("nmod") if marker(child) == "of"), None)
    if whole is not None and noun.lemma in nouns.PLACE_KINDS:
        return whole if whole.upos == "PROPN" and not noun.dependent("amod") else None  # "the town of Exeter"
    amount = noun.lemma in nouns.UNITS - nouns.TIME_UNITS - {"age", "count", "time", "point"}
    return whole if noun.lemma in nouns.PARTITIVES or noun.upos in ("NUM", "SYM") or amount else None


@remembered
def bound(count: Token) -> str:
    """How a number is qualified: "lower" ("at least"), "upper", "about", or "" if it is exact."""
    holders = [count, *count.dependents("compound", "nummod")]
    if count.relation == "nummod" and count.parent and count.parent.upos == "SYM":
        holders.append(count.parent)
    before = sorted(
        (word for holder in holders for child in holder.children for word in child.subtree if word.precedes(count)),
        key=lambda word: word.index,
    )
    text = f" {' '.join(word.norm for word in dict.fromkeys(before) if word.relation != 'case')} "
    for name, phrases in (("upper", nouns.UPPER_BOUNDS), ("lower", nouns.LOWER_BOUNDS), ("about", nouns.APPROXIMATE)):
        if any(f" {phrase} " in text for phrase in phrases):
            return name
    return ""


def written(token: Token) -> list[Token]:
    """The words of a phrase with the punctuation inside it, but not that around it."""
    first, last = extent(token)
    return [
        word for word in token.sentence.tokens[first.index : last.index + 1] if word.is_punct or word in token.subtree
    ]
