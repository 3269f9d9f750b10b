"""What every operation returns."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from typing import Any

from pipeline.graph import Graph
from pipeline.lattice.graph import Lattice, Path
from pipeline.provenance import Conflict, Edit, Finding, Origin, Span

FORMAT = 1  # of the JSON


class Status(StrEnum):
    OK = "ok"
    EMPTY = "empty"
    OVER_BUDGET = "over_budget"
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
    """`permutation` is set by `reorder` alone."""

    text: str
    score: float
    permutation: tuple[int, ...] | None = None
    _tokens: tuple[OutputToken, ...] = field(default=(), repr=False, compare=False)


@dataclass(frozen=True)
class PhraseLink:
    """Two aligned phrases. `relation` says how the first stands to the second."""

    spans: tuple[Span, Span]
    texts: tuple[str, str]
    relation: str
    score: float


@dataclass(frozen=True)
class Grade:
    """The Flesch-Kincaid reading grade of the input and of the output."""

    before: float
    after: float


@dataclass(frozen=True)
class Trace:
    """How a result came about. `searches` has each lattice that was decoded, with its best path if it had one."""

    inputs: tuple[str, ...] = ()
    links: tuple[PhraseLink, ...] = ()
    edits: tuple[Edit, ...] = ()
    searches: tuple[tuple[Lattice, Path | None], ...] = ()
    sentences: tuple[Span, ...] = ()


@dataclass(frozen=True)
class Result:
    """An operation's output.

    `links` and `phrases` are set by `align` alone, `permutation` by `reorder`, `grade` by `simplify`, `supported`
    and `findings` by `check`, and `graph` by `condense`.
    """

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
    permutation: tuple[int, ...] | None = None
    grade: Grade | None = None
    supported: bool | None = None
    findings: tuple[Finding, ...] | None = None
    graph: Graph | None = None
    warnings: tuple[str, ...] = ()
    _trace: Trace = field(default=Trace(), repr=False, compare=False)

    def __str__(self) -> str:
        return self.text

    def to_dict(self) -> dict[str, Any]:
        """The result as plain JSON values."""
        fields: dict[str, Any] = {
            "id": self.id,
            "op": self.op,
            "status": self.status.value,
            "reason": self.reason,
            "text": self.text,
            "tokens": [vars(t) | {"origin": t.origin.value, "sources": _spans(t.sources)} for t in self.tokens],
            "conflicts": [{"kind": conflict.kind, "spans": _spans(conflict.spans)} for conflict in self.conflicts],
            "alternatives": [
                {"text": other.text, "score": other.score, **_order(other.permutation)} for other in self.alternatives
            ],
            "score": self.score,
            "exact": self.exact,
            "format": FORMAT,
        }
        fields |= _order(self.permutation) | ({} if self.grade is None else {"grade": asdict(self.grade)})
        if self.links is not None:
            fields["links"] = [list(link) for link in self.links]
        if self.phrases is not None:
            fields["phrases"] = [
                {"texts": list(p.texts), "spans": _spans(p.spans), "relation": str(p.relation), "score": p.score}
                for p in self.phrases
            ]
        if self.findings is not None:
            fields["supported"] = self.supported
            fields["findings"] = [vars(finding) | {"spans": _spans(finding.spans)} for finding in self.findings]
        if self.graph is not None:
            fields["graph"] = self.graph.to_dict()
        return fields | ({"warnings": list(self.warnings)} if self.warnings else {})

    def to_html(self) -> str:
        """A self-contained page that shows how the result came about."""
        from pipeline.report import page

        return page(self)

    def _repr_html_(self) -> str:
        from pipeline.report import embedded

        return embedded(self)

    def explain(self) -> str:
        """For people to read: the links, what was changed or dropped and by which rule, and the conflicts."""
        from pipeline.explanation import explain

        return explain(self)


def _order(permutation: tuple[int, ...] | None) -> dict[str, list[int]]:
    return {} if permutation is None else {"permutation": list(permutation)}


def _spans(spans: Iterable[Span]) -> list[dict[str, int]]:
    return [{"input": span.input, "start": span.start, "end": span.end} for span in spans]
