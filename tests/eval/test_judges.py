import subprocess
import sys

import pytest

from eval.judgements import Judgements
from eval.judges import judge_all, split_sentences
from eval.panel import Question, Verdict, settled
from pipeline import ResourceError


@pytest.mark.parametrize(
    "sentences",
    [
        ["It rained.", "The match ended."],
        ["Dr. J. Roe left the U.S. Army on Jan. 4, at 3.30."],
        ['She said "Stop!"', "“Why?”", "12 people left."],
        [],
    ],
)
def test_sentences_are_split_without_a_parser(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_only_new_items_are_judged_shortest_first(tmp_path):
    asked = []

    def length(batch):
        asked.append(list(batch))
        return [len(text) / 10 for (text,) in batch]

    store = Judgements(tmp_path / "db", "length")
    assert judge_all([("ccc",), ("a",), ("ccc",)], store, length, "") == [0.3, 0.1, 0.3]
    assert judge_all([("bb",), ("a",)], store, length, "") == [0.2, 0.1]
    assert asked == [[("a",), ("ccc",)], [("bb",)]]
    assert Judgements(tmp_path / "db", "another").get([("a",)]) == {}


def test_processes_share_one_store(tmp_path):
    script = (
        "import sys, pathlib; from eval.judgements import Judgements\n"
        "for i in range(20): Judgements(pathlib.Path(sys.argv[1]), 'j').put({(sys.argv[2], str(i)): i})"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, tmp_path / "db", name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    wanted = {(name, str(i)): i for name in "abc" for i in range(20)}
    assert Judgements(tmp_path / "db", "j").get(list(wanted)) == wanted


def test_a_damaged_store_says_what_to_do(tmp_path):
    (tmp_path / "db").write_text("not a database" * 20)
    with pytest.raises(ResourceError, match="delete the file"):
        Judgements(tmp_path / "db", "j").get([("a",)])


def test_identical_and_empty_texts_need_no_judge():
    assert settled(Question("A dog  runs.", "a dog runs")) == Verdict(1.0, True)
    assert settled(Question("", "A dog runs.")) == settled(Question("")) == Verdict(0.0, False)
    assert settled(Question("A dog runs?", "A dog runs.")) is settled(Question("A dog runs.")) is None
