"""Offers plainer words in a plan that is already written, whichever rules arranged it."""

from __future__ import annotations

import itertools
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from grammars.simplifying.wording import in_form_of, plain_phrase, plain_word
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, each_step, sequence
from pipeline.lattice.word import Word
from pipeline.ops.simplify.synonyms import commoner_synonyms
from pipeline.provenance import Edit, Origin


class Reworder:
    """The words in `fixed` never change. `synonyms` says whether WordNet's are offered beside the listed words."""

    def __init__(self, base: Reading, lexicon: Lexicon, fixed: Collection[Token], *, synonyms: bool) -> None:
        self.base = base
        self._free = {base.span(token): token for token in base.sentence if token not in fixed and _is_plain(token)}
        self._lemmas = {token: list(_lemmas(token, lexicon, synonyms)) for token in self._free.values()}

    def reworded(self, plan: Plan) -> Plan:
        return each_step(plan, lambda step: sequence(replace(step, words=()), *self._choices(step.words)))

    def _token(self, word: Word) -> Token | None:
        return self._free.get(word.sources[0]) if word.sources and word.origin is not Origin.SUBSTITUTED else None

    def _choices(self, words: Sequence[Word]) -> Iterator[Plan]:
        at = 0
        while at < len(words):
            size, others = self._offers(words[at:])
            yield choice(Step(tuple(words[at : at + size])), *others)
            at += size

    def _offers(self, words: Sequence[Word]) -> tuple[int, list[Step]]:
        """How many of the first words have other wordings, and those."""
        first = self._token(words[0])
        if first is None:
            return 1, []
        following = zip(words, first.sentence.tokens[first.index :], strict=False)
        run = [token for _, token in itertools.takewhile(lambda pair: self._token(pair[0]) is pair[1], following)]
        if found := plain_phrase.offer(run):
            return found[0], [self._instead(run[: found[0]], found[1], plain_phrase.name)]
        forms = ((in_form_of(lemma, first, words[0].text), rule) for lemma, rule in self._lemmas[first])
        others = [self._instead([first], form, rule) for form, rule in forms if form]
        opens = bool(others) and others[0].words[0].text in ("so", "but") and len(words) > 1 and words[1].text == ","
        return 1 + opens, others

    def _instead(self, old: Sequence[Token], text: str, rule: str) -> Step:
        span = self.base.span(old[0], old[-1])
        words = tuple(Word(word, Origin.SUBSTITUTED, rule, (span,)) for word in text.split())
        return Step(words, {rule: 1.0}, (Edit(rule, (span,), text),))


def _is_plain(token: Token) -> bool:
    """An ordinary word: not capitalised but for opening its sentence, and not part of a hyphenated one."""
    hyphened = any(side is not None and side.text in ("-", "/") for side in (token.previous, token.next))
    return token.text.isalpha() and not hyphened and (token.text.islower() or token.previous is None)


def _lemmas(token: Token, lexicon: Lexicon, synonyms: bool) -> Iterator[tuple[str, str]]:
    """Each with the name of its rule."""
    noun = token.parent if token.relation == "amod" else None
    if (token.upos == "NOUN" and lexicon.read(token).whole) or (noun and lexicon.phrase(f"{token.norm} {noun.lemma}")):
        return  # a term, such as "primary school"
    if listed := plain_word.offer(token):
        yield listed, plain_word.name
    elif synonyms:
        yield from ((lemma, "commoner-synonym") for lemma in commoner_synonyms(token, lexicon))
