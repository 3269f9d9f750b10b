"""Whether a text is plainly in another language than English."""

from __future__ import annotations

import re
from statistics import fmean

from grammars.wordlist import words

_ONLY_ENGLISH = words("the and with that this are were have been from they which said she his its would not you it")
_MOSTLY_ENGLISH = _ONLY_ENGLISH | words("of to for has had by at was is be but after their who on as")
_LANGUAGES = {
    "de": "German", "fr": "French", "es": "Spanish", "it": "Italian", "pt": "Portuguese", "nl": "Dutch",
    "sv": "Swedish", "da": "Danish", "pl": "Polish", "cs": "Czech", "ro": "Romanian", "tr": "Turkish",
    "id": "Indonesian", "fi": "Finnish", "hu": "Hungarian", "vi": "Vietnamese",
}  # fmt: skip
_SAMPLE = 3000  # characters, from the middle
_LAST_LATIN = "\u024f"
_LEAST_WORDS = 4
_FAMILIAR, _KNOWN, _MARGIN = 4.3, 2.0, 1.2  # frequencies on the Zipf scale


def other_language(text: str) -> str | None:
    """What the text seems to be instead, as a phrase. Names and short texts get the benefit of the doubt."""
    start = max(0, (len(text) - _SAMPLE) // 2)
    found = re.findall(r"[^\W\d_]+", text[start : start + _SAMPLE])
    lower = [word.lower() for word in found]
    if sum(word in _ONLY_ENGLISH for word in lower) * 20 >= len(lower):
        return None
    if len(_MOSTLY_ENGLISH.intersection(lower)) > 1 and sum(word in _MOSTLY_ENGLISH for word in lower) * 12 >= len(
        lower
    ):
        return None
    foreign = sum(letter > _LAST_LATIN and not "\u1e00" <= letter <= "\u1eff" for word in found for letter in word)
    if foreign >= _LEAST_WORDS and foreign > 0.7 * sum(map(len, found)):
        return "it is not in the Latin alphabet"
    if len(found) < _LEAST_WORDS or sum(word.islower() and len(word) > 1 for word in found) < max(2, len(found) / 3):
        return None

    from wordfreq import zipf_frequency

    def familiarity(language: str) -> float:
        return fmean(zipf_frequency(word, language, "small") for word in lower)

    common = [zipf_frequency(word, "en") for word in found if word.islower()]
    if (min(common) >= _KNOWN and fmean(common) >= _FAMILIAR) or (english := familiarity("en")) >= _FAMILIAR:
        return None
    score, language = max((familiarity(code), name) for code, name in _LANGUAGES.items())
    return f"it looks like {language}" if score >= max(_FAMILIAR, english + _MARGIN) else None
