"""Compression with no budget on Google's corpus, or at the human rate on Clarke & Lapata's."""

from __future__ import annotations

import argparse

from eval import rewrites
from eval.compression_data import clarke_path, google_path, read_clarke, read_google, word_f1
from eval.datasets import Data
from eval.metrics import words
from eval.panel import Question
from eval.report import Column
from eval.rewrites import FLUENT, Counted, Item, Judged, Task

_LEAD = 10  # words; about the length of a compression in Google's corpus
_MEASURES = (
    Counted(Column("f1", "Word F1"), lambda item, text: (word_f1(text, item.references), 1)),
    Counted(Column("rate", "Rate"), lambda item, text: (len(words(text)), len(words(item.texts[0])))),
    Judged(Column("entailed", "Entailed"), lambda item, text: [Question(text, item.texts[0])]),
    FLUENT,
)


def _human_length(item: Item) -> int:
    return max(1, round(sum(len(reference.split()) for reference in item.references) / len(item.references)))


def _google(data: Data, split: str) -> Task:
    baselines = {
        "copying": lambda item: item.texts[0],
        f"first {_LEAD} words": lambda item: " ".join(item.texts[0].split()[:_LEAD]),
    }
    title = "Compression with no budget"
    return Task("compress", title, google_path(data, split), read_google(data, split), _MEASURES, baselines)


def _clarke(data: Data, split: str) -> Task:
    baselines = {
        "copying": lambda item: item.texts[0],
        "first words": lambda item: " ".join(item.texts[0].split()[: _human_length(item)]),
    }
    source, items = clarke_path(data, split), read_clarke(data, split)
    title = "Compression at the human rate"
    return Task("compress", title, source, items, _MEASURES, baselines, lambda i: {"max_words": _human_length(i)})


_CORPORA = {"google": _google, "clarke-lapata": _clarke}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rewrites.add_arguments(parser)
    parser.add_argument("--corpus", choices=list(_CORPORA), default="google", help="(default: google)")


def run(args: argparse.Namespace) -> int:
    return rewrites.run(args, _CORPORA[args.corpus])
