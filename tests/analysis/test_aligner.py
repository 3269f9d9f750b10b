import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.analysis.aligner import Aligner
from pipeline.analysis.aligner.model import DEFAULT_WEIGHTS
from pipeline.analysis.aligner.phrases import LONGEST_PHRASE
from pipeline.analysis.sentence import Row, Sentence
from pipeline.errors import InputError, ResourceError

WORDS = ["the", "a", "dog", "poodle", "cat", "bit", "chased", "was", "by", "in", "May", "12", "two", ",", "é", "not"]
TEXTS = st.lists(st.sampled_from(WORDS), min_size=1, max_size=12).map(" ".join)


def align(context, a, b):
    return context.aligner.align(context.parser.parse(a)[0], context.parser.parse(b)[0])


def words(phrase):
    return " ".join(token.text for token in phrase)


@pytest.mark.parametrize(
    ("a", "b", "link"),
    [
        ("A poodle bit the courier.", "A dog bit the courier on Monday.", ("poodle", "dog", "narrower")),
        ("He bought a sedan.", "He bought a truck.", ("sedan", "truck", "sibling")),
        ("The bank bought the mill.", "The bank purchased the mill.", ("bought", "purchased", "equivalent")),
        (
            "The bank bought the mill.",
            "The mill was purchased by the bank.",
            ("bought", "was purchased by", "equivalent"),
        ),
        ("Ada bought the mill.", "The mill was purchased by Ada.", ("bought", "was purchased", "equivalent")),
        ("Profits rose in March.", "Profits fell in March.", ("rose", "fell", "contradictory")),
        ("The blast killed 12 people.", "The blast killed 15 people.", ("12", "15", "contradictory")),
        ("They put off the vote.", "They postponed the vote.", ("put off", "postponed", "equivalent")),
        ("The United States agreed.", "The US agreed.", ("United States", "US", "equivalent")),
        ("The vote took place today.", "The vote occurred today.", ("took place", "occurred", "equivalent")),
    ],
)
def test_links_carry_their_relation(context, a, b, link):
    assert link in [(words(found.a), words(found.b), found.relation) for found in align(context, a, b).links]


def test_a_repeated_word_follows_its_neighbours(context):
    alignment = align(context, "The dog chased the cat.", "The cat was chased by the dog.")
    assert alignment.pairs == ((0, 5), (1, 6), (2, 3), (3, 0), (4, 1), (5, 7))
    assert alignment.probability(0, 5) > 0.5 > alignment.probability(0, 0)


def test_a_sentence_aligns_with_itself_word_for_word(context):
    text = "The dog saw the dog that saw the dog."
    assert align(context, text, text).pairs == tuple((i, i) for i in range(10))


@settings(max_examples=40, deadline=None, derandomize=True, database=None)
@given(TEXTS, TEXTS)
def test_swapping_flips_and_no_token_is_in_two_links(context, first, second):
    a, b = context.parser.parse_words(first), context.parser.parse_words(second)
    forward, backward = context.aligner.align(a, b), context.aligner.align(b, a)
    assert backward.flipped() == forward
    assert (forward.probabilities == backward.probabilities.T).all()
    linked = [token for link in forward.links for token in link.a + link.b]
    assert len(linked) == len(set(linked))
    assert set(linked) == {token for i, j in forward.pairs for token in (a[i], b[j])}


def repeated(count):
    rows = (Row("dog", 4 * i, 4 * i + 3, "dog", "NOUN", "NN", 0 if i else None, "dep") for i in range(count))
    return Sentence("dog " * count, rows)


def test_repeated_words_make_no_giant_link(context):
    alignment = context.aligner.align(repeated(200), repeated(199))
    assert len(alignment.pairs) <= 199
    assert all(len(link.a) <= LONGEST_PHRASE for link in alignment.links)


def test_too_long_is_refused(context):
    with pytest.raises(InputError, match="600 and 601 tokens"):
        context.aligner.align(repeated(600), repeated(601))


@pytest.mark.parametrize(("text", "message"), [('{"format": 2}', "has format 2"), ("{", "can't read"), ("[]", "can't")])
def test_bad_weights_are_named(context, tmp_path, text, message):
    (tmp_path / "weights.json").write_text(text)
    with pytest.raises(ResourceError, match=message):
        Aligner.load(context.lexicon, weights=tmp_path / "weights.json")


def test_weights_for_other_features_are_refused(context, tmp_path):
    record = json.loads(DEFAULT_WEIGHTS.read_text(encoding="utf-8"))
    del record["passes"][0]["features"]["cosine"]
    (tmp_path / "weights.json").write_text(json.dumps(record))
    with pytest.raises(ResourceError, match="'cosine'"):
        Aligner.load(context.lexicon, weights=tmp_path / "weights.json").align(repeated(2), repeated(3))
