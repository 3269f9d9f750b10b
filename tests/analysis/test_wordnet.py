import pytest

from pipeline.analysis.wordnet import WordNet
from pipeline.errors import ResourceError


@pytest.fixture(scope="module")
def wordnet(context):
    return context.lexicon.wordnet


def test_senses_come_commonest_first_with_their_facts(wordnet):
    dog, *others = wordnet.senses("dog", "n")
    assert [sense.name for sense in (dog, *others[:2])] == ["dog.n.01", "frump.n.01", "dog.n.03"]
    assert (dog.pos, dog.lexname, dog.depth) == ("n", "noun.animal", 8)
    assert dog.lemmas == ("dog", "domestic dog", "canis familiaris")
    assert (dog.count("dog"), dog.count("domestic dog"), dog.count("cat")) == (42, 0, 0)
    assert {sense.name for sense in dog.hypernyms} == {"canine.n.02", "domestic_animal.n.01"}


def test_a_synset_is_one_object(wordnet):
    assert wordnet.senses("car", "n")[0] is wordnet.senses("automobile", "n")[0] is wordnet.first_sense("auto", "n")


def test_lemmas_of_several_words(wordnet):
    assert "postpone" in wordnet.senses("put off", "v")[0].lemmas
    assert wordnet.entries_from("take")["take place"] == "v"
    assert "takeover" not in wordnet.entries_from("take")


def test_pointers_and_frames(wordnet):
    die, snore = (wordnet.senses(lemma, "v")[0] for lemma in ("die", "snore"))
    assert [sense.name for sense in snore.entailments] == ["sleep.v.01"]
    assert "death" in {lemma for _, lemma in die.derivations("die")}
    assert die.frames == (2,)
    huge, large = wordnet.senses("huge", "a")[0], wordnet.senses("large", "a")[0]
    assert huge.is_satellite and huge.similar == (large,)
    assert [sense.name for sense in large.antonyms] == ["small.a.01"]
    assert [lemma for _, lemma in wordnet.senses("quickly", "r")[0].pertainyms("quickly")] == ["quick"]


@pytest.mark.parametrize("lemma", ["zzzz", "", "naïveté\ud800", "x' OR '1'='1"])
def test_an_unknown_word_has_no_senses(wordnet, lemma):
    assert wordnet.senses(lemma, "n") == ()


def test_a_damaged_file_is_named(tmp_path):
    path = tmp_path / "wordnet.sqlite"
    path.write_text("not a database" * 100)
    with pytest.raises(ResourceError, match=r"wordnet\.sqlite.*delete the file"):
        WordNet(path).senses("dog", "n")
