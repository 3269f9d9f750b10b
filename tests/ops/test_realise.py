import json
import random
from pathlib import Path

import pytest

import pipeline
from pipeline import InputError, OptionError
from pipeline.analysis.triples import Triple
from pipeline.ops.realise.induction import induce

EXAMPLES = Path(__file__).parents[2] / "examples"
ADA = json.loads((EXAMPLES / "triples.json").read_text())
# Lemma, universal tag, Penn tag, features, head and relation.
TREES = {
    "She doesn't like an old dog's bark.": """she PRON PRP Case=Nom 4 nsubj; do AUX VBZ _ 4 aux; not PART RB _ 4 advmod;
        like VERB VB _ 0 root; a DET DT _ 7 det; old ADJ JJ _ 7 amod; dog NOUN NN _ 9 nmod:poss; 's PART POS _ 7 case;
        bark NOUN NN _ 4 obj; . PUNCT . _ 4 punct""",
    "These women were hired by them.": """this DET _ _ 2 det; woman NOUN _ Number=Plur 4 nsubj:pass;
        be AUX _ Tense=Past|VerbForm=Fin 4 aux:pass; hire VERB _ Tense=Past|VerbForm=Part 0 root; by ADP _ _ 6 case;
        they PRON _ _ 4 obl:agent; . PUNCT _ _ 4 punct""",
    "Is Ann better than Bob (Lee)?": """be AUX _ Tense=Pres 3 cop; Ann PROPN _ _ 3 nsubj; good ADJ _ Degree=Cmp 0 root;
        than ADP _ _ 5 case; Bob PROPN _ _ 3 obl; ( PUNCT -LRB- _ 7 punct; Lee PROPN _ _ 5 appos;
        ) PUNCT -RRB- _ 7 punct; ? PUNCT . _ 3 punct""",
}


def conllu(tree, seed=None):
    rows = [row.split() for row in tree.split(";")]
    order = list(range(len(rows))) if seed is None else random.Random(seed).sample(range(len(rows)), len(rows))
    ids = {0: 0} | {old + 1: new for new, old in enumerate(order, 1)}
    lines = [[ids[at], "_", *row[:4], ids[int(row[4])], row[5], "_", "_"] for at, row in enumerate(rows, 1)]
    return "\n".join("\t".join(map(str, line)) for line in lines)


@pytest.mark.parametrize("decoder", ["ilp", "beam"])
@pytest.mark.parametrize(("text", "tree"), TREES.items(), ids=TREES)
def test_a_tree_gives_its_sentence_however_it_is_numbered(p, text, tree, decoder):
    assert {p.realise(conllu(tree, seed), decoder=decoder).text for seed in (None, 1, 2, 3)} == {text}


def test_each_word_has_its_node_as_source(p):
    tree = conllu(TREES["These women were hired by them."])
    result = p.realise(conllu=f"{tree}\n\n{tree}\n")
    assert result.text == "\n".join(["These women were hired by them."] * 2)
    assert [token.sources[0].input for token in result.tokens] == list(range(14))
    assert [token.origin for token in result.tokens[3:5]] == ["inflected", "copied"]


def test_a_sentence_that_was_read_can_be_realised(p):
    (sentence,) = pipeline.read_conllu(EXAMPLES / "tree.conllu")
    assert p.realise(sentence).text == "The children ate green apples."


@pytest.mark.parametrize(
    ("tree", "message"),
    [
        ("a X _ _ 0 root; b X _ _ 0 root", "line 2: the sentence has 2 roots"),
        ("a X _ _ 0 root; b X _ _ 3 dep; c X _ _ 2 dep", "line 2: .* form a cycle"),
        ("a X _ _ 0 root;" + ";".join(["b X _ _ 1 dep"] * 400), "limit is 400"),
    ],
    ids=["roots", "cycle", "long"],
)
def test_a_bad_tree_is_told_its_line(p, tree, message):
    with pytest.raises(InputError, match=message):
        p.realise(conllu(tree))


def test_triples_are_aggregated_with_pronouns(p):
    result = p.realise(ADA)
    assert result.text == (
        "Ada Lovelace was born in London on December 10, 1815 and worked with Charles Babbage. "
        "She is married to William King, and her field is mathematics."
    )
    sources = {token.text: (token.origin, token.sources[0]) for token in result.tokens if token.sources}
    for word, origin, said in [("married", "substituted", "spouse"), ("King", "copied", "King")]:
        assert sources[word][0] == origin
        span = sources[word][1]
        assert " | ".join(ADA[span.input])[span.start : span.end] == said


