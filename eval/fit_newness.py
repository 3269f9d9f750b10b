"""Fit the model of which words are new, on the human unions of the training pairs."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

from eval.datasets import Data
from eval.fit import write_weights
from eval.fit_compress import Row, fit_logistic
from eval.metrics import content_stems
from eval.pairs import read_pairs, union_path
from eval.progress import track
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.newness import Newness
from pipeline.app.library import build_context
from pipeline.ops.context import Options
from pipeline.ops.pairs import compare

_FRAME_KEPT = 0.8  # a union with this share of a sentence's words was built on that sentence


def examples(view: Comparison, union: str) -> Iterator[Row]:
    """A word was new if the union has it, and not merely in place of the other sentence's word."""
    kept, frame = content_stems(union), content_stems(view.other.sentence.text)
    if len(frame & kept) < _FRAME_KEPT * len(frame):
        return
    newness = Newness(view, {})
    for x in newness.words:
        if x not in newness.doubles and (stems := content_stems(x.text)):
            linked = (content_stems(y.text) for y in view.other.sentence if view.are_linked(x, y))
            yield newness.features(x), stems <= kept and all(theirs <= kept for theirs in linked)


def fit(data: Data, output: Path) -> None:
    context = build_context(offline=data.offline)
    rows: list[Row] = []
    for pair in track(read_pairs(union_path(data, "train")), "aligning"):
        first, second = (context.parser.parse(text)[0] for text in (pair.a, pair.b))
        view = compare(context, (0, first), (1, second), Options())
        rows += [*examples(view, pair.union), *examples(view.flipped(), pair.union)]
    write_weights(output / "newness.json", fit_logistic(rows, "", strength=1.0))
