"""What two phrases share, worked out from the head down. This is the core of intersection.

For phrases x and y in an upward position, the plan offers only wordings that follow from each. In a
downward position it offers those that imply each, and in a flat one those that mean the same as both.
"""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, phrases, valency
from grammars.closed_classes import CONNECTIVES
from grammars.monotonicity import DOWN, FLAT, UP, Polarity, polarity_of
from grammars.noun_classes import EXCLUSIVE
from grammars.punctuation import delimiters, extent
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.roles import antecedent, is_function_word, role_of
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.intersect import abstraction, slots
from pipeline.ops.intersect.determiners import article_for, determine
from pipeline.ops.intersect.heads import Layout, head_words, own_parts
from pipeline.ops.intersect.operators import inner_polarity, operator_doubts
from pipeline.ops.intersect.side import Frame, Phrase, Side, insert

_MOST_PHRASES = 4000  # pairs of phrases tried for one side; only heavily repetitive input gets near it


def share(side: Side, x: Token, y: Token, frame: Frame) -> Phrase | None:
    """The wordings of x's phrase that y's phrase bears out, or None if there are none."""
    key = (x, y, frame)
    if key not in side.phrases and len(side.phrases) < _MOST_PHRASES:
        side.phrases[key] = None  # a phrase can't be borne out by way of itself
        layout = lay_out(side, x, y, frame)
        if layout is not None:
            side.phrases[key] = Phrase(in_order(layout), phrases.number(x, alone=True))
    return side.phrases.get(key)


def in_order(layout: Layout) -> Plan:
    return sequence(*(layout[place] for place in sorted(layout)))


def lay_out(side: Side, x: Token, y: Token, frame: Frame) -> Layout | None:
    """The pieces of the shared phrase, by their place in the base."""
    doubts = operator_doubts(side, x, y, frame.polarity)
    if doubts is None:
        return None
    inner = inner_polarity(side, x, y, frame.polarity)
    limiting = [child for child in x.children if phrases.is_ranking(child) or child.norm in EXCLUSIVE]
    if limiting and "polarity" not in side.disabled:
        # "The biggest heist in history" holds only of its whole description, but it is in any case a heist.
        whole = _lay_out(side, x, y, frame, FLAT)
        if whole is not None or frame.polarity is not UP or phrases.is_measure(x) or x.dependent("cop"):
            return whole and {**whole, -2: Step(features=doubts)}
        frame = replace(frame, skip=frame.skip | set(limiting))
        layout = _lay_out(side, x, y, frame, inner)
        dropped = {child.index: side.drop(child, "drop-ranking") for child in limiting}
        return layout and {**layout, **dropped, -2: Step(features=doubts)}
    layout = _lay_out(side, x, y, frame, inner)
    return layout and {**layout, -2: Step(features=doubts)}


def _lay_out(side: Side, x: Token, y: Token, frame: Frame, inner: Polarity) -> Layout | None:
    layout = head_words(side, x, y, inner)
    if layout is None:
        return None
    settled = {*frame.skip, *own_parts(x), *own_parts(y)}
    if phrases.is_nominal(x):
        opening = determine(side, x, y, inner, subject=frame.subject)
        if opening is None:
            return None
        layout |= opening.layout
        settled |= opening.settled
    introducer = max((word.index for word in x.dependents("case", "mark", "cc") if word.precedes(x)), default=-1)
    for child in x.children:
        if child.is_punct or child in settled or _is_listed(child):
            continue
        if child.relation == "cc" or (frame.bare and _introduces(child, introducer)):
            continue
        piece = _dependent(side, child, y, frame, inner, settled)
        if piece is None:
            return None
        layout[child.index] = piece
    abstraction.move_placeholders(x, layout)
    return None if _other_says_less(side, y, frame.polarity, inner, settled) else layout


def _is_listed(child: Token) -> bool:
    """A conjunct of a noun or adjective is chosen along with the first one, by `slots.fill`."""
    head = child.parent
    return (
        child.relation == "conj" and head is not None and not clauses.is_clause(head) and not clauses.is_clause(child)
    )


def _introduces(child: Token, introducer: int) -> bool:
    """A preposition or connective, or what modifies one: the "hours" of "hours after he left"."""
    if child.relation in ("case", "mark") or (child.xpos == "WRB" and child.relation == "advmod"):
        return True
    return child.index < introducer and child.relation in ("advmod", "obl", "nmod")


