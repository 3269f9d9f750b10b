import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from pipeline.app import cli
from pipeline.app.arguments import Typed, parse_arguments
from tests.app.pages.books import TEXT, book

A = "The council closed the café on Monday."
B = "The council closed the old café."
BOTH = "The council closed the café."
UNRELATED = "Ann sang a hymn."
RECORD = json.dumps({"texts": [A, B]}).encode() + b"\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.txt").write_bytes(f"{A}\r\n".encode("cp1252"))
    (tmp_path / "b.txt").write_bytes(B.encode("utf-16"))
    return tmp_path


def test_files_texts_and_standard_input(sentalg):
    assert sentalg("intersect", "a.txt", "b.txt") == (0, f"{BOTH}\n", "")
    assert sentalg("intersect", "-t", A, "-", "b.txt", "--decoder", "beam", stdin=A) == (0, f"{BOTH}\n", "")


@pytest.mark.parametrize("line", ["x -t y z", "--json x --text=y --explain z", "x -t y --json z"])
def test_files_and_texts_keep_their_order(line):
    assert parse_arguments(["intersect", *line.split()]).inputs == ["x", Typed("y"), "z"]


def test_an_empty_result_gives_its_reason(sentalg):
    code, out, err = sentalg("intersect", "a.txt", "-t", UNRELATED)
    assert (code, out) == (0, "") and err.startswith("empty: ")


def test_conflicts_go_to_standard_error(sentalg):
    code, out, err = sentalg("intersect", "-t", "The fire killed 12 sheep.", "-t", "The fire killed 15 sheep.")
    assert code == 0 and "12" not in out
    assert err == 'conflict: number: "12" [1] against "15" [2]\n'


def test_simplify_reports_the_grade_and_reorder_takes_an_order(sentalg):
    code, out, err = sentalg("simplify", "--level", "light", "-t", "The council purchased additional land.")
    assert (code, out) == (0, "The council bought extra land.\n")
    assert "reading grade: 10.0 before, 2.9 after" in err
    assert (
        sentalg("reorder", "-n", "1", "--order", "2,3,0,1", "-t", "Sales rose in June.")[1] == "In June, sales rose.\n"
    )


def test_n_prints_one_result_a_line(sentalg):
    texts = ("-t", "On Monday the council shut the road.", "-t", "The council closed the road on Monday.")
    lines = sentalg("intersect", *texts, "-n", "2")[1].splitlines()
    assert len(set(lines)) == 2 and lines[0] == sentalg("intersect", *texts)[1].strip()


def test_json_and_explain(sentalg):
    explanation = sentalg("intersect", "a.txt", "b.txt", "--explain")[1]
    assert "Monday" in explanation.partition("Dropped")[2] and BOTH in explanation
    fields = json.loads(sentalg("intersect", "a.txt", "b.txt", "--json", "--explain")[1])
    assert (fields["text"], fields["explanation"]) == (BOTH, explanation.strip())


def test_the_model_and_the_lattice_are_exported(sentalg, folder):
    assert sentalg("intersect", "a.txt", "b.txt", "--lp", "m.lp", "--dot", "l.dot")[:2] == (0, f"{BOTH}\n")
    assert "Maximize" in (folder / "m.lp").read_text(encoding="utf-8")
    assert "council" in (folder / "l.dot").read_text(encoding="utf-8").partition("digraph")[2]


def test_align_prints_phrases_or_with_lines_links(sentalg):
    assert "poodle\tnarrower\tdog\n" in sentalg("align", "-t", "Her poodle barked.", "-t", "Her dog barked.")[1]
    assert sentalg("align", "--lines", "--pretokenized", "b.txt", "b.txt")[1] == "0-0 1-1 2-2 3-3 4-4 5-5\n"


