"""The intersection of two sentences: align, check roles, plan, decode."""

from __future__ import annotations

from dataclasses import replace

from pipeline.analysis.comparison import Comparison
from pipeline.analysis.conflicts import find_conflicts
from pipeline.ops.context import Context, Options
from pipeline.ops.intersect.sentence import plan_sentence
from pipeline.ops.intersect.side import Side
from pipeline.ops.pairs import Numbered, compare, links_of
from pipeline.ops.search import search
from pipeline.result import Result, Status

_MOST_NAMED = 8


def intersect_pair(context: Context, first: Numbered, second: Numbered, options: Options) -> Result:
    view = compare(context, first, second, options)
    conflicts = find_conflicts(view)
    plan = plan_sentence(Side(view, context.disabled), conflicting=bool(conflicts))
    result = Result("intersect") if plan is None else search(context, "intersect", plan, options)
    if not result.text:
        result = replace(result, status=Status.EMPTY, reason=_reason(view, bool(conflicts), plan is not None))
    return replace(result, conflicts=conflicts, _trace=replace(result._trace, links=links_of(view)))


def _reason(view: Comparison, conflicting: bool, planned: bool) -> str:
    if conflicting:
        return "the inputs conflict, and agree on no other statement"
    if planned:
        return "the inputs share too little of any statement to make a sentence"
    shared = [x.text for x in view.base.sentence if x.upos in ("NOUN", "PROPN", "VERB", "ADJ") and view.partner(x)]
    if shared:
        return f"the inputs share some words ({', '.join(shared[:_MOST_NAMED])}), but no statement"
    return "the inputs have nothing in common"
