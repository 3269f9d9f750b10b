import itertools
import json
import random

import pytest

from eval.annotated import Entry, read_entries, resplit
from eval.cli import main

XML = """<benchmark><entries><entry><modifiedtripleset><mtriple>Oslo | country | Norway</mtriple></modifiedtripleset>
<lex>Oslo is in Norway.</lex></entry></entries></benchmark>"""


def test_shares_of_sentences_and_words_seen(tmp_path, capsys):
    (tmp_path / "train").write_text("\ufeffAna sang. <SEP> Ben ran.\r\n", encoding="utf-8")
    (tmp_path / "dev").write_text("Ben ran . <SEP> Cy ran .\n\n")
    assert (
        main(["leakage", "--train", str(tmp_path / "train"), "--dev", str(tmp_path / "dev"), "--format", "json"]) == 0
    )
    dev = json.loads(capsys.readouterr().out)["tables"]["given"]["dev"]
    assert (dev["sentences"], dev["vocabulary"]) == pytest.approx((1 / 2, 2 / 3))


@pytest.mark.parametrize("seed", range(5))
def test_a_new_split_shares_no_triple_and_trains_on_every_relation(seed):
    rng = random.Random(seed)
    triples = [(f"s{n}", f"r{rng.randrange(25)}", "o") for n in range(150)]
    entries = [Entry((f"text {n}",), tuple(rng.sample(triples, rng.randint(1, 2)))) for n in range(200)]
    parts = resplit(entries, seed)
    assert sorted(itertools.chain(*parts.values())) == sorted(entries)
    own = [{triple for entry in parts[name] for triple in entry.triples} for name in ("train", "dev", "test")]
    assert all(own)
    assert not any(one & two for one, two in itertools.combinations(own, 2))
    assert {triple[1] for triple in own[0]} == {relation for entry in entries for relation in entry.relations}


def test_a_new_split_reads_back_and_is_never_overwritten(tmp_path, capsys):
    (tmp_path / "a.xml").write_text(XML)
    command = ["leakage", "--train", str(tmp_path / "a.xml"), "--resplit", str(tmp_path / "new")]
    assert main(command) == 0
    assert read_entries(tmp_path / "new/train.jsonl") == [
        Entry(("Oslo is in Norway.",), (("Oslo", "country", "Norway"),))
    ]
    assert main(command) != 0
    assert "exists already" in capsys.readouterr().err


@pytest.mark.parametrize(("name", "content"), [("a.xml", "<entry"), ("a.jsonl", '{"texts": 3}'), ("a.txt", "")])
def test_a_bad_file_is_named(name, content, tmp_path, capsys):
    (tmp_path / name).write_text(content)
    assert main(["leakage", "--train", str(tmp_path / name), "--dev", str(tmp_path / name)]) != 0
    assert name in capsys.readouterr().err
