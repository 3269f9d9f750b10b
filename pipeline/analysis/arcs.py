"""Whether another sentence ties two words together as this one does, given the word that it has for each."""

from __future__ import annotations

from collections.abc import Mapping

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.punctuation import word_before
from pipeline.analysis.comparison import Comparison, preposition_doubts
from pipeline.analysis.roles import AGENT, PATIENT, role_of, subject_role, understood_subject
from pipeline.analysis.sentence import Token

Witnesses = Mapping[Token, Token]

_MODIFIERS = ("amod", "compound", "nummod", "flat", "det", "advmod", "cc", "mark")
_NEAR, _FAR = 2, 4  # arcs


def arc_doubts(view: Comparison, x: Token, y: Token, witnesses: Witnesses) -> Mapping[str, float] | None:
    """The reasons to doubt that y stands to the witness of x's head as x does to its head. None if it doesn't."""
    first = x.parent if clauses.is_listed(x) and x.parent else x
    head = first.parent
    if head is None or head not in witnesses:
        return {}
    y_head = witnesses[head]
    if y_head.norm == "according" != head.norm:
        return {} if x.relation != "nsubj" or y_head.is_descendant_of(y) else None
    if has_other_marker(x, y, y_head) or _has_other_subject(view, x, y):
        return None
    if x in view.swapped:
        return None
    if x.parent and x.parent in witnesses and _side_by_side(x, y, x.parent, witnesses[x.parent]):
        return {}
    role = role_of(x) if x.dependent("case") and first is x else role_of(first)
    found = [c for c in view.counterparts(x, role, head, y_head) if "doubt:unconfirmed" not in c.doubts]
    for counterpart, doubts in found:
        if y in _same_things(view, counterpart):
            return doubts
    rivals = [c.token for c in found if not c.doubts]
    if role == "as" and role_of(y) == "alias" and any(y in view.other.mentions(f) for _, f in view.other.roles(y_head)):
        return {"doubt:nominal-role": 1.0}  # "was fired as coach", "fired coach Bell"
    if not view.is_mostly_shared or _is_ruled_out(view, x, y, role, y_head, rivals, witnesses):
        return None
    if _follows_same_word(x, y):
        return {"doubt:same-words": 1.0}
    apart = min(distance(one, other) for one in view.other.mentions(y) for other in view.other.mentions(y_head))
    return {"doubt:unconfirmed": 1.0 + (apart > _FAR) + (role in (AGENT, PATIENT))}


def has_other_marker(x: Token, y: Token, y_head: Token | None = None) -> bool:
    """A wrong parse can move a phrase, but it can't turn "for the budget" into "against the budget".

    Given the word for x's head, a phrase that the other sentence has somewhere else may differ if it isn't opposed.
    """
    mine, theirs = clauses.marker(x), clauses.marker(y)
    if preposition_doubts(mine, theirs) is not None or {mine, theirs} <= {"", "that", "to"}:
        return False
    if closed.are_opposed(mine, theirs) or clauses.is_condition(x) != clauses.is_condition(y):
        return True
    if not mine or not theirs:
        return (mine or theirs) in closed.NONVERIDICAL_MARKS - {"for", "about"}
    if y_head is None or _follows_same_word(x, y):
        return True
    if y.parent is y_head:
        linking = x.relation == y.relation == "nmod" and "of" in (mine, theirs) and {mine, theirs} <= closed.NOUN_LINKS
        return not linking
    return not {mine, theirs}.isdisjoint(closed.NONVERIDICAL_MARKS) and theirs != "of"


def is_introduced_otherwise(x: Token, y: Token) -> bool:
    """Whether the two phrases have opposed prepositions or connectives, or different ones after the same word."""
    marks = clauses.marker(x), clauses.marker(y)
    return closed.are_opposed(*marks) or (all(marks) and _follows_same_word(x, y) and has_other_marker(x, y))


def distance(one: Token, other: Token) -> int:
    """In arcs. Neighbours in the text are near, whatever the parser made of them."""
    paths = [{token, *token.ancestors()} for token in (one, other)]
    return min(len(paths[0] ^ paths[1]), abs(one.index - other.index))


