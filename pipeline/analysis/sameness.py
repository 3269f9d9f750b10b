"""Whether two head words make the same kind of claim, and whether two modifiers exclude each other."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.fusion import ALTERNATIVES, CONTRASTING, PAIR_WORDS
from pipeline.analysis.comparison import Comparison, preposition_doubts
from pipeline.analysis.coreference import fits
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Token


def same_force(x: Token, y: Token) -> bool:
    """Whether the two have the same negation, modal, hedges, quantifier and mood."""
    if clauses.hedges(x) != clauses.hedges(y) or negations(x) != negations(y):
        return False
    if clauses.is_disjunct(x) != clauses.is_disjunct(y) or _quantifiers(x) != _quantifiers(y):
        return False
    modals = {clauses.modal(word) if clauses.is_clause(word) else "" for word in (x, y)}
    reported = any(above.relation == "ccomp" for word in (x, y) for above in (word, *word.ancestors()))
    if len(modals) > 1 and modals != {"may", "could"} and not (reported and modals == {"future", "would"}):
        return False
    if clauses.is_question(x) != clauses.is_question(y):
        return False
    if clauses.is_clause(x) and clauses.is_clause(y) and clauses.is_imperative(x) != clauses.is_imperative(y):
        return False
    placed = x.dependent("cop") or y.dependent("cop")
    return not placed or preposition_doubts(_preposition(x), _preposition(y)) is not None


def _preposition(word: Token) -> str:
    return " ".join(mark.norm for mark in word.dependents("case") if mark.xpos != "POS")


def negations(word: Token) -> list[str]:
    """ "not" and "no" are the same denial, while "never" or "rarely" is its own."""
    found = clauses.negators(word) if clauses.is_clause(word) else filter(clauses.is_negation, word.children)
    return sorted("not" if part.lemma in ("not", "no") or part.relation != "advmod" else part.lemma for part in found)


def _quantifiers(word: Token) -> set[str]:
    found = {child.norm for child in word.dependents("det")} - closed.PLAIN_DETERMINERS
    found |= {child.norm for child in word.dependents("det", "amod")} & CONTRASTING
    return {"all" if quantifier in closed.UNIVERSAL_DETERMINERS else quantifier for quantifier in found}


def exclude(view: Comparison, x: Token, y: Token) -> bool:
    """Whether one noun can't have both modifiers: "red" and "blue", "Indian" and "French", "12" and "15"."""
    if x.upos == y.upos == "NUM" or x.deprel == y.deprel == "nmod:poss":
        return True
    if any({x.norm, y.norm} <= group for group in ALTERNATIVES):
        return True
    if x.relation == y.relation and all(word.upos == "PROPN" or word.entity == "NORP" for word in (x, y)):
        return x.deprel != "nmod:desc"
    like = view.likeness(x, y)
    nouns = x.relation == y.relation == "compound" and x.next is x.parent and y.next is y.parent
    return nouns or (like is not None and like.relation in (Relation.SIBLING, Relation.CONTRADICTORY))


def is_open(word: Token, reading: Reading) -> bool:
    """Whether the word refers to something outside its sentence: an unresolved "she", or "the two"."""
    if word.norm in PAIR_WORDS and word.relation == "nsubj":
        return all(child.norm == "the" for child in word.children)
    if not phrases.is_pronoun(word) or closed.PRONOUNS[word.norm].subject in ("I", "we", "you"):
        return False
    return word.relation != "expl" and all(map(phrases.is_pronoun, reading.mentions(word)))


def may_stand_for(view: Comparison, pronoun: Token, noun: Token) -> bool:
    if pronoun.norm in PAIR_WORDS:
        return len(clauses.conjuncts(noun)) == 2
    return phrases.is_pronoun(pronoun) and fits(pronoun, noun, view.lexicon)


def antecedent_in_other(view: Comparison, pronoun: Token) -> Token | None:
    """The only thing in the other sentence that an open pronoun of the base could stand for."""
    if not is_open(pronoun, view.base) or (pronoun.norm == "it" and is_dummy(pronoun)):
        return None
    nouns = [
        noun
        for noun in view.other.sentence
        if noun.relation in ("nsubj", "obj", "iobj", "obl", "nmod") or (noun.relation == "conj" and name_of(noun))
        if may_stand_for(view, pronoun, noun)
    ]
    if pronoun.norm in PAIR_WORDS:
        nouns = [noun for noun in nouns if noun.relation == "nsubj"]
    if not nouns or any(noun not in view.other.mentions(nouns[0]) for noun in nouns):
        return None
    return nouns[0] if view.other.exists(nouns[0]) else None


def is_dummy(it: Token) -> bool:
    """ "It rained", "it is hard to say"."""
    head = it.parent
    if head is None or it.relation != "nsubj":
        return False
    weather = head.lemma in ("rain", "snow", "hail", "cold", "hot", "warm", "dark", "late", "sunny", "windy")
    return weather or phrases.is_time(head) or bool(head.upos != "VERB" and head.dependent("ccomp", "xcomp", "csubj"))
