"""Number words, and the names of days and months."""

from grammars.wordlist import words


def _series(text: str, first: int, step: int = 1) -> dict[str, int]:
    """Words for evenly spaced values. Spellings of one value are joined by `/`."""
    return {word: first + step * k for k, forms in enumerate(text.split()) for word in forms.split("/")}


CARDINALS = _series(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen",
    0,
) | _series("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
ORDINALS = _series(
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth",
    1,
) | _series("twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth ninetieth hundredth", 20, 10)
SCALES = {"dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
# These count only after digits.
SHORT_SCALES = {"k": 10**3, "m": 10**6, "mn": 10**6, "mln": 10**6, "b": 10**9, "bn": 10**9, "bln": 10**9, "tn": 10**12}
# Plurals before which "100m" is still metres.
DIMENSIONS = words("races sprints finals heats hurdles relays waves")

WEEKDAYS = _series(
    "monday/mon tuesday/tue/tues wednesday/wed thursday/thu/thur/thurs friday/fri saturday/sat sunday/sun", 0
)
MONTHS = _series(
    "january/jan february/feb march/mar april/apr may june/jun july/jul august/aug september/sep/sept october/oct "
    "november/nov december/dec",
    1,
)
# These are also ordinary words or first names.
DOUBTFUL_DATES = words("may march august april june jan mar mon wed sat sun")
