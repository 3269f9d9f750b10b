import gzip
import pickle
import random

import kenlm
import pytest

from lm import LMError
from lm.scorer import Scorer
from lm.tokens import tokenise
from lm.trainer import train

TEXT = [
    *["The mayor didn't pay $4 in 1999.", 'An aide said "no" to the mayor.', "The aide paid a fine."] * 3,
    "Zork was quuxing it.",
]

# As another toolkit might write it: no <unk>, no classes.
FOREIGN = """\\data\\
ngram 1=5
ngram 2=2

\\1-grams:
-99\t<s>\t-0.5
-0.7\t</s>
-0.6\tAN\t-0.25
-0.8\tOWL
-0.9\t-LRB-

\\2-grams:
-0.1\t<s> AN
-0.2\tAN OWL

\\end\\
"""


def trained(folder, **options):
    train(map(tokenise, TEXT), folder / "model.arpa", **options)
    return Scorer(folder / "model.arpa")


@pytest.fixture
def scorer(tmp_path):
    return trained(tmp_path, min_count=2)


def test_scores_are_kenlms(scorer):
    expected = kenlm.Model(str(scorer.path)).score("a mayor did n't pay the aide .")
    assert scorer.score(["An", "Mayor", "didn’t", "pay", "the aide", "."]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("token", "words"),
    [
        ("“", ['"']),
        ("$17.50", ["$", "<number>"]),
        ("2024", ["<year>"]),
        ("Blorple", ["<rare-name>"]),
        ("blorping", ["<rare-ing>"]),
        ("blorped", ["<rare>"]),  # the text had no rare word in -ed
        ("\ud800", ["<rare>"]),
        (" ", []),
    ],
)
def test_tokens_become_the_models_words(scorer, token, words):
    assert list(scorer.words(token)) == words


def test_text_cannot_pose_as_a_sentence_mark(scorer):
    assert "</s>" not in scorer.words("</s>")


def test_a_rare_word_gains_nothing_from_the_size_of_its_class(scorer):
    rare, known = (scorer.advance(scorer.blank(), word)[0] for word in ("Blorple", "mayor"))
    assert rare == pytest.approx(kenlm.Model(str(scorer.path)).score("<unk>", bos=False, eos=False))
    assert rare < known


def test_states_recombine_and_are_never_changed(scorer):
    def after(text):
        state = scorer.begin()
        for token in text.split():
            state = scorer.advance(state, token)[1]
        return state

    assert len({after("said no to the mayor"), after("paid the mayor"), after("paid a")}) == 2
    state = after("the")
    assert scorer.advance(state, "mayor") == scorer.advance(state, "mayor")
    assert scorer.finish(after("a fine .")) > scorer.finish(after("a"))


def test_a_cased_model_without_classes(tmp_path):
    scorer = trained(tmp_path, lower=False, classes=False)
    tokens = ["The", "the", "An", "MAYOR", "1999", "2000"]
    assert [scorer.words(token)[0] for token in tokens] == ["The", "the", "An", "mayor", "1999", "<unk>"]
    assert scorer.score(["the", "mayor"]) == pytest.approx(kenlm.Model(str(scorer.path)).score("The mayor"))


def test_another_toolkits_model_loads_silently(tmp_path, capfd):
    path = tmp_path / "modèle.arpa"
    path.write_text(FOREIGN)
    scorer = Scorer(path)
    assert capfd.readouterr() == ("", "")
    assert scorer.score(["an", "owl"]) == pytest.approx(-0.1 - 0.2 - 0.7)
    assert scorer.words("(") == ("-LRB-",)


def test_a_scorer_can_go_to_another_process(scorer):
    assert pickle.loads(pickle.dumps(scorer)).score(["the", "aide"]) == scorer.score(["the", "aide"])


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"not a model\n",
        random.Random(1).randbytes(2000),
        FOREIGN[:90].encode(),
        FOREIGN.replace("-0.8", "x").encode(),
        FOREIGN.replace("AN OWL", "AN EMU").encode(),
        gzip.compress(FOREIGN.encode())[:40],
        b"mmap lm http://kheafield.com/code format version 5\n\0" + bytes(200),
    ],
    ids=range(8),
)
def test_a_damaged_model_gives_one_line(tmp_path, capfd, content):
    path = tmp_path / "bad.arpa"
    path.write_bytes(content)
    with pytest.raises(LMError, match=r"can't load language model .*bad\.arpa") as caught:
        Scorer(path)
    assert str(caught.value).isprintable()
    assert ".cc:" not in str(caught.value)
    assert capfd.readouterr() == ("", "")


def test_a_missing_model(tmp_path):
    with pytest.raises(LMError, match="is not a file"):
        Scorer(tmp_path / "missing.arpa")
