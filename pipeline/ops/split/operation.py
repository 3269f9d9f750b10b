"""Split each sentence: collect what the rules offer, draft the combinations, decode."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Sentence
from pipeline.lattice.limits import WORDS, length
from pipeline.lattice.plan import Plan, choice, sequence
from pipeline.ops.composer import Composer
from pipeline.ops.context import Context, Options
from pipeline.ops.search import search
from pipeline.ops.sentencewise import each_sentence
from pipeline.ops.split.drafts import best_drafts, offers
from pipeline.ops.split.proofs import Proofreader, text_of
from pipeline.result import Result, Status

_SPARE_DRAFTS = 1  # beyond the number of results asked for; the language model may prefer it


def split(context: Context, sentences: Sequence[Sentence], options: Options) -> Result:
    return each_sentence("split", sentences, lambda sentence: _split(context, sentence, options), options)


def _split(context: Context, sentence: Sentence, options: Options) -> Result:
    composer = Composer(Reading(sentence, 0, context.lexicon, strict=options.strict), context.lexicon)
    drafts = best_drafts(sentence, offers(sentence, composer.facts), context.weights["split"])
    reader, limit, wanted = Proofreader(context.parser, composer), options.max_words, options.n + _SPARE_DRAFTS
    if limit is not None:
        drafts.sort(key=lambda draft: _excess(reader.written(draft), limit))
    found = reader.passing(drafts, wanted)
    least = _excess(found[0], limit)
    fitting = (sequence(*plans) for plans in found if _excess(plans, limit) == least)
    result = search(context, "split", choice(*fitting), options)
    if limit is None or not least[0]:
        return result
    reason = f"a sentence of {limit + least[0]} words can't be split soundly, and the budget is {limit}"
    return replace(result, status=Status.OVER_BUDGET, reason=reason)


def _excess(plans: list[Plan], limit: int | None) -> tuple[int, int]:
    """By how many words the longest sentence is over the limit, and all of them together, in their longest wording."""
    over = [0 if limit is None else max(0, length(text_of(plan), WORDS) - limit) for plan in plans]
    return max(over), sum(over)
