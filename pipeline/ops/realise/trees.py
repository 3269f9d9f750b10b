"""A sentence from an unordered tree. Each head offers its likeliest orders, and the decoder combines them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.plan import Choice, Plan, Step, choice, sequence
from pipeline.lattice.surface.orthography import write_out
from pipeline.lattice.word import Word
from pipeline.ops.context import Context, Options
from pipeline.ops.search import search
from pipeline.provenance import Origin, Span
from pipeline.result import Result

_MOST_ORDERS, _MARGIN = 8, 4.0
_LARGEST = 60  # steps in a phrase's plan; a larger one is decoded at once, since each order above would repeat it


def from_tree(context: Context, tree: Sentence, options: Options, first: int = 0) -> Result:
    """Each node is an input. They are numbered from `first`."""
    precedence = context.precedence
    plans: dict[Token, Plan] = {}
    exact, nodes = True, tuple(tree.source.split("\n")[:-1])
    for head in reversed(tree.tokens):  # a head comes before its dependents
        parts = [_word(head, first), *(plans.pop(child) for child in head.children)]
        orders = precedence.orders(head, [head, *head.children])[:_MOST_ORDERS]
        costs = {order.members: order.cost - orders[0].cost for order in orders}
        plan = _any_of({members: cost for members, cost in costs.items() if cost <= _MARGIN}, parts)
        if head.head is not None and _size(plan) > _LARGEST:
            settled = search(context, "realise", plan, replace(options, n=1), surface=write_out)
            path = settled._trace.searches[0][1]
            assert path is not None
            plan, exact = Step(path.words), exact and settled.exact
        plans[head] = plan
    result = search(context, "realise", plans[tree.root], options, surface=write_out)
    return replace(result, exact=result.exact and exact, _trace=replace(result._trace, inputs=nodes))


def _word(token: Token, first: int) -> Step:
    source = token.sentence.source
    node = Span(first + source.count("\n", 0, token.start), 0, token.end - token.start)
    copied = token.text == source[token.start : token.end]
    word = Word(token.text, *((Origin.COPIED, "order") if copied else (Origin.INFLECTED, "inflect")), (node,), token)
    return Step((word,) if token.text else ())


def _any_of(costs: dict[tuple[int, ...], float], parts: Sequence[Plan]) -> Plan:
    """Orders that start or end alike share those parts."""
    orders = list(costs)
    if len(orders) == 1:
        return sequence(*(parts[at] for at in orders[0]), Step(features={"disorder": costs[orders[0]]}))
    varying = [at for at, column in enumerate(zip(*orders, strict=True)) if len(set(column)) > 1]
    start, end = varying[0], varying[-1] + 1
    branches: dict[int, dict[tuple[int, ...], float]] = {}
    for order, cost in costs.items():
        branches.setdefault(order[start], {})[order[start:end]] = cost
    middle = choice(*(_any_of(branch, parts) for branch in branches.values()))
    return sequence(*(parts[at] for at in orders[0][:start]), middle, *(parts[at] for at in orders[0][end:]))


def _size(plan: Plan) -> int:
    if isinstance(plan, Step):
        return 1
    return sum(map(_size, plan.options if isinstance(plan, Choice) else plan.parts))