def test_lines_gives_a_line_for_each(sentalg, folder):
    (folder / "a.txt").write_text(f"{A}\n\n{A}\n{B}\n", encoding="utf-8")
    code, out, err = sentalg("intersect", "--lines", "a.txt", "-", stdin=f"{B}\r\n\r\n{UNRELATED}\r\n{B}\r\n \r\n")
    assert (code, out) == (0, f"{BOTH}\n\n\n{B}\n")
    assert "line 3: empty: " in err
    code, out, err = sentalg("intersect", "--lines", "a.txt", "-", stdin=f"\x1b[0m\n\n\n{B}")
    assert (code, out) == (1, f"\n\n\n{B}\n")
    assert "line 1: error: input 2 has U+001B" in err


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_every_record_gets_one_result(sentalg, jobs):
    records = [
        json.dumps({"id": 7, "texts": [A, B]}),
        "{broken",
        json.dumps({"id": "one", "text": A}),
        "",
        json.dumps({"id": [1], "texts": [A, B], "decoder": "best"}),
        json.dumps({"id": "\ud800", "texts": A}),
        json.dumps({"texts": [A, UNRELATED], "decoder": "beam"}),
    ]
    code, out, err = sentalg("intersect", "--jsonl", "-", "--jobs", jobs, stdin="\n".join(records))
    results = [json.loads(line) for line in out.splitlines()]
    assert code == 1 and results[0]["text"] == BOTH
    assert [result["id"] for result in results] == [7, None, "one", [1], "\ud800", None]
    assert [result["status"] for result in results] == ["ok", "error", "error", "error", "error", "empty"]
    assert "line 5: error: decoder can't be 'best'" in err


def test_a_record_overrides_the_flags(sentalg):
    texts = ["Police said the driver fled.", "The driver fled on foot."]
    records = f"{json.dumps({'texts': texts})}\n{json.dumps({'texts': texts, 'attribution': 'neutral'})}"
    out = sentalg("intersect", "--attribution", "strict", "--jsonl", "-", stdin=records)[1]
    assert [json.loads(line)["text"] for line in out.splitlines()] == ["", "The driver fled."]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("", "required: COMMAND"),
        ("unite a.txt b.txt", "invalid choice: 'unite'"),
        ("intersect a.txt", "takes 2 or more inputs"),
        ("align a.txt b.txt a.txt", "takes exactly 2 inputs"),
        ("intersect a.txt absent.txt", "'absent.txt' doesn't exist"),
        ("intersect a.txt 'A dog barked.'", "use -t"),
        ("intersect a.txt .", "is a folder"),
        ("intersect a.txt empty.txt", "empty.txt is empty"),
        ("intersect a.txt image.png", "image.png is a damaged"),
        ("intersect a.txt -t ''", "input 2 is empty"),
        ("intersect - -", "only once"),
        ("intersect --lines a.txt two.txt", "a.txt has 1, two.txt has 2"),
        ("intersect --lines a.txt -t Hello", "drop -t"),
        ("intersect --jsonl empty.txt", "empty.txt is empty"),
        ("intersect --jsonl image.png", "binary"),
        ("intersect --jsonl a.txt b.txt", "inputs from the records"),
        ("intersect a.txt b.txt --decoder best", "decoder can't be 'best'; use ilp or beam"),
        ("intersect a.txt b.txt -n 0", "n can't be 0"),
        ("intersect a.txt b.txt --jobs 0", "jobs can't be 0"),
        ("intersect a.txt b.txt --time-limit soon", "'soon'"),
        ("intersect a.txt b.txt --solver abacus", "'abacus'"),
        ("intersect a.txt b.txt --lm absent.arpa", "absent.arpa is not a file"),
        ("intersect a.txt b.txt --fast", "no option --fast"),
        ("intersect a.txt b.txt --lp absent/m.lp", "folder that doesn't exist"),
        ("intersect a.txt b.txt --dot a.txt", "would overwrite an input"),
        ("intersect --lines a.txt b.txt --lp m.lp", "one result"),
    ],
)
def test_a_wrong_call_gives_one_line_before_any_model_loads(folder, capsys, monkeypatch, line, message):
    monkeypatch.setattr("pipeline.analysis.parsers.load_parser", lambda *_, **__: pytest.fail("loaded the parser"))
    (folder / "empty.txt").write_text("\n")
    (folder / "two.txt").write_text("One.\nTwo.\n")
    (folder / "image.png").write_bytes(b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR" + bytes(range(256)))
    assert cli.main(shlex.split(line)) == 2
    out, err = capsys.readouterr()
    assert out == "" and len(err.splitlines()) == 1 and message in err


def test_debug_shows_the_traceback(capsys):
    assert cli.main(["intersect", "a.txt", "absent.txt", "--debug"]) == 2
    assert "Traceback" in capsys.readouterr().err


@pytest.mark.parametrize("module", ["pipeline", "pipeline.intersect", "pipeline.align"])
def test_the_modules_run(module):
    done = subprocess.run([sys.executable, "-m", module, "--version"], capture_output=True, text=True)
    assert (done.returncode, done.stdout.split()[0], done.stderr) == (0, "sentalg", "")


@pytest.fixture
def stream(context):
    """A real process in an ASCII locale, which has answered one record and waits for the next."""
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [sys.executable, "-m", "pipeline.intersect", "--jsonl", "-"]

    def hear_ctrl_c():  # a background job starts with it ignored
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, env=environment, bufsize=0, preexec_fn=hear_ctrl_c, **pipes) as process:
        process.stdin.write(RECORD)
        assert json.loads(process.stdout.readline().decode("utf-8"))["text"] == BOTH
        yield process


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX pipes")
def test_a_closed_pipe_is_silent(stream):
    stream.stdout.close()
    stream.stdin.write(RECORD)
    assert (stream.wait(), stream.stderr.read()) == (141, b"")


