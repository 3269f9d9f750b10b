"""`realise` on whatever it is given: each tree or set of triples makes one line."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pipeline.analysis.sentence import Sentence
from pipeline.analysis.unordered import forget_order, unordered_tree
from pipeline.app.structures import Structure, structures_of
from pipeline.errors import InputError
from pipeline.limits import MAX_TOKENS, MAX_TRIPLES
from pipeline.ops.context import Context, Options
from pipeline.ops.realise.trees import from_tree
from pipeline.ops.realise.triples import from_triples
from pipeline.ops.results import side_by_side
from pipeline.result import Result


def realise(context: Context, item: object, options: Options, templates: Mapping[str, str]) -> Result:
    """The nodes and triples are the result's inputs, numbered through all the records."""
    results, inputs = [], list[str]()
    for record in [item] if isinstance(item, Sentence) else structures_of(item):
        _check(record)
        if isinstance(record, Sentence):
            result = from_tree(context, forget_order(record), options)
        elif record.rows:
            result = from_tree(context, unordered_tree(record.rows, record.name), options, len(inputs))
        else:
            result = from_triples(context, record.triples, options, templates, len(inputs))
        results.append(result)
        inputs += result._trace.inputs
    result = side_by_side(results, ["", *["\n"] * (len(results) - 1), ""])
    return replace(result, _trace=replace(result._trace, inputs=tuple(inputs)))


def _check(record: Structure | Sentence) -> None:
    if isinstance(record, Sentence):
        where, nodes, triples = "the input", len(record), 0
    elif record.fault:
        raise InputError(record.fault)
    else:
        where, triples = f"{record.name}, line {record.line}", len(record.triples)
        nodes = sum(not line.startswith("#") for _, line in record.rows)
    if nodes > MAX_TOKENS:
        raise InputError(f"{where}: the tree has {nodes} rows, and the limit is {MAX_TOKENS}; split it up")
    if triples > MAX_TRIPLES:
        raise InputError(f"{where}: the record has {triples} triples, and the limit is {MAX_TRIPLES}; split it up")
