"""Progress on standard error: a bar on a terminal, a few plain lines in a log."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager


def say(message: str) -> None:
    """Report one step."""
    print(f"sentalg: {message}", file=sys.stderr, flush=True)


@contextmanager
def meter(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Give a function that records so many more bytes done, of `total` if that is known."""
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import DownloadColumn, Progress

        columns = (*Progress.get_default_columns(), DownloadColumn())
        with Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as bar:
            task = bar.add_task(f"sentalg: {label}", total=total)
            yield lambda amount: bar.advance(task, amount)
        return

    say(f"{label} ({total / 1e6:.0f} MB)" if total else label)
    done = 0

    def advance(amount: int) -> None:
        nonlocal done
        before, done = done, done + amount
        if total and total > 20e6 and 4 * done // total > 4 * before // total:
            say(f"{label}: {100 * done // total}%")

    yield advance
