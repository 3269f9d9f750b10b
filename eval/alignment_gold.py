"""Word alignments made by people, and scores against them."""

from __future__ import annotations

import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from eval.datasets import Data
from pipeline.errors import InputError

Pairs = frozenset[tuple[int, int]]

# Edinburgh and MSR-RTE have two splits each. Nothing is fitted on them, so the first serves as dev.
FILES = {
    "MTRef": {split: f"multimwa/MultiMWA-MTRef/mtref-{split}.tsv" for split in ("train", "dev", "test")},
    "Wiki": {split: f"multimwa/MultiMWA-Wiki/wiki-{split}.tsv" for split in ("train", "dev", "test")},
    "Edinburgh": {"dev": "edinburgh/gold.train.sure.json", "test": "edinburgh/gold.test.sure.json"},
    "MSR-RTE": {"dev": "msr-rte/RTE2_dev_M.align.sure.json", "test": "msr-rte/RTE2_test_M.align.sure.json"},
}


@dataclass(frozen=True)
class Gold:
    """Two tokenised sentences and their sure links."""

    a: str
    b: str
    sure: Pairs


def load(data: Data, name: str, split: str) -> list[Gold]:
    return read(data.path(FILES[name][split]))


def read(path: Path) -> list[Gold]:
    """MultiMWA's TSV, or Jacana's JSON."""
    try:
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".json":
            rows = [(row["source"], row["target"], row["sureAlign"]) for row in json.loads(text, strict=False)]
        else:
            rows = [(row[1], row[3], row[7]) for row in (line.split("\t") for line in text.split("\n") if line.strip())]
        found = [Gold(a, b, _pairs(links)) for a, b, links in rows]
    except (ValueError, LookupError, TypeError) as error:
        raise InputError(f"{path} is not a file of alignments ({error!r}); fetch it again") from error
    if not found:
        raise InputError(f"{path} holds no alignments; fetch it again")
    return found


def _pairs(links: str) -> Pairs:
    return frozenset((int(i), int(j)) for i, j in (link.split("-") for link in links.split()))


def tally(found: Iterable[tuple[int, int]], sure: Pairs) -> tuple[int, int, int]:
    """How many links were right, found and wanted."""
    links = set(found)
    return len(links & sure), len(links), len(sure)


def scores(totals: np.ndarray) -> np.ndarray:
    """Precision, recall and F1 along the last axis, from tallies along it."""
    right, found, wanted = np.moveaxis(np.asarray(totals, float), -1, 0)
    ratios = (right, found), (right, wanted), (2 * right, found + wanted)
    return np.stack([part / np.maximum(whole, 1) for part, whole in ratios], axis=-1)
