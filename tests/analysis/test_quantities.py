import pytest

from pipeline.analysis.quantities import calendar, quantity


def find(context, text, word):
    return next(token for token in context.parser.parse(text)[0] if token.text == word)


@pytest.mark.parametrize(
    ("text", "word", "value", "written"),
    [
        ("They seized twenty-three boats.", "twenty-three", 23, "twenty-three"),
        ("They seized twenty three boats.", "three", 23, "twenty three"),
        ("They seized 23 boats.", "23", 23, "23"),
        ("They seized a dozen boats.", "dozen", 12, "a dozen"),
        ("It cost £2.4m.", "2.4m", 2_400_000, "2.4m"),
        ("It has 2.4m users.", "2.4m", 2_400_000, "2.4m"),
        ("It cost $4 million.", "4", 4_000_000, "4 million"),
        ("It cost $4 million.", "million", 4_000_000, "4 million"),
        ("It cost $1,240.50 then.", "1,240.50", 1240.5, "1,240.50"),
        ("It cost half a million dollars.", "million", 500_000, "half a million"),
        ("It has two hundred thousand and six fans.", "six", 200_006, "two hundred thousand and six"),
        ("Between two million and three million came.", "two", 2_000_000, "two million"),
        ("Between two million and three million came.", "three", 3_000_000, "three million"),
        ("In 2005 23 boats sank.", "23", 23, "23"),
        ("It fell to -5 degrees.", "-5", -5, "-5"),
    ],
)
def test_cardinals(context, text, word, value, written):
    found = quantity(find(context, text, word))
    assert (found.value, found.ordinal) == (value, False)
    assert " ".join(token.text for token in found.tokens) == written


@pytest.mark.parametrize(("word", "value"), [("third", 3), ("3rd", 3), ("second", 2), ("twenty-first", 21)])
def test_ordinals(context, word, value):
    found = quantity(find(context, f"She won the {word} race.", word))
    assert (found.value, found.ordinal) == (value, True)


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("No one came.", "one"),
        ("She took the red one.", "one"),
        ("It was over in a second.", "second"),
        ("Hundreds came.", "Hundreds"),
        ("A boat sank.", "A"),
        ("The wall is 5m high.", "5m"),
        ("It fell 60m into a gorge.", "60m"),
        (f"It is {'9' * 400} now.", "9" * 400),
    ],
)
def test_what_is_no_number(context, text, word):
    assert quantity(find(context, text, word)) is None


@pytest.mark.parametrize(
    ("text", "word", "part"),
    [
        ("It sank on Monday, Oct. 27, 2005.", "Monday", ("weekday", 0)),
        ("It sank on Monday, Oct. 27, 2005.", "Oct.", ("month", 10)),
        ("It sank on Monday, Oct. 27, 2005.", "27", ("day", 27)),
        ("It sank on Monday, Oct. 27, 2005.", "2005", ("year", 2005)),
        ("It sank on the 3rd of May.", "3rd", ("day", 3)),
        ("It sank on the 3rd of May.", "May", ("month", 5)),
        ("They may march.", "may", None),
        ("They may march.", "march", None),
        ("It cost $2005.", "2005", None),
        ("The storm sank 27 boats.", "27", None),
    ],
)
def test_dates(context, text, word, part):
    assert calendar(find(context, text, word)) == part
