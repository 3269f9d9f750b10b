"""From a plan to a result: the step that every decoding operation ends with."""

from __future__ import annotations

from pipeline.decoding import decode
from pipeline.lattice.graph import Path
from pipeline.lattice.plan import Plan, compile_plan
from pipeline.lattice.surface import realise
from pipeline.ops.context import Context, Options
from pipeline.result import Alternative, OutputToken, Result, Trace


def search(context: Context, op: str, plan: Plan, options: Options) -> Result:
    """The best texts that the plan allows. Alternatives that score below saying nothing are left out."""
    lattice = compile_plan(plan)
    weights = {name: weight for name, weight in context.weights[op].items() if name not in context.disabled}
    decoding = decode(
        lattice,
        weights,
        context.lm,
        decoder=options.decoder,
        solver=context.solver,
        n=options.n,
        time_limit=options.time_limit,
        text=_text,
    )
    if not decoding.paths:
        return Result(op, exact=decoding.exact, _trace=Trace(searches=((lattice, None),)))
    best, *others = decoding.paths
    text, placed = realise(best.words)
    alternatives = []
    for path in others if text else ():
        if not path.words:
            break
        alternatives.append(Alternative(_text(path), round(path.score, 6)))
    return Result(
        op,
        text=text,
        tokens=tuple(OutputToken(w.text, at, at + len(w.text), w.origin, w.rule, w.sources) for w, at in placed),
        alternatives=tuple(alternatives),
        score=round(best.score, 6) if text else None,
        exact=decoding.exact,
        _trace=Trace(edits=tuple(edit for arc in best.arcs for edit in arc.edits), searches=((lattice, best),)),
    )


def _text(path: Path) -> str:
    return realise(path.words)[0]
