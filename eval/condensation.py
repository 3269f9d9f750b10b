"""`condense` on Wikipedia articles: its cost, its sentences, and what it keeps of a query's answer."""

from __future__ import annotations

import argparse
import itertools
import json
import random
import re
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from eval import command
from eval.bootstrap import estimate
from eval.judges import split_sentences
from eval.metrics import content_stems, share
from eval.panel import Panel, Question, ask
from eval.processes import run_python
from eval.progress import track
from eval.report import Column, Line, Report, Table, render
from pipeline.app.writing import check_writable
from pipeline.ops.condense.collection import Collection, statements
from pipeline.ops.condense.operation import summary
from pipeline.ops.context import Context, Options

_SHORTER = 20  # times
_BUDGETS = (100, 300)
_LEAD, _LEAST_BODY = 80, 600  # words
_SAMPLE = 200
_NOTE = (
    "The judges get a seeded sample of the output's sentences, each with the input sentences that its words come from. "
    "For the queries, each article loses its opening paragraphs, and its title is the query over all the articles. "
    "The figure is the share of those paragraphs' content stems that the output has. The baseline takes whole "
    "sentences by their TF-IDF cosine with the query."
)


class Article(NamedTuple):
    title: str
    paragraphs: list[str]

    def parted(self) -> tuple[str, str]:
        """The opening paragraphs, and the rest."""
        lengths = itertools.accumulate(len(paragraph.split()) for paragraph in self.paragraphs)
        count = 1 + sum(length < _LEAD for length in lengths)
        return "\n\n".join(self.paragraphs[:count]), "\n\n".join(self.paragraphs[count:])


def read_articles(paths: Sequence[Path], words: int) -> Iterator[Article]:
    """Until they have that many words."""
    for path in paths:
        for body in re.findall(r"<doc[^>]*>\n(.*?)</doc>", path.read_text(encoding="utf-8"), re.DOTALL):
            title, *paragraphs = filter(str.strip, body.split("\n"))
            if words > 0 and paragraphs:
                yield Article(title, paragraphs)
            words -= len(body.split())


def _sentences(result: dict[str, Any], texts: Sequence[str]) -> Iterator[Question]:
    """Each sentence of the output, with the sentences of its sources."""
    end = 0
    for sentence in split_sentences(result["text"]):
        start = result["text"].index(sentence.split()[0], end)
        end = start + len(sentence)
        spans = [s for token in result["tokens"] if start <= token["start"] < end for s in token["sources"]]
        sources: dict[tuple[int, int], str] = {}
        for span in spans:
            text = texts[span["input"]]
            at = text.rfind("\n", 0, span["start"]) + 1
            for part in split_sentences(text[at : text.index("\n", span["start"])]):
                at = text.find(part.split()[0], at)
                if at <= span["start"] < at + len(part):
                    sources[span["input"], at] = part
                at += len(part) - 1
        yield Question(sentence, " ".join(part for _, part in sorted(sources.items())))


def _whole(articles: Sequence[Article], panel: Panel | None, args: argparse.Namespace) -> Table:
    texts = ["\n\n".join([article.title, *article.paragraphs]) + "\n" for article in articles]
    words = sum(len(text.split()) for text in texts)
    with tempfile.TemporaryDirectory() as folder:
        for at, text in enumerate(texts):
            Path(folder, f"{at:05}.txt").write_bytes(text.encode())
        run = run_python("-m", "pipeline", "condense", folder, "--max-words", max(1, args.words // _SHORTER), "--json")
    result = json.loads(run.output)
    cells: dict[str, Any] = {"in": words, "out": len(result["text"].split()), "edges": len(result["graph"]["edges"])}
    cells |= {"seconds": run.seconds, "memory": run.megabytes}
    columns = [Column(*pair, 0) for pair in zip(cells, ("Words in", "Out", "Edges", "Seconds", "Peak MB"), strict=True)]
    if panel:
        found = list(_sentences(result, texts))
        sample = random.Random(0).sample(found, min(len(found), command.limit(args) or _SAMPLE))
        verdicts = ask(panel, [*sample, *(Question(question.text) for question in sample)])
        rows = [(verdicts[question].passed, verdicts[Question(question.text)].passed) for question in sample]
        for at, key in enumerate(("entailed", "fluent")):
            cells[key] = estimate([(row[at], 1) for row in rows], share)
            columns.append(Column(key, key.title()))
        if args.outputs:
            judged = zip(sample, rows, strict=True)
            records = ({"output": q.text, "source": q.premise, "entailed": e, "fluent": f} for q, (e, f) in judged)
            command.write_records(args.outputs, records)
    return Table("condense", "Condensing", columns, [Line("sentalg", "sentalg", cells)])


def _by_tfidf(sentences: Sequence[str], queries: Sequence[str], budget: int) -> Iterator[str]:
    from sklearn.feature_extraction.text import TfidfVectorizer

    vectoriser = TfidfVectorizer(analyzer=content_stems)
    table = vectoriser.fit_transform(sentences)
    for cosines in (vectoriser.transform(queries) @ table.T).toarray():
        chosen, left = [], budget
        for at in (-cosines).argsort(kind="stable"):
            if cosines[at] and (length := len(sentences[at].split())) <= left:
                chosen.append(sentences[at])
                left -= length
        yield " ".join(chosen)


def _queries(articles: Sequence[Article], context: Context) -> Table:
    parted = [(article.title, *article.parted()) for article in articles]
    bodies = [context.parser.parse(body) for _, _, body in track(parted, "parsing") if body]
    collection = Collection(list(statements(bodies, context.lexicon, strict=False)))
    asked = [(title, content_stems(lead)) for title, lead, body in parted if len(body.split()) >= _LEAST_BODY]
    sentences = [sentence.text for body in bodies for sentence in body]
    cells: dict[str, dict[str, Any]] = {"TF-IDF sentences": {}, "sentalg": {}}
    for budget in _BUDGETS if asked else ():
        ours = [summary(context, collection, Options(max_words=budget), title).text for title, _ in asked]
        theirs = _by_tfidf(sentences, [title for title, _ in asked], budget)
        counts = [
            [(len(wanted & content_stems(text)), len(wanted)) for (_, wanted), text in zip(asked, texts, strict=True)]
            for texts in (theirs, ours)
        ]
        cells["TF-IDF sentences"][str(budget)] = estimate(counts[0], share, against=counts[1])
        cells["sentalg"][str(budget)] = estimate(counts[1], share)
    columns = [Column(str(budget), f"In {budget} words") for budget in _BUDGETS]
    lines = [Line(label, label, found) for label, found in cells.items()]
    return Table("queries", f"What survives of the answers to {len(asked)} queries", columns, lines)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    command.add_judging(parser)
    parser.add_argument("--words", type=command.positive, default=200_000, metavar="N", help="(default: 200000)")
    parser.add_argument("--outputs", type=Path, metavar="FILE", help="write the judged sentences as JSONL")
    parser.add_argument("--no-judges", action="store_true", help="leave out entailment and fluency")
    parser.set_defaults(parser=None, lm=None, solver=None)


def run(args: argparse.Namespace) -> int:
    data = command.data(args)
    paths = data.paths("wikipedia")
    if args.outputs:
        check_writable(args.outputs, "--outputs", inputs=paths)
    articles = list(read_articles(paths, args.words))
    context = command.loader(args)()
    panel = None if args.no_judges else command.judges(args, data)
    tables = [_whole(articles, panel, args), _queries(articles, context)]
    settings = command.settings(paths[0], "all", panel) | command.system_settings(args, context)
    print(render(Report(tables, [_NOTE], settings), args.format))
    return 0
