"""The compression corpora: Google's (Filippova & Altun 2013) and Clarke & Lapata's (2008)."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

from eval.datasets import Data
from eval.metrics import overlap_f1, words
from eval.rewrites import Item
from pipeline.analysis.sentence import Sentence, Token
from pipeline.errors import InputError

_TEST_LINES = _DEV_LINES = 1000


def google_path(data: Data, split: str, side: str = "sentence") -> Path:
    """A folder may hold the file without its test lines, under a name that says so."""
    cut = f"google-compression/{side}_en.1001-10000.txt"
    if split != "test" and data.directory is not None and (data.directory / cut).is_file():
        return data.path(cut)
    return data.path(f"google-compression/{side}_en.txt")


def read_google(data: Data, split: str) -> list[Item]:
    """The published file's first 1,000 lines are the test split, the next 1,000 dev, and the rest train."""
    columns = []
    for side in ("sentence", "compression"):
        path = google_path(data, split, side)
        lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
        rest = lines if "1001-" in path.name else lines[_TEST_LINES:]
        columns.append({"test": lines[:_TEST_LINES], "dev": rest[:_DEV_LINES], "train": rest[_DEV_LINES:]}[split])
    if len(columns[0]) != len(columns[1]):
        raise InputError(f"{path} doesn't have a line for each sentence; download google-compression again")
    return [Item((text,), (reference,)) for text, reference in zip(*columns, strict=True)]


def clarke_path(data: Data, split: str) -> Path:
    """The written corpus is the test split. The spoken one serves as dev; nothing is fitted on either."""
    return data.path(f"clarke-lapata/{'bnc' if split == 'test' else 'broadcast'}.jsonl")


def read_clarke(data: Data, split: str) -> list[Item]:
    records = map(json.loads, filter(str.strip, clarke_path(data, split).read_text(encoding="utf-8").split("\n")))
    return [Item((record["text"],), tuple(record["summaries"])) for record in records]


def word_f1(output: str, references: Sequence[str]) -> float:
    """Over bags of lower-case words without punctuation; the mean over the references."""
    return sum(overlap_f1(words(output), words(reference)) for reference in references) / len(references)


def kept_tokens(sentence: Sentence, reference: str) -> set[Token] | None:
    """The tokens that a reference keeps, in as few runs as can be. None if it isn't made by deleting words."""
    pieces = [(word, token) for token in sentence if not token.is_restored for word in words(token.text)]
    best: dict[int, tuple[int, tuple[int, ...]]] = {-2: (0, ())}  # by the last piece used: runs, and the pieces
    wanted = words(reference.replace("n't", " n't").replace("cannot", "can not"))
    for word in wanted:
        best = {
            at: min((runs + (at != last + 1), (*used, at)) for last, (runs, used) in best.items() if last < at)
            for at, (piece, _) in enumerate(pieces)
            if piece == word and min(best) < at
        }
        if not best:
            return None
    kept = {pieces[at][1] for at in min(best.values())[1]}
    signs = [token for token in sentence if not words(token.text) or token.is_restored]
    return kept | {sign for sign in signs if sign.parent in kept or kept.intersection(sign.dependents("nummod"))}
