"""Compress each sentence: weigh its words, offer the sound deletions, decode."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Sentence
from pipeline.lattice.limits import Limits
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.compress.datelines import without_dateline
from pipeline.ops.compress.pruner import Pruner
from pipeline.ops.compress.salience import salience
from pipeline.ops.compress.tops import plan_sentence
from pipeline.ops.context import Context, Options
from pipeline.ops.limits import limits_of
from pipeline.ops.search import search
from pipeline.ops.sentencewise import each_sentence
from pipeline.ops.source import Source
from pipeline.provenance import Edit, Span
from pipeline.result import Result


def compress(context: Context, sentences: Sequence[Sentence], options: Options) -> Result:
    def rewrite(sentence: Sentence) -> Result:
        limits = limits_of(options, sentence)
        return search(context, "compress", plan(context, sentence, options, limits), options, limits)

    return each_sentence("compress", sentences, rewrite, options)


def plan(context: Context, sentence: Sentence, options: Options, limits: Limits) -> Plan:
    """A word earns its chance of being kept. With no budget it also pays a price, which sets the length."""
    body = without_dateline(sentence, context.parser)
    reading = Reading(body, 0, context.lexicon, strict=options.strict)
    chances = salience(body, context.weights["compress"])
    length = "word:budgeted" if limits.budgets else "word"
    earnings = {
        token: {"salience": chance, length: 1.0} for token, chance in chances.kept.items() if not token.is_restored
    }
    shorter = plan_sentence(Pruner(reading, context.lexicon, earnings, chances.with_head))
    if body is sentence:
        return shorter
    dateline = Edit("drop-dateline", (Span(0, sentence[0].start, body[0].start),))
    whole = Source(Reading(sentence, 0, context.lexicon), context.lexicon).copy(
        (token for token in sentence if not token.is_restored), "keep"
    )
    fits = bool(limits.budgets) and not limits.excess(sentence.text)
    features = {"salience": sum(chances.kept.values()), length: len(sentence)} if fits else {}
    return choice(sequence(Step(edits=(dateline,)), shorter), replace(whole, features=features))
