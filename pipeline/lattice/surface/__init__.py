"""The text of a path. Morphology comes first, then punctuation, then spelling and spacing, as in SimpleNLG."""

from __future__ import annotations

from collections.abc import Sequence

from pipeline.lattice.surface.forms import choose_articles, fix_capitals, fix_clitics, make_verbs_agree
from pipeline.lattice.surface.marks import punctuate
from pipeline.lattice.surface.spacing import space_between
from pipeline.lattice.word import Word


def realise(words: Sequence[Word]) -> tuple[str, list[tuple[Word, int]]]:
    """The text, and each final word with its offset. A sentence that no edit touched comes back as it went in."""
    final = list(words)
    if not _is_untouched(final):
        final = fix_capitals(choose_articles(punctuate(fix_clitics(make_verbs_agree(final)))))
        final = [word for word in final if word.text]
    text, placed = "", []
    for previous, word in zip([None, *final], final, strict=False):
        text += space_between(previous, word) if previous else ""
        placed.append((word, len(text)))
        text += word.text
    return text, placed


def _is_untouched(words: Sequence[Word]) -> bool:
    if not words or words[0].token is None:
        return False
    written = [(token, token.text) for token in words[0].token.sentence if not token.is_restored]
    return [(word.token, word.text) for word in words] == written
