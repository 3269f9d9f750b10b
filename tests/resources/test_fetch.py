import asyncio
import hashlib
import json
import random
import socket

import pytest
import spacy

from pipeline import resources
from pipeline.errors import ResourceError
from pipeline.resources import download, excerpts
from pipeline.resources.archives import FetchError
from pipeline.resources.table import CORPORA, NLTK_DATA

MODEL = "en_tiny_test_sm"


def publish_nltk_data(site, corpora, extra=()):
    """The corpora, with incompressible data that nobody wants between them."""
    files, rng = dict(extra), random.Random(0)
    for number, (name, members) in enumerate(corpora.items()):
        files |= {f"lib/nltk_data/corpora/{path}": content for path, content in members.items()}
        if number % 4 == 0:
            files[f"lib/nltk_data/corpora/{name}_other/noise"] = rng.randbytes(500_000)
    return site.add_conda("linux-64", NLTK_DATA.name, "2022.05.27", files)


def publish_nltk_index(site, corpora):
    rows = []
    for name, members in corpora.items():
        data = site.files[f"/{name}.zip"] = site.zipped(members)
        checksum = hashlib.md5(data).hexdigest()
        rows.append(f'<package id="{name}" url="{site.url}/{name}.zip" size="{len(data)}" checksum="{checksum}"/>')
    site.files["/index.xml"] = f"<nltk_data><packages>{''.join(rows)}</packages></nltk_data>".encode()


