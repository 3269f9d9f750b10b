"""Polarity, assertion, roles and coreference, on the real parser's trees."""

import pytest

from pipeline.analysis.reading import Reading


@pytest.fixture
def read(context):
    def read(text, word, *, strict=False):
        reading = Reading(context.parser.parse(text)[0], 0, context.lexicon, strict=strict)
        return reading, next(token for token in reading.sentence if token.text == word)

    return read


@pytest.mark.parametrize(
    ("text", "word", "polarity"),
    [
        ("Mara bought a red car.", "car", "UP"),
        ("Mara did not buy a red car.", "car", "DOWN"),
        ("Mara did not buy a red car.", "Mara", "UP"),
        ("Never store the blue canisters.", "canisters", "DOWN"),
        ("All foreign students passed the exam.", "students", "DOWN"),
        ("All foreign students passed the exam.", "exam", "UP"),
        ("Few guests ate the fish.", "fish", "DOWN"),
        ("A few guests ate the fish.", "fish", "UP"),
        ("She left without a warm coat.", "coat", "DOWN"),
        ("She did not leave without a warm coat.", "coat", "UP"),
        ("If a big dog barks, we will leave.", "dog", "DOWN"),
        ("The firm refused to hire a lawyer.", "lawyer", "DOWN"),
        ("He climbed the highest peak in Wales.", "peak", "FLAT"),
        ("Most old houses have a cellar.", "houses", "FLAT"),
        ("Owls hunt at night.", "Owls", "FLAT"),
        ("The crew left the ship with no injuries.", "ship", "UP"),
        ("Mara did not see Ben, who owns a red car.", "car", "UP"),
    ],
)
def test_polarity(read, text, word, polarity):
    reading, token = read(text, word)
    assert reading.polarity[token.index].name == polarity


@pytest.mark.parametrize(
    ("text", "word", "fact"),
    [
        ("Police said the driver fled.", "fled", True),
        ("The union claimed that the driver fled.", "fled", False),
        ("She knew that the driver fled.", "fled", True),
        ("The driver managed to escape.", "escape", True),
        ("The driver tried to escape.", "escape", False),
        ("The inn, which burned in May, did not reopen.", "burned", True),
        ("If the inn burned, we will leave.", "burned", False),
        ("The inn may burn.", "burn", False),
        ("Did the inn burn?", "burn", False),
        ("The judge agreed to delay the trial after the witness died.", "died", True),
    ],
)
def test_facts(read, text, word, fact):
    reading, token = read(text, word)
    assert (token in reading.facts) is fact


def test_strict_attribution_does_not_assert_what_was_said(read):
    reading, token = read("Police said the driver fled.", "fled", strict=True)
    assert token not in reading.statements


@pytest.mark.parametrize(
    ("text", "verb", "role", "filler"),
    [
        ("The mill was bought by a bank.", "bought", "agent", "bank"),
        ("The mill was bought by a bank.", "bought", "patient", "mill"),
        ("I met the man who sold the mill.", "sold", "agent", "man"),
        ("She liked the car he sold.", "sold", "patient", "car"),
        ("The mayor asked the clerk to resign.", "resign", "agent", "clerk"),
        ("The mayor promised the clerk to resign.", "resign", "agent", "mayor"),
        ("The mayor spoke and then resigned.", "resigned", "agent", "mayor"),
        ("A storm closed the port and the airport.", "closed", "patient", "airport"),
    ],
)
def test_roles(read, text, verb, role, filler):
    reading, token = read(text, verb)
    assert (role, filler) in [(name, word.text) for name, word in reading.roles(token)]


@pytest.mark.parametrize(
    ("text", "word", "others"),
    [
        ("The mayor said she would resign.", "she", ["mayor"]),
        ("Ortiz, a vet, opened a clinic.", "vet", ["Ortiz"]),
        ("The mayor hit him.", "him", []),
        ("The mayor said he would not meet him.", "him", []),
        ("Ortiz, 43, opened a clinic.", "43", []),
    ],
)
def test_mentions(read, text, word, others):
    reading, token = read(text, word)
    assert [mention.text for mention in reading.mentions(token)[1:]] == others
