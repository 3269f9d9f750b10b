"""Sentences of different inputs, side by side: which belong together, and how they compare."""

from __future__ import annotations

from pipeline.analysis.comparison import Comparison
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import tangle
from pipeline.errors import InputError
from pipeline.ops.align import phrase_links
from pipeline.ops.context import Context, Options
from pipeline.result import PhraseLink

Numbered = tuple[int, Sentence]  # a sentence, with the number of its input

_CLOSEST = 3
_CONTENT = ("NOUN", "PROPN", "VERB", "ADJ", "NUM")


def compare(context: Context, first: Numbered, second: Numbered, options: Options) -> Comparison:
    """The two sentences aligned. They are put in an order of their own, so that swapping them changes nothing."""
    first, second = sorted(
        (first, second), key=lambda item: (len(item[1]), [token.norm for token in item[1]], item[1].text)
    )
    a, b = context.parser.reconcile(first[1], second[1])
    if excess := tangle(first[1], second[1]):
        raise InputError(f"two sentences are too repetitive to compare: {excess}; split them up")
    readings = (
        Reading(a, first[0], context.lexicon, strict=options.strict),
        Reading(b, second[0], context.lexicon, strict=options.strict),
    )
    return Comparison(*readings, context.aligner.align(a, b), context.lexicon)


def compare_from(context: Context, base: Numbered, other: Numbered, options: Options) -> Comparison:
    """The comparison seen from `base`. The two must have different numbers."""
    view = compare(context, base, other, options)
    return view if view.base.input == base[0] else view.flipped()


def links_of(view: Comparison) -> tuple[PhraseLink, ...]:
    alignment = view.alignment if view.base.input < view.other.input else view.alignment.flipped()
    return phrase_links(alignment, *sorted((view.base.input, view.other.input)))


def overlap(one: Sentence, other: Sentence) -> float:
    """The share of their content words that both sentences have."""
    first, second = ({token.lemma for token in s if token.upos in _CONTENT} for s in (one, other))
    return len(first & second) / (len(first | second) + 1)