@pytest.mark.parametrize(
    ("relation", "value", "text"),
    [
        ("isPartOf", "Peru", "Zed is part of Peru."),
        ("foundedBy", "Ann_Lee", "Zed was founded by Ann Lee."),
        ("works_for", "Acme", "Zed works for Acme."),
        ("established", "1901", "Zed was established in 1901."),
        ("dbo:capital", "Lima", "The capital of Zed is Lima."),
        ("hasColour", '"red"@en', "The colour of Zed is red."),
        ("memberOf", "United_Nations", "Zed is a member of the United Nations."),
        ("knows", "Ann", "Zed knows Ann."),
        ("isAlive", False, "Zed is not alive."),
        ("CEO", "Jo", "The CEO of Zed is Jo."),
        ("BIRTH_PLACE", "Lima", "Zed was born in Lima."),
        ("numberOfPages", 448, "Zed has 448 pages."),
        ("mass", "5.6 (kilograms)", "The mass of Zed is 5.6 kilograms."),
    ],
)
def test_a_relation_is_worded_from_its_name(p, relation, value, text):
    assert p.realise(triples=[("Zed", relation, value)]).text == text


def test_objects_are_listed_and_a_repeated_triple_is_said_once(p):
    triples = [("Peru", "language", name) for name in ("Spanish", "Quechua", "Aymara", "Spanish")]
    assert p.realise(triples).text == "The languages of Peru are Spanish, Quechua and Aymara."


def test_no_pronoun_guesses_at_a_gender(p):
    relations = ["birthPlace", "deathPlace", "spouse", "occupation", "employer"]
    words = p.realise([("Xq_Zorv", name, f"Place{at}") for at, name in enumerate(relations)]).text.lower().split()
    assert not {"he", "she", "it", "his", "her", "its"} & set(words)


def test_every_object_is_said_exactly_once(p):
    rng = random.Random(0)
    relations = ["birthPlace", "leader", "location", "ownedBy", "ingredient", "isPartOf", "country", "author"]
    for _ in range(25):
        names = rng.sample(["Alpha", "Bravo", "Delta", "Kilo", "Lima", "Oscar", "Tango", "Zulu"], rng.randint(2, 7))
        triples = [(rng.choice(names[:at]), rng.choice(relations), names[at]) for at in range(1, len(names))]
        result = p.realise(triples)
        assert {span.input for token in result.tokens for span in token.sources} == set(range(len(triples)))
        leaves = set(names) - {triple[0] for triple in triples}
        assert all(result.text.count(name) == 1 for name in leaves) and all(name in result.text for name in names)


def test_templates_come_from_a_mapping_or_a_file(p, tmp_path):
    templates = {"field": "{subject} works on {object}."}
    (tmp_path / "t.json").write_text(json.dumps({"format": 1, "templates": templates}))
    for given in (templates, tmp_path / "t.json"):
        assert p.realise(ADA[-1:], templates=given).text == "Ada Lovelace works on mathematics."
    (record,) = p.pipe("realise", [{"triples": ADA, "templates": str(tmp_path / "t.json")}])
    assert record.status == "error"
    for wrong, message in [({"field": "{subject} works."}, "once each"), ({"format": 2, "templates": {}}, "format 2")]:
        with pytest.raises(OptionError, match=message):
            p.realise(ADA, templates=wrong)


def test_induction_leaves_out_what_one_text_adds():
    examples = [
        ([Triple("Kastrup", "cityServed", "Malmö")], ["Kastrup serves Malmö.", "Busy Kastrup serves Malmö."]),
        ([Triple("Orly", "cityServed", "Paris")], ["Orly serves Paris.", "Orly serves Paris, France."]),
        ([Triple("Orly", "opened", "1932-01-05")], ["Orly opened on 5th January 1932."]),
        ([Triple("Orly", "owner", "ADP")], ["Orly is mismanaged by ADP."]),
    ]
    assert induce(examples) == {"cityServed": "{subject} serves {object}.", "opened": "{subject} opened on {object}."}
