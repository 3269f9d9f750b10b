"""WordNet 3.0 (Fellbaum 1998), compiled once into an SQLite file that opens at once and is read on demand."""

from __future__ import annotations

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path

from pipeline.errors import ResourceError

_FILES = {"n": "data.noun", "v": "data.verb", "a": "data.adj", "r": "data.adv"}
_SENSE_KEY_POS = {"1": "n", "2": "v", "3": "a", "4": "r", "5": "a"}
_SENSE_POINTERS, _WORD_POINTERS = ("@", "!", "&", "*"), ("+", "\\")


def compile_wordnet(source: Path, target: Path) -> None:
    """Write the database in the folder `source`, in the format of wndb(5), to the SQLite file `target`."""
    ranked: dict[tuple[str, str], list[tuple[int, str, int]]] = defaultdict(list)
    for line in _lines(source / "index.sense"):
        key, offset, rank, count = line.split()
        lemma, _, rest = key.partition("%")
        pos = _SENSE_KEY_POS[rest[0]]
        ranked[lemma.replace("_", " "), pos].append((int(rank), pos + offset, int(count)))
    senses = {word: [(key, count) for _, key, count in sorted(found)] for word, found in ranked.items()}
    lexnames = [line.split()[1] for line in _lines(source / "lexnames")]
    synsets = (_read_synset(line, pos, lexnames, senses) for pos in _FILES for line in _lines(source / _FILES[pos]))
    with closing(sqlite3.connect(target)) as database:
        database.executescript(
            "PRAGMA journal_mode = OFF;"
            "CREATE TABLE words (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;"
            "CREATE TABLE synsets (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID;"
        )
        words = sorted((f"{lemma}/{pos}", " ".join(k for k, _ in found)) for (lemma, pos), found in senses.items())
        database.executemany("INSERT INTO words VALUES (?, ?)", words)
        database.executemany("INSERT INTO synsets VALUES (?, ?)", synsets)
        database.commit()


def _lines(path: Path) -> Iterator[str]:
    """The lines after the licence, which is indented."""
    with path.open(encoding="utf-8") as file:
        yield from (line for line in file if not line.startswith(" "))


def _read_pointers(fields: list[str]) -> dict[str, str]:
    """The targets of each symbol in one string, which is quick to load and no work for the garbage collector."""
    found: dict[str, list[str]] = defaultdict(list)
    for sign, offset, kind, ends in zip(*(fields[at::4] for at in range(4)), strict=True):
        symbol, key = sign.replace("@i", "@"), kind.replace("s", "a") + offset
        if symbol in _WORD_POINTERS:
            found[symbol].append(f"{key}:{int(ends[:2], 16)}:{int(ends[2:], 16)}")
        elif symbol in _SENSE_POINTERS and key not in found[symbol]:
            found[symbol].append(key)
    return {symbol: " ".join(targets) for symbol, targets in found.items()}


def _read_synset(
    line: str, pos: str, lexnames: list[str], senses: dict[tuple[str, str], list[tuple[str, int]]]
) -> tuple[str, str]:
    fields = line.partition("|")[0].split()
    key, size = pos + fields[0], int(fields[3], 16)
    written = [word.partition("(")[0].replace("_", " ") for word in fields[4 : 4 + 2 * size : 2]]
    lemmas = [word.lower() for word in written]
    counts = [dict(senses[lemma, pos]).get(key, 0) for lemma in lemmas]
    rank = [other for other, _ in senses[lemmas[0], pos]].index(key) + 1
    at = 5 + 2 * size
    end = at + 4 * int(fields[at - 1])
    pointers = _read_pointers(fields[at:end])
    frames = sorted({int(number) for number in fields[end + 2 :: 3]})
    name = f"{lemmas[0].replace(' ', '_')}.{fields[2]}.{rank:02}"
    proper = [word.lower() for word in written if word != word.lower() and word.lower() not in written]
    record = (name, lexnames[int(fields[1])], lemmas, counts, proper, pointers, frames)
    return key, json.dumps(record, separators=(",", ":"))


