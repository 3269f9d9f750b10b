"""A word on an arc, before the surface passes give it its final form."""

from __future__ import annotations

from dataclasses import dataclass

from pipeline.provenance import Origin, Span


@dataclass(frozen=True)
class Word:
    """The first of `sources` is the place that the wording was taken from."""

    text: str
    origin: Origin = Origin.INSERTED
    rule: str = ""
    sources: tuple[Span, ...] = ()
