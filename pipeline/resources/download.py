"""Downloads that give up soon on a host that can't be reached, and resume after a broken connection."""

import hashlib
import shutil
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import requests

from pipeline.resources.archives import FetchError
from pipeline.resources.progress import meter

CONNECT_SECONDS = 3.0  # for each address of a host
INDEX_SECONDS = 10.0
STALL_SECONDS = 60.0
ATTEMPTS = 4

_AS_STORED = {"Accept-Encoding": "identity"}


class NoRangesError(FetchError):
    """The server sends only whole files."""


def read_index(url: str) -> bytes:
    """The content of a small file."""
    try:
        response = requests.get(url, timeout=(CONNECT_SECONDS, INDEX_SECONDS))
        response.raise_for_status()
    except requests.RequestException as error:
        raise FetchError(_cause(url, error)) from error
    return response.content


def download(url: str, target: Path, *, size: int | None = None, checksum: tuple[str, str] | None = None) -> None:
    """Save `url` as `target`, and verify it if there is a `checksum`: an algorithm's name and a hex digest."""
    if source := _local_file(url):
        shutil.copyfile(source, target)
    else:
        target.write_bytes(b"")
        with meter(f"downloading {target.name}", size) as advance:
            for attempt in range(1, ATTEMPTS + 1):
                try:
                    _append_rest(url, target, advance)
                    break
                except requests.RequestException as error:
                    if attempt == ATTEMPTS or not target.stat().st_size:
                        raise FetchError(_cause(url, error)) from error
    if checksum:
        algorithm, expected = checksum
        with target.open("rb") as file:
            found = hashlib.file_digest(file, lambda: hashlib.new(algorithm, usedforsecurity=False)).hexdigest()
        if found != expected:
            raise FetchError(f"{target.name} has the wrong checksum")


def read_spans(url: str, spans: Iterable[tuple[int, int]]) -> Iterator[bytes]:
    """The bytes of each span of `url`, its end excluded."""
    if source := _local_file(url):
        with source.open("rb") as file:
            for start, end in spans:
                file.seek(start)
                yield file.read(end - start)
        return
    with requests.Session() as session:
        for start, end in spans:
            for attempt in range(1, ATTEMPTS + 1):
                try:
                    yield _read_span(session, url, start, end)
                    break
                except requests.RequestException as error:
                    if attempt == ATTEMPTS:
                        raise FetchError(_cause(url, error)) from error


def _read_span(session: requests.Session, url: str, start: int, end: int) -> bytes:
    headers = _AS_STORED | {"Range": f"bytes={start}-{end - 1}"}
    with session.get(url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)) as response:
        if response.status_code in (requests.codes.ok, requests.codes.range_not_satisfiable):
            raise NoRangesError(f"{urlsplit(url).hostname} sends only whole files")
        response.raise_for_status()
        return response.content


def _append_rest(url: str, target: Path, advance: Callable[[int], None]) -> None:
    have = target.stat().st_size
    headers = _AS_STORED | ({"Range": f"bytes={have}-"} if have else {})
    with requests.get(url, headers=headers, stream=True, timeout=(CONNECT_SECONDS, STALL_SECONDS)) as response:
        response.raise_for_status()
        resumed = response.status_code == requests.codes.partial_content
        if not resumed:
            advance(-have)
        with target.open("ab" if resumed else "wb") as file:
            for chunk in response.iter_content(1 << 16):
                advance(file.write(chunk))


def _local_file(url: str) -> Path | None:
    if not url.startswith("file:"):
        return None
    path = Path(url2pathname(urlsplit(url).path))
    if not path.is_file():
        raise FetchError(f"{path} is missing")
    return path


def _cause(url: str, error: requests.RequestException) -> str:
    host = urlsplit(url).hostname or url
    if error.response is not None:
        return f"{host} answered {error.response.status_code}"
    if isinstance(error, requests.exceptions.SSLError):
        return f"no trusted connection to {host}"
    if isinstance(error, requests.exceptions.ChunkedEncodingError):
        return f"{host} broke off the download"
    return f"can't reach {host}"
