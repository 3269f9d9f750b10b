"""Splitting, reordering and simplification."""

import random
import re

import pytest

from pipeline import OptionError
from pipeline.ops.simplify.grade import reading_grade, syllables

OPS = ("split", "reorder", "simplify")
SUBJECTS = ("The council", "Ana Ruiz", "The firm, which employs 40 people,", "Our neighbour, a retired pilot,")
PREDICATES = ("purchased 3 farms", "did not sign the lease", "may close the mill", "sold figs and dates")
ENDINGS = ("in 2019", "because prices fell", "and left Leeds", "although Ben objected", "prior to the vote")
FUNCTION_WORDS = {
    "a",
    "an",
    "the",
    "is",
    "are",
    "was",
    "were",
    "be",
    "been",
    "by",
    "this",
    "it",
    "of",
    "that",
    "do",
    "does",
    "did",
    "and",
    "but",
    "so",
    "then",
    "to",
}


def sentences(count):
    rng = random.Random(5)
    return [" ".join(map(rng.choice, (SUBJECTS, PREDICATES, ENDINGS))) + "." for _ in range(count)]


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize("text", sentences(12))
def test_words_have_sources_and_numbers_negation_and_modals_stay(p, op, text):
    result = getattr(p, op)(text)
    for token in result.tokens:
        assert result.text[token.start : token.end] == token.text
        assert token.sources or token.text.lower() in FUNCTION_WORDS or not token.text.isalnum()
        if token.origin == "copied":
            assert text[token.sources[0].start : token.sources[0].end].lower() == token.text.lower()
    marks = r"\d+|\bnot\b|\bmay\b"
    assert set(re.findall(marks, result.text)) == set(re.findall(marks, text))
    assert getattr(p, op)(text, decoder="beam").text == result.text


@pytest.mark.parametrize("op", OPS)
@pytest.mark.parametrize(
    "text", ["Additional costs of the new bridge", "Did Ana purchase the farm and sell the mill?", "Ana, Ben and Cy"]
)
def test_a_fragment_a_question_or_a_list_comes_back(p, op, text):
    assert getattr(p, op)(text).text == text


@pytest.mark.parametrize("op", OPS)
def test_paragraphs_stay(p, op):
    assert getattr(p, op)("It rained.\n\nIn June, the mayor resigned, and prices rose.").text.startswith(
        "It rained.\n\n"
    )


def test_a_sentence_that_cannot_be_split_far_enough_is_over_budget(p):
    result = p.split("Drivers who speed on this road will lose their licence.", max_words=4)
    assert (result.status, result.text) == ("over_budget", "Drivers who speed on this road will lose their licence.")


def test_max_words_brings_more_splits(p):
    result = p.split("The mill, which opened in 1901, closed in June and was sold in May.", max_words=6)
    assert result.status == "ok"
    assert result.text.count(".") == 3


@pytest.mark.parametrize("text", sentences(6))
def test_each_permutation_has_every_word_once(p, text):
    result = p.reorder(text)
    for found in (result, *result.alternatives):
        assert sorted(found.permutation) == list(range(len(text.split())))


def test_order_gives_the_closest_paraphrase(p):
    text = "The auditors signed the report in June."
    fronted = p.reorder(text, order=[5, 6, 0, 1, 2, 3, 4])
    assert (fronted.text, fronted.permutation) == ("In June, the auditors signed the report.", (5, 6, 0, 1, 2, 3, 4))
    assert p.reorder(text, order=[3, 4, 2, 0, 1, 5, 6]).text == "The report was signed by the auditors in June."
    assert p.reorder(text, order=list(range(7))).text == text
    with pytest.raises(OptionError, match="0 to 6"):
        p.reorder(text, order=[0, 1, 1])


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("The shop sells figs, dates and plums.", "The shop sells figs, plums and dates."),
        ("He was born on May 2, 1965 in Leeds.", "He was born in Leeds on May 2, 1965."),
    ],
)
def test_reorderings(p, text, wanted):
    result = p.reorder(text)
    assert wanted in [result.text, *(other.text for other in result.alternatives)]


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("In 2009 he moved back to Philadelphia and lives in New York City today.", "today in 2009"),
        ("Albanian families left the village before the return of Serbian refugees in 1999.", "In 1999"),
        ("In 1924 he was a speaker in Toronto, in Oslo in 1932 and in 1936 in Zurich.", "Zurich in 1924"),
        ("It was released in May by Angular Records and on 18 June through Domino Records.", "Records released"),
        ("The rule is debated both within the church and throughout the country.", "and both"),
    ],
)
def test_no_reordering_changes_the_meaning(p, text, wrong):
    result = p.reorder(text)
    assert wrong not in " ".join([result.text, *(other.text for other in result.alternatives)])


def test_levels_drop_more_and_more(p):
    text = "The council actually purchased the old mill (built by local masons) near the river (40 km away)."
    light, medium, strong = (p.simplify(text, level=level).text for level in ("light", "medium", "strong"))
    assert "actually bought" in light and "masons" in light
    assert "actually" not in medium and "40 km" in medium
    assert "40 km" not in strong


def test_terms_names_and_quotations_keep_their_words(p):
    text = 'Additional Ltd purchased a primary school and numerous copies of "Rapid Assistance".'
    assert p.simplify(text).text == text.replace("purchased", "bought").replace("numerous", "many")
    assert "purchased" in p.simplify(text, keep=["purchased"]).text
    with pytest.raises(OptionError, match="keep phrase"):
        p.simplify(text, keep=["sold"])


def test_a_plain_word_is_inflected_and_has_its_source(p):
    text = "The firm requires an additional crane."
    result = p.simplify(text)
    assert result.text == "The firm needs an extra crane."
    changed = [text[t.sources[0].start : t.sources[0].end] for t in result.tokens if t.origin == "substituted"]
    assert changed == ["requires", "additional"]


def test_a_passive_becomes_active_and_wordnet_gives_a_commoner_word(p):
    assert p.simplify("The report was signed by the auditors.").text == "The auditors signed the report."
    assert p.simplify("The bone stuck in his pharynx.").text == "The bone stuck in his throat."


def test_the_reading_grade(p):
    words = {"cat": 1, "made": 1, "table": 2, "wanted": 2, "closed": 1, "houses": 2, "radio": 3, "information": 4}
    assert {word: syllables(word) for word in words} == words
    assert reading_grade("The committee wanted better information.", 1) == 14.7
    result = p.simplify("The council commenced construction, and residents subsequently purchased additional land.")
    assert result.grade.after == reading_grade(result.text, 2) < result.grade.before
    assert result.to_dict()["grade"] == {"before": result.grade.before, "after": result.grade.after}