class Synset:
    """One sense. There is one object for each, so synsets compare by identity. Names are those of NLTK."""

    def __init__(self, wordnet: WordNet, key: str, record: str) -> None:
        name, lexname, lemmas, counts, proper, pointers, frames = json.loads(record)
        self.name: str = name
        self.pos: str = key[0]
        self.lexname: str = lexname
        self.lemmas: tuple[str, ...] = tuple(lemmas)
        self.frames: tuple[int, ...] = tuple(frames)
        self._counts: tuple[int, ...] = tuple(counts)
        self._proper: tuple[str, ...] = tuple(proper)
        self._pointers: dict[str, str] = pointers
        self._wordnet = wordnet

    def __repr__(self) -> str:
        return f"Synset({self.name!r})"

    def count(self, lemma: str) -> int:
        """How often the lemma had this sense in WordNet's tagged texts."""
        return self._counts[self.lemmas.index(lemma)] if lemma in self.lemmas else 0

    def is_capitalised(self, lemma: str) -> bool:
        return lemma in self._proper

    @property
    def is_satellite(self) -> bool:
        """An adjective that is a shade of the one it is `similar` to, as "huge" is of "large"."""
        return self.name.rsplit(".", 2)[1] == "s"

    @cached_property
    def hypernyms(self) -> tuple[Synset, ...]:
        """The classes just above; for a named individual, those that it is an instance of."""
        return self._targets("@")

    @cached_property
    def ancestors(self) -> dict[Synset, int]:
        """This synset and all above it, each with the fewest steps that lead there."""
        found = {self: 0}
        queue = [self]
        for synset in queue:
            for above in synset.hypernyms:
                if above not in found:
                    found[above] = found[synset] + 1
                    queue.append(above)
        return found

    @cached_property
    def depth(self) -> int:
        """The fewest steps to the top of the hierarchy."""
        return min(steps for synset, steps in self.ancestors.items() if not synset.hypernyms)

    @cached_property
    def similar(self) -> tuple[Synset, ...]:
        return self._targets("&")

    @cached_property
    def antonyms(self) -> tuple[Synset, ...]:
        return self._targets("!")

    @property
    def entailments(self) -> tuple[Synset, ...]:
        return self._targets("*")

    def derivations(self, lemma: str) -> tuple[tuple[Synset, str], ...]:
        """The senses and lemmas that share a root with this lemma: "death" for "die"."""
        return self._words("+", lemma)

    def pertainyms(self, lemma: str) -> tuple[tuple[Synset, str], ...]:
        """The noun behind an adjective, or the adjective behind an adverb."""
        return self._words("\\", lemma)

    def _targets(self, symbol: str) -> tuple[Synset, ...]:
        return tuple(map(self._wordnet.synset, self._pointers.get(symbol, "").split()))

    def _words(self, symbol: str, lemma: str) -> tuple[tuple[Synset, str], ...]:
        found = []
        for pointer in self._pointers.get(symbol, "").split():
            key, source, target = pointer.split(":")
            if source == "0" or self.lemmas[int(source) - 1] == lemma:
                synset = self._wordnet.synset(key)
                found.append((synset, synset.lemmas[max(int(target) - 1, 0)]))
        return tuple(found)


class WordNet:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._synsets: dict[str, Synset] = {}
        try:
            uri = f"{path.resolve().as_uri()}?immutable=1&mode=ro"
            self._database = sqlite3.connect(uri, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise self._damaged(error) from error

    @classmethod
    def load(cls, *, offline: bool = False) -> WordNet:
        """The copy in the cache, which is fetched and compiled on first use."""
        from pipeline import resources

        def build(target: Path) -> None:
            compile_wordnet(resources.wordnet_dir(offline=offline), target)

        return cls(resources.derived("wordnet-3.0-3.sqlite", build, offline=offline))

    def senses(self, lemma: str, pos: str) -> tuple[Synset, ...]:
        """The senses of a lower-case lemma, commonest first. `pos` is "n", "v", "a" or "r"."""
        return tuple(map(self.synset, self._value("words", f"{lemma}/{pos}").split()))

    def entries_from(self, word: str) -> dict[str, str]:
        """The lemmas of several words that start with this one, each with the letters of its parts of speech."""
        found: dict[str, str] = defaultdict(str)
        for (key,) in self._query("SELECT key FROM words WHERE key > ? AND key < ?", f"{word} ", f"{word}!"):
            found[key[:-2]] += key[-1]
        return dict(found)

    def first_sense(self, lemma: str, pos: str) -> Synset | None:
        key = self._value("words", f"{lemma}/{pos}").partition(" ")[0]
        return self.synset(key) if key else None

    def synset(self, key: str) -> Synset:
        """The synset with this part of speech and offset, such as "n02084071"."""
        if key not in self._synsets:
            self._synsets.setdefault(key, Synset(self, key, self._value("synsets", key)))
        return self._synsets[key]

    def _value(self, table: str, key: str) -> str:
        rows = self._query(f"SELECT value FROM {table} WHERE key = ?", key)
        return rows[0][0] if rows else ""

    def _query(self, statement: str, *keys: str) -> list[tuple[str]]:
        if not all(key.isascii() for key in keys):
            return []
        try:
            return self._database.execute(statement, keys).fetchall()
        except sqlite3.Error as error:
            raise self._damaged(error) from error

    def _damaged(self, error: sqlite3.Error) -> ResourceError:
        return ResourceError(f"can't read WordNet from {self._path} ({error}); delete the file to have it rebuilt")
