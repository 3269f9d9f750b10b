"""The real resources, from the default cache."""

import random

import kenlm
import pytest

from lm.scorer import Scorer
from lm.tokens import tokenise
from pipeline import resources
from pipeline.resources.corpora import READERS, training_sentences


@pytest.fixture(scope="module")
def scorer():
    return Scorer(resources.default_lm())


def test_wordnet_is_version_3_0():
    with (resources.wordnet_dir() / "data.noun").open() as file:
        assert "WordNet 3.0 Copyright" in file.read(2000)


@pytest.mark.parametrize(
    ("better", "worse"),
    [
        ("The mayor didn't pay the fine.", "The mayor pay didn't fine the."),
        ("Police have arrested a man.", "Police have arrest a man."),
        ("It depends on the weather.", "It depends at the weather."),
        ("Mr Zorblat said it cost $17.", "Zorblat Mr said it cost 17$."),
        ("She was zorbling in 2031.", "She was zorbles in 2031."),
    ],
)
def test_the_default_model_prefers_english(scorer, better, worse):
    assert scorer.score(tokenise(better)) > scorer.score(tokenise(worse))


def test_the_default_models_distributions_sum_to_one(scorer):
    unigrams = scorer.path.read_text("utf-8").split("\\1-grams:\n")[1].split("\n\n")[0]
    words = [word for line in unigrams.split("\n") if (word := line.split("\t")[1]) != "<s>"]
    model = kenlm.Model(str(scorer.path))
    for context in ([], ["the"], ["said", "that"], ["<rare-name>", "'s"], random.Random(0).sample(words, 2)):
        state = scorer.begin()
        for word in context:
            state = scorer.advance(state, word)[1]
        assert sum(10 ** model.BaseScore(state, word, kenlm.State()) for word in words) == pytest.approx(1, abs=1e-4)


def test_each_corpus_format_gives_the_same_kind_of_tokens(tmp_path):
    files = {
        "abc/rural.txt": "A heading with no stop\nIt didn't rain. It didn't rain. Farms were dry.\n",
        "brown/ca01": "\n\t``/`` Was/bedz it/pps Ann's/np$ old/jj hat/nn ''/'' ?/. ?/.\n",
        "europarl_raw/english/a.en": "That is the Council ' s view .\n",
        "masc_tagged/written/a.txt": "I_PRP do_VBP n't_RB know_VB Al_NNP ’_POS s_PRP ex_JJ -_HYPH aide_NN ._.\n",
        "reuters/test/1": "ACME UP\n  Acme &lt;ACM> said sales\n  rose 4 pct.\n      Net 1 vs 2\n",
        "state_union/a.txt": "We will act. (Applause.) \n",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text, "utf-8")
    assert [" ".join(words) for words in training_sentences({name: tmp_path / name for name in READERS})] == [
        "It did n't rain .",
        "Farms were dry .",
        '" Was it Ann \'s old hat " ?',
        "That is the Council 's view .",
        "I do n't know Al 's ex-aide .",
        "Acme said sales rose 4 percent .",
        "We will act .",
    ]
