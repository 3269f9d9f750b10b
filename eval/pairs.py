"""Sentence pairs to evaluate on, with their human unions where there are any."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from eval.datasets import Data
from eval.detokenise import detokenised
from pipeline.app.readers import read_records, read_text
from pipeline.errors import InputError

SPLITS = ("train", "dev", "test")

_UNION_FILES = {"train": "train.csv", "dev": "eval.csv", "test": "test.csv"}
_SICK_FILES = {"train": "SICK_train.txt", "dev": "SICK_trial.txt", "test": "SICK_test_annotated.txt"}
_SYNONYMS = {"sentence1text": "a", "sentence2text": "b", "mergedtext": "union"}


@dataclass(frozen=True)
class Pair:
    """`label` is SICK's judgement of whether `a` entails `b`: entailment, contradiction or neutral."""

    id: object
    a: str
    b: str
    union: str = ""
    label: str = ""


def read_table(path: Path, required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """The line number and cells of each row below the header, as a spreadsheet in any locale may have saved them.

    A column goes by the letters and digits of its name, in lower case.
    """
    lines = list(io.StringIO(read_text(str(path)), newline=""))
    for start, line in enumerate(lines):
        for delimiter in ",\t;":
            header = ["".join(filter(str.isalnum, cell)).lower() for cell in line.split(delimiter)]
            header = [_SYNONYMS.get(name, name) for name in header]
            if set(required) <= set(header):
                return _rows(path, lines, start + 1, header, delimiter)
    raise InputError(f"{path} has no header row with the columns {' and '.join(required)}; add one")


def _rows(
    path: Path, lines: list[str], start: int, header: list[str], delimiter: str
) -> Iterator[tuple[int, dict[str, str]]]:
    quote = '"' if delimiter != "\t" or _has_csv_quotes(lines) else None
    reader = csv.reader(lines[start:], delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    try:
        for row in reader:
            number = start + reader.line_num
            cells = [cell.strip() for cell in row]
            if any(cells[len(header) :]):
                raise InputError(f"line {number} of {path} has more cells than the header; put each text in quotes")
            if any(cells):
                yield number, dict(zip(header, cells + [""] * len(header), strict=False))
    except csv.Error as error:
        raise InputError(f"line {start + reader.line_num} of {path} is not valid CSV ({error}); mend it") from error


def _has_csv_quotes(lines: list[str]) -> bool:
    """Spreadsheets quote the cells of a TSV file; corpora don't, and their sentences may begin with a quotation."""
    try:
        list(csv.reader(lines, delimiter="\t", strict=True))
    except csv.Error:
        return False
    return True


def _pair(path: Path, line: int, identifier: object, a: object, b: object, union: object) -> Pair:
    if not (isinstance(a, str) and isinstance(b, str) and a.strip() and b.strip()):
        raise InputError(f"line {line} of {path} lacks one of its two sentences; add it, or remove the line")
    if not isinstance(union, str):
        raise InputError(f"the union on line {line} of {path} is not text; make it a string")
    return Pair(identifier, a, b, union.strip())


def _from_records(path: Path) -> Iterator[Pair]:
    for line, record in read_records(str(path)):
        if isinstance(record, InputError):
            raise InputError(f"{path}: {record}")
        texts = record.get("texts")
        if not (isinstance(texts, list) and len(texts) == 2):
            raise InputError(f'line {line} of {path} needs "texts", a list of two sentences')
        yield _pair(path, line, record.get("id", line), texts[0], texts[1], record.get("union") or "")


def read_pairs(path: Path) -> list[Pair]:
    """From a table with the columns a, b and perhaps union and id, or from JSON Lines with "texts" and "union"."""
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json"):
        return list(_from_records(path))
    pairs = [
        _pair(path, line, row.get("id") or number, row["a"], row["b"], row.get("union", ""))
        for number, (line, row) in enumerate(read_table(path, ("a", "b")), 1)
    ]
    if not pairs:
        raise InputError(f"{path} has a header but no pairs; add some")
    return pairs


def union_path(data: Data, split: str) -> Path:
    """The sentence-union corpus (Hirsch et al. 2023)."""
    return data.path(f"sentence-union/{_UNION_FILES[split]}")


def sick_path(data: Data, split: str) -> Path:
    """SICK (Marelli et al. 2014)."""
    return data.path(f"sick/{_SICK_FILES[split]}")


def read_sick(path: Path) -> list[Pair]:
    rows = read_table(path, ("pairid", "sentencea", "sentenceb", "entailmentjudgment"))
    return [
        Pair(row["pairid"], row["sentencea"], row["sentenceb"], label=row["entailmentjudgment"].lower())
        for _, row in rows
    ]


def read_paws(path: Path) -> list[Pair]:
    """PAWS (Zhang et al. 2019), joined into running text. A pair's label is "paraphrase" or "other"."""
    rows = csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE)
    labels = {"1": "paraphrase", "0": "other"}
    return [
        Pair(r["id"], detokenised(r["sentence1"]), detokenised(r["sentence2"]), label=labels[r["label"]]) for r in rows
    ]
