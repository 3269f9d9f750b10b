"""Run one operation over a stream of items, in order, so that a bad item fails alone."""

from __future__ import annotations

import logging
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from pipeline.app.operations import Operation
from pipeline.errors import InputError, PipelineError
from pipeline.ops.context import Context
from pipeline.result import Result, Status

if TYPE_CHECKING:
    from concurrent.futures import Future, ProcessPoolExecutor

_AHEAD = 8  # items read ahead for each worker
_log = logging.getLogger(__name__)
_worker_context: Context


@dataclass(frozen=True)
class Task:
    id: object
    inputs: tuple[Any, ...]
    options: Mapping[str, object]


def failure(operation: Operation, reason: object, identifier: object = None) -> Result:
    return Result(operation.name, Status.ERROR, str(reason), exact=False, id=identifier)


def _inputs_of(record: Mapping[str, Any]) -> tuple[Any, ...]:
    if ("texts" in record) == ("text" in record):
        raise InputError('a record needs either "texts", a list of inputs, or "text", one input')
    if "text" in record:
        return (record["text"],)
    if not isinstance(record["texts"], list | tuple):
        raise InputError(f'"texts" is of type {type(record["texts"]).__name__}; make it a list of inputs')
    return tuple(record["texts"])


def to_task(operation: Operation, item: object, options: Mapping[str, object]) -> Task | Result:
    """An item is a record, a list or tuple of inputs, or one input. A malformed record gives its error result."""
    if not isinstance(item, Mapping):
        return Task(None, tuple(item) if isinstance(item, list | tuple) else (item,), options)
    own = {name: value for name, value in item.items() if name not in ("id", "text", "texts") and value is not None}
    try:
        return Task(item.get("id"), _inputs_of(item), {**options, **own})
    except InputError as error:
        return failure(operation, error, item.get("id"))


def _run(context: Context, operation: Operation, task: Task) -> Result:
    try:
        return replace(operation.run(context, task.inputs, task.options), id=task.id)
    except PipelineError as error:
        _log.debug("item %r failed", task.id, exc_info=True)
        return failure(operation, error, task.id)


def run_all(
    context: Context,
    operation: Operation,
    tasks: Iterable[Task | Result],
    *,
    jobs: int = 1,
    rebuild: Callable[[], Context] | None = None,
) -> Generator[Result, None, None]:
    """One result for each task; one that is a result already passes through.

    Workers inherit `context` on Linux. Elsewhere each calls `rebuild`, and without that there are no workers.
    """
    source = context if sys.platform == "linux" else rebuild
    if jobs == 1 or source is None:
        for task in tasks:
            yield task if isinstance(task, Result) else _run(context, operation, task)
        return
    workers = _Workers(source, operation, jobs)
    try:
        for task in tasks:
            local = isinstance(task, Task) and not _travels(task)
            workers.add(_run(context, operation, task) if isinstance(task, Task) and local else task)
            while workers.has_due_result():
                yield workers.take()
        while workers.waiting:
            yield workers.take()
    finally:
        workers.close()


def _travels(task: Task) -> bool:
    """Only plain values go to a worker: a Span can't be pickled, and a Doc would take its vocabulary along."""
    options = (item for v in task.options.values() for item in (v if isinstance(v, list | tuple) else (v,)))
    return all(isinstance(value, str | int | float | None) for value in (*task.inputs, *options))


def _start_worker(source: Context | Callable[[], Context]) -> None:
    global _worker_context
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _worker_context = source if isinstance(source, Context) else source()


def _exit_with_parent() -> None:
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(operation: Operation, task: Task) -> Result:
    result = _run(_worker_context, operation, task)
    return replace(result, _trace=replace(result._trace, searches=()))  # lattices are too large to send back


class _Workers:
    """A queue of tasks in a pool of processes. If a process dies, only the task that killed it fails."""

    def __init__(self, source: Context | Callable[[], Context], operation: Operation, jobs: int) -> None:
        self._source = source
        self._operation = operation
        self._jobs = jobs
        self._pool = self._new_pool()
        self.waiting: deque[tuple[Task | Result, Future[Result]]] = deque()

    def add(self, task: Task | Result) -> None:
        self.waiting.append((task, self._submit(task)))

    def has_due_result(self) -> bool:
        return bool(self.waiting) and (self.waiting[0][1].done() or len(self.waiting) >= _AHEAD * self._jobs)

    def take(self) -> Result:
        task, future = self.waiting.popleft()
        if future.exception():
            self._restart()
            future = self._submit(task)  # alone, so that a second death is its own doing
            if future.exception():
                self._restart()
            self.waiting = deque((other, self._submit(other)) for other, _ in self.waiting)
        if error := future.exception():
            return failure(self._operation, f"the worker process failed ({error}); try it with one job", task.id)
        return replace(future.result(), id=task.id)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)

    def _restart(self) -> None:
        self.close()
        self._pool = self._new_pool()

    def _submit(self, task: Task | Result) -> Future[Result]:
        from concurrent.futures import BrokenExecutor, Future

        future: Future[Result] = Future()
        if isinstance(task, Result):
            future.set_result(task)
            return future
        try:
            return self._pool.submit(_work, self._operation, replace(task, id=None))
        except BrokenExecutor as error:
            future.set_exception(error)
            return future

    def _new_pool(self) -> ProcessPoolExecutor:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        method = multiprocessing.get_context("fork" if isinstance(self._source, Context) else "spawn")
        return ProcessPoolExecutor(self._jobs, method, initializer=_start_worker, initargs=(self._source,))
