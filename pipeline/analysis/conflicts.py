"""Where two sentences about the same thing can't both be right: numbers, dates, antonyms and negation."""

from __future__ import annotations

from collections.abc import Iterator

from grammars import clauses, phrases
from grammars.closed_classes import NEGATIVE_PRONOUNS
from grammars.punctuation import extent
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import AGENT, PATIENT, role_of, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.provenance import Conflict, Span

_ABOUT = 0.15  # "about 100" fits anything within this share of 100
Clash = tuple[str, tuple[Token, Token], tuple[Token, Token]]  # the kind, and the first and last word on each side


def find_conflicts(comparison: Comparison) -> tuple[Conflict, ...]:
    found = set()
    for view in (comparison, comparison.flipped()):
        for kind, xs, ys in (*_denials(view), *_clashes(view)):
            found.add(Conflict(kind, tuple(sorted((view.base.span(*xs), view.other.span(*ys))))))
    return tuple(sorted(found, key=_position))


def _position(conflict: Conflict) -> tuple[tuple[Span, ...], str]:
    return conflict.spans, conflict.kind


def count_range(count: Token) -> tuple[float, float] | None:
    """The values that a number allows, given "at least", "up to" or "about" before it."""
    amount = quantity(count)
    if amount is None:
        return None
    value, inf = float(amount.value), float("inf")
    return {"lower": (value, inf), "upper": (-inf, value), "about": (value * (1 - _ABOUT), value * (1 + _ABOUT))}.get(
        phrases.bound(count), (value, value)
    )


def _denials(view: Comparison) -> Iterator[Clash]:
    """The base denies something, and the other affirms all of it."""
    for x, negator in _denied(view):
        for y in view.other.statements:
            like = view.likeness(x, y)
            same_mood = clauses.modal(x) == clauses.modal(y) or clauses.modal(x) in ("can", "could")
            conditional = any(map(clauses.is_condition, y.children))
            if like and not clauses.negators(y) and same_mood and not conditional and _follows(view, x, y, negator):
                yield "negation", (min(negator, x, key=_index), max(negator, x, key=_index)), (y, y)


def _index(token: Token) -> int:
    return token.index


def _denied(view: Comparison) -> Iterator[tuple[Token, Token]]:
    for clause in view.base.statements:
        negators = clauses.negators(clause)
        if len(negators) != 1:
            continue
        yield clause, negators[0]
        if clauses.is_existential(clause):  # "there is no man singing"
            below = (*negators[0].dependents("acl"), *clause.dependents("advcl", "xcomp"))
            yield from ((inner, negators[0]) for inner in below)


def _follows(view: Comparison, x: Token, y: Token, negator: Token) -> bool:
    """Whether y's clause gives everything that x's clause denies."""
    like = view.likeness(x, y)
    if like is None or like.relation not in (Relation.EQUIVALENT, Relation.BROADER):
        return False
    for name, filler in view.base.roles(x):
        if clauses.is_negation(filler) or phrases.is_aside(filler) or name in ("and", "according to", "because"):
            continue
        if filler.norm in NEGATIVE_PRONOUNS or filler.norm in ("one", "anyone", "anything"):
            continue
        options = [found.token for found in view.counterparts(filler, name, x, y)]
        if not any(_covers(view, filler, option, x) for option in options):
            return False
    return True


def _covers(view: Comparison, x: Token, y: Token, skip: Token) -> bool:
    """Whether y is a case of x: a head at least as specific, and each restriction of x somewhere in y's sentence."""
    if not any(pairing.likeness.relation is not Relation.NARROWER for pairing in view.pairings(x, y)):
        return False
    restrictions = [
        word
        for child in x.dependents("amod", "compound", "nmod", "nummod", "obj", "obl")
        for word in child.subtree
        if word.upos in ("NOUN", "PROPN", "ADJ", "VERB", "NUM") and skip not in (word, *word.ancestors())[:1]
    ]
    return all(any(view.entailing(word, other) for other in view.other.sentence) for word in restrictions)


def _clashes(view: Comparison) -> Iterator[Clash]:
    """Both affirm the same event, with opposite words, or with different numbers or dates."""
    for x in view.base.statements:
        for y in view.other.statements:
            like = view.likeness(x, y)
            if like is None or clauses.negators(x) or clauses.negators(y) or clauses.modal(x) != clauses.modal(y):
                continue
            if like.relation is Relation.CONTRADICTORY and _same_participants(view, x, y, every=True):
                yield _kind(x), (x, x), (y, y)
            elif view.entailing(x, y) and _same_participants(view, x, y, every=False):
                yield from _clashes_below(view, x, y)


def _same_participants(view: Comparison, x: Token, y: Token, *, every: bool) -> bool:
    """No subject or object differs, and at least one is shared. With `every`, no other role differs either."""
    shared = False
    for name, filler in view.base.roles(x):
        if name in (AGENT, PATIENT) or (every and filler.relation == "obl"):
            options = view.counterparts(filler, name, x, y)
            same = any(view.pairings(filler, option.token) or filler.upos == "NUM" for option in options)
            if options and not same and len(clauses.conjuncts(filler)) == 1 and filler.relation != "conj":
                return False
            shared = shared or same
    return shared or understood_subject(x) is None


def _clashes_below(view: Comparison, x: Token, y: Token) -> Iterator[Clash]:
    for child in x.children:
        if child.relation not in ("nsubj", "obj", "obl", "nmod", "nummod", "amod", "advmod", "xcomp", "compound"):
            continue
        for part in clauses.conjuncts(child):
            options = [found.token for found in view.counterparts(part, role_of(child), x, y)]
            same = [option for option in options if view.entailing(part, option)]
            if same and not quantity(part):
                yield from _clashes_below(view, part, same[0]) if len(same) == 1 else ()
            elif not same and (clash := next(filter(None, (_clash(view, part, option) for option in options)), None)):
                yield clash


def _clash(view: Comparison, x: Token, y: Token) -> Clash | None:
    dates = calendar(x), calendar(y)
    if dates[0] and dates[1]:
        return ("date", (x, x), (y, y)) if dates[0][0] == dates[1][0] and dates[0] != dates[1] else None
    ranges = count_range(x), count_range(y)
    if ranges[0] and ranges[1]:
        apart = ranges[0][1] < ranges[1][0] or ranges[1][1] < ranges[0][0]
        return ("number", _number(x), _number(y)) if apart else None
    like = view.likeness(x, y)
    return ("antonym", (x, x), (y, y)) if like and like.relation is Relation.CONTRADICTORY else None


def _number(token: Token) -> tuple[Token, Token]:
    amount = quantity(token)
    return (amount.tokens[0], amount.tokens[-1]) if amount else extent(token)


def _kind(token: Token) -> str:
    return "date" if calendar(token) else "number" if quantity(token) else "antonym"
