"""Splitting on ASSET's sentences, or on BiSECT (Kim et al. 2021) beside the outputs that its authors released."""

from __future__ import annotations

import argparse
import gzip
from collections.abc import Callable
from pathlib import Path

from eval import rewrites
from eval.asset import read_asset
from eval.datasets import Data
from eval.detokenise import detokenised
from eval.judges import split_sentences
from eval.metrics import bleu, bleu_counts, words
from eval.panel import Question
from eval.report import Column
from eval.rewrites import Checked, Counted, Item, Judged, Task
from pipeline.errors import InputError

_RELEASED = {
    "DisSim": "dissim",
    "Copy512": "copy512_wiki",
    "Transformer": "transformer_wiki",
    "BiSECT model": "our_model_bisect_wiki",
}
_NOTE = "The judged columns are of the inputs that were split. Fluency needs every sentence of an output to pass."


def _sentences(text: str) -> int:
    return len(split_sentences(text))


def _is_split(item: Item, text: str) -> bool:
    return _sentences(text) > _sentences(item.texts[0])


def _if_split(question: Callable[[str, str], Question]) -> Callable[[Item, str], list[Question]]:
    return lambda item, text: [question(item.texts[0], text)] if _is_split(item, text) else []


_MEASURES = (
    Counted(Column("bleu", "BLEU"), lambda item, text: bleu_counts(text, *item.references), bleu),
    Counted(Column("sentences", "Sentences", 2), lambda item, text: (_sentences(text), 1)),
    Counted(Column("words", "Words each", 1), lambda item, text: (len(words(text)), _sentences(text))),
    Counted(Column("split", "Split"), lambda item, text: (_is_split(item, text), 1)),
    Judged(Column("entailed", "Entailed"), _if_split(lambda source, text: Question(text, source))),
    Judged(Column("entails", "Entails"), _if_split(Question)),
    Judged(Column("fluency", "Fluency"), _if_split(lambda source, text: Question(text))),
)
_CHECKED = [Checked(Column(kind, kind.title())) for kind in ("unsupported", "missing", "repeated", "contradicted")]


def _asset(data: Data, split: str) -> Task:
    baselines = {"copying": lambda item: item.texts[0]}
    return Task("split", "Splitting on ASSET", *read_asset(data, split), _MEASURES, baselines, note=_NOTE)


def _lines(path: Path) -> list[str]:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    return [detokenised(line.replace("<SEP>", " ")) for line in content.decode().splitlines()]


def _bisect(data: Data, split: str) -> Task:
    if split != "dev":
        raise InputError("BiSECT's outputs were released for one part alone, which is dev here; drop --split")
    source = data.path("bisect/bisect/test.src.gz")
    pairs = zip(_lines(source), _lines(data.path("bisect/bisect/test.dst.gz")), strict=True)
    items = [Item((text,), (reference,)) for text, reference in pairs]
    baselines: dict[str, Callable[[Item], str]] = {"copying": lambda item: item.texts[0]}
    for label, name in _RELEASED.items():
        outputs = _lines(data.path(f"bisect/outputs/bisect/{name}.txt"))
        baselines[label] = dict(zip(items, outputs, strict=True)).__getitem__
    note = f"{_NOTE} The last four columns are the shares of outputs in which `check` finds such a fact."
    return Task("split", "Splitting on BiSECT", source, items, [*_MEASURES, *_CHECKED], baselines, note=note)


_CORPORA = {"asset": _asset, "bisect": _bisect}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rewrites.add_arguments(parser)
    parser.add_argument("--corpus", choices=list(_CORPORA), default="asset", help="(default: asset)")


def run(args: argparse.Namespace) -> int:
    return rewrites.run(args, _CORPORA[args.corpus])
