"""A store of judgements on disk, so that no text is judged twice. Several processes may share it."""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from pipeline.errors import ResourceError

Item = tuple[str, ...]

_BUSY_SECONDS = 60
_SCHEMA = "CREATE TABLE IF NOT EXISTS judgement (judge TEXT, item TEXT, p REAL NOT NULL, PRIMARY KEY (judge, item))"


def _digest(item: Item) -> str:
    return hashlib.sha256(json.dumps(item).encode()).hexdigest()


class Judgements:
    """The probabilities that the judge named `judge` has given, by the texts judged."""

    def __init__(self, path: Path, judge: str) -> None:
        self._path = path
        self._judge = judge

    def get(self, items: Sequence[Item]) -> dict[Item, float]:
        """The judgements of those items that have one."""
        query = "SELECT p FROM judgement WHERE judge = ? AND item = ?"
        with self._transaction() as database:
            rows = {item: database.execute(query, (self._judge, _digest(item))).fetchone() for item in items}
        return {item: row[0] for item, row in rows.items() if row}

    def put(self, judged: Mapping[Item, float]) -> None:
        rows = [(self._judge, _digest(item), p) for item, p in judged.items()]
        with self._transaction() as database:
            database.executemany("INSERT OR IGNORE INTO judgement VALUES (?, ?, ?)", rows)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=_BUSY_SECONDS)) as database, database:
                database.execute(_SCHEMA)
                yield database
        except (sqlite3.Error, OSError) as error:
            raise ResourceError(
                f"can't use the judgements in {self._path} ({error}); delete the file, or set SENTALG_HOME"
            ) from error
