import pytest

from grammars.morphology import indefinite_article
from pipeline.lattice.surface import realise
from pipeline.lattice.word import Word, copy_word


@pytest.fixture
def without(context):
    def without(text, *lost):
        sentence = context.parser.parse(text)[0]
        if not lost:
            return realise([copy_word(0, token, "copy") for token in sentence if not token.is_restored])[0]
        words = [copy_word(0, token, "copy") for token in sentence if token.text not in lost and not token.is_punct]
        return realise([*words, Word(".")])[0]

    return without


@pytest.mark.parametrize(
    "text",
    ["The U.K. co-op didn’t pay  $1,240.50 (net).", "a apple , he said", "“Go,” she said—twice", "Bell arrested"],
)
def test_untouched_text_comes_back_as_it_was(without, text):
    assert without(text) == text


@pytest.mark.parametrize(
    ("text", "lost", "expected"),
    [
        ("She ate an enormous pear.", ["enormous"], "She ate a pear."),
        ("She ate a big apple.", ["big"], "She ate an apple."),
        ("On Monday, the port closed.", ["On", "Monday"], "The port closed."),
        ("Ortiz, a vet, opened the clinic.", ["a", "vet"], "Ortiz opened the clinic."),
        ("A vet, Ortiz, opened the clinic.", ["A", "vet"], "Ortiz opened the clinic."),
        ("The port (built in 1900) closed.", ["built", "in", "1900"], "The port closed."),
        ('He called it "a very bad plan" today.', ["today"], 'He called it "a very bad plan".'),
        ('He called it "a very bad plan" today.', ["very"], "He called it a bad plan today."),
        ("They moved to the U.S. in May.", ["in", "May"], "They moved to the U.S."),
    ],
)
def test_the_seams_of_a_cut_are_mended(without, text, lost, expected):
    assert without(text, *lost) == expected


@pytest.mark.parametrize(
    "phrase",
    ["an hour", "a union", "an MRI", "a NATO", "an 18-year-old", "a one-off", "an $80", "a 100", "an umbrella"],
)
def test_indefinite_article(phrase):
    article, word = phrase.split()
    assert indefinite_article(word) == article
