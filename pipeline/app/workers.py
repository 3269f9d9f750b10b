"""Chunks of a batch in other processes. The results keep their order, and a worker's death costs one item at most."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from dataclasses import replace
from typing import Any, Protocol

from pipeline.app.batch import Chunk, Task, failure, run_chunk
from pipeline.app.operations import Operation, find_operation
from pipeline.app.structures import Structure
from pipeline.ops.context import Context
from pipeline.result import Result

_AHEAD = 8  # chunks for each worker
_context: Context


class Died(Exception):
    """A worker died before it gave its results."""


class Pool(Protocol):
    """`size` is the number of workers. After `Died`, what else was under way is lost too if the pool is `fragile`."""

    size: int
    fragile: bool

    def submit(self, operation: Operation, chunk: Chunk) -> Any: ...
    def results(self, future: Any) -> list[Result]: ...
    def close(self) -> None: ...


def work(context: Context, operation: str, chunk: Chunk) -> list[Result]:
    results = run_chunk(context, find_operation(operation), chunk)
    return [replace(r, _trace=replace(r._trace, searches=())) for r in results]  # lattices are too large to send


def _is_plain(value: object) -> bool:
    """Only plain values go to a worker: a Span can't be pickled, and a Doc would take its vocabulary along."""
    if isinstance(value, list | tuple | dict):
        return all(map(_is_plain, value.items() if isinstance(value, dict) else value))
    return isinstance(value, str | int | float | Structure | None)


def _travels(task: Task | Result) -> bool:
    try:
        return isinstance(task, Task) and _is_plain((task.inputs, dict(task.options)))
    except RecursionError:
        return False


def in_order(pool: Pool, context: Context | None, operation: Operation, chunks: Iterable[Chunk]) -> Iterator[Result]:
    """What can't travel runs here, in `context`."""
    waiting: deque[tuple[Chunk, Any]] = deque()

    def submit(chunk: Chunk) -> Any:
        return pool.submit(operation, [replace(task, id=None) for task in chunk if _travels(task)])

    def alone(task: Task | Result) -> Result:
        try:
            return pool.results(submit([task]))[0]
        except Died as error:
            return failure(operation, f"the worker process failed ({error}); try this item by itself")

    def take() -> Iterator[Result]:
        chunk, future = waiting.popleft()
        try:
            results = pool.results(future)
        except Died:
            results = [alone(task) for task in chunk if _travels(task)]  # so that a second death is its own doing
            for at, (other, _) in enumerate(list(waiting) if pool.fragile else ()):
                waiting[at] = other, submit(other)
        for task in chunk:
            if _travels(task):
                yield replace(results.pop(0), id=task.id)
            elif context is None:
                yield task if isinstance(task, Result) else failure(operation, "it is nested too deeply", task.id)
            else:
                yield from run_chunk(context, operation, [task])

    try:
        for chunk in chunks:
            waiting.append((chunk, submit(chunk)))
            while waiting and (waiting[0][1].done() or len(waiting) >= _AHEAD * pool.size):
                yield from take()
        while waiting:
            yield from take()
    finally:
        pool.close()


def _start(source: Context | Callable[[], Context]) -> None:
    global _context
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    _context = source if isinstance(source, Context) else source()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work_here(operation: str, chunk: Chunk) -> list[Result]:
    return work(_context, operation, chunk)


class Processes:
    """On this machine: forked from a context, or spawned with a function that builds one."""

    fragile = True

    def __init__(self, source: Context | Callable[[], Context], size: int) -> None:
        self._source, self.size = source, size
        self._executor = self._new()

    def _new(self) -> ProcessPoolExecutor:
        method = multiprocessing.get_context("fork" if isinstance(self._source, Context) else "spawn")
        return ProcessPoolExecutor(self.size, method, initializer=_start, initargs=(self._source,))

    def submit(self, operation: Operation, chunk: Chunk) -> Future[list[Result]]:
        try:
            return self._executor.submit(_work_here, operation.name, chunk)
        except BrokenExecutor as error:
            future: Future[list[Result]] = Future()
            future.set_exception(error)
            return future

    def results(self, future: Future[list[Result]]) -> list[Result]:
        if error := future.exception():
            self.close()
            self._executor = self._new()
            raise Died(error)
        return future.result()

    def close(self) -> None:
        """At once: a worker may be deep in a long item."""
        for process in list((self._executor._processes or {}).values()):
            process.kill()
        self._executor.shutdown(cancel_futures=True)
