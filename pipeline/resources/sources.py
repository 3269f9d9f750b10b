"""The routes by which a resource can arrive.

Each takes the resources still wanted and a scratch folder, and writes those that it can into `scratch / folder`.
The caller verifies them. A route that can't go on raises `FetchError`.
"""

import asyncio
import json
import os
import re
import zipfile
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from pipeline.resources.archives import Chooser, FetchError, copy_folder, unpack_tar_bz2, unpack_zip
from pipeline.resources.download import download, read_index
from pipeline.resources.progress import say
from pipeline.resources.table import CondaPackage, Resource

Route = Callable[[Sequence[Resource], Path], None]

_CHANNEL_SECONDS = 120


def installed_corpora(wanted: Sequence[Resource], scratch: Path) -> None:
    """Copy from NLTK's data folders, where a corpus is a folder or a zip file."""
    import nltk.data

    roots = [*os.environ.get("NLTK_DATA", "").split(os.pathsep), *map(str, nltk.data.path)]
    for resource in wanted:
        for root in filter(None, roots):
            folder = Path(root, "corpora", resource.name)
            archive = folder.with_suffix(".zip")
            if os.access(folder, os.R_OK | os.X_OK):
                copy_folder(folder, _corpus_files([resource]), scratch)
            elif os.access(archive, os.R_OK) and zipfile.is_zipfile(archive):
                unpack_zip(archive, _corpus_files([resource]), scratch)
            else:
                continue
            break


def nltk_corpora(wanted: Sequence[Resource], scratch: Path) -> None:
    """Download by the index that `nltk.download` uses. That function itself would wait for ever on a silent host."""
    from nltk.downloader import Downloader

    try:
        index = ElementTree.fromstring(read_index(Downloader.DEFAULT_URL))
    except ElementTree.ParseError as error:
        raise FetchError("NLTK's index is unreadable") from error
    packages = {package.get("id"): package.attrib for package in index.iter("package")}
    for resource in wanted:
        entry = packages.get(resource.name, {})
        if not {"url", "size", "checksum"} <= entry.keys():
            raise FetchError(f"NLTK's index has no {resource.name}")
        checksum = ("sha256", entry["sha256_checksum"]) if "sha256_checksum" in entry else ("md5", entry["checksum"])
        archive = scratch / f"{resource.name}.zip"
        download(entry["url"], archive, size=int(entry["size"]), checksum=checksum)
        unpack_zip(archive, _corpus_files([resource]), scratch)


def conda_corpora(wanted: Sequence[Resource], scratch: Path) -> None:
    """Take every wanted corpus from one copy of conda-forge's `nltk_data`."""
    _unpack_conda(wanted[0].conda, _corpus_files(wanted, inside="corpora/"), scratch)


def spacy_release(wanted: Sequence[Resource], scratch: Path) -> None:
    """Download the wheel that `spacy download` would, but unpack it in the cache and leave the environment alone."""
    from spacy import about

    (model,) = wanted
    try:
        version = json.loads(read_index(about.__compatibility__))["spacy"][model.version][model.name][0]
    except (ValueError, LookupError, TypeError) as error:
        raise FetchError(f"spaCy {model.version} lists no such model") from error
    release = f"{model.name}-{version}"
    wheel = scratch / f"{release}-py3-none-any.whl"
    download(f"{about.__download_url__}/{release}/{wheel.name}", wheel)
    unpack_zip(wheel, _model_files(model), scratch)


def conda_model(wanted: Sequence[Resource], scratch: Path) -> None:
    """Take a spaCy model from its conda-forge package."""
    (model,) = wanted
    _unpack_conda(model.conda, _model_files(model), scratch)


def _corpus_files(wanted: Sequence[Resource], *, inside: str = "") -> Chooser:
    by_name = {resource.name: resource for resource in wanted}
    pattern = re.compile((f"(?:.*/)?{inside}" if inside else "") + r"([^/]+)/(.*[^~])")  # "~" ends a backup file

    def choose(member: str) -> str | None:
        match = pattern.fullmatch(member)
        if match and (resource := by_name.get(match[1])) and match[2].startswith(resource.part):
            return f"{resource.folder}/{match[2]}"
        return None

    return choose


def _model_files(model: Resource) -> Chooser:
    pattern = re.compile(rf"(?:site-packages/)?{model.name}/{model.name}-[^/]+/(.+)")
    return lambda member: f"{model.folder}/{match[1]}" if (match := pattern.fullmatch(member)) else None


def _unpack_conda(package: CondaPackage, choose: Chooser, scratch: Path) -> None:
    from rattler.package_streaming import extract

    record = _find_conda(package, scratch)
    archive = scratch / Path(record.file_name).name
    checksum = ("sha256", record.sha256.hex()) if record.sha256 else None
    download(record.url, archive, size=record.size, checksum=checksum)
    if archive.name.endswith(".tar.bz2"):
        unpack_tar_bz2(archive, choose, scratch)
        return
    unpacked = scratch / "unpacked"
    try:
        extract(archive, unpacked)
    except Exception as error:  # py-rattler's errors share no base class
        raise FetchError(f"can't unpack {archive.name}: {_first_line(error)}") from error
    for folder in sorted(unpacked.iterdir()):
        copy_folder(folder, choose, scratch)


def _find_conda(package: CondaPackage, scratch: Path) -> Any:
    """The channel's record of the newest build that fits."""
    from rattler import Client, Gateway

    channel = os.environ.get("SENTALG_CONDA_CHANNEL") or "conda-forge"
    say(f"looking for {package.name} on {channel if '@' not in channel else 'the conda channel'}")

    async def query() -> list[Any]:
        gateway = Gateway(cache_dir=scratch / "index", client=Client(timeout=_CHANNEL_SECONDS))
        platform: Any = package.platform
        found = await gateway.query([channel], [platform], [f"{package.name} {package.version}"], recursive=False)
        return [record for records in found for record in records]

    try:
        with ThreadPoolExecutor(1) as pool:  # the caller's thread may be running an event loop, as in a notebook
            records = pool.submit(asyncio.run, query()).result()
    except Exception as error:  # py-rattler's errors share no base class
        raise FetchError(f"can't read the channel's index: {_first_line(error)}") from error
    if not records:
        raise FetchError(f"no package {package.name} {package.version}")
    return max(records, key=lambda record: (record.version, record.build_number, record.file_name))


def _first_line(error: Exception) -> str:
    return str(error).strip().partition("\n")[0]
