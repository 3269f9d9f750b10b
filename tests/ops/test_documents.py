import re
import unicodedata
from pathlib import Path

import pytest

from pipeline import InputError
from pipeline.analysis.discourse import references
from pipeline.analysis.matching import match

EXAMPLES = Path(__file__).parents[2] / "examples"
A, B = ((EXAMPLES / f"report-{name}.txt").read_text(encoding="utf-8") for name in "ab")
LONG = "The café, which opened in 1990, closed on Monday after the owner's son left."


@pytest.mark.parametrize(
    ("op", "said", "unsaid"),
    [
        ("intersect", ["ran aground", "cancelled all sailings"], ["radar", "refunds", "Twelve"]),
        ("diff", ["Helen Marsh told reporters that the radar failed"], ["cancelled", "nine years", "refunds"]),
        ("fuse", ["radar", "refunds", "blankets", "nine years", "cancelled", "inspect"], []),
    ],
)
def test_two_reports(p, op, said, unsaid):
    result = getattr(p, op)(A, B)
    assert [result.text.count(words) for words in (*said, *unsaid)] == [1] * len(said) + [0] * len(unsaid)
    assert [[(A, B)[s.input][s.start : s.end] for s in c.spans] for c in result.conflicts] == [["Twelve", "Fifteen"]]
    for token in result.tokens:
        assert result.text[token.start : token.end] == token.text
        if token.origin == "copied":
            assert token.text.lower() in [(A, B)[s.input][s.start : s.end].lower() for s in token.sources]


def test_no_output_opens_on_a_dangling_pronoun(p):
    first = "Tom Reed runs the farm. He sold forty sheep in May."
    assert p.diff(first, "Tom Reed runs the farm.").text == "Tom Reed sold forty sheep in May."
    second = "The farmer Tom Reed lives in Kent. He sold forty sheep."
    assert p.intersect(first, second).text == "Tom Reed sold forty sheep."


@pytest.mark.parametrize(
    ("text", "noun"),
    [
        ("Helen Marsh thanked Tom Reed. She left.", "Helen"),
        ("Helen Marsh thanked Tom Reed. He left.", "Tom"),
        ("Peter Hale thanked Tom Reed. He left.", None),
    ],
)
def test_a_pronoun_is_resolved_only_when_it_is_sure(context, text, noun):
    (reference,) = references(context.parser.parse(text), context.lexicon)[1]
    assert (reference.noun and reference.noun.text) == noun


def test_one_sentence_may_match_several(context):
    first = context.parser.parse("Wages fell. The ferry sank near Dover and divers rescued the captain.")
    second = context.parser.parse("Divers rescued the captain. Ann sang a hymn. The ferry sank near Dover.")
    assert [sorted(places) for places in match(first, second)] == [[], [0, 2]]


@pytest.mark.parametrize("op", ["split", "simplify", "compress"])
def test_headings_paragraphs_and_items_stay(p, op):
    text = f"# Closures in the old town\n\n{LONG}\n\n- {LONG}\n- Tea\n\n1. {LONG}\n\n```\nx = 1\n```"
    one = getattr(p, op)(LONG).text
    assert one != LONG and getattr(p, op)(text).text == text.replace(LONG, one)


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace(", ", ",\r\n   "),
        lambda text: f"\n\n\t{text}\n\n",
        lambda text: text.replace("'", "’"),
        lambda text: text.replace("on ", "on\u00a0"),
        lambda text: unicodedata.normalize("NFD", text),
        lambda text: text[:-1],
    ],
)
@pytest.mark.parametrize("op", ["split", "intersect"])
def test_the_way_a_text_is_typed_changes_no_word(p, op, save):
    def words(text):
        others = ["The café closed on Monday after the owner's son left the town."] * (op == "intersect")
        return re.findall(r"\w+", unicodedata.normalize("NFC", getattr(p, op)(text, *others).text))

    assert words(save(LONG)) == words(LONG)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Der Rat hat die alte Brücke am Montag geschlossen.", "German"),
        ("Le conseil a fermé le vieux pont lundi matin.", "French"),
        ("El consejo cerró el viejo puente el lunes.", "Spanish"),
        ("Совет закрыл старый мост в понедельник.", "Latin alphabet"),
        ("议会周一关闭了旧桥。", "Latin alphabet"),
    ],
)
def test_another_language_is_refused(p, text, message):
    with pytest.raises(InputError, match=f"not English.*{message}"):
        p.split(text)


@pytest.mark.parametrize("text", ["José de la Cruz visited São Paulo.", "We ate crème brûlée.", "Tokyo (東京) grew."])
def test_foreign_words_in_english_are_not(p, text):
    assert p.reorder(text).status == "ok"
