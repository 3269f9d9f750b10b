"""A paragraph from triples: a clause for each, put in order and then aggregated by `fuse`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pipeline.analysis.triples import Triple, relation_words
from pipeline.lattice.word import Word
from pipeline.ops.context import Context, Options
from pipeline.ops.realise.clauses import Clause, aggregated, clause_for, spans_of
from pipeline.ops.realise.mentions import Mentions
from pipeline.ops.realise.wording import for_several, in_any_spelling, template_for
from pipeline.ops.search import output_tokens
from pipeline.provenance import Edit
from pipeline.result import Result, Trace

_MOST_JOINED = 3  # clauses in a sentence


def from_triples(
    context: Context, triples: Sequence[Triple], options: Options, templates: Mapping[str, str], first: int = 0
) -> Result:
    """Each triple is an input, numbered from `first`. One that is given twice is said once."""
    mentions = Mentions(triples, first)
    sentences: list[Clause] = []
    edits, steps, joined = [], [], 0
    for template, group in _groups(triples, in_any_spelling(templates), first):
        clause = clause_for(template, group)
        edits.append(Edit("template", tuple(spans_of(*numbered)[1] for numbered in group), template))
        linked = sentences and any(bit.entities == (group[0][1].subject,) for bit in sentences[-1])
        fused = aggregated(context, sentences[-1], clause, mentions.people, options) if linked and joined else None
        if fused:
            sentences[-1], joined = fused[0], joined - 1
            steps.append(fused[1])
        else:
            sentences.append(clause)
            joined = _MOST_JOINED - 1
    text, placed = "", list[tuple[Word, int]]()
    for sentence in sentences:
        for at, (gap, word) in enumerate(mentions.written(sentence)):
            if not at and word.text.isalpha() and word.text.islower():
                word = replace(word, text=word.text.capitalize())
            text += gap if at else " " * bool(text)
            placed.append((word, len(text)))
            text += word.text
    trace = Trace(tuple(map(str, triples)), edits=tuple(edits))
    exact = all(step.exact for step in steps)
    return Result("realise", text=text, tokens=output_tokens(placed), exact=exact, _trace=trace)


def _groups(
    triples: Sequence[Triple], templates: Mapping[str, str], first: int
) -> Iterator[tuple[str, list[tuple[int, Triple]]]]:
    """Each subject's triples stay together. Those that lead to another subject come last, and that subject next."""
    about: dict[str, dict[str, list[tuple[int, Triple]]]] = defaultdict(lambda: defaultdict(list))
    for triple, number in {triple: number for number, triple in enumerate(triples, first)}.items():
        about[triple.subject][template_for(triple, templates)].append((number, triple))
    objects = {triple.object for triple in triples}
    waiting = sorted(about, key=lambda subject: subject in objects)[::-1]
    while waiting:
        groups = about.pop(waiting.pop(), {})
        for template, group in sorted(groups.items(), key=lambda item: any(t.object in about for _, t in item[1])):
            alike = len(group) > 1 and len({tuple(relation_words(triple.relation)) for _, triple in group}) == 1
            if several := for_several(template) if alike else None:
                yield several, group
            else:
                yield from ((template, [numbered]) for numbered in group)
            waiting += (triple.object for _, triple in group if triple.object in about)
