"""Progress on standard error: a bar on a terminal, and a line now and then in a log."""

from __future__ import annotations

import sys
from collections.abc import Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")

_LOG_LINES = 4


def track(items: Sequence[T], label: str) -> Iterator[T]:
    if not items:
        return
    if sys.stderr.isatty():
        from rich.console import Console
        from rich.progress import track as bar

        yield from bar(items, description=label, console=Console(stderr=True))
        return
    step = max(len(items) // _LOG_LINES, 25)
    for done, item in enumerate(items):
        if done % step == 0:
            print(f"{label}: {done}/{len(items)}", file=sys.stderr, flush=True)
        yield item
