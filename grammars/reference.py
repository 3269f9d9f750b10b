"""How to mention a thing a second time, shortly and clearly."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars import closed_classes as closed
from grammars.edits import Added, Again, Facts, Head, Part, Pieces, StandIn
from grammars.monotonicity import UP, effect_within
from grammars.name_parts import FAMILY_NAME_FIRST, SURNAME_PARTICLES
from grammars.noun_classes import EXCLUSIVE, RELATIONAL
from grammars.punctuation import mark_before, quotations

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_SHORT, _LONGEST = 4, 7  # words in a phrase that is repeated whole; and in one that is, for want of a shorter form


def again(noun: Token, facts: Facts, *, apart: Token | None = None, form: str = "subject") -> Again | None:
    """None for what can't be referred back to, such as "nobody". `apart` is a dependent that isn't to come along."""
    if phrases.is_pronoun(noun) and len(clauses.conjuncts(noun)) > 1:
        return None  # what follows "she and her family" may be about her, or about them
    if phrases.is_pronoun(noun):
        return Again(noun, (Head(noun, getattr(closed.PRONOUNS[noun.norm], form)),))
    if not _is_referential(noun) or _disagrees(noun) or _is_part_of_a_title(noun):
        return None
    pieces = _wording(noun, facts, apart)
    pronoun = _pronoun(noun, facts)
    if pieces is None and pronoun and noun.relation == "nsubj":
        pieces = (StandIn(getattr(closed.PRONOUNS[pronoun], form), noun),)
    elif pieces is not None and form == "possessive":
        pieces = (*pieces, Added("'" if noun.xpos in ("NNS", "NNPS") and noun.norm.endswith("s") else "'s"))
    return None if pieces is None else Again(noun, pieces, pronoun if form == "subject" else "")


def _disagrees(noun: Token) -> bool:
    """A subject whose verb has another number has been misread."""
    verb = clauses.finite_verb(noun.parent) if noun.parent and noun.relation == "nsubj" else None
    shown = morphology.number_of(verb.norm, verb.xpos) if verb else None
    return shown == "singular" != phrases.number(noun) and noun.upos != "PROPN"


def _title_around(noun: Token) -> list[Token]:
    """The words of the quotation that a capitalised noun stands in, unless it is the subject of a clause there."""
    for opening, closing in quotations(noun.sentence):
        inside = [word for word in noun.sentence.tokens[opening.index + 1 : closing.index] if not word.is_punct]
        if noun in inside and noun.text.istitle() and not (noun.relation == "nsubj" and noun.parent in inside):
            return inside
    return []


def _is_part_of_a_title(noun: Token) -> bool:
    """The "Wheel" of "Beneath the Wheel"."""
    return any(word not in noun.subtree or word in noun.dependents("case") for word in _title_around(noun))


def _is_referential(noun: Token) -> bool:
    if noun.norm == "others":
        return False  # said again, they would be yet others
    if noun.norm in ("this", "that", "these", "those") and not noun.children:
        return True
    if noun.upos not in ("NOUN", "PROPN") and not (noun.upos in ("NUM", "ADJ", "DET") and noun.dependent("nmod")):
        return False
    limited = any(word.norm in EXCLUSIVE | {"neither", "either", "not"} for word in noun.children)
    if limited or clauses.is_negative_phrase(noun) or _is_a_choice(noun) or noun.xpos.startswith("W"):
        return False
    return effect_within(noun) is UP or phrases.is_plural(noun)


def _is_a_choice(noun: Token) -> bool:
    """ "Ana or Ben", but not "the elk (or moose)"."""
    return clauses.is_disjunct(noun) and not all(map(phrases.is_aside, noun.dependents("conj")))


def _pronoun(noun: Token, facts: Facts) -> str:
    """A person gets "he" or "she" only if the sentence uses it, and of no one else."""
    mentions = facts.mentions(noun)
    if phrases.number(noun) == "plural":
        return "" if _may_be_a_name(noun) and not (noun.norm.endswith("s") or noun.dependent("conj")) else "they"
    pronouns = [word for word in mentions if phrases.is_pronoun(word)]
    used = {closed.PRONOUNS[word.norm].subject for word in pronouns}
    if used in ({"he"}, {"she"}):
        others = (word for word in noun.sentence.tokens[: pronouns[0].index] if word not in mentions)
        return "" if any(_may_be_someone(word, facts) for word in others) else used.pop()
    return "" if _may_be_someone(noun, facts) or phrases.whole_of(noun) else "it"


def _may_be_a_name(noun: Token) -> bool:
    """The parser's tags can't tell a rare surname from a town or a firm."""
    bare = not noun.dependent("det", "nmod:poss", "amod", "nummod") and not _title_around(noun)
    return bare and noun.text.istitle() and (noun.upos == "PROPN" or not phrases.is_plural(noun))


def _may_be_someone(noun: Token, facts: Facts) -> bool:
    if noun.upos not in ("NOUN", "PROPN") or noun.relation in ("flat", "compound") or phrases.is_time(noun):
        return False
    acts = noun.relation == "nsubj" or noun.entity not in phrases.PLACES
    return not phrases.is_plural(noun) and (facts.kind(noun) == "person" or (acts and _may_be_a_name(noun)))


def _wording(noun: Token, facts: Facts, apart: Token | None) -> Pieces | None:
    asides = {child for child in noun.children if phrases.is_aside(child) and child.deprel != "nmod:desc"}
    named = noun.dependent("appos")
    if named is not None and named.previous is noun and named.entity == "PERSON" and named is not apart:
        return _wording(named, facts, apart)  # "the founder Ana Ruiz"
    asides = {child for child in asides if mark_before(child) and not _is_part_of_name(child)} | {
        *noun.dependents("cc", "cop", "nsubj")
    }
    asides |= {apart} if apart else set()
    own = [child for child in noun.children if child not in asides and child.relation not in ("case", "punct")]
    words = [noun, *(word for child in own for word in child.subtree if not word.is_punct)]
    if noun.dependent("cop"):
        return _shortened(noun, "this")
    whole = (Part(noun, bare=True, without=frozenset(asides)),)
    if _title_around(noun):
        return whole if len(words) <= _LONGEST else None
    if name := facts.name(noun):
        if _goes_by_surname(name):
            return (Head(name[-1]),)
        described = {child for child in own if child.relation in ("acl", "amod") and child not in name}
        titles = noun.dependents("nmod:desc")
        if noun.entity == "PERSON" and (len(name) > 1 or any(title.upos == "NOUN" for title in titles)):
            described |= {*titles, *noun.dependents("det", "nmod")} - set(name)
        many = noun.dependent("conj") in own and len(words) > _SHORT
        return None if many else (Part(noun, bare=True, without=frozenset(asides | described)),)
    general = phrases.is_bare(noun) and clauses.tense(noun) == "present" and clauses.marker(noun) != "of"
    plain = phrases.is_definite(noun) or general or noun.upos == "PRON"
    if plain and len(words) <= _SHORT and not any(map(clauses.is_clause, words)):
        return whole
    if general or noun.dependent("conj") in own:
        return None
    if len(words) == 1 and _may_be_a_name(noun):
        return whole
    if any(facts.is_set_phrase(f"{noun.norm} of {part.norm}") for part in noun.dependents("nmod")):
        return whole if plain and len(words) <= _LONGEST else None  # "the coat of arms"
    return _shortened(noun, "the" if noun.relation == "nsubj" else "this") or (
        whole if plain and len(words) <= _LONGEST else None
    )


def _goes_by_surname(name: tuple[Token, ...]) -> bool:
    """A long name in the Western order, which no one else in the sentence shares."""
    if len(name) < 3 or name[-1].entity != "PERSON" or not all(word.text.istitle() for word in name):
        return False
    if name[0].norm in FAMILY_NAME_FIRST or not name[-1].text.isalpha() or _is_part_of_name(name[-1]):
        return False
    alone = not name[0].dependent("conj") and name[-2].norm not in SURNAME_PARTICLES
    return alone and sum(word.norm == name[-1].norm for word in name[0].sentence) == 1


def _is_part_of_name(child: Token) -> bool:
    return child.norm in ("jr.", "sr.", "jr", "inc.", "ltd.", "inc", "d.c.")


def _shortened(noun: Token, article: str) -> Pieces | None:
    """ "the bridge" for "a new bridge over the Aire", if no other noun of the sentence is a bridge."""
    if noun.upos != "NOUN" or noun.lemma in RELATIONAL or phrases.is_measure(noun):
        return None
    if sum(word.lemma == noun.lemma for word in noun.sentence) > 1:
        return None
    if article == "this" and phrases.is_plural(noun):
        article = "these"
    kind = [word for word in noun.dependents("compound") if word.next is noun and word.upos == "NOUN"]
    return (Added(article), *(Head(word) for word in kind if not word.children), Head(noun))
