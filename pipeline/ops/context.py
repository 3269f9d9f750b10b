"""What an operation works with: the loaded resources, and the options of one call."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from lm.scorer import Scorer
    from pipeline.analysis.aligner import Aligner
    from pipeline.analysis.lexicon import Lexicon
    from pipeline.analysis.parsers import Parser
    from pipeline.analysis.precedence import Precedence

ABLATIONS = ("generalisation", "abstraction", "polarity", "lm")


@dataclass(frozen=True)
class Context:
    """`weights` has the feature weights of each operation. `disabled` names those of `ABLATIONS` to leave out."""

    parser: Parser
    lexicon: Lexicon
    aligner: Aligner
    lm: Scorer
    weights: Mapping[str, Mapping[str, float]]
    solver: str = "ortools"
    disabled: frozenset[str] = frozenset()

    @cached_property
    def precedence(self) -> Precedence:
        from pipeline.analysis.precedence import Precedence

        return Precedence(self.weights["precedence"])


@dataclass(frozen=True)
class Options:
    """The options that decoding operations share, already checked. Only some take a budget or `keep`."""

    decoder: str = "ilp"
    n: int = 1
    time_limit: float | None = None
    attribution: str = "neutral"
    max_words: int | None = None
    max_chars: int | None = None
    ratio: float | None = None
    keep: tuple[str, ...] = ()

    @property
    def strict(self) -> bool:
        return self.attribution == "strict"
