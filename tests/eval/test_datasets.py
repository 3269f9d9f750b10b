import hashlib
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from eval import datasets
from eval.datasets import Data, Entry, manifest
from pipeline import InputError, ResourceError

CONTENT = b"a,b\nOne.,Two.\n"
ENTRY = Entry("set/dev.csv", "owner/repo", "abc", "dev.csv", hashlib.sha256(CONTENT).hexdigest())


@pytest.fixture
def upstream(tmp_path):
    path = tmp_path / "site/owner/repo/abc/dev.csv"
    path.parent.mkdir(parents=True)
    path.write_bytes(CONTENT)
    return path


@pytest.fixture
def server(tmp_path, upstream, monkeypatch):
    monkeypatch.setenv("SENTALG_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("SENTALG_OFFLINE", raising=False)
    monkeypatch.setattr(datasets, "manifest", lambda: {ENTRY.file: ENTRY})
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path / "site")
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as site:
        threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def test_the_manifest_pins_every_file():
    assert {"sentence-union/test.csv", "sick/SICK_test_annotated.txt", "cola/in_domain_train.tsv"} <= manifest().keys()
    for entry in manifest().values():
        assert re.fullmatch("[0-9a-f]{40}", entry.commit) and re.fullmatch("[0-9a-f]{64}", entry.sha256)


def test_a_file_is_downloaded_once(server, upstream):
    path = Data(server=server).path(ENTRY.file)
    upstream.unlink()
    assert Data(server=server).path(ENTRY.file) == Data(server=server, offline=True).path(ENTRY.file) == path
    assert path.read_bytes() == CONTENT


def test_a_damaged_copy_is_fetched_again(server):
    Data(server=server).path(ENTRY.file).write_bytes(CONTENT[:5])
    assert Data(server=server).path(ENTRY.file).read_bytes() == CONTENT


def test_a_wrong_download_leaves_nothing(server, upstream, tmp_path):
    upstream.write_bytes(CONTENT[:5])
    with pytest.raises(ResourceError, match="wrong checksum"):
        Data(server=server).path(ENTRY.file)
    assert [p for p in (tmp_path / "home").rglob("dev.csv*") if p.suffix != ".lock"] == []


def test_a_failed_download_says_how_to_do_without(server, upstream):
    upstream.unlink()
    with pytest.raises(ResourceError, match=r"404.*DIR/set/dev.csv and pass --data DIR"):
        Data(server=server).path(ENTRY.file)


def test_offline_forbids_a_download(server):
    with pytest.raises(ResourceError, match="not in the cache"):
        Data(server=server, offline=True).path(ENTRY.file)


def test_a_folder_names_what_it_lacks(tmp_path):
    with pytest.raises(InputError, match=r"test\.csv is missing; save data/test.csv of github.com/eranhirs"):
        Data(tmp_path).path("sentence-union/test.csv")
    with pytest.raises(InputError, match="not a folder"):
        Data(tmp_path / "absent")


def test_a_changed_file_in_a_folder_is_used_with_a_warning(tmp_path, capsys):
    (tmp_path / "sick").mkdir()
    (tmp_path / "sick/SICK_trial.txt").write_text("changed")
    assert Data(tmp_path).path("sick/SICK_trial.txt").read_text() == "changed"
    assert "differs from the published file" in capsys.readouterr().err
