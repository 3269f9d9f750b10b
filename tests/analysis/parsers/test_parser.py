import textwrap
import unicodedata
from importlib.util import find_spec

import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st

from grammars.wordlist import words
from pipeline.analysis.parsers import load_parser
from pipeline.errors import InputError, OptionError, ResourceError

CLEAN = 'The café owner didn\'t sign the five-month lease, and she called it "unfair" on Monday.'
MARKS = [*"\"'()-,.:;!?$%/\n\t\u00a0\u200b\u0301…ﬁ京😀\ud800İß", *" " * 12, "\n\n", "``", "''", "--", "'s", "n't"]
WORDS = words(
    """the The is was to of and not said arrested Bell Mr. Monday who 12 dogs because as well more than in order there
    be being help by year-old a from ex-wife singing 2.4m"""
)
FRAGMENTS = st.sampled_from(MARKS + [word + " " for word in sorted(WORDS)])
ODD_TEXT = st.lists(FRAGMENTS, max_size=24).map("".join) | st.text(max_size=20)


def shape(sentence):
    return [(t.norm, t.head, t.deprel) for t in sentence if not t.is_punct]


@pytest.mark.parametrize(
    "text",
    [
        textwrap.fill(CLEAN, 12),
        CLEAN.replace("five-", "five-\r\n"),
        "\ufeff  " + CLEAN.replace(" ", "   ") + "\n",
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace("'", "’").replace('"unfair"', "“unfair”"),
        CLEAN.replace('"unfair"', "``unfair''"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("owner", "own\u00ader"),
        CLEAN[:-1],
        CLEAN.upper(),
    ],
)
def test_layout_does_not_change_the_tree(parser, text):
    (sentence,) = parser.parse(text)
    assert shape(sentence) == shape(parser.parse(CLEAN)[0])
    assert sentence.source == text
    assert all("".join(text[t.start : t.end].split()) == t.text for t in sentence)


@pytest.mark.parametrize(
    "atom",
    [
        "co-op", "twenty-three", "62-year-old", "QA150-EXAT", "4.10.2", "--force", "--max-words=12", "U.S.-led",
        "https://example.org/a-b?x=1", "ann@example.org", "/usr/bin/env", "max_words", "9/11", "1,240.50", "C++",
    ],
)  # fmt: skip
def test_an_atom_is_one_token(parser, atom):
    assert [t.text for t in parser.parse(f"They wrote {atom}, then {atom}.")[0]][2:] == [atom, ",", "then", atom, "."]


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rained.", "We left!", "Why?"],
        ["Lt. Col. J. K. Lee met Dr. Ng at 5 p.m. on Jan. 3 in No. 10."],
        ["She left the U.S.", "The move was sudden."],
        ["The U.S. Navy and Acme Inc. Chief Ann Lee agreed."],
        ['"We won. It was easy," she said.', 'He said "no."', "It ended."],
        ['"Why?" Bell asked.'],
        ["It rained on\nThe Oval; nobody left: All stayed."],
    ],
)
def test_sentence_boundaries(parser, sentences):
    assert [sentence.text for sentence in parser.parse(" ".join(sentences))] == sentences


def test_a_blank_line_ends_a_sentence(parser):
    assert [s.text for s in parser.parse("Port closes\r\n \r\nships wait")] == ["Port closes", "ships wait"]


def test_blank_text(parser):
    assert parser.parse(" \n\u200b") == ()
    with pytest.raises(InputError, match="blank"):
        parser.parse_words(" ")


@settings(max_examples=120, deadline=None, derandomize=True)
@given(ODD_TEXT)
def test_any_text_gives_projective_trees_over_its_own_characters(parser, text):
    position = 0
    for sentence in parser.parse(text):
        for token in sentence:
            assert position <= token.start <= token.end <= len(text)
            assert token.text.split() == [token.text]
            assert not any(map(str.isalnum, text[position : token.start]))
            assert not (token.is_punct and token.children)
            assert len(token.subtree) == token.subtree[-1].index - token.subtree[0].index + 1
            position = token.end
    if text.split():
        assert [token.text for token in parser.parse_words(text)] == text.split()


def test_parse_words_neither_splits_nor_restores(parser, arcs):
    text = "bell arrested . he did n't pay the five - month rent, they say"
    sentence = parser.parse_words(text)
    assert [token.text for token in sentence] == text.split()
    assert "advmod(pay, n't)" in arcs(sentence)


def test_docs_and_spans(parser):
    nlp = parser.backend.nlp
    text = "The navy seized twenty-three pirates. The  mill was\nsold to a bank."
    doc = nlp(text)
    assert [s.rows for s in parser.parse(doc)] == [s.rows for s in parser.parse(text)]
    assert [s.rows for s in parser.parse(nlp.make_doc(text))] == [s.rows for s in parser.parse(text)]
    assert parser.parse(doc[8:])[0].rows == parser.parse(doc[8:].text)[0].rows
    assert parser.parse(doc[:0]) == ()


def test_the_callers_own_tree_is_kept(parser, arcs):
    doc = parser.backend.nlp("It rained. She saw the man with the hat.")
    for head, arc in ((4, "obl(saw, hat)"), (6, "nmod(man, hat)")):
        doc[7].head = doc[head]
        assert arc in arcs(parser.parse(doc[3:])[0])


def test_the_callers_pipeline_is_left_as_it_was(parser):
    nlp = parser.backend.nlp
    before = list(nlp.pipe_names), nlp.tokenizer, nlp.config.to_str(), [t.text for t in nlp("A five-month wait")]
    assert load_parser(nlp).parse("Lena paints")[0].sound
    assert (nlp.pipe_names, nlp.tokenizer, nlp.config.to_str(), [t.text for t in nlp("A five-month wait")]) == before


def test_vectors(parser):
    dog, poodle, invoice = (parser.vector(word) for word in ("dog", "Poodle", "invoice"))
    assert dog @ dog == pytest.approx(1)
    assert dog @ poodle > dog @ invoice
    assert parser.vector("zzxqv") is None


def test_wrong_parsers_and_inputs(parser):
    for spec, cause in (("nonesuch", "unknown parser"), (3, "can't be"), (spacy.blank("en"), "no parser")):
        with pytest.raises(OptionError, match=cause):
            load_parser(spec)
    with pytest.raises(OptionError, match="not English"):
        load_parser(spacy.blank("de"))
    with pytest.raises(InputError, match="can't parse a bytes"):
        parser.parse(b"It rained.")


def test_a_transformer_model_names_its_missing_plug_in(tmp_path):
    if find_spec("spacy_curated_transformers"):
        pytest.skip("the plug-in is installed")
    nlp = spacy.blank("en")
    nlp.add_pipe("sentencizer")
    nlp.to_disk(tmp_path)
    config = tmp_path / "config.cfg"
    config.write_text(config.read_text().replace('factory = "sentencizer"', 'factory = "curated_transformer"'))
    with pytest.raises(ResourceError, match="spacy-curated-transformers"):
        load_parser(tmp_path)


def test_tuning_changes_no_answer(context):
    import spacy

    from pipeline.resources import spacy_model
    from tests.ops.news import pairs

    texts = ["There's no way y'all ain't gonna let's  go.", "He's got them; those who've  won can't lose 'em."]
    texts += [text for pair in pairs(20) for text in pair]
    stock, tuned = (
        [[(t.pos_, t.tag_, t.lemma_, t.dep_, str(t.morph), t.ent_type_) for t in doc] for doc in nlp.pipe(texts)]
        for nlp in (spacy.load(spacy_model("en_core_web_md")), context.parser.backend.nlp)
    )
    assert stock == tuned
