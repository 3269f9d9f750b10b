"""Where two sentences about the same thing can't both be right: numbers, dates, antonyms and negation."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from grammars import clauses, phrases
from grammars.closed_classes import NEGATIVE_PRONOUNS, OPPOSITE_ROLES
from grammars.punctuation import extent
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import AGENT, PATIENT, is_function_word, role_of, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.analysis.tangles import same_words
from pipeline.provenance import Conflict, Span

_ABOUT = 0.15  # "about 100" fits anything within this share of 100
Clash = tuple[str, tuple[Token, Token], tuple[Token, Token]]  # the kind, and the first and last word on each side


def find_conflicts(comparison: Comparison) -> tuple[Conflict, ...]:
    if same_words(comparison.base.sentence, comparison.other.sentence):
        return ()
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
    for clause in view.base.statements:
        negators = clauses.negators(clause)
        if len(negators) != 1:
            continue
        denied = _denied_words(clause)
        witnesses = {word: [y for y in view.other.sentence if _is_case_of(view, word, y)] for word in denied}
        if not denied or not all(witnesses.values()):
            continue
        x = next((word for word in denied if clauses.is_clause(word)), denied[-1])
        for y in witnesses[x]:
            if _affirms(view, clause, y) and not _has_other_roles(view, x, y):
                yield "negation", (min(negators[0], x, key=_index), max(negators[0], x, key=_index)), (y, y)
                break


def _index(token: Token) -> int:
    return token.index


def _denied_words(clause: Token) -> list[Token]:
    """The content words that a denial is about. They are taken as a bag, since "no man singing" is often misparsed."""
    subject = understood_subject(clause)
    pending = [clause, *([subject] if subject and not subject.is_descendant_of(clause) else [])]
    found = []
    for word in pending:
        for child in word.children:
            coordinated = child.relation == "conj" and clauses.is_clause(child) and word is clause
            beside = coordinated or clauses.marker(child) in ("according to", "because", "although", "after")
            if not (is_function_word(child) or phrases.is_aside(child) or beside or clauses.is_negation(child)):
                pending += [] if child is clause else [child]
        empty = word.lemma in ("be", "one") or word.norm in NEGATIVE_PRONOUNS or word.norm.startswith("any")
        if not empty and not phrases.whole_of(word) and not phrases.is_relative_pronoun(word):
            found.append(word)
    return sorted(found, key=_index)


def _is_case_of(view: Comparison, x: Token, y: Token) -> bool:
    like = view.entailing(x, y)
    same = x.norm == y.norm or x.lemma == y.lemma
    return same or (like is not None and (like.relation is not Relation.NARROWER or "doubt:any-sense" in like.doubts))


def _affirms(view: Comparison, denial: Token, y: Token) -> bool:
    """Whether the other sentence holds y true, in the mood in which the base denies it."""
    clause = next((word for word in (y, *y.ancestors()) if clauses.is_clause(word)), None)
    if clause is None:
        return True  # a caption
    if clause not in view.other.statements or clauses.negators(clause) or clauses.hedges(clause):
        return False
    if any(map(clauses.is_condition, (*clause.children, *denial.children))):
        return False
    return clauses.modal(denial) in (clauses.modal(clause), "can", "could")


def _has_other_roles(view: Comparison, x: Token, y: Token) -> bool:
    """ "The dog didn't chase the cat" and "the cat chased the dog" can both be right."""
    for name, filler in view.base.roles(x) if clauses.is_clause(x) and clauses.is_clause(y) else ():
        if name in (AGENT, PATIENT) and filler.upos != "PRON" and filler.lemma != "one":
            options = [found.token for found in view.counterparts(filler, name, x, y)]
            if options and not any(view.pairings(filler, option) or filler.lemma == option.lemma for option in options):
                return True
    return False


def _clashes(view: Comparison) -> Iterator[Clash]:
    """Both affirm the same event, with opposite words, or with different numbers or dates."""
    for x in view.base.statements:
        for y in view.other.statements:
            like = view.likeness(x, y)
            if like is None or clauses.negators(x) or clauses.negators(y) or clauses.modal(x) != clauses.modal(y):
                continue
            if view.twin(x) not in (None, y) and view.flipped().twin(y) and like.relation is Relation.CONTRADICTORY:
                continue  # both say both: "fell in May and rose in June"
            if like.relation is Relation.CONTRADICTORY and _same_participants(view, x, y, every=True):
                yield _kind(x), (x, x), (y, y)
            elif view.entailing(x, y) and _same_participants(view, x, y, every=False):
                yield from _clashes_below(view, x, y)
                yield from _opposite_directions(view, x, y)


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
        if len(clauses.conjuncts(child)) > 1 and any(word.norm == "respectively" for word in x.sentence):
            continue
        for part in clauses.conjuncts(child):
            options = [found.token for found in view.counterparts(part, role_of(child), x, y)]
            same = [option for option in options if view.entailing(part, option)]
            if (
                len(same) == 1
                and len(clauses.conjuncts(child)) != len(clauses.conjuncts(same[0]))
                and part.lemma != same[0].lemma
            ):
                continue  # "two men and a woman" are "three people"
            if same and not quantity(part):
                yield from _clashes_below(view, part, same[0]) if len(same) == 1 else ()
            elif not same and (clash := next(filter(None, (_clash(view, part, option) for option in options)), None)):
                yield clash


def _opposite_directions(view: Comparison, x: Token, y: Token) -> Iterator[Clash]:
    """ "jumped into the pool" and "jumped out of the pool"."""
    for mine, theirs in itertools.product(x.dependents("obl", "advcl"), y.dependents("obl", "advcl")):
        marks = clauses.marker(mine), clauses.marker(theirs)
        own = any(clauses.marker(other) == marks[0] and view.entailing(mine, other) for other in y.children)
        if marks in OPPOSITE_ROLES and view.entailing(mine, theirs) and not own:
            yield "antonym", extent(mine), extent(theirs)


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
