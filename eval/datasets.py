"""The public data sets: read from a folder, or downloaded into the cache and verified."""

from __future__ import annotations

import csv
import hashlib
import http.client
import shutil
import sys
import urllib.request
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

from filelock import FileLock

from pipeline.errors import InputError, ResourceError
from pipeline.resources import cache_dir, is_offline

GITHUB = "https://raw.githubusercontent.com"
_TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Entry:
    """A row of `manifest.tsv`: our name for a file, its place on GitHub, and its checksum."""

    file: str
    repository: str
    commit: str
    path: str
    sha256: str


@cache
def manifest() -> dict[str, Entry]:
    lines = files("eval").joinpath("manifest.tsv").read_text(encoding="utf-8").splitlines()
    return {row["file"]: Entry(**row) for row in csv.DictReader(lines, delimiter="\t")}


def sha256(path: Path) -> str:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def download(entry: Entry, target: Path, *, server: str = GITHUB) -> None:
    """Put the file at `target` whole and verified, or leave nothing there."""
    url = f"{server}/{entry.repository}/{entry.commit}/{entry.path}"
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(target.name + ".part")
    with FileLock(target.with_name(target.name + ".lock")):
        if target.is_file() and sha256(target) == entry.sha256:
            return
        print(f"downloading {entry.file}", file=sys.stderr)
        try:
            with urllib.request.urlopen(url, timeout=_TIMEOUT_SECONDS) as response, partial.open("wb") as stream:
                shutil.copyfileobj(response, stream)
            if sha256(partial) != entry.sha256:
                raise ResourceError(f"{url} arrived with the wrong checksum; try again, or pass --data DIR")
            partial.replace(target)
        except (OSError, http.client.HTTPException) as error:
            raise ResourceError(
                f"can't download {url} ({error}); save it as DIR/{entry.file} and pass --data DIR"
            ) from error
        finally:
            partial.unlink(missing_ok=True)


class Data:
    """Files by their names in the manifest, from `directory` if given and otherwise from the cache."""

    def __init__(self, directory: Path | None = None, *, offline: bool = False, server: str = GITHUB) -> None:
        if directory is not None and not Path(directory).is_dir():
            raise InputError(f"{directory} is not a folder; give --data the folder that holds the data sets")
        self.directory = None if directory is None else Path(directory)
        self.offline = is_offline(offline)
        self._server = server

    def path(self, name: str) -> Path:
        entry = manifest().get(name)
        if self.directory is not None:
            return self._local(self.directory / name, entry)
        if entry is None:
            raise InputError(f"{name} has no verified download; save it as DIR/{name} and pass --data DIR")
        target = cache_dir() / "datasets" / name
        if self.offline and not (target.is_file() and sha256(target) == entry.sha256):
            raise ResourceError(f"{name} is not in the cache; drop --offline, or pass --data DIR")
        download(entry, target, server=self._server)
        return target

    def paths(self, folder: str) -> list[Path]:
        """All the files of a folder."""
        if self.directory is None:
            return [self.path(name) for name in sorted(manifest()) if name.startswith(f"{folder}/")]
        found = sorted(path for path in (self.directory / folder).rglob("*") if path.is_file() and path.name[0] != ".")
        if not found:
            raise InputError(f"{self.directory / folder} has no files; add them, or drop --data")
        return [self.path(path.relative_to(self.directory).as_posix()) for path in found]

    @staticmethod
    def _local(path: Path, entry: Entry | None) -> Path:
        if not path.is_file():
            fix = f"save {entry.path} of github.com/{entry.repository} there, or drop --data" if entry else "add it"
            raise InputError(f"{path} is missing; {fix}")
        if entry and sha256(path) != entry.sha256:
            print(f"warning: {path} differs from the published file, so figures won't compare", file=sys.stderr)
        return path