def _same_things(view: Comparison, noun: Token) -> set[Token]:
    mentions = view.other.mentions(noun)
    names = (word for mention in mentions for word in mention.dependents("flat"))
    return {*mentions, *filter(None, map(phrases.whole_of, mentions)), *names}


def _side_by_side(x: Token, y: Token, head: Token, y_head: Token) -> bool:
    """Whether the other input has the same words from the one to the other."""
    stretches = [
        [word.norm for word in one.sentence.tokens[low + 1 : high] if not word.is_punct]
        for one, other in ((x, head), (y, y_head))
        for low, high in (sorted((one.index, other.index)),)
    ]
    if stretches[0] != stretches[1] or x.precedes(head) != y.precedes(y_head):
        return False
    if x.relation == "nsubj" and y.relation in ("obj", "obl", "nmod") and y_head.dependent("nsubj"):
        return _follows_same_word(x, y)  # not "the cat barked" out of "the dog that chased the cat barked"
    modifies = y.relation in ("compound", "amod") or y.deprel == "nmod:poss"  # not "the bank" out of "the bank robber"
    same_next = x.next is not None and y.next is not None and x.next.norm == y.next.norm
    return not modifies or x.precedes(head) or x.relation == y.relation or same_next


def _follows_same_word(x: Token, y: Token) -> bool:
    """Whether the two phrases come after the same word, so that only the parser can have put them apart."""
    before = [word.norm if word else "" for word in map(word_before, (x, y))]
    return before[0] == before[1] != "" and before[0] not in closed.ARTICLES


def _has_other_subject(view: Comparison, x: Token, y: Token) -> bool:
    """Of a clause that takes its subject from outside."""
    if not (clauses.is_clause(x) and clauses.is_clause(y)) or _follows_same_word(x, y):
        return False
    subject = understood_subject(x)
    if subject is None or subject is clauses.subject_of(x):
        return False
    found = [c.token for c in view.counterparts(subject, subject_role(x), x, y)]
    if not found:
        return any(view.pairings(subject, filler) for name, filler in view.other.roles(y) if name in (AGENT, PATIENT))
    return not any(view.pairings(part, other) for part in clauses.conjuncts(subject) for other in found)


def _is_ruled_out(
    view: Comparison, x: Token, y: Token, role: str, y_head: Token, rivals: list[Token], witnesses: Witnesses
) -> bool:
    """Whether the other sentence gives the role to something else, or has y say something of another word."""
    assert x.parent is not None
    if role in (AGENT, PATIENT):
        turned = any(filler is y and name in (AGENT, PATIENT) for name, filler in view.other.roles(y_head))
        return turned or (bool(rivals) and not (clauses.is_listed(x) and _follows_same_word(x, y)))
    elsewhere = {witnesses.get(word) for word in x.sentence if word is not x.parent and word.parent is not x.parent}
    if x.relation in _MODIFIERS or x.deprel == "nmod:poss":
        if phrases.is_pronoun(x):
            return bool(rivals) and not any(view.pairings(x, rival) for rival in rivals if role_of(rival) == "poss")
        apart = min(distance(y, mention) for mention in view.other.mentions(y_head))
        return apart > _NEAR or (y.parent in elsewhere and y.parent is not y_head and y.relation in _MODIFIERS)
    if _follows_same_word(x, y):
        return False
    if role != "and" and any(_are_alternatives(y, rival) and rival not in y.ancestors() for rival in rivals):
        return True
    mine, theirs = (next(filter(clauses.is_clause, word.ancestors()), None) for word in (x, y))
    moved = mine in witnesses and theirs in witnesses.values() and theirs is not witnesses.get(mine or x)
    return moved and role != "and" and x.relation in ("obl", "nmod")


def _are_alternatives(one: Token, other: Token) -> bool:
    """Two times, two amounts or two names."""
    kinds = [(phrases.is_time(word), phrases.is_measure(word), word.upos == "PROPN") for word in (one, other)]
    return kinds[0][0] == kinds[1][0] is True or (kinds[0] == kinds[1] and any(kinds[0]))
