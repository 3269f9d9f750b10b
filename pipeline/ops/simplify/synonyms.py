"""Commoner words from WordNet. With no way to tell senses apart, only a word's dominant sense is trusted."""

from __future__ import annotations

from wordfreq import zipf_frequency

from grammars.simplifying.plain_words import ADJECTIVES, ADVERBS, TRANSITIVE_VERBS, VERBS
from grammars.simplifying.wording import is_free_noun
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.sentence import Token

_COMMON = 4.4  # Zipf frequency from which a word needs no other
_GAIN = 0.5  # how much commoner the synonym has to be
_DOMINANT = 0.9  # the sense's share of the word's use
_USUAL = 0.5  # and of the synonym's
_CLOSE = 0.37  # the cosine of their vectors, which bears the sense out


def commoner_synonyms(word: Token, lexicon: Lexicon) -> list[str]:
    """Their lemmas. A verb has them only with a plain object, since synonyms differ in what else they take."""
    reading = lexicon.read(word)
    entry, frequency = reading.word, zipf_frequency(word.lemma, "en")
    if reading.whole or not entry.all_shares or frequency >= _COMMON or not _is_replaceable(word):
        return []
    sense = max(entry.all_shares, key=entry.all_shares.__getitem__)
    if entry.all_shares[sense] < _DOMINANT:
        return []
    found = []
    for lemma in sense.lemmas:
        if not lemma.isalpha() or sense.is_capitalised(lemma) or not _are_close(entry.lemma, lemma, lexicon):
            continue
        plainer = (
            zipf_frequency(lemma, "en") >= frequency + _GAIN
            and len(lemma) <= len(entry.lemma)
            and sense.count(lemma) > 0
        )
        if (
            plainer
            and lemma[:4] != entry.lemma[:4]
            and lexicon.entry(lemma, entry.pos).all_shares.get(sense, 0) >= _USUAL
        ):
            found.append(lemma)
    return found


def _are_close(one: str, two: str, lexicon: Lexicon) -> bool:
    first, second = lexicon.vector(one), lexicon.vector(two)
    return first is not None and second is not None and float(first @ second) >= _CLOSE


def _is_replaceable(word: Token) -> bool:
    if any(word.lemma in listed for listed in (TRANSITIVE_VERBS, VERBS, ADJECTIVES, ADVERBS)):
        return False  # its listed word didn't fit here
    if not word.text.islower() or word.relation == "conj" or word.dependent("conj", "appos"):
        return False  # a list or a gloss may set it against its synonym
    if word.upos == "VERB":
        return bool(word.dependent("obj")) and not word.dependent("xcomp", "ccomp", "iobj", "compound:prt")
    if word.upos == "NOUN":
        return is_free_noun(word)
    return word.xpos in ("JJ", "RB") and not word.dependent("obl", "xcomp", "ccomp")
