"""Intersection of any number of texts, reduced to that of pairs of sentences."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.conflicts import find_conflicts
from pipeline.analysis.sentence import Sentence
from pipeline.ops.context import Context, Options
from pipeline.ops.intersect.pair import intersect_pair
from pipeline.ops.pairs import Numbered, compare, overlap
from pipeline.ops.results import concatenate, trace_back
from pipeline.result import Result


def intersect(context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> Result:
    """What every input says. Each input is the sentences of one text."""
    results = [_intersect_group(context, group, options) for group in _match_sentences(inputs)]
    result = results[0] if len(results) == 1 else concatenate(results)
    return replace(result, _trace=replace(result._trace, inputs=tuple(text[0].source for text in inputs)))


def _match_sentences(inputs: Sequence[Sequence[Sentence]]) -> list[list[Numbered]]:
    """For each sentence of the first longest text, the sentence of each other text with most words in common."""

    def closest(sentence: Sentence, text: Sequence[Sentence]) -> Sentence:
        return max(text, key=lambda other: overlap(sentence, other))

    lead = max(inputs, key=len)
    return [
        [(number, sentence if text is lead else closest(sentence, text)) for number, text in enumerate(inputs)]
        for sentence in lead
    ]


def _intersect_group(context: Context, group: list[Numbered], options: Options) -> Result:
    """Entailment is transitive, so a third sentence is intersected with what the first two share."""
    first, second, *rest = sorted(group, key=lambda item: (len(item[1]), item[1].text))
    result = intersect_pair(context, first, second, options)
    for numbered in rest:
        if not result.text:
            break
        interim = len(group)  # a number that no input has
        following = intersect_pair(context, (interim, context.parser.parse(result.text)[0]), numbered, options)
        result = trace_back(following, interim, result)
    if rest:
        pairs = itertools.combinations(group, 2)
        found = (conflict for pair in pairs for conflict in find_conflicts(compare(context, *pair, options)))
        result = replace(result, conflicts=tuple(found))
    return result
