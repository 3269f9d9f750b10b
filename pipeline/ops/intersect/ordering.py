"""Word order: the base's, except where a placeholder must move or the inputs disagree."""

from __future__ import annotations

from grammars import clauses
from grammars.punctuation import delimiters
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import AnyOrder, Step, first_step
from pipeline.ops.intersect.side import Side
from pipeline.ops.source import Layout
from pipeline.provenance import Origin

_MOST_MOVABLE = 3


def arrange(side: Side, x: Token, layout: Layout) -> Layout:
    layout = dict(layout)
    _move_placeholder(x, layout)
    _offer_other_order(side, x, layout)
    return layout


def _move_placeholder(x: Token, layout: Layout) -> None:
    """A quotation may come before "said", and its speaker after, but "something" may not."""
    complement, subject = x.dependent("ccomp"), clauses.subject_of(x)
    if complement is None or complement.index not in layout:
        return
    words = first_step(layout[complement.index]).words
    if not words or (words[0].origin, words[0].rule) != (Origin.ABSTRACTED, "said-something"):
        return
    layout[(x.dependent("obj", "iobj") or x).index + 0.2] = layout.pop(complement.index)
    if subject is not None and x.precedes(subject) and subject.index in layout:
        layout[(x.dependent("aux") or x).index - 0.5] = layout.pop(subject.index)


def _offer_other_order(side: Side, x: Token, layout: Layout) -> None:
    """The adverbials that end a clause may come in any order if the other input has them in another."""
    last = [child for child in x.children if x.precedes(child) and child.index in layout]
    movable: list[tuple[Token, Token]] = []
    while last and last[-1].relation == "obl" and delimiters(last[-1]) == ("", "") and x.upos == "VERB":
        child = last.pop()
        if (twin := side.view.twin(child)) is not None:
            movable.insert(0, (child, twin))
    places = [twin.index for _, twin in movable]
    if len(movable) <= _MOST_MOVABLE and places != sorted(places):
        parts = tuple(layout.pop(child.index) for child, _ in movable)
        layout[movable[0][0].index] = AnyOrder(parts, Step(features={"reordered": 1.0}))