@pytest.mark.skipif(sys.platform == "win32", reason="POSIX signals")
def test_ctrl_c_gives_one_line(stream):
    stream.send_signal(signal.SIGINT)
    assert (stream.wait(), stream.stderr.read()) == (130, b"sentalg: interrupted\n")


def test_html_is_written_beside_the_output(sentalg, folder):
    assert sentalg("intersect", "a.txt", "b.txt", "--html", "one.html")[:2] == (0, f"{BOTH}\n")
    assert sentalg("intersect", "--jsonl", "-", "--html", "two.html", stdin=RECORD.decode() * 2)[0] == 0
    pages = [(folder / name).read_text(encoding="utf-8") for name in ("one.html", "two.html")]
    assert [page.count("<article") for page in pages] == [1, 2] and all("café" in page for page in pages)


def test_check_fails_on_a_fault(sentalg):
    assert sentalg("check", "a.txt", "-t", BOTH)[:2] == (0, 'supported\nmissing: "on Monday" [1]\n')
    code, out, _ = sentalg("check", "a.txt", "-t", A.replace("Monday", "Friday"))
    assert (code, out) == (1, 'not supported\ncontradicted (date): "Friday" [2] against "Monday" [1]\n')


def test_a_pdf_is_an_input_and_can_be_extracted(sentalg, folder):
    (folder / "chapter.pdf").write_bytes(book())
    assert sentalg("extract", "chapter.pdf")[:2] == (0, f"{TEXT}\n")
    assert sentalg("simplify", "chapter.pdf") == sentalg("simplify", "-t", TEXT)


@pytest.mark.parametrize("indent", [None, 2])
def test_a_json_array_is_read_as_its_records(sentalg, indent):
    array = json.dumps([json.loads(RECORD)] * 2, indent=indent)
    assert sentalg("intersect", "--jsonl", stdin=array) == sentalg("intersect", "--jsonl", stdin=RECORD.decode() * 2)


def test_realise_prints_a_line_for_each_tree_and_goes_on_after_a_bad_one(sentalg, folder):
    good, bad = "1\t_\tstop\tVERB\tVB\t_\t0\troot\t_\t_\n", "1\t_\tgo\tVERB\tVB\t_\t1\tdep\t_\t_\n"
    (folder / "t.conllu").write_text(f"{good}\n{bad}\n{good}")
    code, out, err = sentalg("realise", "t.conllu")
    assert (code, out) == (1, "Stop\n\nStop\n") and err.startswith("error: t.conllu, line 3: ")
    code, out, err = sentalg("realise", stdin="Ann | worksFor | Acme\nbroken\n")
    assert (code, out) == (1, "Ann works for Acme.\n") and "line 2" in err


def test_induced_templates_serve_realise(sentalg, folder):
    record = {"triples": [["Orly", "cityServed", "Paris"]], "texts": ["Orly serves Paris."]}
    (folder / "data.jsonl").write_text(json.dumps(record))
    assert sentalg("induce", "data.jsonl", "-o", "t.json") == (0, "", "templates for 1 of 1 relations\n")
    assert sentalg("realise", "-t", "Kiel | cityServed | Ulm", "--templates", "t.json")[:2] == (0, "Kiel serves Ulm.\n")


def test_condense_reads_a_folder_and_writes_its_graph(sentalg, folder):
    code, out, _ = sentalg("condense", ".", "--graph", "g.json", "--graph", "g.graphml", "--html", "g.html")
    assert (code, out.count("closed")) == (0, 1)
    assert {edge["relation"] for edge in json.loads((folder / "g.json").read_text())["edges"]} >= {"closed"}
    assert "<graphml" in (folder / "g.graphml").read_text() and "arc edge" in (folder / "g.html").read_text("utf-8")
