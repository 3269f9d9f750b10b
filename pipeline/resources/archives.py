"""Copy chosen files out of archives and folders.

Only regular files are written, with the user's own default modes, and never outside the destination.
"""

import re
import shutil
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path, PurePosixPath
from typing import IO

from pipeline.resources.table import Resource

# From a member's name to the relative path that it gets, or None to leave it out.
Chooser = Callable[[str], str | None]


class FetchError(Exception):
    """One source can't supply a resource. The message is a short cause, and the next source is tried."""


def corpus_files(wanted: Sequence[Resource], *, under: str = "") -> Chooser:
    """Choose the files of corpora whose folders are at the top of the archive, or in any folder named `under`."""
    by_name = {resource.name: resource for resource in wanted}
    pattern = re.compile((f"(?:.*/)?{under}/" if under else "") + r"([^/]+)/(.*[^~])")  # "~" ends a backup file

    def choose(member: str) -> str | None:
        match = pattern.fullmatch(member)
        if match and (resource := by_name.get(match[1])) and match[2].startswith(resource.part):
            return f"{resource.folder}/{match[2]}"
        return None

    return choose


def model_files(model: Resource) -> Chooser:
    """Choose the data of a spaCy model from its wheel or conda package, without the Python package round it."""
    pattern = re.compile(rf"(?:site-packages/)?{model.name}/{model.name}-[^/]+/(.+)")
    return lambda member: f"{model.folder}/{match[1]}" if (match := pattern.fullmatch(member)) else None


def unpack_zip(archive: Path, choose: Chooser, destination: Path) -> None:
    """Unpack the chosen members of a zip file or wheel."""
    try:
        with zipfile.ZipFile(archive) as bundle:
            for member in bundle.infolist():
                if not member.is_dir() and (name := choose(member.filename)):
                    with bundle.open(member) as source:
                        _write(source, destination, name)
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise FetchError(f"{archive.name} is damaged") from error


def unpack_tar(
    file: IO[bytes], choose: Chooser, destination: Path, *, advance: Callable[[int], None] | None = None
) -> None:
    """Unpack the chosen members of a tar file, compressed or not, in one pass. `advance` is told of bytes read."""
    position = 0
    try:
        with tarfile.open(fileobj=file, mode="r|*") as bundle:
            for member in bundle:
                if member.isfile() and (name := choose(member.name)) and (source := bundle.extractfile(member)):
                    _write(source, destination, name)
                if advance:
                    advance(file.tell() - position)
                    position = file.tell()
    except (tarfile.TarError, EOFError) as error:
        raise FetchError("the archive is damaged") from error


def copy_folder(folder: Path, choose: Chooser, destination: Path) -> None:
    """Copy the chosen files of a folder. Their names start with the folder's own."""
    for path in sorted(folder.rglob("*")):
        if path.is_file() and (name := choose(path.relative_to(folder.parent).as_posix())):
            try:
                source = path.open("rb")
            except OSError as error:
                raise FetchError(f"can't read {path}") from error
            with source:
                _write(source, destination, name)


def _write(source: IO[bytes], destination: Path, name: str) -> None:
    parts = PurePosixPath(name).parts
    if any(part in ("/", "..") or "\\" in part or ":" in part for part in parts):
        raise FetchError(f"the archive has an unsafe path, {name!r}")
    target = destination.joinpath(*parts)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        shutil.copyfileobj(source, file)
