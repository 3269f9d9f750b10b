"""What every operation returns."""

from __future__ import annotations

from dataclasses import dataclass, field
from enum import StrEnum

from pipeline.lattice.graph import Lattice, Path
from pipeline.provenance import Conflict, Edit, Origin, Span


class Status(StrEnum):
    OK = "ok"
    EMPTY = "empty"
    ERROR = "error"


@dataclass(frozen=True)
class OutputToken:
    """Characters `start` to `end` of the result's text, and where they came from."""

    text: str
    start: int
    end: int
    origin: Origin
    rule: str
    sources: tuple[Span, ...]


@dataclass(frozen=True)
class Alternative:
    text: str
    score: float


@dataclass(frozen=True)
class PhraseLink:
    """Two aligned phrases. `relation` says how the first stands to the second."""

    spans: tuple[Span, Span]
    texts: tuple[str, str]
    relation: str
    score: float


@dataclass(frozen=True)
class Trace:
    """How a result came about. `searches` has each lattice that was decoded, with its best path if it had one."""

    inputs: tuple[str, ...] = ()
    links: tuple[PhraseLink, ...] = ()
    edits: tuple[Edit, ...] = ()
    searches: tuple[tuple[Lattice, Path | None], ...] = ()


@dataclass(frozen=True)
class Result:
    """An operation's output. `links` and `phrases` are set by `align` alone."""

    op: str
    status: Status = Status.OK
    reason: str | None = None
    text: str = ""
    tokens: tuple[OutputToken, ...] = ()
    conflicts: tuple[Conflict, ...] = ()
    alternatives: tuple[Alternative, ...] = ()
    score: float | None = None
    exact: bool = True
    id: object = None
    links: tuple[tuple[int, int], ...] | None = None
    phrases: tuple[PhraseLink, ...] | None = None
    _trace: Trace = field(default=Trace(), repr=False, compare=False)

    def __str__(self) -> str:
        return self.text
