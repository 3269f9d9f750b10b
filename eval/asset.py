"""ASSET (Alva-Manchego et al. 2020): sentences of Wikipedia, each simplified by ten people."""

from __future__ import annotations

from pathlib import Path

from eval.datasets import Data
from eval.rewrites import Item
from pipeline.errors import InputError

_PARTS = {"dev": "valid", "test": "test"}
_REFERENCES = 10


def read_asset(data: Data, split: str) -> tuple[Path, list[Item]]:
    if split not in _PARTS:
        raise InputError(f"ASSET has no {split} split; use dev or test")
    names = ["orig", *(f"simp.{number}" for number in range(_REFERENCES))]
    paths = [data.path(f"asset/asset.{_PARTS[split]}.{name}") for name in names]
    columns = [path.read_text(encoding="utf-8").splitlines() for path in paths]
    if len(set(map(len, columns))) > 1:
        raise InputError(f"the files in {paths[0].parent} differ in length; each needs one line for each sentence")
    return paths[0], [Item((text,), tuple(references)) for text, *references in zip(*columns, strict=True)]
