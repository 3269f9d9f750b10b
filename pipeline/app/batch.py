"""Run one operation over a stream of items, in order, so that a bad item fails alone."""

from __future__ import annotations

import logging
import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from pipeline.app.operations import TURN, Operation, pipeline_errors
from pipeline.errors import InputError, OptionError, PipelineError
from pipeline.ops.context import Context
from pipeline.result import Result, Status

_CHUNK = 24  # items that are parsed together
_CHUNK_CHARACTERS = 20_000
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Task:
    id: object
    inputs: tuple[Any, ...]
    options: Mapping[str, object]


Chunk = Sequence[Task | Result]


def failure(operation: Operation, reason: object, identifier: object = None) -> Result:
    return Result(operation.name, Status.ERROR, str(reason), exact=False, id=identifier)


def _input_keys(operation: Operation) -> tuple[str, ...]:
    return ("texts", "text") if operation.reads_text else ("conllu", "triples", "texts", "text")


def _inputs_of(operation: Operation, record: Mapping[str, Any]) -> tuple[Any, ...]:
    keys = [key for key in _input_keys(operation) if key in record]
    if not operation.reads_text and {"conllu", "triples"} & set(keys):
        keys = [key for key in keys if key in ("conllu", "triples")]  # any texts are what people wrote for them
    if len(keys) != 1:
        texts = '"texts", a list of inputs, or "text", one input'
        structures = '"conllu", a tree, or "triples", a list of triples'
        raise InputError(f"a record needs either {texts if operation.reads_text else structures}")
    if keys != ["texts"]:
        return (record[keys[0]],)
    if not isinstance(record["texts"], list | tuple):
        raise InputError(f'"texts" is of type {type(record["texts"]).__name__}; make it a list of inputs')
    return tuple(record["texts"])


def to_task(operation: Operation, item: object, options: Mapping[str, object]) -> Task | Result:
    """An item is a record, a list or tuple of inputs, or one input. A malformed record gives its error result."""
    if not isinstance(item, Mapping):
        several = isinstance(item, list | tuple) and (operation.reads_text or len(item) == 1)
        return Task(None, tuple(item) if several and isinstance(item, list | tuple) else (item,), options)
    reserved = ("id", *_input_keys(operation))
    own = {name: value for name, value in item.items() if name not in reserved and value is not None}
    try:
        return Task(item.get("id"), _inputs_of(operation, item), {**options, **own})
    except InputError as error:
        return failure(operation, error, item.get("id"))


def _texts(task: Task | Result) -> list[str]:
    return [item for item in task.inputs if isinstance(item, str)] if isinstance(task, Task) else []


def run_chunk(context: Context, operation: Operation, chunk: Chunk) -> Iterator[Result]:
    if len(chunk) > 1 and operation.reads_text:
        with suppress(PipelineError), TURN, pipeline_errors():  # the item that is at fault will fail by itself
            context.parser.expect(text for task in chunk for text in _texts(task))
    for task in chunk:
        try:
            yield (
                task
                if isinstance(task, Result)
                else replace(operation.run(context, task.inputs, task.options), id=task.id)
            )
        except PipelineError as error:
            _log.debug("item %r failed", task.id, exc_info=True)
            yield failure(operation, error, task.id)


def _chunks(tasks: Iterable[Task | Result], most: int) -> Iterator[Chunk]:
    stream = iter(tasks)
    while True:
        chunk, length = [], 0
        for task in islice(stream, most):
            chunk.append(task)
            if (length := length + sum(map(len, _texts(task)))) > _CHUNK_CHARACTERS:
                break
        if not chunk:
            return
        yield chunk


def run_all(
    context: Context | None,
    operation: Operation,
    tasks: Iterable[Task | Result],
    *,
    jobs: int = 1,
    rebuild: Callable[[], Context] | None = None,
    scheduler: str | None = None,
    ahead: bool = False,
) -> Generator[Result, None, None]:
    """One result for each task; one that is a result already passes through. With `ahead`, they are read in chunks.

    Workers inherit `context` on Linux. Elsewhere, and on a `scheduler`'s cluster, each calls `rebuild`.
    """
    chunks = _chunks(tasks, _CHUNK if ahead else 1)
    source = context if sys.platform == "linux" and scheduler is None else rebuild
    if scheduler is None and (jobs == 1 or source is None):
        assert context is not None
        for chunk in chunks:
            yield from run_chunk(context, operation, chunk)
        return
    from pipeline.app.workers import Processes, in_order

    if scheduler is None:
        assert source is not None
        yield from in_order(Processes(source, jobs), context, operation, chunks)
    elif rebuild is None:
        raise OptionError("a scheduler needs a Pipeline from pipeline.load")
    else:
        from pipeline.app.cluster import Cluster

        yield from in_order(Cluster(scheduler, rebuild), context, operation, chunks)
