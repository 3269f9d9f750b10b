import json
from pathlib import Path

import pytest

from eval import command, difference, rewrites
from eval.checking import balanced_accuracy
from eval.cli import main
from eval.compression_data import kept_tokens, word_f1
from eval.detokenise import detokenised
from eval.fit_compress import fit_logistic
from eval.metrics import rouge_2
from eval.panel import Question, Verdict
from eval.sari import sari, sari_counts
from eval.splitting import _CHECKED

FILES = {
    "sentence-union/eval.csv": "a,b,union\nLena sang.,Lena danced.,Lena sang and danced.\n",
    "pyrfus/fusion_val.csv": "abs_scu_id,scu_label,text\n1,The dog barked,The dog barked.\n1,The dog barked,The dog barked at us.\n",  # noqa: E501
    "google-compression/sentence_en.1001-10000.txt": "Prices rose.\n",
    "google-compression/compression_en.1001-10000.txt": "Prices rose.\n",
    "clarke-lapata/broadcast.jsonl": '{"text": "Prices rose on Monday.", "summaries": ["Prices rose."]}\n',
    "asset/asset.valid.orig": "The council purchased land, and prices rose.\n",
    **{f"asset/asset.valid.simp.{number}": "The council bought land. Prices rose.\n" for number in range(10)},
    "paws/dev.tsv": "id\tsentence1\tsentence2\tlabel\r\n1\tSales rose in June .\tIn June , sales rose .\t1\r\n",
}


def test_rouge_and_word_f1():
    assert rouge_2("The dogs barked loudly.", "the dog barks") == pytest.approx(0.8)
    assert word_f1("Prices rose sharply.", ["Prices rose.", "Wages fell."]) == pytest.approx(0.4)


def test_a_reference_is_found_in_as_few_runs_as_can_be(context):
    sentence = context.parser.parse("The mayor said the bridge closed.")[0]
    assert {token.index for token in kept_tokens(sentence, "The bridge closed") if not token.is_punct} == {3, 4, 5}
    assert kept_tokens(sentence, "The bridge opened") is None


def test_sari_weighs_each_reference():
    counts = sari_counts("a b", "a c", ["a c", "a b"])
    assert counts[:9] == [1, 1, 1, 2, 2, 3, 1, 2, 1]
    assert sari(counts) == pytest.approx(100 * (1 + 4 / 5 + 2 / 3 + 1 + 0 + 2 / 3) / 12)


def test_tokenised_corpora_are_joined_again():
    given = "Ana 's dose -LRB- 0 . 5 ng -RRB- rose 9 % , they said ."
    assert detokenised(given) == "Ana's dose (0.5 ng) rose 9%, they said."


def test_the_fit_finds_the_telling_feature():
    rows = [({"kept" if label else "cut": 1.0, "noise": 1.0}, label) for label in [True, False] * 20]
    weights = fit_logistic(rows, "m|", strength=1.0, least_weight=0.1)
    assert set(weights) == {"m|kept", "m|cut"}
    assert weights["m|kept"] == -weights["m|cut"] > 1


def test_judged_measures_leave_out_empty_outputs():
    items = [rewrites.Item(("U", "B"))] * 3
    task = rewrites.Task("diff", "", Path(), items, difference._MEASURES[:3], {})
    passes = {("x", "U"): True, ("x", "B"): False, ("y", "U"): True, ("y", "B"): True}
    verdicts = {Question(*question): Verdict(0.5, passed) for question, passed in passes.items()}
    cells = rewrites.table(task, task.measures, {"ours": ["x", "y", ""]}, verdicts).lines[0].cells
    assert [cell.value for cell in cells.values()] == pytest.approx([2 / 3, 1.0, 0.5])


@pytest.mark.parametrize(
    ("words", "measure", "value"),
    [
        (["union"], "bleu", 1.0),
        (["diff"], "repeated", 0.5),
        (["consensus"], "rouge2", 1.0),
        (["compress"], "f1", 1.0),
        (["compress", "--corpus", "clarke-lapata"], "rate", 0.5),
        (["split"], "sentences", 2.0),
        (["reorder"], "oracle", 1.0),
        (["simplify"], "sari", 100 * 11 / 12),  # no run of four words is kept
    ],
)
def test_each_command_prints_its_table(words, measure, value, context, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(command, "build_context", lambda *_: context)
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text)
    assert main([*words, "--data", str(tmp_path), "--no-judges", "--format", "json"]) == 0
    (table,) = json.loads(capsys.readouterr().out)["tables"].values()
    assert len(table) > 1
    assert table["sentalg"][measure]["value"] == pytest.approx(value)


def test_check_counts_the_errors_of_any_system(p):
    task = rewrites.Task("split", "", Path(), [rewrites.Item(("Ann sang and Bob bought 3 cats.",))], _CHECKED, {})
    outputs = {"wrong": ["Ann sang. Bob bought 4 cats."], "short": ["Ann sang. Ann sang."]}
    lines = rewrites.table(task, rewrites._with_checks(p, task), outputs, {}).lines
    found = [[kind for kind, cell in line.cells.items() if cell.value] for line in lines]
    assert found == [["contradicted"], ["missing", "repeated"]]


def test_balanced_accuracy_weighs_both_classes_alike():
    assert balanced_accuracy([9, 10, 1, 2]) == pytest.approx(0.7)
