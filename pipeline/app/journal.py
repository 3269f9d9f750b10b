"""The output file of a batch. It is NAME.part until it is whole, and a stopped run can go on from there."""

from __future__ import annotations

import hashlib
import json
import os
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from pipeline.app.writing import naming, write_file
from pipeline.errors import OptionError

FORMAT = 1


def fingerprint(settings: Mapping[str, object], files: Sequence[str]) -> str:
    """Of all that decides what a batch writes."""
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True, default=str).encode())
    for path in files:
        with open(path, "rb") as stream:
            digest.update(hashlib.file_digest(stream, "sha256").digest())
    return digest.hexdigest()


class Journal:
    """`done` counts the lines that an earlier run wrote, and `failed` says whether any of them was a failure."""

    def __init__(self, stream: BinaryIO, notes: Path, batch: str, *, failed: bool) -> None:
        self._stream, self._notes, self._batch = stream, notes, batch
        self.done, self.failed = 0, failed
        end = 0
        stream.seek(0)
        for line in stream:
            if not line.endswith(b"\n") or b"\0" in line[:1]:
                break
            self.done, end = self.done + 1, end + len(line)
            self.failed = self.failed or b'"status": "error"' in line[:500]
        stream.truncate(end)
        stream.seek(end)
        self._note()

    def _note(self) -> None:
        write_file(self._notes, json.dumps({"format": FORMAT, "batch": self._batch, "failed": self.failed}) + "\n")

    def write(self, line: str, *, failed: bool) -> None:
        if failed and not self.failed:
            self.failed = True
            self._note()
        with naming(self._stream.name):
            self._stream.write(f"{line}\n".encode(errors="backslashreplace"))
            self._stream.flush()


def _read_notes(path: Path) -> dict[str, Any]:
    with suppress(OSError, ValueError):
        if isinstance(notes := json.loads(path.read_bytes()), dict):
            return notes
    return {}


@contextmanager
def journal(path: str, batch: str, *, resume: bool) -> Iterator[Journal]:
    """`batch` is its fingerprint. With `resume` and no unfinished run, the lines under the final name count as done."""
    from filelock import FileLock, Timeout

    target = Path(os.path.realpath(path))
    part, notes, lock = (target.with_name(f"{target.name}.part{ending}") for ending in ("", ".json", ".lock"))
    try:
        with naming(path):
            held = FileLock(lock, timeout=0).acquire()
    except OptionError as error:
        if isinstance(error.__cause__, Timeout):
            raise OptionError(f"another run is writing {path}; wait for it, or name another file") from error
        raise
    try:
        known = _read_notes(notes) if part.exists() else {}
        if resume and known and (known.get("format"), known.get("batch")) != (FORMAT, batch):
            raise OptionError(f"{part} was written from other input or options; restore them, or delete it")
        with naming(path):
            if resume and not part.exists() and target.exists():
                shutil.copyfile(target, part)
            stream = part.open("a+b" if resume else "w+b")
        try:
            with naming(path):
                opened = Journal(stream, notes, batch, failed=resume and bool(known.get("failed")))
            yield opened
            with naming(path):
                os.fsync(stream.fileno())
        finally:
            with suppress(OSError):
                stream.close()
        part.replace(target)
        notes.unlink()
    finally:
        with suppress(OSError):
            lock.unlink()
        held.lock.release()
