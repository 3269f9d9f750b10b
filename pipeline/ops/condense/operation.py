"""Choose the heaviest facts that fit the budget, and set them out in the order of their documents."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.sentence import Sentence
from pipeline.ops.condense.choice import Chooser
from pipeline.ops.condense.collection import Collection, statements
from pipeline.ops.context import Context, Options
from pipeline.ops.results import side_by_side
from pipeline.provenance import Span
from pipeline.result import Result, Status

_PARAGRAPH = 6  # sentences


def condense(context: Context, inputs: Sequence[Sequence[Sentence]], options: Options, query: str | None) -> Result:
    collection = Collection(list(statements(inputs, context.lexicon, strict=options.strict)))
    result = summary(context, collection, options, query)
    return replace(result, _trace=replace(result._trace, inputs=tuple(text[0].source for text in inputs)))


def summary(context: Context, collection: Collection, options: Options, query: str | None) -> Result:
    relevance = collection.relevance(query)
    budget = options.max_words
    assert budget is not None
    chosen = sorted(Chooser(collection, relevance).choose(context, options, budget), key=lambda pair: pair[0].span)
    graph = collection.graph(relevance)
    if not chosen:
        reason = f"no fact makes a sentence of {budget} words or fewer that can stand alone"
        if not relevance:
            reason = "no fact has a word of the query" if collection.edges else "no sentence states a fact"
        return Result("condense", Status.EMPTY, reason, graph=graph)
    sizes = Counter(statement.document for statement, _ in chosen)
    gaps, run = [""], 1
    for (before, _), (statement, _) in zip(chosen, chosen[1:], strict=False):  # noqa: RUF007
        turns = before.document != statement.document and run > 1 and run + sizes[statement.document] > 4
        breaks = turns or (run >= _PARAGRAPH and before.key.subject != statement.key.subject)
        gaps.append("\n\n" if breaks else " ")
        run = 1 if breaks else run + 1
    result = side_by_side([result for _, result in chosen], [*gaps, ""])
    sentences = (statement.fact.clause.sentence for statement, _ in chosen)
    used = (Span(statement.input, s[0].start, s[-1].end) for (statement, _), s in zip(chosen, sentences, strict=True))
    trace = replace(result._trace, sentences=tuple(dict.fromkeys(used)), searches=())
    return replace(result, score=None, graph=graph, _trace=trace)
