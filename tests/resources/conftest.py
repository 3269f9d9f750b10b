"""A private cache, and a local server that stands where the makers' sites and the conda channel would."""

import hashlib
import io
import json
import tarfile
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from pipeline.resources.table import CORPORA


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        site = self.server
        site.requests.append((self.path, self.headers["Range"]))
        if self.path not in site.files:
            self.send_error(404)
            return
        body, status = site.files[self.path], 200
        if self.headers["Range"] and site.ranges:
            first, last = self.headers["Range"].removeprefix("bytes=").split("-")
            body, status = body[int(first) : int(last) + 1 if last else None], 206
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if site.breaks.get(self.path):
            site.breaks[self.path] -= 1
            body = body[: len(body) // 2]
        if self.command == "GET":
            site.sent += len(body)
            self.wfile.write(body)

    do_HEAD = do_GET

    def log_message(self, *_):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.files, self.requests, self.sent = {}, [], 0
        self.ranges = True
        self.breaks = {}  # how many times to cut each path's answer short
        self.records = {"noarch": {}, "linux-64": {}}

    def handle_error(self, *_):
        pass  # clients hang up on answers that they don't want

    @staticmethod
    def zipped(files):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w") as bundle:
            for name, content in files.items():
                bundle.writestr(name, content)
        return buffer.getvalue()

    def add_conda(self, platform, name, version, files):
        """Publish a .tar.bz2 package in 100 kB blocks, and return its path."""
        buffer = io.BytesIO()
        with tarfile.open(fileobj=buffer, mode="w:bz2", compresslevel=1) as bundle:
            for member, content in files.items():
                info = tarfile.TarInfo(member)
                info.size, info.mode = len(content), 0o666
                bundle.addfile(info, io.BytesIO(content))
        data, file_name = buffer.getvalue(), f"{name}-{version}-0.tar.bz2"
        record = {"name": name, "version": version, "build": "0", "build_number": 0, "depends": [], "subdir": platform}
        self.records[platform][file_name] = record | {"size": len(data), "sha256": hashlib.sha256(data).hexdigest()}
        for subdir, packages in self.records.items():
            index = {"info": {"subdir": subdir}, "packages": packages, "packages.conda": {}}
            self.files[f"/channel/{subdir}/repodata.json"] = json.dumps(index).encode()
        self.files[path := f"/channel/{platform}/{file_name}"] = data
        return path


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("SENTALG_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("SENTALG_OFFLINE", raising=False)
    monkeypatch.delenv("SENTALG_SOURCES", raising=False)
    return tmp_path / "home"


@pytest.fixture
def site(home, tmp_path, monkeypatch):
    with Site() as server:
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("SENTALG_CONDA_CHANNEL", f"{server.url}/channel")
        monkeypatch.setattr("nltk.data.path", [str(tmp_path / "nltk_data")])
        monkeypatch.setattr("nltk.downloader.Downloader.DEFAULT_URL", f"{server.url}/index.xml")
        monkeypatch.setattr("spacy.about.__compatibility__", f"{server.url}/compatibility.json")
        monkeypatch.setattr("spacy.about.__download_url__", f"{server.url}/models")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def corpora():
    """The least that passes for each corpus: its files, by their paths under NLTK's `corpora` folder."""
    return {
        name: {f"{name}/{pattern.replace('*', 'a')}": f"{name} text".encode() for pattern in corpus.required}
        for name, corpus in CORPORA.items()
    }
