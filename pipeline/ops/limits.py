"""From the options of a call to the limits on one sentence."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from fractions import Fraction

from pipeline.analysis.sentence import Sentence, normalise
from pipeline.errors import OptionError
from pipeline.lattice.limits import Limits, Occurrence
from pipeline.lattice.word import span_of
from pipeline.ops.context import Options


def budget_of(options: Options, source_words: int) -> Limits:
    """The budgets alone. `ratio` is of `source_words`, and rounds down."""
    share = None if options.ratio is None else math.floor(Fraction(str(options.ratio)) * source_words)
    words = min((limit for limit in (options.max_words, share) if limit is not None), default=None)
    return Limits(words, options.max_chars)


def limits_of(options: Options, sentence: Sentence, input: int = 0) -> Limits:
    """The budgets of a rewrite of the sentence, and those phrases to keep that it has."""
    budget = budget_of(options, len(sentence.text.split()))
    found = (occurrences(phrase, sentence, input) for phrase in options.keep)
    return Limits(budget.words, budget.characters, tuple(filter(None, found)))


def occurrences(phrase: str, sentence: Sentence, input: int = 0) -> tuple[Occurrence, ...]:
    """Where the sentence has the phrase, in any spacing. Other capitals count only if these are nowhere."""
    text, owners = "", []
    for token in sentence:
        if not token.is_restored:
            piece = " " * (token.start > 0 and sentence.source[token.start - 1].isspace()) + token.norm
            text += piece
            owners += [token] * len(piece)
    wanted = r"\s+".join(map(re.escape, normalise(phrase).split()))
    matches = re.finditer(rf"(?:(?<![a-z0-9])|(?![a-z0-9])){wanted}(?:(?![a-z0-9])|(?<![a-z0-9]))", text)
    runs = [list(dict.fromkeys(owners[match.start() : match.end()])) for match in matches]
    exact = [run for run in runs if phrase.split() == sentence.source[run[0].start : run[-1].end].split()]
    return tuple(tuple(span_of(input, token) for token in run if not token.is_punct) for run in exact or runs)


def check_keep(options: Options, sentences: Sequence[Sentence]) -> None:
    for phrase in options.keep:
        if not any(occurrences(phrase, sentence) for sentence in sentences):
            raise OptionError(
                f"the keep phrase {phrase!r:.60} is in no sentence of the text; give whole words, as the text has them"
            )
