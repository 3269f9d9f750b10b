"""The inputs that a command line names: those of one call, or the tasks of a batch."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from pipeline.app import readers
from pipeline.app.arguments import Typed
from pipeline.app.batch import Task, failure, to_task
from pipeline.app.inputs import check_size, text_of
from pipeline.app.operations import Operation
from pipeline.errors import InputError, OptionError
from pipeline.result import Result, Status

Numbered = tuple[int, Task | Result]  # with its line in the input
ASIDE = object()  # the id of an error that gets no line of output, since it is about a part of a record


class Batch(NamedTuple):
    """`files` are all that it reads, or none if one is a stream."""

    tasks: Iterable[Numbered]
    files: list[str]
    total: Callable[[], int | None]


def _sources(args: Namespace, operation: Operation) -> list[str | Typed]:
    sources = args.inputs or [readers.STDIN] * (operation.least == 1)
    if sources.count(readers.STDIN) > 1:
        raise OptionError("standard input can be read only once; give - for one input at most")
    if operation.name in ("condense", "realise") and not args.lines:
        sources = [
            found for source in sources for found in ([source] if isinstance(source, Typed) else files_in(source))
        ]
    try:
        operation.check_count(len(sources) if operation.reads_text else 1)
    except InputError as error:
        raise InputError(
            f"{error}; give {'fewer' if 'limit' in str(error) else 'each as a file or with -t'}"
        ) from error
    return list(sources)


def files_in(path: str) -> list[str]:
    """A file, or those in a folder at any depth that aren't hidden."""
    if not Path(path).is_dir():
        return [path]
    found = (file for file in sorted(Path(path).rglob("*")) if file.is_file())
    if shown := [str(file) for file in found if not any(part[0] == "." for part in file.relative_to(path).parts)]:
        return shown
    raise InputError(f"the folder {path} has no files; name one that has")


def _named(source: str | Typed, number: int) -> tuple[str, str]:
    if isinstance(source, Typed):
        return source.text, f"input {number}"
    return readers.read_text(source), readers.display_name(source)


def texts_of(args: Namespace, operation: Operation) -> list[str]:
    texts, length = [], 0
    for number, source in enumerate(_sources(args, operation), 1):
        texts.append(text_of(*_named(source, number)))
        check_size(length := length + len(texts[-1]), "the text of all inputs")
    return texts


def batch_of(args: Namespace, operation: Operation, options: Mapping[str, object]) -> Batch:
    if args.jsonl is not None:
        return _of_records(args, operation, options)
    return (_of_lines if args.lines else _of_structures)(args, operation, options)


def _of_lines(args: Namespace, operation: Operation, options: Mapping[str, object]) -> Batch:
    sources = _sources(args, operation)
    paths = [source for source in sources if isinstance(source, str)]
    if paths != sources:
        raise OptionError("--lines reads files; drop -t, or drop --lines")
    names = [readers.display_name(path) for path in paths]

    def rows() -> Iterator[tuple[str, ...]]:
        counts, uneven = [0] * len(paths), False
        for row in zip_longest(*map(readers.read_lines, paths)):
            counts = [count + (line is not None) for count, line in zip(counts, row, strict=True)]
            if None not in row:
                yield row
            uneven = uneven or (None in row and any(line and line.strip() for line in row))
        if not all(counts):
            raise InputError(f"{names[counts.index(0)]} is empty; give it some text")
        if uneven:
            found = ", ".join(f"{name} has {count}" for name, count in zip(names, counts, strict=True))
            raise InputError(f"--lines needs the same number of lines in each file, but {found}")

    def task(number: int, texts: tuple[str, ...]) -> Task | Result:
        if blank := [name for name, text in zip(names, texts, strict=True) if not text.strip()]:
            return Result(operation.name, Status.EMPTY, f"the line is blank in {' and '.join(blank)}", id=number)
        return Task(number, texts, options)

    files = paths if all(map(readers.is_file, paths)) else []
    count = sum(1 for _ in rows()) if files else None  # so that uneven files are refused before any work
    return Batch(((number, task(number, texts)) for number, texts in enumerate(rows(), 1)), files, lambda: count)


def _of_records(args: Namespace, operation: Operation, options: Mapping[str, object]) -> Batch:
    if args.inputs:
        raise OptionError("--jsonl takes its inputs from the records; put the file right after it, and give no other")
    tasks = (
        (number, failure(operation, record) if isinstance(record, InputError) else to_task(operation, record, options))
        for number, record in readers.read_records(args.jsonl)
    )
    files = [args.jsonl] * readers.is_file(args.jsonl)
    return Batch(tasks, files, lambda: sum(1 for _ in readers.read_records(args.jsonl)) if files else None)


def _of_structures(args: Namespace, operation: Operation, options: Mapping[str, object]) -> Batch:
    from pipeline.app.structures import read_structures, structures_in

    sources = _sources(args, operation)

    def tasks() -> Iterator[Numbered]:
        records = (
            record
            for source in sources
            for record in (
                read_structures(source.text, "the input") if isinstance(source, Typed) else structures_in(source)
            )
        )
        number = 0
        for record in records:
            if record.partial:
                yield record.line, failure(operation, record.fault, ASIDE)
            else:
                number += 1
                yield record.line, Task(number, (record,), options)

    files = [source for source in sources if isinstance(source, str) and readers.is_file(source)]
    found = tasks()
    first = list(islice(found, 1))  # so that an unusable file is refused before any model loads
    return Batch(chain(first, found), files if files == sources else [], lambda: None)
