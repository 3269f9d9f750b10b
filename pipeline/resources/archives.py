"""Copy chosen files out of archives and folders.

Only regular files are written, with the user's own default modes, and never outside the destination.
"""

import shutil
import tarfile
import zipfile
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from typing import IO

# From a member's name to the relative path that it gets, or None to leave it out.
Chooser = Callable[[str], str | None]


class FetchError(Exception):
    """One source can't supply a resource. The message is a short cause, and the next source is tried."""


def unpack_zip(archive: Path, choose: Chooser, destination: Path) -> None:
    """Unpack the chosen members of a zip file or wheel."""
    try:
        with zipfile.ZipFile(archive) as bundle:
            for member in bundle.infolist():
                if not member.is_dir() and (name := choose(member.filename)):
                    with bundle.open(member) as source:
                        _write(source, destination, name)
    except zipfile.BadZipFile as error:
        raise FetchError(f"{archive.name} is damaged") from error


def unpack_tar_bz2(archive: Path, choose: Chooser, destination: Path) -> None:
    """Unpack the chosen members of a .tar.bz2 file."""
    with tarfile.open(archive, "r:bz2") as bundle:
        for member in bundle:
            if member.isfile() and (name := choose(member.name)) and (source := bundle.extractfile(member)):
                _write(source, destination, name)


def copy_folder(folder: Path, choose: Chooser, destination: Path) -> None:
    """Copy the chosen files of a folder. Their names start with the folder's own."""
    for path in sorted(folder.rglob("*")):
        if path.is_file() and (name := choose(path.relative_to(folder.parent).as_posix())):
            with path.open("rb") as source:
                _write(source, destination, name)


def _write(source: IO[bytes], destination: Path, name: str) -> None:
    parts = PurePosixPath(name).parts
    if any(part in ("/", "..") or "\\" in part or ":" in part for part in parts):
        raise FetchError(f"the archive has an unsafe path, {name!r}")
    target = destination.joinpath(*parts)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.open("wb") as file:
        shutil.copyfileobj(source, file)
