import pytest

from pipeline.analysis.sentence import Row, Sentence
from pipeline.errors import InputError
from pipeline.ops.align import align, phrase_links
from pipeline.provenance import Span
from pipeline.result import Status


def test_links_phrases_and_text(context):
    result = align(context, "A poodle barked.", "Then a dog barked.")
    assert result.links == ((0, 1), (1, 2), (2, 3), (3, 4))
    assert result.text == "0-1 1-2 2-3 3-4"
    phrase = result.phrases[1]
    assert (phrase.texts, phrase.relation) == (("poodle", "dog"), "narrower")
    assert phrase.spans == (Span(0, 2, 8), Span(1, 7, 10))


def test_pretokenized_indices_count_what_lies_between_spaces(context):
    result = align(context, "it didn't rain . we left", "so  it didn't rain . we left", pretokenized=True)
    assert result.links == tuple((i, i + 1) for i in range(6))


def test_indices_run_through_several_sentences(context):
    result = align(context, "Owls hunt mice. The port closed.", "The port closed. Owls hunt mice.")
    assert result.links == tuple((i, (i + 4) % 8) for i in range(8))


def test_one_sentence_can_spread_over_two(context):
    result = align(context, "The port closed and the owls hunted mice.", "The port closed. The owls hunted mice.")
    assert {(1, 1), (2, 2), (5, 5), (6, 6), (7, 7)} <= set(result.links)
    assert len({i for i, _ in result.links}) == len(result.links)


def test_restored_words_are_not_counted(context):
    headline = Sentence(
        "Bell arrested",
        [
            Row("Bell", 0, 4, "bell", "PROPN", "NNP", 2, "nsubj:pass"),
            Row("was", 5, 5, "be", "AUX", "VBD", 2, "aux:pass"),
            Row("arrested", 5, 13, "arrest", "VERB", "VBN", None, "root"),
        ],
    )
    result = align(context, headline, "Bell was arrested.")
    assert result.links == ((0, 0), (1, 2))
    assert [phrase.texts for phrase in result.phrases] == [("Bell", "Bell"), ("arrested", "arrested")]


def test_unrelated_texts_give_a_reason(context):
    result = align(context, "Owls hunt at night.", "The invoice is overdue.")
    assert (result.status, result.text, result.links, result.phrases) == (Status.EMPTY, "", (), ())
    assert "no word" in result.reason


def test_an_empty_text_is_named(context):
    with pytest.raises(InputError, match="input 2"):
        align(context, "Owls hunt.", " ", pretokenized=True)


def test_phrase_links_name_their_inputs(context):
    a, b = (context.parser.parse(text)[0] for text in ("Owls hunt.", "Owls often hunt."))
    assert phrase_links(context.aligner.align(a, b), 2, 0)[1].spans == (Span(2, 5, 9), Span(0, 11, 15))
