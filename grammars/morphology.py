"""Word forms: inflection, agreement and the indefinite article."""

import re
import unicodedata
from functools import lru_cache

from grammars.dictionary import dictionary
from grammars.wordlist import words

_BE = {
    ("present", "first"): "am",
    ("present", "singular"): "is",
    ("present", "plural"): "are",
    ("past", "first"): "was",
    ("past", "singular"): "was",
    ("past", "plural"): "were",
}
FULL_FORMS = {
    "'m": "am",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "n't": "not",
    "ca": "can",
    "wo": "will",
    "sha": "shall",
}
_SILENT_H = re.compile(r"hour|honest|honou?r|heir")
_CONSONANT_SOUND = re.compile(r"eu|ewe|one\b|once|u[bcfklrstv][aeiou]|uni(?![mn]|de)|unanim|ukr|ugan")
_SAID_AS_WORDS = words("nato nasa fifa opec aids sars swat scuba laser nafta fema farc isis unesco unicef")


@lru_cache(maxsize=4096)
def inflect(lemma: str, tag: str) -> str:
    """The form of `lemma` for a Penn tag. A noun phrase inflects its last word, and a verb phrase its first."""
    parts = lemma.split(" ")
    at = 0 if tag.startswith("V") else -1
    if tag not in ("NN", "VB", "JJ", "RB") and tag[:2] in ("NN", "VB", "JJ", "RB"):
        forms = ("people",) if (parts[at], tag) == ("person", "NNS") else dictionary().getInflection(parts[at], tag)
        parts[at] = forms[0] if forms else parts[at]
    return " ".join(parts)


def conjugate(lemma: str, tense: str, number: str) -> str:
    """The finite verb for a subject that is "first" (person singular), "singular" or "plural".

    The tense "base" gives the form that follows a modal.
    """
    if tense == "base":
        return lemma
    if lemma == "be":
        return _BE[tense, number]
    return inflect(lemma, "VBD" if tense == "past" else "VBZ" if number == "singular" else "VB")


def agree(form: str, lemma: str, number: str) -> str:
    """A finite verb made to agree with another subject, in the same tense."""
    if form in ("was", "were"):
        return conjugate("be", "past", number)
    if lemma == "be" or form in (lemma, inflect(lemma, "VBZ"), "'s", "'ve"):
        return conjugate(lemma, "present", number)
    return form


def number_of(form: str, tag: str) -> str | None:
    """The number that a finite verb shows, if any."""
    return {"VBZ": "singular", "VBP": "plural"}.get(tag) or {"was": "singular", "were": "plural"}.get(form)


def indefinite_article(word: str) -> str:
    """ "a" or "an", by the sound that the next word starts with: an hour, a union, an MRI, an 18-year-old."""
    first = re.split(r"[-\s]", unicodedata.normalize("NFKD", word).lstrip("$£€\"'“‘(["))[0]
    lower = first.lower()
    if digits := re.match(r"\d+", first):
        number = digits.group()
        eleven = number[:2] in ("11", "18") and (len(number) % 3 == 2 or len(number) == 4)
        return "an" if number[0] == "8" or eleven else "a"
    letters = first.replace(".", "")
    short = len(letters) <= 3 or not re.search(r"[AEIOU]", letters[1:]) or letters.lower() in ("ncaa", "naacp")
    if len(letters) == 1 or (letters.isupper() and short and lower not in _SAID_AS_WORDS):
        return "an" if lower[0] in "aefhilmnorsx" else "a"
    if _SILENT_H.match(lower):
        return "an"
    return "an" if lower[:1] in tuple("aeiou") and not _CONSONANT_SOUND.match(lower) else "a"
