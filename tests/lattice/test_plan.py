import pytest

from pipeline.decoding import decode
from pipeline.lattice.plan import AnyOrder, Network, Step, choice, compile_plan, repeated, sequence
from pipeline.lattice.word import Word


def say(text, **options):
    return Step((Word(text),), **options)


def texts(plan):
    return sorted(" ".join(path.tokens) for path in decode(compile_plan(plan), {}, None, n=50).paths)


@pytest.mark.parametrize(
    ("plan", "expected"),
    [
        (sequence(say("a"), choice(say("b"), Step()), say("c")), ["a b c", "a c"]),
        (AnyOrder((say("a"), say("b")), Step()), ["a b", "b a"]),
        (
            Network(
                (say("a"), say("b")), {(None, 0): Step(), (0, 1): say("and"), (0, None): Step(), (1, None): Step()}
            ),
            ["a", "a and b"],
        ),
    ],
)
def test_the_paths_are_the_ways_through_the_plan(plan, expected):
    assert texts(plan) == expected


def test_a_claim_is_made_at_most_once():
    first, second = (choice(say(text, claims=("dog",)), Step()) for text in ("poodle", "dog"))
    assert texts(sequence(first, second)) == ["", "dog", "poodle"]


def test_a_repeat_claims_and_earns_nothing():
    step = repeated(say("a", features={"shared": 1.0, "doubt": 1.0}, claims=("a",)), ["shared"])
    assert (step.claims, step.features) == ((), {"doubt": 1.0})
