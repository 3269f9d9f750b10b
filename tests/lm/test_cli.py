import gzip
import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from lm.cli import main

TEXT = "The cat sat.\nThe dog sat.\nThe cat didn't run.\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("text.txt").write_text(TEXT)
    assert main(["train", "text.txt", "-o", "model.arpa"]) == 0
    return tmp_path


def test_score_reads_standard_input_and_keeps_lines_in_step(folder):
    done = subprocess.run(
        [sys.executable, "-m", "lm", "score", str(folder / "model.arpa")],
        input="The cat sat.\n\nSat cat the.\n",
        capture_output=True,
        text=True,
        check=True,
        cwd=Path(__file__).parents[2],
    )
    good, blank, bad = (line.split("\t") for line in done.stdout.splitlines())
    assert (good[1], blank) == ("The cat sat .", [""])
    assert float(good[0]) > float(bad[0])
    perplexity = 10 ** (-(float(good[0]) + float(bad[0])) / 10)
    assert done.stderr == f"lm: perplexity {perplexity:.1f}; sentences 2, words 8, rare 0\n"


def test_json_gives_each_tokens_score(folder, capsys):
    Path("new.txt").write_text("The emu sat")
    assert main(["score", "model.arpa", "new.txt", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record["words"] == ["the", "<unk>", "sat"]
    assert len(record["scores"]) == 4
    assert sum(record["scores"]) == pytest.approx(record["score"], abs=1e-3)


@pytest.mark.parametrize(
    ("name", "content", "flags"),
    [
        ("text.gz", gzip.compress(TEXT.encode()), []),
        ("windows.txt", TEXT.replace("\n", "\r\n").encode("utf-8-sig"), []),
        ("wrapped.txt", b"The cat\nsat. The dog sat.\n\nThe cat didn't\nrun.", ["--paragraphs"]),
        ("tokens.txt", b"the cat sat .\nthe dog sat .\nthe cat did n't run .", ["--pretokenized"]),
    ],
    ids=range(4),
)
def test_every_layout_gives_the_same_model(folder, name, content, flags):
    Path(name).write_bytes(content)
    assert main(["train", name, "-o", "other.arpa", *flags]) == 0
    assert Path("other.arpa").read_text() == Path("model.arpa").read_text()


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train missing.txt -o new.arpa", "can't read missing.txt"),
        ("train empty.txt -o new.arpa", "no words"),
        ("train binary.txt -o new.arpa", "binary.txt is binary"),
        ("train latin.txt -o new.arpa", "latin.txt is not UTF-8"),
        ("train cut.gz -o new.arpa", "can't read cut.gz"),
        ("train text.txt -o nowhere/new.arpa", "can't write nowhere/new.arpa"),
        ("train text.txt -o .", "not a regular file"),
        ("train text.txt -o text.txt", "also an input"),
        ("train text.txt -o new.arpa --prune x", "'x' is not a list of counts"),
        ("score text.txt text.txt", "can't load language model text.txt"),
        ("score model.arpa empty.txt", "no words"),
        ("", "required"),
    ],
)
def test_bad_calls_give_one_line(folder, capfd, command, cause):
    files = {"empty.txt": b"", "binary.txt": b"a\0b", "latin.txt": b"caf\xe9 ", "cut.gz": gzip.compress(b"a b")[:-9]}
    for name, content in files.items():
        Path(name).write_bytes(content)
    capfd.readouterr()
    assert main(command.split()) == 2
    (line,) = capfd.readouterr().err.splitlines()
    assert cause in line
    assert not list(folder.glob("new.arpa*"))


def test_score_writes_utf8_under_any_locale(folder, monkeypatch):
    Path("new.txt").write_text("The café sat", "utf-8")
    written = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written, encoding="ascii"))
    assert main(["score", "model.arpa", "new.txt"]) == 0
    assert written.getvalue().decode().split()[1:] == ["The", "café", "sat"]
