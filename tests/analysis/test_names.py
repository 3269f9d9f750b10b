import pytest

from pipeline.analysis.names import compare_names, name_of
from pipeline.analysis.relation import Relation


def subject(context, phrase):
    return context.parser.parse(f"{phrase} rejected the plan.")[0].root.dependent("nsubj")


@pytest.mark.parametrize(
    ("phrase", "name"),
    [
        ("President Lena Ortiz", "Lena Ortiz"),
        ("Prime Minister Tony Blair", "Tony Blair"),
        ("Chelsea striker Tom Bell", "Tom Bell"),
        ("Mr. Smith", "Smith"),
        ("General Motors", "General Motors"),
        ("The Bank of England", "Bank of England"),
        ("The minister", ""),
        ("She", ""),
    ],
)
def test_name_of(context, phrase, name):
    assert " ".join(token.text for token in name_of(subject(context, phrase))) == name


@pytest.mark.parametrize(
    ("first", "second", "relation"),
    [
        ("Lena Ortiz", "Ortiz", Relation.NARROWER),
        ("George W. Bush", "George Bush", Relation.NARROWER),
        ("Norwick Bank", "Norwick", Relation.NARROWER),
        ("President Lena Ortiz", "Lena Ortiz", Relation.EQUIVALENT),
        ("The U.S.", "The United States", Relation.EQUIVALENT),
        ("The US", "The U.S.", Relation.EQUIVALENT),
        ("The FBI", "The Federal Bureau of Investigation", Relation.EQUIVALENT),
        ("Apple Inc.", "Apple", Relation.EQUIVALENT),
        ("José Núñez", "Jose Nunez", Relation.EQUIVALENT),
        ("Lena Ortiz", "Marco Ortiz", None),
        ("Mr. Smith", "Mrs. Smith", None),
        ("North Korea", "South Korea", None),
        ("North Korea", "Korea", None),
        ("New York", "York", None),
        ("The Bank of England", "England", None),
        ("The Washington Post", "Washington", None),
        ("Air France", "France", None),
        ("Lena Ortiz", "The woman", None),
    ],
)
def test_compare_names(context, first, second, relation):
    x, y = subject(context, first), subject(context, second)
    assert compare_names(x, y) is relation
    assert compare_names(y, x) is (relation and relation.flipped())