def _dependent(side: Side, child: Token, y: Token, frame: Frame, inner: Polarity, settled: set[Token]) -> Plan | None:
    """The piece for one dependent of the base: kept, dropped or abstracted. None if it can be none of them."""
    x = child.parent
    assert x is not None
    if child.deprel == "cc:preconj":
        return side.drop(child, "drop-unshared")
    if is_function_word(child) or clauses.is_negation(child) or (clauses.is_hedge(child) and not child.children):
        settled.update(word for word in y.children if clauses.is_negation(word) or clauses.is_hedge(word))
        return side.copy_phrase(child, "keep-function-word" if is_function_word(child) else "keep-operator")
    if phrases.is_relative_pronoun(child) or (child.xpos in ("WRB", "WP$") and not child.children):
        return _relative_word(side, child, y, settled)
    polarity = UP if "polarity" in side.disabled else polarity_of(child, frame.polarity, inner)
    if phrases.is_measure(x) and not phrases.is_aside(child) and slots.is_part_of_measure(child):
        polarity = FLAT
    subject = child.relation == "nsubj"
    inside = replace(frame, polarity=polarity, bare=False, subject=subject)
    connective = child.norm in CONNECTIVES and child.relation == "advmod" and not child.children
    filled = slots.fill(side, child, y, inside, settled, head=x, role=role_of(child))
    kept = None
    if filled is not None:
        kept = set_off(child, filled.plan)
        kept = sequence(kept, slots.agreement_cue(child, filled)) if subject else kept
        kept = sequence(kept, Step(features={"connective": 1.0})) if connective else kept
    fixed = _is_binding(side, child) or (polarity is not UP and not _outside_scope(child, frame.polarity, inner))
    if kept is None and polarity is DOWN and not _is_binding(side, child) and not valency.is_required(child):
        if side.view.counterparts(child, role_of(child), x, y) and child.relation not in ("amod", "compound"):
            return None
        narrowed = Step(features={"doubt:narrowed": float(len(child.subtree))})
        return set_off(child, sequence(side.copy_phrase(child, "keep-restriction"), narrowed))
    if valency.is_required(child):
        if polarity is not UP or (not subject and inner is not UP):
            return kept
        stand_in = abstraction.placeholder(side, child, y, inside, settled) if kept is None else None
        return kept or stand_in
    if fixed:
        return kept
    dropped: Plan = side.drop(child, "drop-unshared" if kept is None else "drop-optional", _cost_of_dropping(child))
    if child.deprel == "nmod:poss":
        dropped = sequence(dropped, article_for(x, y))
    return dropped if kept is None else choice(kept, dropped)


def set_off(child: Token, plan: Plan) -> Plan:
    """A phrase with the commas, dashes or brackets that go with it."""
    before, after = delimiters(child)
    return sequence(insert(before, "punctuation"), plan, insert(after, "punctuation"))


def _cost_of_dropping(child: Token) -> dict[str, float]:
    """A phrase right after its head is the likeliest to be a complement that no word list knows of."""
    head = child.parent
    if head is None or extent(child)[0].previous is not head or phrases.is_time(child) or phrases.is_aside(child):
        return {}
    if head.upos == "NOUN":
        return {"drop:noun-complement": 1.0} if clauses.marker(child) in ("of", "to", "that") else {}
    return {"drop:verb-complement": 1.0} if child.relation == "obl" and not clauses.is_passive(head) else {}


def _is_binding(side: Side, dependent: Token) -> bool:
    """A condition never drops from over what it governs, and nor does a source when attribution is strict."""
    if "polarity" in side.disabled:
        return False
    return clauses.is_condition(dependent) or (side.base.strict and is_attribution(dependent))


def _outside_scope(dependent: Token, outer: Polarity, inner: Polarity) -> bool:
    """Whether an optional phrase can go although its own inside isn't upward: "left without a coat" gives "left"."""
    return inner is UP or phrases.is_aside(dependent) if not _is_measure_part(dependent) else False


def _is_measure_part(dependent: Token) -> bool:
    head = dependent.parent
    return head is not None and phrases.is_measure(head) and slots.is_part_of_measure(dependent)


def _relative_word(side: Side, word: Token, y: Token, settled: set[Token]) -> Plan | None:
    """A relative pronoun stays if the other input gives the same role to the noun that it stands for."""
    x = word.parent
    if x is not None and word.relation in ("nsubj", "obj", "obl") and phrases.is_relative_pronoun(word):
        found = side.view.counterparts(antecedent(word), role_of(word), x, y)
        direct = y.relation == "acl" and y.parent is not None
        same = [
            c.token for c in found if (direct and c.token is y.parent) or side.view.pairings(antecedent(word), c.token)
        ]
        if not same:
            return None
        settled.add(same[0])
    settled.update(child for child in y.children if child.xpos.startswith("W") or phrases.is_relative_pronoun(child))
    return side.copy_phrase(word, "keep-function-word")


def _other_says_less(side: Side, y: Token, outer: Polarity, inner: Polarity, settled: set[Token]) -> bool:
    """Whether y has a restriction that it can't lose, and that nothing in the base answered to."""
    for child in y.children:
        if child in settled or is_function_word(child) or clauses.is_negation(child) or _is_listed(child):
            continue
        if _is_binding(side, child) or (_is_measure_part(child) and not phrases.is_aside(child)):
            return True
        if inner is not UP and polarity_of(child, outer, inner) is not UP and not phrases.is_relative_pronoun(child):
            return True
    return False
