"""The fitted weights: a few passes of a small network, each of which sees what the one before believed."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pipeline.analysis.aligner.features import Evidence, context_evidence, first_guess, word_evidence
from pipeline.analysis.aligner.side import WORD_FEATURES, Side
from pipeline.analysis.lexicon import Lexicon
from pipeline.errors import ResourceError

FORMAT = 1
DEFAULT_WEIGHTS = Path(__file__).parents[2] / "data" / "aligner.json"
_REFIT = "reinstall sentalg, or run `python -m eval fit`"


def by_lemma(paraphrases: Mapping[str, float]) -> dict[str, dict[str, float]]:
    """A table keyed by "first second", as a look-up in either order."""
    table: dict[str, dict[str, float]] = defaultdict(dict)
    for pair, rate in paraphrases.items():
        first, second = pair.split(" ")
        table[first][second] = table[second][first] = rate
    return dict(table)


def feature_names(evidence: Evidence, *, swapped: bool = False) -> list[str]:
    """The names of the stacked evidence and then of both tokens' own features, as one or the other sees them."""
    first, second = ("other", "own") if swapped else ("own", "other")
    return [
        *evidence.mutual,
        *(f"{first}: {name}" for name in evidence.first),
        *(f"{second}: {name}" for name in evidence.second),
        *(f"{view}: {name}" for view in (first, second) for name in WORD_FEATURES),
    ]


class Network:
    """One hidden layer, run from each token's point of view and summed, so that swapping changes nothing."""

    def __init__(self, record: Mapping[str, Any]) -> None:
        self._features: Mapping[str, list[float]] = record["features"]
        self._hidden_bias = np.tile(np.array(record["hidden bias"], np.float32), 2)
        self._output = np.tile(np.array(record["output"], np.float32), 2)
        self._bias = float(record["bias"])
        self._weights: np.ndarray | None = None

    def believe(self, a: Side, b: Side, evidence: Evidence) -> np.ndarray:
        if self._weights is None:
            self._weights = self._arrange(evidence)
        stack = evidence.stacked(a, b)
        for_pair, for_a, for_b = np.split(self._weights, [len(stack), len(stack) + len(WORD_FEATURES)])
        hidden = (stack.reshape(len(stack), -1).T @ for_pair).reshape(a.size, b.size, -1)
        hidden += (a.words @ for_a + self._hidden_bias)[:, None, :]
        hidden += (b.words @ for_b)[None, :, :]
        logit = np.maximum(hidden, 0, out=hidden) @ self._output + self._bias
        return 1 / (1 + np.exp(-np.clip(logit, -30, 30)))

    def _arrange(self, evidence: Evidence) -> np.ndarray:
        views = [feature_names(evidence), feature_names(evidence, swapped=True)]
        if odd := sorted(self._features.keys() ^ set(views[0])):
            raise ResourceError(f"the aligner's weights and its code disagree on the feature {odd[0]!r}; {_REFIT}")
        return np.hstack([np.array([self._features[name] for name in names], np.float32) for names in views])


@dataclass(frozen=True)
class Model:
    """A pair of free tokens links above `link_threshold`, and a link takes in more above `grow_threshold`."""

    passes: tuple[Network, ...]
    paraphrases: Mapping[str, Mapping[str, float]]
    link_threshold: float
    grow_threshold: float

    @classmethod
    def read(cls, path: Path = DEFAULT_WEIGHTS) -> Model:
        try:
            record = json.loads(path.read_text(encoding="utf-8"))
            if record["format"] != FORMAT:
                raise ResourceError(f"{path} has format {record['format']!r} and this version reads {FORMAT}; {_REFIT}")
            passes = tuple(map(Network, record["passes"]))
            return cls(passes, by_lemma(record["paraphrases"]), record["link threshold"], record["grow threshold"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ResourceError(f"can't read the aligner's weights from {path} ({error!r}); {_REFIT}") from error

    def believe(self, a: Side, b: Side, lexicon: Lexicon) -> np.ndarray:
        """The probability that each token of a goes with each token of b."""
        words = word_evidence(a, b, lexicon, self.paraphrases)
        belief = first_guess(words)
        for network in self.passes:
            belief = network.believe(a, b, words | context_evidence(a, b, words, belief))
        return belief
