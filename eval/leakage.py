"""The data audit of Aharoni & Goldberg (2018): how much of dev and test is already in training."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from eval.annotated import Entry, read_entries, resplit
from eval.judges import split_sentences
from eval.metrics import words
from eval.report import FORMATS, Column, Line, Report, Table, render
from pipeline.app.shell import DONE, version
from pipeline.errors import InputError

_COLUMNS = (
    Column("entries", "Entries", 0),
    Column("sentences", "Sentences seen"),
    Column("vocabulary", "Vocabulary seen"),
    Column("triples", "Triples seen"),
    Column("relations", "Relations seen"),
)
_NOTE = "Each share is of the part's distinct items that training has too. Case and punctuation don't count."


def _inventory(entries: Iterable[Entry]) -> dict[str, set[object]]:
    found: dict[str, set[object]] = {column.key: set() for column in _COLUMNS[1:]}
    for entry in entries:
        sentences = [
            tuple(words(s)) for text in entry.texts for part in text.split("<SEP>") for s in split_sentences(part)
        ]
        found["sentences"].update(filter(None, sentences))
        found["vocabulary"].update(word for sentence in sentences for word in sentence)
        found["triples"].update(entry.triples)
        found["relations"].update(entry.relations)
    return found


def audit(key: str, title: str, parts: Mapping[str, Sequence[Entry]]) -> Table:
    known = _inventory(parts["train"])
    lines = [Line("train", "train", {"entries": len(parts["train"])})]
    for name, entries in parts.items():
        if name != "train":
            shares = {kind: len(own & known[kind]) / len(own) for kind, own in _inventory(entries).items() if own}
            lines.append(Line(name, name, {"entries": len(entries), **shares}))
    return Table(key, title, _COLUMNS, lines)


def _write(folder: Path, parts: Mapping[str, Sequence[Entry]]) -> None:
    if taken := [path for name in parts if (path := folder / f"{name}.jsonl").exists()]:
        raise InputError(f"{taken[0]} exists already; give --resplit another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for name, entries in parts.items():
        lines = (json.dumps({"triples": e.triples, "texts": e.texts}, ensure_ascii=False) + "\n" for e in entries)
        (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = "a file or folder of target texts: one to a line, JSON Lines or WebNLG XML"
    parser.add_argument("--train", type=Path, required=True, metavar="PATH", help=kinds)
    parser.add_argument("--dev", type=Path, metavar="PATH")
    parser.add_argument("--test", type=Path, metavar="PATH")
    parser.add_argument("--resplit", type=Path, metavar="DIR", help="write parts that share no triple into this folder")
    parser.add_argument("--seed", type=int, default=0, help="of the new split (default: 0)")
    parser.add_argument("--format", choices=FORMATS, default="text", help="(default: text)")


def run(args: argparse.Namespace) -> int:
    paths = {name: path for name in ("train", "dev", "test") if (path := getattr(args, name))}
    if len(paths) == 1 and not args.resplit:
        raise InputError("there is nothing to compare with training; give --dev, --test or --resplit")
    parts = {name: read_entries(path) for name, path in paths.items()}
    tables, notes = [audit("given", "The parts as given", parts)], [_NOTE]
    if args.resplit:
        fresh = resplit([entry for entries in parts.values() for entry in entries], args.seed)
        _write(args.resplit, fresh)
        notes.append(f"{len(fresh.pop('unused'))} entries have triples of two parts, and are in unused.jsonl.")
        tables.append(audit("resplit", "The new parts", fresh))
    settings = {"sentalg": version(), **{name: path.name for name, path in paths.items()}, "seed": args.seed}
    print(render(Report(tables, notes, settings), args.format))
    return DONE
