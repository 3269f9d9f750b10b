"""Read text as people save it: UTF-8, UTF-16 or Windows-1252, with any line ends, under any locale."""

from __future__ import annotations

import codecs
import io
import json
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain
from typing import Any, NoReturn, cast

from pipeline.app.inputs import check_size
from pipeline.app.pages import has_pages, read_pages
from pipeline.errors import InputError
from pipeline.limits import MAX_CHARACTERS, MAX_PAGED_BYTES

STDIN = "-"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_FORMATS = ((b"%PDF-", "a PDF"), (b"PK\x03\x04", "a zip or Office file"), (b"{\\rtf", "an RTF file"))
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_UNDECODED = re.compile("[\udc80-\udcff]")
_LONGEST_LINE = 2 * MAX_CHARACTERS
_BINARY_SHARE = 0.03  # of control characters; random bytes have 0.1


def display_name(path: str) -> str:
    return "standard input" if path == STDIN else path


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 and min(even, odd) <= len(head) / 50:  # Latin text in UTF-16 with no mark
        return "utf-16-be" if even > odd else "utf-16-le"
    return "utf-8-sig"


def _check_is_text(head: bytes, encoding: str, name: str) -> None:
    for signature, kind in _FORMATS:
        if head.startswith(signature):
            raise InputError(f"{name} is {kind}, not plain text; save its text as UTF-8")
    sample = head.decode(encoding, errors="replace")
    if len(_CONTROL.findall(sample)) > _BINARY_SHARE * len(sample):
        raise InputError(f"{name} is a binary file, not text; save its text as UTF-8")


def repair_bytes(text: str) -> str:
    """Decode again a text in which Python has kept undecoded bytes: as UTF-8, or failing that as Windows-1252."""
    if not _UNDECODED.search(text):
        return text
    raw = text.encode("utf-8", errors="surrogateescape")
    try:
        return raw.decode("utf-8")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


@contextmanager
def _open(path: str) -> Iterator[io.BufferedReader]:
    if path != STDIN:
        with open(path, "rb") as stream:
            yield stream
    elif sys.stdin is None:
        raise InputError("standard input is closed; name a file")
    else:
        yield cast(io.BufferedReader, sys.stdin.buffer)


def _raw_lines(path: str, *, pages: bool = False) -> Iterator[str]:
    """The lines with their own ends, each as soon as it arrives. With `pages`, a PDF or a picture is read too.

    A line that is far over the limit is cut short, so that it can be refused without being held.
    """
    name = display_name(path)
    if os.path.isdir(path):
        raise InputError(f"{name} is a folder; name a text file")
    try:
        with _open(path) as stream:
            head = stream.peek()
            encoding = _encoding(head)
            if pages and has_pages(head):
                if len(content := stream.read(MAX_PAGED_BYTES + 1)) > MAX_PAGED_BYTES:
                    raise InputError(f"{name} is over the limit of {MAX_PAGED_BYTES:,} bytes; give it in parts")
                yield read_pages(content, name)
                return
            _check_is_text(head, encoding, name)
            errors = "surrogateescape" if encoding == "utf-8-sig" else "strict"
            text = io.TextIOWrapper(stream, encoding=encoding, errors=errors, newline="")
            try:
                while line := text.readline(_LONGEST_LINE):
                    yield repair_bytes(line)
                    while len(line) == _LONGEST_LINE and line[-1] not in "\r\n":
                        line = text.readline(_LONGEST_LINE)
            finally:
                text.detach()
    except FileNotFoundError as error:
        hint = "to give a sentence itself, use -t" if " " in path else "check the path"
        raise InputError(f"{name!r:.200} doesn't exist; {hint}") from error
    except OSError as error:
        raise InputError(f"can't read {name!r:.200}: {error.strerror}") from error
    except UnicodeError as error:
        raise InputError(f"{name} is binary, or damaged {encoding.upper()}; save its text as UTF-8") from error


def read_text(path: str | os.PathLike[str]) -> str:
    """The text of a file: plain text in a usual encoding, a PDF, or a PNG or JPEG picture of a page.

    Of plain text only a byte order mark is removed, so offsets count every line end.
    """
    lines, length = [], 0
    for line in _raw_lines(path := os.fspath(path), pages=True):
        lines.append(line)
        check_size(length := length + len(line), display_name(path))
    text = "".join(lines)
    if "\x00" in text:
        raise InputError(f"{display_name(path)} is a binary file, not text; save its text as UTF-8")
    if not text.strip():
        raise InputError(f"{display_name(path)} is empty; give it some text")
    return text


def read_lines(path: str) -> Iterator[str]:
    """As they are needed. Unlike `str.splitlines`, this agrees with an editor: a form feed or U+2028 ends no line."""
    return (part.rstrip("\n") for line in _raw_lines(path, pages=True) for part in io.StringIO(line, newline=None))


def is_file(path: str) -> bool:
    """Whether it can be read twice, and ahead of the answers."""
    return path != STDIN and os.path.isfile(path)


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON value")


def _finite(digits: str) -> float:
    return float(digits) if abs(float(digits)) < float("inf") else _refuse_constant(digits)


def parse_record(line: str, name: str) -> dict[str, Any] | InputError:
    example = 'write one object a line, like {"texts": ["...", "..."]}'
    if len(line) >= _LONGEST_LINE:
        return InputError(f"{name} is over the limit of {MAX_CHARACTERS:,} characters; give it in parts")
    try:
        record = json.loads(line.lstrip("\ufeff"), parse_constant=_refuse_constant, parse_float=_finite)
    except json.JSONDecodeError as error:
        return InputError(f"{name} is not JSON ({error.msg}: column {error.pos + 1}); {example}")
    except (ValueError, RecursionError) as error:
        return InputError(f"{name} is not JSON ({error}); {example}")
    return record if isinstance(record, dict) else InputError(f"{name} is not a JSON object; {example}")


def read_records(path: str) -> Iterator[tuple[int, dict[str, Any] | InputError]]:
    """The line number and record, or what is wrong with it, for each line that is not blank.

    A file that is unusable as a whole raises at once; the rest is read as it is needed. A JSON array of records is
    read whole.
    """
    lines = ((number, line) for number, line in enumerate(_raw_lines(path), 1) if line.strip())
    first = next(lines, None)
    if first is None:
        raise InputError(f"{display_name(path)} is empty; give it one JSON record a line")
    head = [first]
    if re.match(r"\s*\[\s*(?:\{|$)", first[1]):
        length = 0
        while length < _LONGEST_LINE and (following := next(lines, None)):
            head.append(following)
            length += len(following[1])
        array = parse_record(f'{{"all": {"".join(line for _, line in head)}}}', "")
        if isinstance(array, dict) and array["all"] and all(isinstance(item, dict) for item in array["all"]):
            return enumerate(array["all"], 1)
    return ((number, parse_record(line, f"line {number}")) for number, line in chain(head, lines))