def assert_cached(corpora):
    for name, members in corpora.items():
        folder = resources.corpus_dir(name, offline=True)
        files = (path for path in folder.rglob("*") if path.is_file())
        assert {f"{name}/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files} == members


@pytest.fixture
def indexed(site, corpora, tmp_path, monkeypatch):
    """The path on the site of an archive that has an index of excerpts."""
    corpora["abc"]["abc/science.txt"] = random.Random(1).randbytes(150_000)  # crosses a block boundary
    path = publish_nltk_data(site, corpora)
    (tmp_path / "archive").write_bytes(site.files[path])
    (tmp_path / "index.json").write_text(excerpts.make_index(tmp_path / "archive"))
    monkeypatch.setattr(excerpts, "INDEX_FILE", tmp_path / "index.json")
    return path


@pytest.fixture
def model_files(tmp_path):
    spacy.blank("en").to_disk(folder := tmp_path / "blank")
    files = (path for path in folder.rglob("*") if path.is_file())
    return {f"{MODEL}/{MODEL}-3.8.0/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in files}


def test_one_archive_gives_every_corpus_and_later_calls_touch_no_network(site, corpora, home, capsys):
    publish_nltk_data(site, corpora, {"lib/nltk_data/corpora/europarl_raw/french/a.fr": b"non"})
    assert resources.wordnet_dir() == home / "wordnet-3.0"
    assert_cached(corpora)
    output = capsys.readouterr()
    assert not output.out
    assert "got wordnet 3.0 (conda-forge" in output.err
    assert not (home / "wordnet-3.0/data.noun").stat().st_mode & 0o002
    assert not [path for path in (home / "partial").iterdir() if path.suffix != ".lock"]

    site.requests.clear()
    assert resources.verbnet_dir() == home / "verbnet3-3.3"
    assert (site.requests, capsys.readouterr().err) == ([], "")


def test_only_the_wanted_blocks_of_an_indexed_archive_are_downloaded(site, corpora, indexed):
    resources.wordnet_dir()
    assert_cached(corpora)
    assert site.sent < len(site.files[indexed]) / 2


@pytest.mark.parametrize("fault", ["no ranges", "broken connection"])
def test_excerpts_from_a_poor_server(site, corpora, indexed, fault):
    site.ranges = fault != "no ranges"
    site.breaks[indexed] = 2
    resources.wordnet_dir()
    assert_cached(corpora)


def test_a_damaged_excerpt_is_never_kept(site, indexed, home):
    data = bytearray(site.files[indexed])
    data[200] ^= 1
    site.files[indexed] = bytes(data)
    with pytest.raises(ResourceError, match="conda-forge: part of the archive"):
        resources.wordnet_dir()
    assert [path.name for path in home.iterdir()] == ["partial"]


def test_the_shipped_index_covers_the_table():
    index = json.loads(excerpts.INDEX_FILE.read_text())
    assert excerpts.find_excerpts(index["sha256"], CORPORA)
    assert excerpts.find_excerpts(index["sha256"], ["gutenberg"]) is None


def test_a_broken_download_resumes(site, corpora):
    path = publish_nltk_data(site, corpora)
    site.breaks[path] = 2
    resources.wordnet_dir()
    assert_cached(corpora)
    assert [bool(span) for asked, span in site.requests if asked == path] == [False, True, True]


def test_a_wrong_checksum_fails_and_the_next_run_recovers(site, corpora):
    path = publish_nltk_data(site, corpora)
    whole, site.files[path] = site.files[path], site.files[path][:-1]
    with pytest.raises(ResourceError, match="wrong checksum"):
        resources.wordnet_dir()
    site.files[path] = whole
    resources.wordnet_dir()
    assert_cached(corpora)


def test_no_member_is_written_outside_its_folder(site, corpora, tmp_path):
    publish_nltk_data(site, corpora, {"lib/nltk_data/corpora/abc/../../../../outside": b"x"})
    with pytest.raises(ResourceError, match="unsafe path"):
        resources.wordnet_dir()
    assert not list(tmp_path.rglob("outside"))


def test_the_makers_come_before_conda_which_fills_their_gaps(site, corpora):
    publish_nltk_index(site, corpora)
    path = publish_nltk_data(site, corpora)
    site.files["/reuters.zip"] = b"a proxy's error page"
    resources.wordnet_dir()
    assert (path, None) not in site.requests
    resources.corpus_dir("reuters")
    assert_cached(corpora)


def test_installed_corpora_are_used_even_offline(site, corpora, tmp_path):
    root = tmp_path / "nltk_data/corpora"
    (root / "abc").mkdir(parents=True)
    for name, content in corpora["abc"].items():
        (root / name).write_bytes(content)
    (root / "wordnet.zip").write_bytes(site.zipped(corpora["wordnet"]))
    (root / "verbnet3.zip").write_bytes(b"cut short")
    assert_cached({name: corpora[name] for name in ("abc", "wordnet")})
    assert not site.requests


def test_a_corpus_that_lost_a_file_is_fetched_again(site, corpora):
    publish_nltk_index(site, corpora)
    (resources.wordnet_dir() / "data.verb").unlink()
    assert (resources.wordnet_dir() / "data.verb").exists()


@pytest.mark.parametrize("fetch", [resources.wordnet_dir, resources.default_lm, resources.setup])
@pytest.mark.parametrize("by_flag", [True, False])
def test_offline_forbids_the_network(site, monkeypatch, fetch, by_flag):
    monkeypatch.setenv("SENTALG_OFFLINE", "0" if by_flag else "1")
    with pytest.raises(ResourceError, match=r"offline mode forbids .* `sentalg setup`"):
        fetch(offline=by_flag)
    assert not site.requests


def test_a_failure_names_every_route_in_one_line(site):
    with pytest.raises(ResourceError, match=r"wordnet 3.0 \(installed: .*makers: .*404; conda-forge: ") as caught:
        resources.wordnet_dir()
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize("listening", [False, True])
def test_a_closed_or_silent_host_is_given_up(site, monkeypatch, listening):
    monkeypatch.setattr(download, "INDEX_SECONDS", 0.05)
    with socket.socket() as host:
        host.bind(("127.0.0.1", 0))
        if listening:
            host.listen()
        with pytest.raises(FetchError, match="can't reach"):
            download.read_index(f"http://127.0.0.1:{host.getsockname()[1]}/")


def test_sources_can_be_chosen(site, corpora, monkeypatch):
    publish_nltk_data(site, corpora)
    monkeypatch.setenv("SENTALG_SOURCES", "ftp")
    with pytest.raises(ResourceError, match="'ftp'; choose from installed, makers, conda-forge"):
        resources.wordnet_dir()
    monkeypatch.setenv("SENTALG_SOURCES", "conda-forge")
    resources.wordnet_dir()
    assert all(path.startswith("/channel/") for path, _ in site.requests)


def test_a_channel_may_be_a_folder_and_the_caller_may_run_an_event_loop(site, corpora, tmp_path, monkeypatch):
    publish_nltk_data(site, corpora)
    for path, content in site.files.items():
        (file := tmp_path / path[1:]).parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
    monkeypatch.setenv("SENTALG_CONDA_CHANNEL", (tmp_path / "channel").as_uri())

    async def notebook_cell():
        resources.wordnet_dir()

    asyncio.run(notebook_cell())
    assert_cached(corpora)


def test_a_spacy_model_from_its_makers(site, model_files):
    site.files["/compatibility.json"] = json.dumps({"spacy": {"3.8": {MODEL: ["3.8.0"]}}}).encode()
    site.files[f"/models/{MODEL}-3.8.0/{MODEL}-3.8.0-py3-none-any.whl"] = site.zipped(model_files)
    assert spacy.load(resources.spacy_model(MODEL)).lang == "en"


def test_a_spacy_model_from_conda_fits_the_installed_spacy(site, model_files):
    files = {f"site-packages/{name}": content for name, content in model_files.items()}
    for version in ("3.7.0", "3.8.0", "3.9.0"):
        site.add_conda("noarch", f"spacy-model-{MODEL}", version, files if version == "3.8.0" else {"a": b"b"})
    assert spacy.load(resources.spacy_model(MODEL)).lang == "en"
    with pytest.raises(ResourceError, match="no package spacy-model-en_tiny_test_lg"):
        resources.spacy_model("en_tiny_test_lg")


def test_an_installed_model_or_a_folder_is_used_where_it_is(site, model_files, tmp_path, monkeypatch):
    (tmp_path / MODEL).mkdir()
    for name in ("__init__.py", "meta.json"):
        (tmp_path / MODEL / name).touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert resources.spacy_model(MODEL) == MODEL
    assert resources.spacy_model(str(tmp_path / "blank")) == tmp_path / "blank"
    for name in ("json", "../up", ""):
        with pytest.raises(ResourceError, match="is no spaCy model"):
            resources.spacy_model(name)
    assert not site.requests
