"""Write files whole or not at all."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import TextIO

from pipeline.errors import OptionError


def check_writable(path: str | Path, flag: str, *, inputs: Sequence[str | Path] = ()) -> None:
    target = Path(path)
    if target.is_dir():
        raise OptionError(f"{flag} {path} is a folder; name a file")
    if not target.parent.is_dir():
        raise OptionError(f"{flag} {path} is in a folder that doesn't exist; create it, or name another file")
    if target.is_file() and any(Path(other).is_file() and target.samefile(other) for other in inputs):
        raise OptionError(f"{flag} {path} would overwrite an input; name another file")


def is_special(path: str | Path) -> bool:
    """Whether it is a device or a pipe, which must not be replaced."""
    return os.path.exists(path) and (not os.path.isfile(path) or str(path).startswith(("/dev/std", "/dev/fd/")))


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Say which file an error of the system is about."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OptionError(f"can't write {path}: {error.strerror}; mend that, or name another file") from error


@contextmanager
def whole_file(path: str | Path) -> Iterator[TextIO]:
    """A stream whose text gets the name `path` only once all of it is written."""
    target = Path(path if is_special(path) else os.path.realpath(path))
    partial = target if is_special(path) else target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with naming(path), partial.open("w", encoding="utf-8", errors="backslashreplace", newline="") as stream:
            yield stream
        if partial != target:
            partial.replace(target)
    finally:
        if partial != target:
            partial.unlink(missing_ok=True)


def write_file(path: str | Path, text: str) -> None:
    with whole_file(path) as stream:
        stream.write(text)


@contextmanager
def printing(path: str | None) -> Iterator[TextIO]:
    """The file, or with no path standard output."""
    with whole_file(path) if path is not None else nullcontext(sys.stdout) as stream:
        yield stream
        stream.flush()
