"""Stretches that two sentences word alike. They mean the same in both, even where the two parses disagree."""

from __future__ import annotations

from grammars import clauses
from grammars import closed_classes as closed
from grammars.monotonicity import UP
from grammars.punctuation import SEPARATORS, extent
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import is_function_word
from pipeline.analysis.sentence import Token

_MODIFIERS = ("compound", "amod", "nummod", "det", "flat", "case", "mark", "aux", "cop")


def same_stretch(dependent: Token, x: Token, y: Token, other: Reading) -> dict[Token, Token] | None:
    """Each word of a dependent of x with its double, if all from x to the far end of it stands beside y too.

    The other sentence may go on beyond the stretch only in ways that leave it true.
    """
    step = 1 if x.precedes(dependent) else -1
    last = extent(dependent)[step > 0]
    doubles: dict[Token, Token] = {}
    mine: Token | None = x
    theirs: Token | None = y
    while mine is not None and theirs is not None and mine.norm == theirs.norm:
        doubles[mine] = theirs
        if mine is last:
            phrase = {word: doubles[word] for word in dependent.subtree if word in doubles}
            whole = _ends_cleanly(theirs, step, set(doubles.values()), subject=dependent.relation in ("nsubj", "csubj"))
            return phrase if whole and _nothing_hangs_on(set(phrase.values()), set(doubles.values()), other) else None
        mine, theirs = _beside(mine, step), _beside(theirs, step)
    return None


def _beside(token: Token, step: int) -> Token | None:
    tokens = token.sentence.tokens
    further = tokens[token.index + 1 :] if step > 0 else reversed(tokens[: token.index])
    return next((word for word in further if not word.is_punct), None)


def _ends_cleanly(edge: Token, step: int, stretch: set[Token], *, subject: bool) -> bool:
    """Not "the bank" out of "the bank robber", nor "the cat barked" out of "the dog that chased the cat barked"."""
    if step > 0:
        modifier = edge.relation in _MODIFIERS or edge.deprel in ("nmod:poss", "nmod:desc", "nsubj", "nsubj:pass")
        return not modifier or edge.parent in stretch
    return not subject or opens_clause(edge)


def opens_clause(word: Token) -> bool:
    before = word.previous
    return before is None or before.is_punct or before.norm in ("and", "but", "that", "while", "when", "after")


def _nothing_hangs_on(phrase: set[Token], stretch: set[Token], other: Reading) -> bool:
    for head in sorted(phrase, key=lambda token: token.index):
        for child in head.children:
            if child in stretch or child.is_punct:
                continue
            quantifier = child.norm in closed.NEGATIVE_DETERMINERS or child.norm in ("or", "nor", "few")
            if clauses.is_operator(child) or clauses.is_condition(child) or quantifier or child.xpos == "MD":
                return False
            if child.relation == "conj" and clauses.is_disjunct(child):
                return False
            if other.polarity[head.index] is not UP and not is_function_word(child):
                return False
    return True


def is_interrupted_subject(subject: Token, verb: Token) -> bool:
    """Whether the noun opens its sentence, and only something between commas parts it from the verb."""
    tokens = subject.sentence.tokens
    first = (verb.dependent("aux", "cop") or verb).index
    marks = [token for token in tokens[:first] if token.text in SEPARATORS]
    opens = subject.relation in ("nsubj", "root") and extent(subject)[0].index == 0
    return opens and len(marks) > 1 and subject.precedes(marks[0]) and marks[-1].index == first - 1
