import json

import pytest

from pipeline import InputError
from pipeline.app.structures import read_structures

GOOD = ("Café_Luz", "location", "Lima")
ENTRY = "<entry>\n<mtriple>{}</mtriple><lex>Café Luz is in Lima.</lex></entry>\n"


@pytest.mark.parametrize(
    "text",
    [
        json.dumps([GOOD]),
        json.dumps(GOOD),
        json.dumps({"triples": [GOOD]}, indent=2),
        json.dumps([{"triples": [GOOD]}]),
        json.dumps([dict(zip(("subject", "predicate", "object"), GOOD, strict=True))]),
        "\ufeffCafé_Luz | location | Lima\r\n",
        "# places\n<http://x.org/resource/Caf%C3%A9_Luz> <http://x.org/a#location> <http://x.org/\\u004Cima> .",
        f"<?xml version='1.0'?><entries>{ENTRY.format(' | '.join(GOOD))}</entries>",
    ],
)
def test_each_format_gives_the_triple(text):
    assert [record.triples for record in read_structures(text, "f")] == [(GOOD,)]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (f'[[\n["a", "b", "c"],\n["a", "b"]],\n{json.dumps([GOOD])}]', 3),
        (f'\n{{"triples": [["a", "", "c"]]}}\n{json.dumps({"triples": [GOOD]})}', 2),
        (f'{{"triples": [\n{json.dumps({"triples": [GOOD]})}', 1),
        ("\n<a:b> <a:c> .\nCafé_Luz | location | Lima", 2),
        (f"<entries>\n{ENTRY.format('a | b')}{ENTRY.format(' | '.join(GOOD))}</entries>", 3),
    ],
)
def test_a_malformed_triple_is_told_its_line_and_the_next_record_goes_on(text, line):
    bad, good = read_structures(text, "f")
    assert bad.fault.startswith(f"f, line {line}: ") and good.triples == (GOOD,)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ann sang.", "neither a tree nor"),
        ("<a></a>", "no <entry>"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><a/>', "entities"),
    ],
)
def test_an_unusable_file(text, message):
    with pytest.raises(InputError, match=message):
        list(read_structures(text, "f"))
