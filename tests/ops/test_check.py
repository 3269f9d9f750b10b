import random

import pytest

from tests.ops.news import OBJECTS, SUBJECTS, VERBS


def found(result, *kinds):
    return [(f.kind, f.cause, f.text) for f in result.findings if f.kind in kinds]


@pytest.mark.parametrize(
    ("source", "rewrite", "cause", "words", "against"),
    [
        ("Okafor won the race.", "Adeyemi won the race.", "name", "Adeyemi", "Okafor"),
        ("The fire killed 12 sheep.", "The fire killed 15 sheep.", "number", "15", "12"),
        ("The shop opened on Monday.", "The shop opened on Friday.", "date", "Friday", "Monday"),
        ("The council did not approve it.", "The council approved it.", "negation", "approved", "not approve"),
        ("Sales rose in June.", "Sales fell in June.", "antonym", "fell", "rose"),
        ("The dog chased the cat.", "The cat chased the dog.", "roles", "cat chased the dog", "dog chased the cat"),
        ("Ann paid Bob 30 dollars.", "Bob paid Ann 30 dollars.", "roles", "Bob paid Ann", "Ann paid Bob"),
    ],
)
def test_a_contradiction_has_both_spans(p, source, rewrite, cause, words, against):
    result = p.check(source, rewrite)
    assert result.supported is False and found(result, "contradicted") == [("contradicted", cause, words)]
    mine, theirs = result.findings[0].spans
    assert (mine.input, theirs.input, source[theirs.start : theirs.end]) == (1, 0, against)


@pytest.mark.parametrize(
    ("source", "rewrite", "cause"),
    [
        ("The council plans to close the bridge.", "The council closed the bridge.", "certainty"),
        ("Lee allegedly stole the car.", "Lee stole the car.", "certainty"),
        ("The drug may cause headaches.", "The drug causes headaches.", "certainty"),
        ("If it rains, the match will be cancelled.", "The match will be cancelled.", "certainty"),
        ("Never store the blue canisters.", "Never store the canisters.", "scope"),
        ("A dog bit Ann.", "A poodle bit Ann.", "word"),
        ("The firm opened an office.", "The firm opened an office in Lagos.", "name"),
        ("The storm destroyed 100 homes.", "The storm destroyed more than 100 homes.", "word"),
    ],
)
def test_saying_more_is_unsupported(p, source, rewrite, cause):
    result = p.check(source, rewrite)
    assert not result.supported and [row[1] for row in found(result, "unsupported")] == [cause]


@pytest.mark.parametrize(
    ("source", "rewrite"),
    [
        ("Ann met Bob.", "Bob met Ann."),
        ("A poodle bit Ann on Monday.", "A dog bit Ann."),
        ("The council closed the bridge.", "The bridge was closed by the council."),
        ("The inn, which burned in 1990, reopened.", "The inn burned in 1990. It reopened."),
        ("The firm purchased twelve trucks.", "The firm bought 12 trucks."),
        ("The storm destroyed 127 homes.", "More than 100 homes were destroyed."),
        ("Marie Curie was born in Warsaw. She moved to Paris in 1891.", "Curie moved to Paris in 1891."),
    ],
)
def test_a_faithful_rewrite_is_supported(p, source, rewrite):
    assert p.check(source, rewrite).supported is True


def test_missing_and_repeated_facts_leave_it_supported(p):
    result = p.check("The mill closed. Divers found a car.", "The mill closed. The mill closed.")
    assert result.supported and [(f.kind, f.text) for f in result.findings] == [
        ("missing", "Divers found a car"),
        ("repeated", "mill closed"),
    ]


def test_sources_count_together_and_attribution_can_be_strict(p):
    assert p.check("Ada is on call.", "Ravi is on call.", "Ada and Ravi are on call.").supported
    assert not p.check("Ada is on call.", "Ada and Ravi are on call.").supported
    texts = "Police said the driver fled.", "The driver fled."
    assert p.check(*texts).supported and not p.check(*texts, attribution="strict").supported


def test_some_sentences_of_a_text_are_supported_and_another_is_not(p):
    rng = random.Random(0)
    for _ in range(5):
        parts = (rng.sample(words, 4) for words in (SUBJECTS, VERBS, OBJECTS))
        *source, other = (f"{' '.join(words)}." for words in zip(*parts, strict=True))
        assert p.check(" ".join(source), " ".join(rng.sample(source, 2))).supported
        texts = " ".join(source), f"{source[0]} {other}"
        result = p.check(*texts)
        assert not result.supported
        assert all(f.text == texts[f.spans[0].input][f.spans[0].start : f.spans[0].end] for f in result.findings)
