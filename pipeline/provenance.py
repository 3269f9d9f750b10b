"""Where words come from, and what was done to them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, order=True)
class Span:
    """Characters `start` to `end` of input number `input`, as it was given."""

    input: int
    start: int
    end: int


class Origin(StrEnum):
    COPIED = "copied"
    INFLECTED = "inflected"
    SUBSTITUTED = "substituted"
    GENERALISED = "generalised"
    ABSTRACTED = "abstracted"
    INSERTED = "inserted"  # function words and punctuation only


@dataclass(frozen=True)
class Edit:
    """One step for `--explain`: `rule` turned the words at `spans` into `replacement`, or dropped them if it is ""."""

    rule: str
    spans: tuple[Span, ...]
    replacement: str = ""


@dataclass(frozen=True)
class Conflict:
    """Two inputs can't both be right about the words at `spans`."""

    kind: str  # number, date, negation or antonym; from `check`, also name or roles
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class Finding:
    """What `check` found. `text` is at the first of `spans`; any others are what it contradicts or repeats."""

    kind: str  # unsupported, missing, repeated or contradicted
    cause: str  # name, number, date, negation, antonym, roles, certainty, scope, word, link or statement
    text: str
    spans: tuple[Span, ...]
