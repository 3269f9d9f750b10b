import json
from pathlib import Path

import pytest

from eval import command, condensation
from eval.cli import main
from eval.fit_precedence import train
from eval.processes import run_python
from eval.treebank import shuffled_trees
from pipeline import ResourceError
from pipeline.analysis.precedence import Precedence

TREE = """# text = Dogs bark.
1\tDogs\tdog\tNOUN\tNNS\t_\t2\tnsubj\t2:nsubj\t_
2\tbark\tbark\tVERB\tVBP\t_\t0\troot\t0:root\tSpaceAfter=No
3\t.\t.\tPUNCT\t.\t_\t2\tpunct\t2:punct\t_
"""
ENTRY = "<e><entry><mtriple>{0} | cityServed | {1}</mtriple><lex>{0} serves the city of {1}.</lex></entry></e>"
FILES = {
    "ud-ewt/en_ewt-ud-dev.conllu": TREE,
    "webnlg/train/a.xml": ENTRY.format("Orly", "Paris"),
    "webnlg/dev/a.xml": ENTRY.format("Tegel", "Berlin"),
    "wikipedia/a": '<doc id="1">\nMills\n\nThe mill, which burned, closed.\n\nAnn Lee sold the mill.\n</doc>\n',
    "sentence-union/eval.csv": "a,b,union\nLena sang a hymn.,Lena sang a hymn in May.,Lena sang a hymn in May.\n",
}


@pytest.fixture
def tables(tmp_path, context, monkeypatch, capsys):
    monkeypatch.setattr(command, "build_context", lambda *_: context)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def run(*words):
        assert main([*words, "--data", str(tmp_path), "--format", "json"]) == 0
        return json.loads(capsys.readouterr().out)["tables"]

    return run


def test_a_shuffled_tree_gives_nothing_away(tmp_path):
    (tmp_path / "t").write_text(TREE)
    ((tree, text),) = shuffled_trees(tmp_path / "t")
    rows = [line.split("\t") for line in tree.splitlines()]
    assert text == "Dogs bark." and [row[2] for row in rows] != ["dog", "bark", "."]
    assert {cell for row in rows for cell in (row[1], *row[8:])} == {"_"}


def test_the_precedence_model_learns_an_order(context, monkeypatch):
    monkeypatch.setattr("eval.fit_precedence._LEAST_COUNT", 1)
    nouns = ["dog", "old man", "small girl", "tall nurse", "cat", "young pilot", "rich firm", "mayor"]
    sentences = [context.parser.parse(f"The {a} saw a {b}.")[0] for a in nouns for b in nouns]
    root = context.parser.parse("The cook found a key.")[0].root
    words = [root, *reversed(root.children)]
    best = Precedence(train(sentences * 20)).orders(root, words)[0]
    assert [words[at].text for at in best.members] == ["cook", "found", "key", "."]


def test_realise(tables):
    rows = tables("realise")["realise"]
    assert rows["trees"]["expressed"]["value"] == 1 and rows["untrained"]["bleu"]["value"] < 0.5
    assert rows["induced"]["bleu"]["value"] == pytest.approx(1)


def test_condense_and_sweep(tables):
    assert tables("condense", "--no-judges")["condense"]["sentalg"]["out"] >= 5
    found = tables("sweep")
    assert (found["treebank"]["realise"]["words"], found["wikipedia"]["split"]["calls"]) == (2, 2)


def test_each_condensed_sentence_is_judged_against_its_own_sources(p):
    texts = ["Ann Lee ran the mill. Prices fell. She sold the wheel.\n"]
    questions = condensation._sentences(p.condense(*texts).to_dict(), texts)
    assert ("Ann Lee sold the wheel.", "Ann Lee ran the mill. She sold the wheel.") in [
        (question.text, question.premise) for question in questions
    ]


def test_speed_has_a_row_for_each_decoder(tables, monkeypatch):
    monkeypatch.setattr("eval.speed._STARTS", 1)
    monkeypatch.setattr("eval.speed._LENGTHS", (20,))
    found = tables("speed", "--ops", "compress")
    assert list(found["speed"]) == ["compress, ilp", "compress, beam"] and found["speed"]["compress, ilp"]["exact"] == 1


def test_a_measured_process_gives_its_output_or_its_error():
    assert run_python("-c", "print('one\\ntwo')").output == "one\ntwo"
    with pytest.raises(ResourceError, match="absent"):
        run_python(Path("absent.py"))
