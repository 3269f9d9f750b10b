"""Target texts with the triples that they express, and a split of them in which no triple is in two parts."""

from __future__ import annotations

import json
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pipeline.app.structures import structures_in
from pipeline.errors import InputError

_HELD_OUT = 0.1  # of the triples, for each of dev and test


class Entry(NamedTuple):
    texts: tuple[str, ...]
    triples: tuple[tuple[str, ...], ...] = ()

    @property
    def relations(self) -> set[str]:
        return {triple[1] for triple in self.triples}


def read_entries(path: Path) -> list[Entry]:
    """Of a file, or of all the files in a folder. A JSON line has `texts`, and may have `triples`."""
    files = sorted(p for p in path.rglob("*") if p.is_file() and p.name[0] != ".") if path.is_dir() else [path]
    entries: list[Entry] = []
    for file in files:
        try:
            entries += _xml(file) if file.suffix == ".xml" else _lines(file)
        except (OSError, ValueError) as error:
            raise InputError(f"can't read {file} ({error}); give UTF-8 text, JSON Lines or WebNLG XML") from error
    if not entries:
        raise InputError(f"{path} has no texts; give a file or folder that has some")
    return entries


def _entry(texts: object, triples: object) -> Entry:
    def is_texts(value: object) -> bool:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)

    if not isinstance(texts, list) or not is_texts(texts):
        raise ValueError("an entry needs `texts`, a list of strings")
    if not isinstance(triples, list) or not all(is_texts(triple) and len(triple) == 3 for triple in triples):
        raise ValueError("a triple needs a subject, a relation and an object")
    return Entry(tuple(texts), tuple(map(tuple, triples)))


def _xml(file: Path) -> Iterator[Entry]:
    for record in structures_in(str(file)):
        if record.fault:
            raise InputError(record.fault)
        yield Entry(record.texts, record.triples)


def _lines(file: Path) -> Iterator[Entry]:
    for line in filter(str.strip, file.read_text(encoding="utf-8-sig").split("\n")):
        record = json.loads(line) if file.suffix == ".jsonl" else {"texts": [line]}
        record = record if isinstance(record, dict) else {}
        yield _entry(record.get("texts"), record.get("triples", []))


def resplit(entries: Sequence[Entry], seed: int) -> dict[str, list[Entry]]:
    """Train, dev and test, and as "unused" the entries that have triples of two parts.

    The triples of random entries are held out, unless training would be left without one of its relations.
    """
    if not all(entry.triples for entry in entries):
        raise InputError("--resplit needs the triples of every text; give WebNLG XML, or JSON Lines with `triples`")
    having: dict[tuple[str, ...], set[int]] = {}
    for number, entry in enumerate(entries):
        for triple in entry.triples:
            having.setdefault(triple, set()).add(number)
    training, place = set(range(len(entries))), dict.fromkeys(having, "train")
    support = Counter(relation for entry in entries for relation in entry.relations)
    held: Counter[str] = Counter()
    for entry in random.Random(seed).sample(list(entries), len(entries)):
        taken = {place[triple] for triple in entry.triples} - {"train"}
        part = min(taken or ("dev", "test"), key=lambda name: (held[name], name))
        free = {triple for triple in entry.triples if place[triple] == "train"}
        leaving = training & set().union(*(having[triple] for triple in free))
        lost = Counter(relation for number in leaving for relation in entries[number].relations)
        if len(taken) < 2 and held[part] < _HELD_OUT * len(having) and all(support[r] > n for r, n in lost.items()):
            place |= dict.fromkeys(free, part)
            held[part] += len(free)
            training -= leaving
            support -= lost
    parts: dict[str, list[Entry]] = {"train": [], "dev": [], "test": [], "unused": []}
    for entry in entries:
        homes = {place[triple] for triple in entry.triples}
        parts[homes.pop() if len(homes) == 1 else "unused"].append(entry)
    return parts
