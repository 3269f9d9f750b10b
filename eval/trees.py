"""Scores the parser's trees against the English Web Treebank (Silveira et al. 2014), at each stage of analysis."""

from __future__ import annotations

import argparse
from collections.abc import Iterable
from dataclasses import dataclass, replace

from eval.datasets import Data
from pipeline.analysis.parsers import Parser, clear, load_parser
from pipeline.analysis.parsers.checks import is_sound
from pipeline.analysis.parsers.conllu_adapter import read_trees
from pipeline.analysis.parsers.repair import read
from pipeline.analysis.parsers.scheme import standardise
from pipeline.analysis.parsers.spacy_adapter import SpacyBackend
from pipeline.analysis.parsers.tree import Tree

Arcs = dict[int, tuple[int | None, str]]  # by a word's offset: its head's offset, and its relation


@dataclass
class Tally:
    words: int = 0
    attached: int = 0
    labelled: int = 0

    def add(self, gold: Arcs, found: Arcs) -> None:
        """Punctuation isn't scored, and neither are the subtypes of relations."""
        for word, (head, relation) in gold.items():
            if relation != "punct":
                self.words += 1
                self.attached += word in found and found[word][0] == head
                self.labelled += found.get(word) == (head, relation)


def _arcs(tree: Tree) -> Arcs:
    return {node.piece.start: (node.head.piece.start if node.head else None, node.relation) for node in tree}


def score(parser: Parser, treebank: Iterable[tuple[str, Tree]]) -> dict[str, Tally]:
    """Every stage parses the treebank's own tokens and sentences."""
    tallies: dict[str, Tally] = {}

    def add(stage: str, gold: Arcs, tree: Tree) -> None:
        tallies.setdefault(stage, Tally()).add(gold, _arcs(tree))

    backend = parser.backend
    for _, gold in treebank:
        pieces = [node.piece for node in gold]
        pieces[-1] = replace(pieces[-1], space=False)
        published = _arcs(gold)
        if isinstance(backend, SpacyBackend):
            raw = backend.annotate(pieces)
            for node in raw:
                node.deprel = clear.LABELS.get(node.deprel, node.deprel)
            add("labels renamed only", published, raw)
        converted = next(backend.analyse(pieces))
        add("converted", published, converted)
        gold = standardise(gold)
        in_scheme = _arcs(gold)
        add("both in the scheme", in_scheme, standardise(converted))
        repaired = read(backend, pieces, keep_words=True)
        add("repaired", in_scheme, repaired)
        add("repaired, sound" if is_sound(repaired) else "repaired, unsound", in_scheme, repaired)
    return tallies


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--model", metavar="NAME", help="the parser to score: stanza, or a spaCy model")
    parser.add_argument("--sentences", type=int, metavar="N", help="score only the first N sentences")


def run(args: argparse.Namespace) -> int:
    data = args.data if isinstance(args.data, Data) else Data(args.data)
    treebank = list(read_trees(data.path(f"ud-ewt/en_ewt-ud-{args.split}.conllu")))[: args.sentences]
    parser = load_parser(args.model or getattr(args, "parser", None), offline=getattr(args, "offline", False))
    print(f"{parser.name} on UD English EWT {args.split}, {len(treebank)} sentences")
    print(f"{'stage':<22}{'words':>7}{'UAS':>7}{'LAS':>7}")
    for stage, tally in score(parser, treebank).items():
        words = max(tally.words, 1)
        print(f"{stage:<22}{tally.words:>7}{tally.attached / words:>7.3f}{tally.labelled / words:>7.3f}")
    return 0
