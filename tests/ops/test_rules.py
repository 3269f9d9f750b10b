"""Every rule of `grammars` on its own example and counter-example."""

import pytest

from grammars import ordering, splitting
from grammars.simplifying import asides, wording

RULES = [
    *(("split", rule) for rule in splitting.RULES),
    *(("reorder", rule) for rule in (*ordering.RECASTING, *ordering.MOVING)),
    *(("simplify", rule) for rule in (wording.plain_word, wording.plain_phrase, *asides.DROPS)),
]
each_rule = pytest.mark.parametrize(("op", "rule"), RULES, ids=[rule.name for _, rule in RULES])


def offered(result):
    return {edit.rule for lattice, _ in result._trace.searches for arc in lattice.arcs for edit in arc.edits}


@each_rule
def test_the_example(p, op, rule):
    result = getattr(p, op)(rule.example.before, n=10)
    assert rule.name in offered(result)
    assert rule.example.after in [result.text, *(other.text for other in result.alternatives)]


@each_rule
def test_the_counter_example(p, op, rule):
    assert rule.name not in offered(getattr(p, op)(rule.never, n=10))
