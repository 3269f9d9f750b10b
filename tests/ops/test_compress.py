"""Laws of compression, and its budgets."""

import random

import pytest

from pipeline import OptionError
from tests.ops.news import check_sources, pairs

TEXTS = [a for a, _ in pairs(40)]


@pytest.mark.parametrize("decoder", ["ilp", "beam"])
def test_the_status_is_ok_just_when_the_budget_is_met(p, decoder):
    rng, statuses = random.Random(3), set()
    for text in TEXTS:
        words, characters = rng.randint(2, 12), rng.randint(15, 70)
        result = p.compress(text, max_words=words, max_chars=characters, decoder=decoder)
        assert (result.status == "ok") == (len(result.text.split()) <= words and len(result.text) <= characters)
        check_sources((text,), result)
        statuses.add(result.status)
    assert statuses == {"ok", "over_budget"}


def test_a_budget_that_the_input_meets_is_never_exceeded(p):
    for text in [*TEXTS, "OSLO (AP) -- Prices rose  again", "“Go,” she said; he didn’t."]:
        assert p.compress(text, max_words=len(text.split()), max_chars=len(text)).status == "ok"


def test_negation_modals_and_conditions_stay(p):
    for text in TEXTS:
        result = p.compress(text, max_words=4)
        if " met" not in result.text:  # unless the relative clause was promoted
            assert [kept in result.text for kept in ("not", "may sell", "if it rains")] == [
                kept in text for kept in ("not", "may sell", "if it rains")
            ], text


def test_paragraphs_stay_and_each_sentence_has_the_budget(p):
    text = "The tired courier left the parcel yesterday.\n\nThe team finally shipped it on Friday."
    assert p.compress(text, max_words=5, keep=["finally"]).text == (
        "The courier left the parcel.\n\nThe team finally shipped it."
    )


def test_a_dateline_goes(p):
    assert p.compress("OSLO (AP) -- The council closed the bridge.").text == "The council closed the bridge."


def test_attribution_stays_if_strict(p):
    text = "Police said the driver fled the scene."
    assert p.compress(text, max_words=5).text == "The driver fled the scene."
    assert p.compress(text, max_words=5, attribution="strict").status == "over_budget"


@pytest.mark.parametrize(
    ("options", "named"),
    [({"max_words": 0}, "max_words"), ({"ratio": 1.5}, "ratio"), ({"keep": ["zebra"]}, "zebra")],
)
def test_a_wrong_budget_or_phrase_is_named(p, options, named):
    with pytest.raises(OptionError, match=named):
        p.compress("The courier left the parcel.", **options)
