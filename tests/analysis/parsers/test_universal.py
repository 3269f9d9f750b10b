"""CoNLL-U and Stanza."""

import pickle

import pytest

from pipeline.analysis.parsers import load_parser, read_conllu
from pipeline.errors import InputError, ResourceError

REPORT = """
# text = The co-op  won't sell today, Ana said.
1 The the DET DT 4 det
2 co co X AFX 4 compound SpaceAfter=No
3 - - PUNCT HYPH 2 punct SpaceAfter=No
4 op op NOUN NN 7 nsubj
5-6 won't
5 wo will AUX MD 7 aux
6 n't not PART RB 7 advmod
7 sell sell VERB VB 0 root
8 today today NOUN NN 7 obl:tmod SpaceAfter=No
9 , , PUNCT , 11 punct
10 Ana Ana PROPN NNP 11 nsubj
11 said say VERB VBD 7 parataxis SpaceAfter=No
12 . . PUNCT . 7 punct
"""
SHORT = """
1 Dogs dog NOUN _ 2 nsubj
2 bark bark VERB _ 0 root SpaceAfter=No
3 . . PUNCT _ 2 punct
"""


def test_a_tree_comes_into_the_scheme(conllu, arcs):
    (sentence,) = read_conllu(conllu(REPORT))
    assert sentence.text == "The co-op  won't sell today, Ana said."
    assert "|".join(sentence.source[t.start : t.end] for t in sentence) == "The|co-op|wo|n't|sell|today|,|Ana|said|."
    assert {"root(, said)", "ccomp(said, sell)", "obl:unmarked(sell, today)", "nsubj(sell, co-op)"} <= arcs(sentence)
    assert pickle.loads(pickle.dumps(sentence)).rows == sentence.rows


@pytest.mark.parametrize("comment", ["", "# text = Cats mew."])
def test_text_comes_from_the_words_if_it_must(conllu, comment):
    assert read_conllu(conllu(comment + SHORT))[0].text == "Dogs bark."


def test_files(conllu, tmp_path):
    path = tmp_path / "two.conllu"
    path.write_bytes(b"\xef\xbb\xbf" + (conllu(REPORT) + conllu(SHORT)).rstrip().replace("\n", "\r\n").encode())
    assert [len(s) for s in read_conllu(path)] == [len(s) for s in read_conllu(str(path))] == [10, 3]
    path.write_bytes(b"\xff\xfe\x00")
    with pytest.raises(InputError, match="not UTF-8"):
        read_conllu(path)
    with pytest.raises(InputError, match="can't read"):
        read_conllu(tmp_path / "none.conllu")


def test_missing_tags_and_empty_nodes(conllu):
    (sentence,) = read_conllu(
        conllu("""
        1 Her _ PRON _ 2 nmod:poss
        2 dogs _ NOUN _ 5 nsubj:pass
        3-4 weren't
        3 were be AUX _ 5 aux:pass
        4 not not PART _ 5 advmod
        5 fed feed VERB _ 0 root
        5.1 fed feed VERB
        6 earlier early ADV _ 5 advmod _ Degree=Cmp""")
    )
    assert [token.xpos for token in sentence] == ["PRP$", "NNS", "VBD", "RB", "VBN", "RBR"]
    assert [(token.text, token.lemma) for token in sentence][1:4] == [("dogs", "dog"), ("were", "be"), ("n't", "not")]


def test_be_heads_a_clausal_complement(conllu, arcs):
    (sentence,) = read_conllu(
        conllu("""
        1 Plans plan NOUN NNS 4 nsubj:outer
        2 are be AUX VBP 4 cop
        3 to to PART TO 4 mark
        4 sell sell VERB VB 0 root""")
    )
    assert arcs(sentence) == {"root(, are)", "nsubj(are, plans)", "xcomp(are, sell)", "mark(sell, to)"}


def test_crossing_arcs_are_lifted(conllu, arcs):
    (sentence,) = read_conllu(
        conllu("""
        1 News news NOUN NN 2 nsubj
        2 came come VERB VBD 0 root
        3 of of ADP IN 4 case
        4 rain rain NOUN NN 1 nmod""")
    )
    assert "nmod(came, rain)" in arcs(sentence)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bark\tbark", "bark bark", "line 2: found 9 columns"),
        ("3\t.", "x\t.", "line 3: 'x' is no word ID"),
        ("3\t.", "2\t.", "line 3: the ID 2 comes twice"),
        ("3\t.", "5\t.", "line 3: found the ID 5 where 3 is due"),
        ("2\tnsubj", "_\tnsubj", "line 1: the head '_' is not a number"),
        ("2\tpunct", "9\tpunct", "line 3: the head 9 is beyond"),
        ("2\tpunct", "0\tpunct", "line 3: the sentence has 2 roots"),
        ("2\tnsubj", "1\tnsubj", "line 1: the heads above 'Dogs' form a cycle"),
        ("3\t.", "3-4\tx" + "\t_" * 8 + "\n3\t.", "line 3: the range 3-4"),
    ],
)
def test_errors_give_the_line(conllu, old, new, message):
    with pytest.raises(InputError, match=message):
        read_conllu(conllu(SHORT).replace(old, new))


@pytest.fixture
def stanza():
    return pytest.importorskip("stanza")


def test_stanza_documents_read_like_conllu(parser, conllu, stanza):
    from stanza.utils.conll import CoNLL

    text = conllu(REPORT) + conllu(SHORT)
    sentences = parser.parse(CoNLL.conll2doc(input_str=text))
    for found, expected in zip(sentences, read_conllu(text), strict=True):
        assert [(t.text, t.lemma, t.xpos, t.head, t.deprel) for t in found] == [
            (t.text, t.lemma, t.xpos, t.head, t.deprel) for t in expected
        ]
        assert all(found.source[t.start : t.end] == t.text for t in found)
    assert sentences[0].source == sentences[1].source


def test_an_unparsed_stanza_document_is_parsed(parser, stanza):
    assert parser.parse(stanza.Document([], text="It rained."))[0].rows == parser.parse("It rained.")[0].rows


def test_stanza_offline_without_models(stanza):
    import os

    from stanza.resources.common import DEFAULT_MODEL_DIR

    if os.path.exists(os.path.join(DEFAULT_MODEL_DIR, "en")):
        pytest.skip("Stanza's models are on disk")
    with pytest.raises(ResourceError, match="not on disk"):
        load_parser("stanza", offline=True)
