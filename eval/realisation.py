"""`realise` on shuffled trees of the English Web Treebank, and on the triples of WebNLG (Gardent et al. 2017)."""

from __future__ import annotations

import argparse
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from eval import command
from eval.bootstrap import estimate
from eval.datasets import Data
from eval.metrics import bleu, bleu_counts, share
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from eval.treebank import shuffled_trees, treebank_path
from pipeline.app.library import Pipeline
from pipeline.app.shell import DONE, SOME_FAILED
from pipeline.app.structures import Structure, structures_in
from pipeline.app.writing import check_writable
from pipeline.ops.realise.induction import induce
from pipeline.result import Result, Status

_COLUMNS = (Column("bleu", "BLEU"), Column("expressed", "Nodes or triples expressed"), Column("count", "Of", 0))
_NOTE = (
    "BLEU is sacreBLEU's, in lower case, against the original text or all of an entry's references. The trees are "
    "shuffled and renumbered, with no forms, comments or MISC."
    " A node or triple is expressed if a word has it as source."
)


def _entries(data: Data, split: str) -> list[Structure]:
    return [entry for path in data.paths(f"webnlg/{split}") for entry in structures_in(str(path))]


def _line(key: str, label: str, results: Sequence[Result], references: Sequence[Sequence[str]]) -> Line:
    rows = list(zip(results, references, strict=True))
    used = [({span.input for token in r.tokens for span in token.sources}, r._trace.inputs) for r in results]
    cells: dict[str, Any] = {
        "bleu": estimate([bleu_counts(result.text, *texts) for result, texts in rows], bleu),
        "expressed": estimate([(len(found), len(inputs)) for found, inputs in used], share),
        "count": len(rows),
    }
    return Line(key, label, cells)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_split(parser, ("dev", "test"))
    command.add_limit(parser)
    command.add_format(parser)
    command.add_system(parser)
    parser.add_argument("--only", choices=("trees", "triples"), help="(default: both)")


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    if args.outputs:
        check_writable(args.outputs, "--outputs")
    context = command.loader(args)()
    rows: dict[tuple[str, str], tuple[Pipeline, Sequence[Any], Sequence[Sequence[str]], Mapping[str, str]]] = {}
    if args.only != "triples":
        source = treebank_path(data, args.split)
        trees, texts = zip(*list(shuffled_trees(source))[: args.limit], strict=True)
        no_lm = Pipeline(replace(context, disabled=frozenset({"lm"})))
        rows["no-lm", "trees, without the language model"] = no_lm, trees, [(text,) for text in texts], {}
        rows["trees", "trees"] = Pipeline(context), trees, [(text,) for text in texts], {}
    if args.only != "trees":
        entries = _entries(data, args.split)[: args.limit]
        source = data.paths(f"webnlg/{args.split}")[0]
        induced = induce((entry.triples, entry.texts) for entry in _entries(data, "train"))
        references = [entry.texts for entry in entries]
        rows["untrained", "triples, with no training"] = Pipeline(context), entries, references, {}
        rows["induced", "triples, with induced templates"] = Pipeline(context), entries, references, induced
    lines, records, failed = [], [], False
    for (key, label), (p, items, wanted, templates) in rows.items():
        results = list(p.pipe("realise", track(items, key), templates=templates))
        lines.append(_line(key, label, results, wanted))
        records += [{"row": key, "output": r.text, "references": t} for r, t in zip(results, wanted, strict=True)]
        failed = failed or any(result.status is Status.ERROR for result in results)
    if args.outputs:
        command.write_records(args.outputs, records)
    settings = command.settings(source, args.split, None) | command.system_settings(args, context)
    print(render(Report([Table("realise", "Realisation", _COLUMNS, lines)], [_NOTE], settings), args.format))
    return SOME_FAILED if failed else DONE
