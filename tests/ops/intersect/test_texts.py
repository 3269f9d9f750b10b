from dataclasses import replace

import pytest

from pipeline.app.library import Pipeline


def test_sources_point_into_all_three_inputs(p):
    texts = [
        "A storm closed the port of Brest.",
        "A fierce storm closed the port.",
        "On Monday a storm closed the port.",
    ]
    result = p.intersect(*texts)
    storm = next(token for token in result.tokens if token.text == "storm")
    assert sorted((span.input, texts[span.input][span.start : span.end]) for span in storm.sources) == [
        (0, "storm"),
        (1, "storm"),
        (2, "storm"),
    ]


def test_a_conflict_between_the_first_and_third_inputs_is_found(p):
    result = p.intersect("The blast killed 12 people.", "The blast killed people.", "The blast killed 15 people.")
    assert [(conflict.kind, [span.input for span in conflict.spans]) for conflict in result.conflicts] == [
        ("number", [0, 2])
    ]


def test_sentences_are_matched_across_texts(p):
    a = "The council closed the old bridge. A storm flooded the town on Monday."
    b = "A fierce storm flooded the town. The council closed the bridge on Friday."
    assert p.intersect(a, b).text == "The council closed the bridge. A storm flooded the town."


@pytest.mark.parametrize(
    ("a", "b", "reason"),
    [
        ("Owls hunt at night.", "The invoice is overdue.", "nothing in common"),
        ("The mayor opened the bridge.", "The mayor owns a dog.", "no statement"),
        ("Profits rose in March.", "Profits fell in March.", "conflict"),
    ],
)
def test_an_empty_result_gives_its_reason(p, a, b, reason):
    result = p.intersect(a, b)
    assert (result.status, result.text) == ("empty", "")
    assert reason in result.reason


@pytest.mark.parametrize(
    ("part", "a", "b", "lost"),
    [
        ("generalisation", "He bought a sedan.", "He bought a truck.", "vehicle"),
        ("abstraction", "Ortiz praised Bell in Lima.", "Ortiz hired Bell in Lima.", "something"),
    ],
)
def test_an_ablation_removes_its_part(p, context, part, a, b, lost):
    assert lost in p.intersect(a, b).text
    assert lost not in Pipeline(replace(context, disabled=frozenset([part]))).intersect(a, b).text


def test_without_polarity_a_restriction_drops_under_negation(context):
    careless = Pipeline(replace(context, disabled=frozenset(["polarity"])))
    assert (
        careless.intersect("Mara did not buy a red car.", "Mara did not buy a fast car.").text
        == "Mara did not buy a car."
    )
