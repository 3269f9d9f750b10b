"""The examples in the README and the docs. In a console block "..." ends the output early; in Python, a comment after
`print` is what it prints."""

import contextlib
import io
import re
import shlex
from pathlib import Path

import pytest

import pipeline
from pipeline.app import cli

ROOT = Path(__file__).parents[1]
PAGES = {path.name: (path, path.read_text(encoding="utf-8")) for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}


def blocks(language):
    return [
        (name, code) for name, (_, text) in PAGES.items() for code in re.findall(f"(?s)```{language}\n(.*?)```", text)
    ]


COMMANDS = [
    pytest.param(*example.split("\n", 1), id=f"{name}: {example[:40]}")
    for name, code in blocks("console")
    for example in re.split(r"(?m)^\$ ", code)[1:]
]


@pytest.mark.parametrize(("command", "expected"), COMMANDS)
def test_a_command_prints_what_is_shown(command, expected, context, monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    monkeypatch.setattr(cli, "build_context", lambda *_: context)
    program, *arguments = shlex.split(command)
    if program == "cat":
        assert "".join(Path(name).read_text(encoding="utf-8") for name in arguments) == expected
        return
    assert program in ("sentalg", "./run") and cli.main(arguments) < 2
    out, err = capsys.readouterr()
    assert (
        out.startswith(expected.removesuffix("...\n")) if expected.endswith("...\n") else expected in (out, out + err)
    )


@pytest.mark.parametrize("name", sorted({name for name, _ in blocks("python")} - {"rules.md"}))  # that one is a sketch
def test_python_runs_and_prints_what_is_shown(name, p, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pipeline, "load", lambda: p)
    names = {"a": "The council closed the old bridge.", "b": "The council closed it.", "c": "The bridge was closed."}
    for code in (code for page, code in blocks("python") if page == name):
        with contextlib.redirect_stdout(printed := io.StringIO()):
            exec(code, names)
        shown = re.findall(r"(?m)^print\(.*\)  # (.*)", code)
        assert printed.getvalue().splitlines()[: len(shown)] == shown


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    path, text = PAGES[name]
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
        page = path.parent / target if target else path
        assert page.exists(), target
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))
            assert anchor in [re.sub(r"[^\w -]", "", line).lower().replace(" ", "-") for line in headings], target
