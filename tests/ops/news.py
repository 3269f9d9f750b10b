"""Seeded news-like sentences, and what holds of the tokens of any result."""

import random

from grammars.closed_classes import MODALS
from pipeline.provenance import Origin

SUBJECTS = ["The mayor", "Lena Ortiz", "Two nurses", "A retired pilot", "Ana and Ben", "The council, which met in May,"]
VERBS = ["closed", "opened", "did not visit", "has bought", "may sell", "praised", "plans to repair"]
OBJECTS = ["the old bridge", "a small hotel", "three farms near Leeds", "the city's largest port", "a truck", "a sedan"]
ENDINGS = ["", " on Monday", " in Exeter", " after the storm", ", police said", " for $4 million", " if it rains"]
FUNCTION_WORDS = {"a", "an", "the", "and", "there", "to", "with", "about", "in", "on", "'s", *MODALS}
FUNCTION_WORDS |= {"is", "are", "was", "were", "has", "have", "had", "or", "who", "which", "according"}


def sentence(rng, parts=None):
    parts = [
        old if old and rng.random() < 0.7 else rng.choice(new)
        for old, new in zip(parts or [""] * 5, SLOTS, strict=True)
    ]
    return parts, f"{parts[0]} {parts[1]} {parts[2]}{parts[3]}{parts[4] if parts[4] != parts[3] else ''}."


SLOTS = [SUBJECTS, VERBS, OBJECTS, ENDINGS, ENDINGS]


def pairs(count):
    rng = random.Random(7)
    for _ in range(count):
        parts, first = sentence(rng)
        yield first, sentence(rng, parts)[1]


def check_sources(inputs, result):
    for token in result.tokens:
        assert result.text[token.start : token.end] == token.text
        written = [inputs[span.input][span.start : span.end].lower() for span in token.sources]
        if token.origin is Origin.INSERTED:
            assert token.text.lower() in FUNCTION_WORDS or not token.text[0].isalnum()
        elif token.origin is Origin.COPIED:
            assert token.text.lower() in written
        else:
            assert written
    assert "".join(token.text for token in result.tokens) == "".join(result.text.split())
