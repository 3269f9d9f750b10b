"""A batch on the command line: a line out for each task, to standard output or to a file that can be resumed."""

from __future__ import annotations

import sys
import time
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager

from pipeline.app import output
from pipeline.app.batch import Task, run_all
from pipeline.app.journal import fingerprint, journal
from pipeline.app.operations import Operation
from pipeline.app.shell import DONE, SOME_FAILED, note
from pipeline.app.tasks import ASIDE, Batch
from pipeline.app.writing import is_special, printing
from pipeline.errors import OptionError
from pipeline.ops.context import Context
from pipeline.result import Result

_DECISIVE = ("command", "json", "lines", "explain", "parser", "lm", "solver")
_REFRESH_SECONDS = 0.1  # the bar has no thread of its own, which a forked worker could catch holding a lock


def run_many(
    args: Namespace, operation: Operation, options: Mapping[str, object], batch: Batch, load: Callable[[], Context]
) -> int:
    numbers: deque[int] = deque()
    done, failed = 0, False

    def remaining(skipped: int) -> Iterator[Task | Result]:
        for number, task in batch.tasks:
            if skipped:
                skipped -= task.id is not ASIDE
            else:
                numbers.append(number)
                yield task
        if skipped:
            raise OptionError(f"{args.output} has more lines than the input has records; name another file")

    with ExitStack() as stack:
        kept = stream = None
        if args.output is None or is_special(args.output):
            stream = stack.enter_context(printing(args.output))
        else:
            settings = {name: getattr(args, name) for name in _DECISIVE} | {"options": options}
            kept = stack.enter_context(journal(args.output, fingerprint(settings, batch.files), resume=args.resume))
            done, failed = kept.done, kept.failed
            if done:
                note(f"going on after {done} records")
        context = None if args.scheduler else load()
        where = {"jobs": args.jobs, "rebuild": load, "scheduler": args.scheduler, "ahead": bool(batch.files)}
        results = stack.enter_context(closing(run_all(context, operation, remaining(done), **where)))
        show = stack.enter_context(output.html_report(args.html, operation.name))
        advance = stack.enter_context(_progress(operation.name, batch, done, printed=args.output is None))
        for count, result in enumerate(results):
            number = numbers.popleft()
            failed = failed or output.is_failure(result)
            if result.id is not ASIDE:
                show(result)
                if kept:
                    kept.write(_line(args, number, result), failed=failed)
                else:
                    print(_line(args, number, result), file=stream, flush=True)
                if context and not count:
                    output.export(result, context, lp=args.lp, dot=args.dot)
                advance()
            output.remark(result, prefix="" if ", line " in (result.reason or "") else f"line {number}: ")
    return SOME_FAILED if failed else DONE


def _line(args: Namespace, number: int, result: Result) -> str:
    if args.json or args.jsonl is not None:
        return output.as_json(result, explain=args.explain)
    return f"Line {number}\n{result.explain()}\n" if args.explain else output.as_line(result)


@contextmanager
def _progress(name: str, batch: Batch, done: int, *, printed: bool) -> Iterator[Callable[[], None]]:
    """A bar on a terminal, unless the results are `printed` there and show the progress themselves."""
    if not sys.stderr.isatty() or (printed and sys.stdout.isatty()):
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), redirect_stdout=False, auto_refresh=False) as progress:
        task = progress.add_task(name, total=batch.total(), completed=done)
        shown = time.monotonic()

        def advance() -> None:
            nonlocal shown
            due = time.monotonic() - shown > _REFRESH_SECONDS
            progress.update(task, advance=1, refresh=due)
            shown = time.monotonic() if due else shown

        yield advance
