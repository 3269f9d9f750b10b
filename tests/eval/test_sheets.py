import csv

import pytest

from eval.panel import Question, Verdict
from eval.sheets import Ratings, question_id, write_sheet
from pipeline import InputError

QUESTION = Question("It rained.", "It rained hard.")
ID = question_id(QUESTION)


def test_a_sheet_asks_each_open_question_once_and_holds_no_formula(tmp_path):
    questions = [Question("=1+1", " @home it rained"), Question("-5 is cold."), Question("-5 is cold."), Question("")]
    assert write_sheet(tmp_path / "s.csv", [*questions, Question("Same.", "Same.")]) == 2
    rows = csv.DictReader((tmp_path / "s.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [(row["source"], row["text"]) for row in rows] == [("", "'-5 is cold."), ("'@home it rained", "'=1+1")]


def test_the_order_of_a_sheet_betrays_no_system(tmp_path):
    questions = [Question(f"Sentence {number}.") for number in range(9)]
    write_sheet(tmp_path / "1.csv", questions)
    write_sheet(tmp_path / "2.csv", questions[::-1])
    assert (tmp_path / "1.csv").read_bytes() == (tmp_path / "2.csv").read_bytes()


@pytest.mark.parametrize(
    ("answers", "verdict"),
    [(["Yes", "1", "n"], Verdict(2 / 3, True)), (["y", "NO"], Verdict(0.5, False)), (["", "TRUE"], Verdict(1, True))],
)
def test_raters_vote(tmp_path, answers, verdict):
    paths = [tmp_path / f"{number}.csv" for number in range(len(answers))]
    for path, answer in zip(paths, answers, strict=True):
        path.write_text(f"id;text;answer\n{ID};It rained.;{answer}\n", encoding="utf-8-sig")
    assert Ratings(paths).answer([QUESTION]) == [verdict]


@pytest.mark.parametrize(("answer", "message"), [("maybe", "line 2 .* 'maybe'"), ("", f"1 of 1 .* such as {ID}")])
def test_an_unusable_answer_is_named(tmp_path, answer, message):
    (tmp_path / "s.csv").write_text(f"id,answer\n{ID},{answer}\n")
    with pytest.raises(InputError, match=message):
        Ratings([tmp_path / "s.csv"]).answer([QUESTION])
