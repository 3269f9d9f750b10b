import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lm.tokens import fold, number_class, plain, rare_class, split_sentences, tokenise


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("The mayor’s ex-aide didn't pay $4.", "The mayor 's ex-aide did n't pay $ 4 ."),
        ("“We can't, won't and cannot,” they'd said.", "\" We ca n't , wo n't and can not , \" they 'd said ."),
        ("Mr. O'Neill of AT&T met U.S.-led troops in the U.K.", "Mr. O'Neill of AT&T met U.S.-led troops in the U.K."),
        ("It rose 3.5% to 1,200.50 at 10:30—a record…", "It rose 3.5 % to 1,200.50 at 10:30 -- a record ..."),
        ("J. Smith left Acme Inc. for Bolt Inc.", "J. Smith left Acme Inc. for Bolt Inc ."),
        ("See https://example.org/a?b=1, or a.b@example.org.", "See https://example.org/a?b=1 , or a.b@example.org ."),
        ("`` The players ' café ''", '" The players \' café "'),
        ("did n't", "did n't"),
        (" \n", ""),
    ],
)
def test_tokenise(text, tokens):
    assert tokenise(text) == tokens.split()


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_tokenising_loses_only_spaces(text):
    assert "".join(tokenise(text)) == "".join(plain(text).split())


def test_sentences_keep_their_own_quotation_marks():
    found = split_sentences('Dr. Lee left. "Why?" she asked. "It rained." Nobody knew')
    assert [" ".join(sentence) for sentence in found] == [
        "Dr. Lee left .",
        '" Why ? " she asked .',
        '" It rained . "',
        "Nobody knew",
    ]


def test_classes():
    numbers = ["1,200.5", "1999", "21st", "B52", "four"]
    assert list(map(number_class, numbers)) == ["<number>", "<year>", "<ordinal>", None, None]
    rare = {"Zork": "name", "zorking": "ing", "zorked": "ed", "zorks": "s", "zorkly": "ly", "zork-like": "compound"}
    assert {word: rare_class(word) for word in rare} == {word: f"<rare-{kind}>" for word, kind in rare.items()}
    assert [fold("An"), fold("An", lower=False), fold("Ant")] == ["a", "A", "ant"]
