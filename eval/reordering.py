"""Reordering on the paraphrases of PAWS (Zhang et al. 2019), with the measures of Goyal & Durrett (2020).

An output here is a sentence's reorderings, one to a line.
"""

from __future__ import annotations

import argparse
import itertools
from collections.abc import Callable

from eval import rewrites
from eval.datasets import Data
from eval.metrics import Counts, bleu, bleu_counts, tokenised
from eval.pairs import read_paws
from eval.panel import Question
from eval.report import Column
from eval.rewrites import Counted, Item, Judged, Task
from pipeline.errors import InputError
from pipeline.result import Result

_NOTE = (
    "Ten reorderings are asked for, and Number is the mean over all inputs. Oracle BLEU takes the one closest to the "
    "reference, or the input if there is none. Self-BLEU and self-WER are over pairs of reorderings of one input. The "
    "judged columns are shares of all reorderings."
)


def word_error_rate(output: str, reference: str) -> float:
    from nltk import edit_distance

    wanted = tokenised(reference)
    return float(edit_distance(tokenised(output), wanted)) / len(wanted)


def _oracle(item: Item, text: str) -> Counts:
    return max((bleu_counts(line, *item.references) for line in text.splitlines() or item.texts), key=bleu)


def _pairwise(measure: Callable[[str, str], float]) -> Callable[[Item, str], Counts]:
    def counts(item: Item, text: str) -> Counts:
        scores = [measure(*pair) for pair in itertools.combinations(text.splitlines(), 2)]
        return (sum(scores) / len(scores), 1) if scores else (0, 0)

    return counts


def _both_ways(item: Item, text: str) -> list[Question]:
    return [q for line in text.splitlines() for q in (Question(line, item.texts[0]), Question(item.texts[0], line))]


_MEASURES = (
    Counted(Column("reordered", "Reordered"), lambda item, text: (bool(text), 1)),
    Counted(Column("number", "Number", 2), lambda item, text: (len(text.splitlines()), 1)),
    Counted(Column("oracle", "Oracle BLEU"), _oracle, bleu),
    Counted(Column("self_bleu", "Self-BLEU"), _pairwise(lambda one, two: bleu(bleu_counts(one, two)))),
    Counted(Column("self_wer", "Self-WER"), _pairwise(word_error_rate)),
    Judged(Column("equivalent", "Entails both ways"), _both_ways, each=2),
    Judged(Column("fluency", "Fluency"), lambda item, text: [Question(line) for line in text.splitlines()], each=1),
)


def _reorderings(result: Result) -> str:
    return "\n".join([result.text, *(other.text for other in result.alternatives)]) if result._trace.edits else ""


def _task(data: Data, split: str) -> Task:
    if split == "train":
        raise InputError("PAWS has no train split here; use dev or test")
    path = data.path(f"paws/{split}.tsv")
    items = [Item((pair.a,), (pair.b,)) for pair in read_paws(path) if pair.label == "paraphrase"]
    baselines = {"no reordering": lambda item: ""}
    return Task("reorder", "Reordering on PAWS", path, items, _MEASURES, baselines, output=_reorderings, note=_NOTE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    rewrites.add_arguments(parser)


def run(args: argparse.Namespace) -> int:
    return rewrites.run(args, _task)
