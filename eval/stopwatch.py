"""One measurement for `python -m eval speed`, in a process of its own. It prints JSON."""

from __future__ import annotations

import json
import sys
import time
from pathlib import Path

from pipeline.app.cli import spare_torch
from pipeline.app.library import load
from pipeline.app.output import as_json
from pipeline.app.shell import run_command


def _floor(model: str, items: list[list[str]]) -> dict[str, object]:
    import spacy

    nlp = spacy.load(model)
    nlp("The parser is warm.")
    start = time.perf_counter()
    for _ in nlp.pipe(text for texts in items for text in texts):
        pass
    return {"seconds": time.perf_counter() - start}


def _operation(op: str, decoder: str, items: list[list[str]]) -> dict[str, object]:
    """A batch, as `--jsonl` runs it; then each item by itself."""
    p, options = load(), {} if decoder == "none" else {"decoder": decoder}
    getattr(p, op)(*["The mill, which was built in 1820, closed."] * len(items[0]), **options)
    start, exact = time.perf_counter(), 0
    for result in p.pipe(op, items, **options):  # type: ignore[arg-type]
        as_json(result)
        exact += result.exact
    seconds, each = time.perf_counter() - start, []
    for texts in items:
        start = time.perf_counter()
        getattr(p, op)(*texts, **options)
        each.append(time.perf_counter() - start)
    return {"seconds": seconds, "each": each, "exact": exact}


def _measure(arguments: list[str]) -> int:
    path, op, setting = arguments
    items = json.loads(Path(path).read_bytes())
    spare_torch()
    print(json.dumps(_floor(setting, items) if op == "floor" else _operation(op, setting, items)))
    return 0


if __name__ == "__main__":
    sys.exit(run_command("eval", _measure, None))
