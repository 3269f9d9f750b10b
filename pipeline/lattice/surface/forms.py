"""Word forms that depend on the neighbours: agreement, clitics, a/an and capitals."""

from __future__ import annotations

from dataclasses import replace

from grammars import morphology
from grammars.punctuation import QUOTES, STOPS
from pipeline.analysis.sentence import Token, normalise
from pipeline.lattice.surface.spacing import HIDDEN_STOP
from pipeline.lattice.word import Word
from pipeline.provenance import Origin


def make_verbs_agree(words: list[Word]) -> list[Word]:
    """Apply the cues, and remove them. A verb whose subject kept its number is left as it was."""
    numbers = {word.subject: word.number for word in words if not word.text}
    return [
        _respell(word, morphology.agree(normalise(word.text), word.lemma, numbers[word.subject]), "agreement")
        if word.subject in numbers and word.lemma
        else word
        for word in words
        if word.text
    ]


def fix_clitics(words: list[Word]) -> list[Word]:
    """Spell out a clitic that lost its host ("'s" -> "is"), and fit a possessive to its new one."""
    fixed = list(words)
    for at, word in enumerate(words):
        token = word.token
        if token is None or word.text != token.text:
            if token is not None and token.text[0] in "'’" and word.text[0].isalpha():
                fixed[at] = replace(word, token=None)  # agreement spelt it out, so it now needs a space
            continue
        if at and _follows(words[at - 1], word):
            if token.norm == "n't" and words[at - 1].text == "am":
                fixed[at] = replace(_respell(word, "not", "clitic"), token=None)
        elif token.xpos == "POS" and at:
            host = words[at - 1]
            bare = host.text.endswith("s") and (token.norm == "'" or (host.token and host.token.xpos == "NNS"))
            fixed[at] = _respell(word, token.text[0] + ("" if bare else "s"), "clitic")
        elif token.text[0] in "'’" and token.upos in ("AUX", "VERB"):
            full = {"be": "is", "have": "has"}.get(token.lemma) if token.norm == "'s" else None
            full = full or morphology.FULL_FORMS.get(token.norm) or ("had" if token.lemma == "have" else "would")
            fixed[at] = _respell(word, full, "clitic")
    return fixed


def choose_articles(words: list[Word]) -> list[Word]:
    """Choose "a" or "an" wherever the word after it has changed."""
    chosen = list(words)
    for at, word in enumerate(words):
        if word.text.lower() not in ("a", "an") or (word.token and word.token.relation != "det"):
            continue
        following = next((later for later in words[at + 1 :] if later.text not in QUOTES), None)
        if following and not _follows(word, following):
            if _counts_plural(following, word):  # "an estimated 16 million children", without its adjective
                chosen[at] = replace(word, text="")
                continue
            chosen[at] = _respell(word, morphology.indefinite_article(following.text), "article")
    return chosen


def _counts_plural(word: Word, article: Word) -> bool:
    noun = article.token.parent if article.token else None
    if noun is None or noun.xpos != "NNS" or word.token is None or word.token.upos != "NUM":
        return False
    return word.token.norm not in ("dozen", "hundred", "thousand", "million", "billion")


def fix_capitals(words: list[Word]) -> list[Word]:
    """A capital at the start of each sentence, and none on a word that had it only for standing there."""
    fixed, opening = list(words), True
    for at, word in enumerate(words):
        if not any(character.isalnum() or character in "$£€" for character in word.text):
            opening = opening or (word.text in STOPS and word.token is None) or word.rule == HIDDEN_STOP
            continue
        token = word.token
        if opening:
            plain = word.text[0].isalpha() and word.text.islower() and not any(c in word.text for c in "/@_")
            if plain and not (token and word.text == token.text and _is_first(token)):
                fixed[at] = replace(word, text=word.text[0].upper() + word.text[1:])
        elif token and _opens_sentence(token) and _is_common(token) and words[at - 1].text not in QUOTES | {":"}:
            fixed[at] = replace(word, text=word.text[0].lower() + word.text[1:])
        opening = False
    return fixed


def _is_first(token: Token) -> bool:
    return all(other.is_punct for other in token.sentence.tokens[: token.index])


def _opens_sentence(token: Token) -> bool:
    """Whether the word is the first of its sentence, or of a quoted one."""
    quoted = token.previous is not None and token.previous.text in QUOTES | {":"} and token.upos in ("DET", "PRON")
    return quoted or _is_first(token)


def _is_common(token: Token) -> bool:
    named = token.entity not in ("", "CARDINAL", "ORDINAL", "DATE", "TIME", "QUANTITY") and token.upos != "DET"
    return token.upos != "PROPN" and not named and token.text != "I" and token.text[1:] == token.text[1:].lower()


def _follows(left: Word, right: Word) -> bool:
    """Whether the two stand side by side in the source, with the second as it was."""
    if left.token is None or right.token is None:
        return False
    return left.token.next is right.token and right.text == right.token.text


def _respell(word: Word, text: str, rule: str) -> Word:
    """The word in another form, with its capitals."""
    if normalise(word.text) == normalise(text):
        return word
    if word.text[0].isupper():
        text = text.upper() if len(word.text) > 1 and word.text.isupper() else text.capitalize()
    if word.origin is Origin.COPIED:
        return replace(word, text=text, origin=Origin.INFLECTED, rule=rule)
    return replace(word, text=text)
