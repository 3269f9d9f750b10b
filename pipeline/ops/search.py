"""From a plan to a result: the step that every decoding operation ends with."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from pipeline.decoding import decode
from pipeline.decoding.nbest import Decoding
from pipeline.lattice.constraints import at_least_one, budget
from pipeline.lattice.graph import Constraint, Lattice, Path
from pipeline.lattice.limits import CHARACTERS, Limits, costs, keeping
from pipeline.lattice.plan import Plan, compile_plan
from pipeline.lattice.surface import realise
from pipeline.lattice.word import Word
from pipeline.ops.context import Context, Options
from pipeline.result import Alternative, OutputToken, Result, Status, Trace

_MOST_READINGS = 8  # of the phrases to keep, where they occur more than once
_SHORTEST_TRIED = 8
_BREVITY = 1000.0  # the weight of a word or character when nothing fits: more than any other features add up to

_Decode = Callable[[Lattice, int], Decoding]
_Surface = Callable[[Sequence[Word]], tuple[str, list[tuple[Word, int]]]]


def search(
    context: Context,
    op: str,
    plan: Plan,
    options: Options,
    limits: Limits | None = None,
    *,
    using: str | None = None,
    surface: _Surface = realise,
) -> Result:
    """The best texts that the plan allows. Alternatives that score below saying nothing are left out.

    If no text meets the budgets of `limits`, the result is the shortest, with the status `over_budget`. With
    `using`, only the paths with that feature count.
    """
    lattice = compile_plan(plan)
    if using is not None:
        arcs = [arc.index for arc in lattice.arcs if using in arc.features]
        if not arcs:
            return Result(op)
        lattice = _with(lattice, [at_least_one(using, arcs)])
    weights = {name: weight for name, weight in context.weights[op].items() if name not in context.disabled}
    weights["brevity"] = -_BREVITY

    def run(lattice: Lattice, n: int) -> Decoding:
        return decode(
            lattice,
            weights,
            context.lm,
            decoder=options.decoder,
            solver=context.solver,
            n=n,
            time_limit=options.time_limit,
            text=lambda path: surface(path.words)[0],
        )

    if limits is None:
        return _result(op, lattice, run(lattice, options.n), surface)
    results = []
    for reading in itertools.islice(itertools.product(*limits.keep), _MOST_READINGS):
        kept = _with(lattice, keeping(lattice, itertools.chain(*reading)))
        results.append(_within(op, kept, limits, run, options.n))
    return min(results, key=_rank)


def _rank(result: Result) -> tuple[bool, int, float]:
    return not result.text, len(result.text) * (result.status is Status.OVER_BUDGET), -(result.score or 0.0)


def _with(lattice: Lattice, constraints: Iterable[Constraint]) -> Lattice:
    return replace(lattice, constraints=(*lattice.constraints, *constraints))


def _within(op: str, lattice: Lattice, limits: Limits, run: _Decode, n: int) -> Result:
    """An arc's cost errs low. While the final text is too long, the constraint tightens to shut its path out."""
    prices = {unit: costs(lattice, unit) for unit in limits.budgets}
    bounds = {unit: limit + (unit == CHARACTERS) for unit, limit in limits.budgets.items()}  # the first word's space
    while True:
        bounded = _with(lattice, (budget(unit, prices[unit], bound) for unit, bound in bounds.items()))
        decoding = run(bounded, n)
        if fitting := tuple(path for path in decoding.paths if not limits.excess(_text(path))):
            return _result(op, bounded, replace(decoding, paths=fitting))
        if not decoding.paths:
            return _shortest(op, lattice, limits, prices, run) if bounds else _result(op, bounded, decoding)
        best = decoding.paths[0]
        for unit in limits.excess(_text(best)):
            bounds[unit] = sum(prices[unit].get(arc.index, 0) for arc in best.arcs) - 1


def _shortest(
    op: str, lattice: Lattice, limits: Limits, by_unit: Mapping[str, Mapping[int, int]], run: _Decode
) -> Result:
    """Of the cheapest paths, the one whose text is least over budget. That may be not at all."""
    found = []
    for prices in by_unit.values():
        arcs = tuple(
            replace(arc, features={**arc.features, "brevity": prices.get(arc.index, 0)}) for arc in lattice.arcs
        )
        decoding = run(replace(lattice, arcs=arcs), _SHORTEST_TRIED)
        for path in decoding.paths:
            score = path.score + _BREVITY * sum(prices.get(arc.index, 0) for arc in path.arcs)
            found.append(Path(tuple(lattice.arcs[arc.index] for arc in path.arcs), score))
    found.sort(key=lambda path: sum(limits.excess(_text(path)).values()))
    result = _result(op, lattice, replace(decoding, paths=tuple(found[:1])))
    over = [
        f"{limits.budgets[unit] + amount} {unit}, and the budget is {limits.budgets[unit]}"
        for unit, amount in limits.excess(result.text).items()
    ]
    if not over:
        return result
    sentence = "faithful sentence" + " with the phrases to keep" * bool(limits.keep)
    return replace(result, status=Status.OVER_BUDGET, reason=f"the shortest {sentence} has {'; it has '.join(over)}")


def _result(op: str, lattice: Lattice, decoding: Decoding, surface: _Surface = realise) -> Result:
    if not decoding.paths:
        return Result(op, exact=decoding.exact, _trace=Trace(searches=((lattice, None),)))
    best, *others = decoding.paths
    text, placed = surface(best.words)
    alternatives = []
    for path in others if text else ():
        if not path.words:
            break
        other, words = surface(path.words)
        alternatives.append(Alternative(other, round(path.score, 6), _tokens=output_tokens(words)))
    return Result(
        op,
        text=text,
        tokens=output_tokens(placed),
        alternatives=tuple(alternatives),
        score=round(best.score, 6) if text else None,
        exact=decoding.exact,
        _trace=Trace(edits=tuple(edit for arc in best.arcs for edit in arc.edits), searches=((lattice, best),)),
    )


def output_tokens(placed: Iterable[tuple[Word, int]]) -> tuple[OutputToken, ...]:
    return tuple(OutputToken(w.text, at, at + len(w.text), w.origin, w.rule, w.sources) for w, at in placed)


def _text(path: Path) -> str:
    return realise(path.words)[0]
