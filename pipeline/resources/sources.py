"""The routes by which a resource can arrive.

Each takes the resources still wanted and a scratch folder, and yields a resource once all of it is written to its
folder there. The caller verifies it. A route that can't go on raises `FetchError`.
"""

import json
import os
import shutil
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from pipeline.resources.archives import FetchError, copy_folder, corpus_files, model_files, unpack_zip
from pipeline.resources.conda import unpack_package
from pipeline.resources.download import download, read_index
from pipeline.resources.progress import say
from pipeline.resources.table import Resource

Route = Callable[[Sequence[Resource], Path], Iterator[Resource]]


def installed_corpora(wanted: Sequence[Resource], scratch: Path) -> Iterator[Resource]:
    """Copy from NLTK's data folders, where a corpus is a folder or a zip file."""
    import nltk.data

    for resource in wanted:
        copies = (Path(str(root), "corpora", resource.name + end) for root in nltk.data.path for end in ("", ".zip"))
        for copy in filter(os.path.exists, copies):
            try:
                (copy_folder if copy.is_dir() else unpack_zip)(copy, corpus_files([resource]), scratch)
            except (FetchError, PermissionError) as error:
                say(f"passing over {copy}: {error}")
                shutil.rmtree(scratch / resource.folder, ignore_errors=True)
            else:
                yield resource
                break


def nltk_corpora(wanted: Sequence[Resource], scratch: Path) -> Iterator[Resource]:
    """Download by the index that `nltk.download` uses. That function itself would wait long on a silent host."""
    from nltk.downloader import Downloader

    say("looking for NLTK's downloads")
    try:
        index = ElementTree.fromstring(read_index(Downloader.DEFAULT_URL))
    except ElementTree.ParseError as error:
        raise FetchError("NLTK's index is unreadable") from error
    packages = {package.get("id"): package.attrib for package in index.iter("package")}
    for resource in wanted:
        entry = packages.get(resource.name, {})
        if not {"url", "size", "checksum"} <= entry.keys():
            continue
        checksum = ("sha256", entry["sha256_checksum"]) if "sha256_checksum" in entry else ("md5", entry["checksum"])
        archive = scratch / f"{resource.name}.zip"
        download(entry["url"], archive, size=int(entry["size"]), checksum=checksum)
        unpack_zip(archive, corpus_files([resource]), scratch)
        yield resource


def conda_corpora(wanted: Sequence[Resource], scratch: Path) -> Iterator[Resource]:
    """Take every wanted corpus from conda-forge's `nltk_data` in one go."""
    unpack_package(wanted, corpus_files(wanted, under="corpora"), scratch)
    yield from wanted


def spacy_release(wanted: Sequence[Resource], scratch: Path) -> Iterator[Resource]:
    """Download the wheel that `spacy download` would, but unpack it in the cache and leave the environment alone."""
    from spacy import about

    (model,) = wanted
    say(f"looking for spaCy's download of {model.name}")
    try:
        version = json.loads(read_index(about.__compatibility__))["spacy"][model.version][model.name][0]
    except (ValueError, LookupError, TypeError) as error:
        raise FetchError(f"spaCy {model.version} lists no such model") from error
    release = f"{model.name}-{version}"
    wheel = scratch / f"{release}-py3-none-any.whl"
    download(f"{about.__download_url__}/{release}/{wheel.name}", wheel)
    unpack_zip(wheel, model_files(model), scratch)
    yield model


def conda_model(wanted: Sequence[Resource], scratch: Path) -> Iterator[Resource]:
    """Take a spaCy model from its conda-forge package."""
    (model,) = wanted
    unpack_package(wanted, model_files(model), scratch)
    yield model


CORPUS_ROUTES: dict[str, Route] = {"installed": installed_corpora, "makers": nltk_corpora, "conda-forge": conda_corpora}
MODEL_ROUTES: dict[str, Route] = {"makers": spacy_release, "conda-forge": conda_model}
