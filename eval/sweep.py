"""Every operation over untidy web text and long articles. None may fail, or write a content word with no source."""

from __future__ import annotations

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain

from eval import command
from eval.condensation import read_articles
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from eval.treebank import shuffled_trees, treebank_path
from grammars.closed_classes import MODALS, NEGATIONS, PRONOUNS
from grammars.parsing import FUNCTION_WORDS
from pipeline.app.library import Pipeline
from pipeline.app.operations import OPERATIONS
from pipeline.app.shell import DONE, SOME_FAILED, note
from pipeline.result import Result, Status

_MAY_BE_INSERTED = {*FUNCTION_WORDS, *MODALS, *NEGATIONS, *PRONOUNS, "'s", "according", "there", "then", "so", "also"}
_COLUMNS = [Column(key, key.capitalize(), 0) for key in ("calls", "words", "errors", "unsourced")]
_NOTE = (
    "Operations on two inputs take each treebank sentence with the next, and an article's odd paragraphs with its "
    "even ones. realise takes the treebank's trees. A word is unsourced if it is no function word and has no source."
)


def _unsourced(result: Result) -> list[str]:
    inputs = result._trace.inputs
    return [
        token.text
        for token in result.tokens
        if any(map(str.isalnum, token.text)) and token.text.lower() not in _MAY_BE_INSERTED
        if not token.sources or not all(0 <= s.start < s.end <= len(inputs[s.input]) for s in token.sources)
    ]


def _calls(pair: Sequence[str], *, both: bool) -> Iterator[tuple[str, Sequence[str]]]:
    for operation in (operation for operation in OPERATIONS if operation.reads_text):
        if operation.least > 1 or operation.or_more:
            yield operation.name, pair
        else:
            yield from ((operation.name, [text]) for text in pair[: 1 + both])


def _table(key: str, p: Pipeline, calls: Iterable[tuple[str, Sequence[str]]]) -> Table:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for op, texts in calls:
        (result,) = p.pipe(op, [texts])
        failed, words = result.status is Status.ERROR, _unsourced(result)
        counts[op].update(calls=1, words=len(result.text.split()), errors=int(failed), unsourced=len(words))
        if failed or words:
            note(f"{op}: {result.reason if failed else words}: {[text[:300] for text in texts]}")
    return Table(key, key, _COLUMNS, [Line(op, op, found) for op, found in counts.items()])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_limit(parser)
    command.add_format(parser)
    command.add_models(parser)
    parser.add_argument("--only", choices=("treebank", "wikipedia"), help="(default: both)")


def run(args: argparse.Namespace) -> int:
    data, context = command.data(args), command.loader(args)()
    context.parser.parse = lru_cache(200)(context.parser.parse)  # type: ignore[method-assign]
    p, tables = Pipeline(context), []
    if args.only != "wikipedia":
        trees, texts = zip(*list(shuffled_trees(source := treebank_path(data, "dev")))[: args.limit], strict=True)
        pairs = track(list(zip(texts, (*texts[1:], texts[0]), strict=True)), "treebank")
        calls = (call for pair in pairs for call in _calls(pair, both=False))
        tables.append(_table("treebank", p, chain(calls, (("realise", [tree]) for tree in trees))))
    if args.only != "treebank":
        source = (paths := data.paths("wikipedia"))[0]
        articles = track(list(read_articles(paths, sys.maxsize))[: args.limit], "wikipedia")
        halves = (["\n\n".join([a.title, *a.paragraphs[odd::2]]) for odd in (0, 1)] for a in articles)
        tables.append(_table("wikipedia", p, (call for pair in halves for call in _calls(pair, both=True))))
    print(render(Report(tables, [_NOTE], command.settings(source, "dev", None)), args.format))
    faults = (line.cells[key] for table in tables for line in table.lines for key in ("errors", "unsourced"))
    return SOME_FAILED if any(faults) else DONE
