import json
import re
import signal
import socket
import subprocess
import sys

import jsonschema
import openapi_spec_validator
import pytest
import requests

from pipeline.app import cli
from pipeline.app.operations import OPERATIONS

TEXTS = ["The council closed the café, which was old, on Monday.", "The council closed the old café."]
RECORD = json.dumps({"texts": TEXTS})


@pytest.fixture
def http():
    with requests.Session() as session:
        session.trust_env = False
        yield session


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.name)
def test_each_route_answers_as_the_library_does_and_as_described(address, http, p, operation):
    schemas = http.get(f"{address}/openapi.json").json()["components"]["schemas"]
    record = {"id": 7, "texts": TEXTS[: operation.least] if operation.reads_text else ["Ann | livesIn | Oslo"]}
    answer = http.post(f"{address}/api/{operation.name}", json=record).json()
    assert answer == getattr(p, operation.name)(*record["texts"]).to_dict() | {"id": 7}
    jsonschema.validate(record, schemas[operation.name])
    jsonschema.validate(answer, schemas["Result"] | {"additionalProperties": False})


def test_the_description_is_valid(address, http):
    openapi_spec_validator.validate(description := http.get(f"{address}/openapi.json").json())
    assert "/api/check" in description["paths"]


@pytest.mark.parametrize(
    ("path", "body", "headers", "status", "cause"),
    [
        ("api/intersect", "{", {}, 400, "not JSON"),
        ("api/intersect", "[]", {}, 400, "not a JSON object"),
        ("api/intersect", b'{"text": "\xe9"}', {}, 400, "not UTF-8"),
        ("api/intersect", "{}", {}, 422, "texts"),
        ("api/intersect", '{"texts": ["Ann sang."]}', {}, 422, "2 or more"),
        ("api/split", '{"texts": [7]}', {}, 422, "type int"),
        ("view/split", '{"text": "Ann sang.", "max_words": 0}', {}, 422, "max_words"),
        ("api/summon", RECORD, {}, 404, "no operation 'summon'"),
        ("nowhere", RECORD, {}, 404, "no route"),
        ("", RECORD, {}, 405, "no route POST"),
        ("api/intersect", " " * 5001, {}, 413, "5000 bytes"),
        ("api/intersect", iter([b" " * 3000] * 2), {}, 413, "5000 bytes"),
        ("api/intersect", RECORD, {"Origin": "https://example.org"}, 403, "other sites"),
        ("api/intersect", RECORD, {"Host": "example.org"}, 403, "localhost"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_is_told_the_cause(address, http, path, body, headers, status, cause):
    response = http.post(f"{address}/{path}", data=body, headers=headers)
    assert (response.status_code, response.json()["status"]) == (status, "error")
    assert cause in response.json()["reason"]


def test_the_command_listens_on_loopback_and_stops_quietly(http):
    command = [sys.executable, "-m", "pipeline", "serve", "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
            assert http.post(f"{address}api/intersect", data=RECORD).json()["text"].startswith("The council closed")
        finally:
            server.send_signal(signal.SIGINT)
        assert "Traceback" not in server.stderr.read()


def test_a_taken_port_and_a_missing_extra_are_named(capsys, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert cli.main(["serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "another --host or --port" in capsys.readouterr().err
    monkeypatch.setitem(sys.modules, "uvicorn", None)
    assert cli.main(["serve", "--port", "0"]) == 2
    assert "the serve extra" in capsys.readouterr().err
