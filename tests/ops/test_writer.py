import pytest

from pipeline.analysis.reading import Reading
from pipeline.decoding import decode
from pipeline.lattice.plan import compile_plan, sequence
from pipeline.lattice.surface import realise
from pipeline.ops.source import insert
from pipeline.ops.writer import Writer


@pytest.fixture
def prepare(context):
    def prepare(text, word):
        sentence = context.parser.parse(text)[0]
        return Writer(Reading(sentence, 0, context.lexicon), context.lexicon), next(
            t for t in sentence if t.text == word
        )

    return prepare


def text_of(plan):
    return realise(decode(compile_plan(sequence(plan, insert(".", "punctuation"))), {}, None).paths[0].words)[0]


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("The inn, which burned in May, reopened.", "burned", "The inn burned in May."),
        ("She liked the car that he sold.", "sold", "He sold the car."),
        ("The clerk was arrested and charged with fraud.", "charged", "The clerk was charged with fraud."),
        ("The storm hit the coast, killing two people.", "killing", "The storm killed two people."),
        ("The bridge, built in 1900, is closed.", "built", "The bridge was built in 1900."),
        ("Lena Ortiz, a vet, owns the clinic.", "vet", "Lena Ortiz is a vet."),
        ("He left because the port closed.", "closed", "The port closed."),
    ],
)
def test_a_clause_stands_alone(prepare, text, word, expected):
    writer, head = prepare(text, word)
    assert text_of(writer.stand_alone(head).plan) == expected


@pytest.mark.parametrize(
    ("text", "word", "expected"),
    [
        ("They sold rings, watches and chains.", "chains", "They sold rings and watches."),
        ("They sold rings, watches and chains.", "watches", "They sold rings and chains."),
        ("On Monday, the inn, which burned, reopened.", "burned", "On Monday, the inn reopened."),
    ],
)
def test_a_phrase_is_left_out(prepare, text, word, expected):
    writer, lost = prepare(text, word)
    assert text_of(writer.phrase(lost.sentence.root, {lost})) == expected
