"""The plan for a whole output sentence: some of the shared statements, joined, or nothing at all."""

from __future__ import annotations

from grammars import clauses
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.plan import Network, Plan, Step, choice, repeated, sequence
from pipeline.ops.intersect.hedged import hedged_statements
from pipeline.ops.intersect.side import EARNING, Side
from pipeline.ops.intersect.statements import Statement, statements
from pipeline.ops.intersect.support import Support
from pipeline.ops.intersect.weak_statements import weak_statements
from pipeline.ops.intersect.whole import trimmed_statements, whole_sentence
from pipeline.ops.source import insert

_MOST_STATEMENTS = 16


def plan_sentence(side: Side, *, conflicting: bool) -> Plan | None:
    """Every way to say what the two sentences share. None if they share no predication."""
    if _written(side.base.sentence) == _written(side.other.sentence):
        return _same_words(side)
    found = [statement for view in (side, side.opposite) for statement in statements(view)]
    found += [statement for view in (side, side.opposite) for statement in hedged_statements(view)]
    supports = {view: Support(view) for view in (side, side.opposite)}
    found = found[:_MOST_STATEMENTS]
    found += [one for view in supports for one in trimmed_statements(view, supports[view])][:_MOST_STATEMENTS]
    if not conflicting:  # "there were profits" is no answer to "profits rose" and "profits fell"
        found += [statement for view in (side, side.opposite) for statement in weak_statements(view)][:_MOST_STATEMENTS]
    found.sort(key=lambda statement: _place(statement, side))
    options = [whole for view, support in supports.items() if (whole := whole_sentence(view, support))]
    if found:
        options.append(sequence(_join(found, side), insert(".", "punctuation")))
    return choice(*options, Step(features={"empty": 1.0})) if options else None


def _written(sentence: Sentence) -> list[str]:
    words = [token.norm for token in sentence if not token.is_restored]
    return words[:-1] if words[-1] == "." else words


def _same_words(side: Side) -> Plan:
    """Two copies of a sentence share all of it, however it was parsed."""
    xs, ys = ([token for token in view.sentence if not token.is_restored] for view in (side.base, side.other))
    return sequence(
        *(side.keep(x, y, "same-words") for x, y in zip(xs, ys, strict=False)), side.copy(xs[len(ys) :], "same-words")
    )


def _pair(statement: Statement, side: Side) -> tuple[Token, Token]:
    """The statement's predicates, that of `side`'s base first."""
    return (statement.x, statement.y) if statement.side is side else (statement.y, statement.x)


def _place(statement: Statement, side: Side) -> tuple[int, int]:
    x, y = _pair(statement, side)
    return x.index, y.index


def _join(found: list[Statement], side: Side) -> Plan:
    """Any run of the statements in order. One that follows another about the same subject leaves it out."""
    parts: list[Plan] = []
    links: dict[tuple[int | None, int | None], Step] = {}
    bodies: list[int] = []
    for at, statement in enumerate(found):
        x, y = _pair(statement, side)
        body, opening = len(parts), len(parts) + 1
        parts += [sequence(statement.rest, Step(claims=(f"first {x.index}", f"second {y.index}"))), statement.opening]
        links[None, opening] = links[opening, body] = links[body, None] = Step()
        again = None
        for earlier, earlier_body in zip(found[:at], bodies, strict=True):
            if set(_pair(earlier, side)) & {x, y} or clauses.is_imperative(statement.x):
                continue
            joint = insert(", and", "join-statements")
            cost = {"joined:weak" if earlier.weak or statement.weak else "joined": 1.0}
            if not _same_subject(earlier, statement):
                links[earlier_body, opening] = Step(joint.words, cost)
            elif _may_elide_subject(earlier, statement):
                words = joint.words if earlier.x.dependent("ccomp", "xcomp") else joint.words[1:]
                links[earlier_body, body] = Step(words, cost if "joined:weak" in cost else {"joined:predicate": 1.0})
            else:
                if again is None:
                    again = len(parts)
                    parts.append(repeated(statement.opening, EARNING))
                    links[again, body] = Step()
                links[earlier_body, again] = Step(joint.words, cost | {"repeated-subject": 1.0})
        bodies.append(body)
    return Network(tuple(parts), links)


def _same_subject(one: Statement, other: Statement) -> bool:
    if one.subject is None or other.subject is None:
        return False
    if one.side is other.side:
        return other.subject in one.side.base.mentions(one.subject)
    return bool(one.side.view.pairings(one.subject, other.subject))


def _may_elide_subject(earlier: Statement, later: Statement) -> bool:
    """Only if both inputs give the two one subject, since the words for it were chosen for the earlier alone."""
    if earlier.side is not later.side or earlier.subject is not later.subject:
        return False
    first, second = understood_subject(earlier.y), understood_subject(later.y)
    return first is not None and second in later.side.other.mentions(first)
