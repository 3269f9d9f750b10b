"""Words that add little, and so may go from a sentence whose deletion rules allow it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars.edits import rule
from grammars.punctuation import extent, mark_after, mark_before, word_after
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_FILLERS = words(
    "very quite rather somewhat really actually basically essentially simply indeed currently presently "
    "particularly especially notably highly extremely completely entirely totally fully directly immediately "
    "successfully actively significantly considerably greatly widely commonly eventually ultimately finally "
    "thus therefore however moreover furthermore additionally nevertheless meanwhile also already "
    "formally specifically clearly obviously certainly naturally quickly rapidly gradually heavily closely"
)


@rule(example=("The dam is actually safe.", "The dam is safe."), never="The dam is hardly safe.")
def drop_filler(phrase: Token) -> bool:
    """An adverb that only stresses or links."""
    head = phrase.parent
    if phrase.relation != "advmod" or head is None or not all(word.is_punct for word in phrase.children):
        return False
    return phrase.norm in _FILLERS and (head.upos in ("ADJ", "ADV") or bool(clauses.finite_verb(head)))


@rule(
    example=("The old dam (a landmark) is safe in winter.", "The old dam is safe in winter."),
    never="The dam, Ana said, is safe.",
)
def drop_brackets(phrase: Token) -> bool:
    mark, following = mark_before(phrase), extent(phrase)[1].next
    closed = following is not None and following.text in ")]"
    return mark is not None and mark.text in "([" and closed and phrases.is_aside(phrase)


@rule(
    example=("Many birds, including gulls, live on the island.", "Many birds live on the island."),
    never="Birds that eat fish nest here.",
)
def drop_aside(phrase: Token) -> bool:
    """What commas or dashes set off."""
    mark, head = mark_before(phrase), phrase.parent
    if mark is None or mark.text in "([:" or head is None or phrase.precedes(head):
        return False
    last, after = extent(phrase)[1], word_after(phrase)
    if after is not None and (mark_after(phrase) is None or (after.upos == "CCONJ" and phrase.relation != "acl")):
        return False
    if phrase.relation == "appos" and (phrase.dependent("conj") or head.dependent("conj") or last.norm[:3] == "etc"):
        return False  # a list, misread
    if phrase.relation == "advcl" and clauses.finite_verb(phrase):
        return False
    return phrase.relation in ("appos", "acl", "nmod", "obl", "advcl", "amod")


DROPS = (drop_filler, drop_brackets, drop_aside)
