import io
import sys

import pytest

from pipeline.app import cli


@pytest.fixture
def sentalg(context, monkeypatch, capsys):
    monkeypatch.setattr(cli, "build_context", lambda *_: context)

    def run(*arguments, stdin=""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(stdin.encode()))))
        return cli.main(arguments), *capsys.readouterr()

    return run
