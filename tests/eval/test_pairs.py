import pytest

from eval.pairs import Pair, read_pairs
from pipeline import InputError

PAIR = Pair(1, '"Go," said Zoë.', "Zoë spoke.", "Zoë said go.")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("plain.csv", 'a,b,union\n"""Go,"" said Zoë.",Zoë spoke.,Zoë said go.\n'.encode()),
        ("corpus.csv", 'sentence1Text,sentence2Text,mergedText\n"""Go,"" said Zoë.",Zoë spoke.,Zoë said go.'.encode()),
        ("excel.csv", 'Title\r\nB;A;Union\r\nZoë spoke.;"""Go,"" said Zoë.";Zoë said go.\r\n;;\r\n'.encode("cp1252")),
        ("raw.tsv", 'a\tb\tunion\n"Go," said Zoë.\tZoë spoke.\tZoë said go.\n'.encode()),
        ("excel.txt", 'a\tb\tunion\r\n"""Go,"" said Zoë."\tZoë spoke.\tZoë said go.\r\n'.encode("utf-16")),
        ("own.jsonl", '{"texts": ["\\"Go,\\" said Zoë.", "Zoë spoke."], "union": "Zoë said go."}\n'.encode()),
    ],
)
def test_every_format_gives_the_same_pair(tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert read_pairs(tmp_path / name) == [PAIR]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("p.csv", "One.,Two.\n", "no header row with the columns a and b"),
        ("p.csv", "a,b\n", "no pairs"),
        ("p.csv", "a,b\nOne.,Two.\nThree.\n", "line 3 .* lacks one of its two sentences"),
        ("p.csv", "a,b\nOne, two.,Three.\n", "line 2 .* more cells"),
        ("p.jsonl", '{"texts": ["One."]}\n', "line 1 .* two sentences"),
    ],
)
def test_a_bad_file_names_the_cause(tmp_path, name, content, message):
    (tmp_path / name).write_text(content)
    with pytest.raises(InputError, match=message):
        read_pairs(tmp_path / name)
