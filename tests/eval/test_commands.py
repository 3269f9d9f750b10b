import csv
import json

import pytest

from eval import command
from eval.cli import COMMANDS, main
from eval.laws import Case, laws_table
from eval.pairs import Pair
from eval.panel import Verdict, ask
from eval.scoring import oracle
from eval.systems import SYSTEMS, Output
from pipeline.provenance import Conflict
from pipeline.result import Result, Status

PAIRS = """\
a,b,union
The council closed the bridge.,The council closed the bridge on Monday.,The council closed the bridge on Monday.
Prices rose.,Ann sang a hymn.,Prices rose and Ann sang a hymn.
"""


class ByWords:
    """A rater for whom a text follows from whatever has all its words, and is grammatical if it has three."""

    name = "by-words"

    @staticmethod
    def passes(text, premise):
        words = set(text.rstrip(".").split())
        return words <= set(premise.rstrip(".").split()) if premise else len(words) >= 3

    def answer(self, questions):
        return [Verdict(0.5, self.passes(question.text, question.premise)) for question in questions]


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SENTALG_OFFLINE", "1")
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tmp_path


@pytest.fixture
def loaded(context, monkeypatch):
    monkeypatch.setattr(command, "build_context", lambda *_: context)


@pytest.fixture
def rated(folder, capsys):
    def run(*options, then=("--format", "json")):
        assert main(["tables", "--pairs", "pairs.csv", *options, "--sheet", "sheet.csv"]) == 0
        header, *rows = csv.reader((folder / "sheet.csv").read_text(encoding="utf-8-sig").splitlines())
        with open("filled.csv", "w", newline="") as stream:
            csv.writer(stream).writerows([header, *([*row[:4], ByWords.passes(row[3], row[2])] for row in rows)])
        assert main(["tables", "--pairs", "pairs.csv", *options, "--ratings", "filled.csv", *then]) == 0
        return capsys.readouterr().out

    return run


def values(line, *keys):
    return [line[key]["value"] for key in keys]


def test_the_baselines_from_a_rating_sheet(rated):
    report = json.loads(rated("--rows", "other", "shorter,shared"))
    quality, coverage = report["tables"]["quality"], report["tables"]["coverage"]
    measures = ("validity", "fluency", "answered", "recall")
    assert values(quality["other"], *measures) == [0, 0.75, 1, 1]
    assert values(quality["shorter"], *measures) == pytest.approx([2 / 3, 0.5, 1, 1])
    assert values(quality["shared"], *measures) == [1, 1, 0.5, 1]
    assert quality["other"]["paper_validity"] == 0.188
    assert list(coverage) == ["shorter", "shared"]
    assert coverage["shorter"]["bleu"]["value"] == pytest.approx(1)
    assert "differ from the paper's" in report["notes"][0]
    assert "judges:ratings@" in report["signature"] and "pairs:2" in report["signature"]


@pytest.mark.parametrize(
    ("form", "row"), [("text", "shorter input  0.667 ["), ("markdown", "| shorter input | 0.667 [")]
)
def test_text_and_markdown(rated, form, row):
    printed = rated("--rows", "shorter", then=("--format", form))
    assert row in printed and "differ from the paper's" in printed and "Signature:" in printed


def test_every_row_with_its_outputs(loaded, rated, folder):
    quality = json.loads(rated(then=("--format", "json", "--outputs", "out.jsonl")))["tables"]["quality"]
    assert list(quality) == list(SYSTEMS)
    for row in ("beam", "ilp", "oracle"):
        assert values(quality[row], "validity", "fluency", "answered", "recall") == [1, 1, 0.5, 1]
    assert quality["ilp"]["median_ms"] > 0 and quality["beam"]["validity"]["p"] == 1
    records = [json.loads(line) for line in (folder / "out.jsonl").read_text().splitlines()]
    first, second = (record for record in records if record["row"] == "ilp")
    assert (first["output"], first["valid"]) == ("The council closed the bridge.", True)
    assert (second["status"], second["valid"]) == ("empty", None)
    assert [a["union_first"] for record in (first, second) for a in record["coverage"]] == [False, True, True, False]


def test_the_oracle_prefers_validity_then_fluency():
    pair = Pair(1, "Ann sang loudly today.", "Ann sang loudly.")
    empty, invalid, terse, good = outputs = [
        Output(pair, (text, text)) for text in ("", "Ann sang today.", "Ann sang.", "Ann sang loudly.")
    ]
    verdicts = ask(ByWords(), [q for output in outputs for q in (*output.entailments, *output.fluencies)])
    assert oracle([[invalid, terse, empty], [terse, good, good]], verdicts) == [terse, good, good]


def test_the_laws_count_what_they_say():
    entailing = Pair(1, "A big dog runs", "A dog runs", label="entailment")
    clashing = Pair(2, "A dog runs", "No dog runs", label="contradiction")
    empty = Result("intersect", Status.EMPTY, conflicts=(Conflict("negation", ()),))
    cases = [
        *(Case(entailing, Result("intersect", text=text)) for text in ("A dog runs.", "A dog", "A big dog runs")),
        Case(entailing, empty),
        Case(clashing, empty),
        Case(clashing, Result("intersect", text="dog runs")),
        Case(clashing, Result("intersect", text="A dog runs")),
        Case(clashing, Result("intersect", Status.ERROR)),
    ]
    table = laws_table(cases, ask(ByWords(), [question for case in cases for question in case.questions]))
    assert [line.cells["share"].value for line in table.lines] == [0.25, 0.5, 0.25, 0.25]


def test_laws_needs_no_judge_for_identical_or_empty_outputs(loaded, folder, capsys, monkeypatch):
    monkeypatch.setattr("eval.judges._home", lambda: folder)
    (folder / "sick").mkdir()
    (folder / "sick/SICK_trial.txt").write_text(
        "pair_ID\tsentence_A\tsentence_B\trelatedness_score\tentailment_judgment\n"
        "1\tA tall baker is slicing a loaf\tA baker is slicing a loaf\t4\tENTAILMENT\n"
        "2\tThe baker is singing\tThe baker is not singing\t4\tCONTRADICTION\n"
        "3\tThe baker is singing\tA goat is asleep\t1\tNEUTRAL\n"
    )
    assert main(["laws", "--data", ".", "--format", "json"]) == 0
    laws = json.loads(capsys.readouterr().out)["tables"]["laws"]
    assert [(line["share"]["value"], line["count"]) for line in laws.values()] == [(1, 1), (1, 1), (1, 1), (0, 1)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("tables --rows best", "there is no row 'best'"),
        ("tables --limit 0", "'0' is not a whole number"),
        ("tables --split final", "invalid choice: 'final'"),
        ("tables --data . --split test", "test.csv is missing"),
        ("tables --pairs absent.csv", "doesn't exist"),
        ("tables --pairs pairs.csv --outputs pairs.csv", "would overwrite an input"),
        ("laws --data absent", "absent is not a folder"),
        ("fit --only parser", "invalid choice: 'parser'"),
    ],
)
def test_a_wrong_call_gives_one_line(folder, capsys, arguments, message):
    assert main(arguments.split()) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_a_sheet_is_never_overwritten(folder, capsys):
    (folder / "sheet.csv").write_text("a day's work")
    assert main(["tables", "--pairs", "pairs.csv", "--sheet", "sheet.csv"]) == 2
    assert "may hold ratings" in capsys.readouterr().err


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help(capsys, name):
    assert main([name, "--help"]) == 0
    assert "--data" in capsys.readouterr().out
