"""The English Web Treebank (Silveira et al. 2014) as unordered trees."""

from __future__ import annotations

import random
from collections.abc import Iterator
from pathlib import Path

from eval.datasets import Data
from pipeline.analysis.parsers.conllu_adapter import blocks_of


def treebank_path(data: Data, split: str) -> Path:
    joined = data.directory and data.directory / "ud-ewt/train.conllu"
    return joined if split == "train" and joined and joined.is_file() else data.path(f"ud-ewt/en_ewt-ud-{split}.conllu")


def shuffled_trees(path: Path) -> Iterator[tuple[str, str]]:
    """Each tree, shuffled and renumbered, with no forms, enhanced graph, comments or MISC; and its text."""
    rng = random.Random(0)
    for block in blocks_of(path.read_text(encoding="utf-8").split("\n")):
        text = next(line.removeprefix("# text = ") for _, line in block if line.startswith("# text = "))
        rows = [row for _, line in block if (row := line.split("\t"))[0].isdecimal()]
        rng.shuffle(rows)
        ids = {"0": "0"} | {row[0]: str(number) for number, row in enumerate(rows, 1)}
        yield "\n".join("\t".join([ids[row[0]], "_", *row[2:6], ids[row[6]], row[7], "_", "_"]) for row in rows), text
