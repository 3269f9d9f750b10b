"""Phrases that hang on one word in the tree, but hold of another too. Parsers often misplace them."""

from __future__ import annotations

from collections.abc import Iterator

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.punctuation import SEPARATORS, extent
from pipeline.analysis.roles import Role, circumstances_within, role_of
from pipeline.analysis.sentence import Token

_FARTHEST = 4  # arcs between a phrase and a word that it may still hold of


def nearby(y: Token) -> Iterator[Role]:
    """The roles of phrases that hang on a neighbour of y, but that hold of y too."""
    for child in y.children:
        yield from (Role(role_of(inner), inner) for inner in circumstances_within(child))
        if child.relation in ("obj", "xcomp", "nmod") or (child.relation == "obl" and y.precedes(child)):
            inside = child.dependents("nmod", "obl", "acl", "advcl")
            yield from (Role(role_of(inner), inner) for inner in inside if role_of(inner) != "of")
        elif child.relation == "advcl" and _is_simultaneous(child):
            yield from (Role(role_of(inner), inner) for inner in child.dependents("obl") if role_of(inner) == "time")
    above = y.parent
    if above is None or above.lemma in verbs.INTENSIONAL:
        return
    for uncle in above.dependents("obl", "nmod", "advcl"):
        fronted = y.relation == "conj" and uncle.precedes(above)
        follows = y.relation in ("obj", "nmod", "obl", "xcomp") and y.precedes(uncle)
        together = (y.relation == "advcl" and _is_simultaneous(y)) or y.relation in ("nsubj", "obj", "xcomp")
        if fronted or follows or (together and role_of(uncle) in closed.TIME_PREPOSITIONS | {"time"}):
            yield from (Role(role_of(inner), inner) for inner in (uncle, *circumstances_within(uncle)))


def is_within_reach(phrase: Token, y: Token) -> bool:
    """Whether only nouns, and verbs for the same event, lie on the way from a phrase to y."""
    up, down = [phrase, *phrase.ancestors()], [y, *y.ancestors()]
    top = next(word for word in up if word in down)
    way = [*up[1 : up.index(top)], *down[: down.index(top)]]
    if top is phrase or len(way) >= _FARTHEST:
        return False
    if top is not y and (top.lemma in verbs.INTENSIONAL or clauses.negators(top) or clauses.modal(top)):
        return False
    return all(map(_is_transparent, way))


def _is_transparent(word: Token) -> bool:
    """Whether a phrase shares its time, place and manner with its head."""
    if clauses.marker(word) in closed.NONVERIDICAL_MARKS | {"after", "since", "because", "from"}:
        return False
    if not clauses.is_clause(word):
        return not clauses.is_negative_phrase(word)
    if clauses.negators(word) or clauses.modal(word):
        return False
    together = word.relation == "advcl" and _is_simultaneous(word)
    return together or (word.relation in ("xcomp", "conj") and not clauses.subject_of(word) and word.xpos == "VBG")


def _is_simultaneous(clause: Token) -> bool:
    return clauses.marker(clause) in ("", "by", "while", "when", "as") and not clauses.is_condition(clause)


def is_interrupted_subject(subject: Token, verb: Token) -> bool:
    """Whether the noun opens its sentence, and only something between commas parts it from the verb."""
    tokens = subject.sentence.tokens
    first = (verb.dependent("aux", "cop") or verb).index
    marks = [token for token in tokens[:first] if token.text in SEPARATORS]
    opens = subject.relation in ("nsubj", "root") and extent(subject)[0].index == 0
    return opens and len(marks) > 1 and subject.precedes(marks[0]) and marks[-1].index == first - 1


def is_aside_noun(word: Token, below: Token) -> bool:
    """An apposition, whose prepositional phrases may as well be those of the clause."""
    return not clauses.is_clause(word) and clauses.marker(below) not in ("of", "") and phrases.is_aside(word)
