"""The systems in the tables, and their outputs for each pair."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from eval.metrics import words
from eval.pairs import Pair
from eval.panel import Question
from eval.progress import track
from pipeline.app.library import Pipeline
from pipeline.errors import PipelineError, ResourceError
from pipeline.ops.context import ABLATIONS, Context
from pipeline.result import Result, Status

Load = Callable[[], Context]  # loads on the first call, so a baseline alone needs no model
Method = Callable[[Load, str, str], Result]

OTHER = "other"
ORACLE = "oracle"
ORACLE_CHOICES = ("ilp", "beam")


@dataclass(frozen=True)
class System:
    """`method` is None for the two rows that intersect nothing. `paper` has Thadani & McKeown's (2011) figures."""

    key: str
    label: str
    method: Method | None
    paper: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Absorption:
    """A system's intersection of a sentence with a union that contains it, which should be the sentence."""

    sentence: str
    union_first: bool
    result: Result


@dataclass(frozen=True)
class Output:
    """`texts` are what is judged against A and against B. They differ only in the row of the other sentence."""

    pair: Pair
    texts: tuple[str, str]
    result: Result | None = None
    milliseconds: float | None = None
    absorptions: tuple[Absorption, ...] = ()

    @property
    def entailments(self) -> tuple[Question, Question]:
        return Question(self.texts[0], self.pair.a), Question(self.texts[1], self.pair.b)

    @property
    def fluencies(self) -> tuple[Question, Question]:
        return Question(self.texts[0]), Question(self.texts[1])

    @property
    def errors(self) -> list[str]:
        results = [self.result, *(absorption.result for absorption in self.absorptions)]
        return [result.reason or "" for result in results if result and result.status is Status.ERROR]


def _baseline(text: str) -> Result:
    return Result("intersect", text=text) if text else Result("intersect", Status.EMPTY, "no word is shared")


def shorter_input(load: Load, a: str, b: str) -> Result:
    return _baseline(min(a, b, key=lambda text: len(text.split())))


def shared_words(load: Load, a: str, b: str) -> Result:
    """The words of `a`, in its order, that `b` has too."""
    found = set(words(b))
    return _baseline(" ".join(word for word in a.split() if words(word) and found.issuperset(words(word))))


def aligned_words(load: Load, a: str, b: str) -> Result:
    """The aligned phrases of `a`, in its order."""
    phrases = Pipeline(load()).align(a, b).phrases or ()
    kept = {at for phrase in phrases for at in range(phrase.spans[0].start, phrase.spans[0].end)}
    return _baseline(" ".join("".join(c if at in kept else " " for at, c in enumerate(a)).split()))


def _decoder(decoder: str, *disabled: str) -> Method:
    def method(load: Load, a: str, b: str) -> Result:
        return Pipeline(replace(load(), disabled=frozenset(disabled))).intersect(a, b, decoder=decoder)

    return method


def _without(part: str) -> str:
    return "ILP without " + ("the LM" if part == "lm" else part)


def _paper(*figures: float) -> dict[str, float]:
    return dict(zip(("validity", "fluency", "bleu", "nist"), figures, strict=False))


SYSTEMS = {
    system.key: system
    for system in (
        System(OTHER, "the other sentence", None, _paper(0.188, 0.945)),
        System("shorter", "shorter input", shorter_input),
        System("shared", "shared words", shared_words),
        System("aligned", "aligned words", aligned_words, _paper(0.863, 0.563, 0.682, 11.10)),
        System("beam", "beam search", _decoder("beam"), _paper(0.729, 0.450, 0.726, 10.53)),
        System("ilp", "segmented decoder (ILP)", _decoder("ilp"), _paper(0.812, 0.504, 0.818, 11.56)),
        System(ORACLE, "oracle combination", None, _paper(0.813, 0.575)),
        *(System(f"no-{part}", _without(part), _decoder("ilp", part)) for part in ABLATIONS),
    )
}


def attempt(method: Method, load: Load, a: str, b: str) -> Result:
    """A pair that fails counts as unanswered. A missing model would fail them all, so it stops the run."""
    try:
        result = method(load, a, b)
    except ResourceError:
        raise
    except PipelineError as error:
        return Result("intersect", Status.ERROR, str(error))
    return replace(result, _trace=replace(result._trace, searches=()))  # or every lattice stays in memory


def _absorptions(method: Method, load: Load, pair: Pair, number: int) -> tuple[Absorption, ...]:
    """Both sentences against the union, which comes first for one of them, in turn."""
    found = []
    for side, sentence in enumerate((pair.a, pair.b)):
        union_first = (number + side) % 2 == 1
        inputs = (pair.union, sentence) if union_first else (sentence, pair.union)
        found.append(Absorption(sentence, union_first, attempt(method, load, *inputs)))
    return tuple(found)


def run_system(system: System, load: Load, pairs: Sequence[Pair], *, coverage: bool) -> list[Output]:
    """For any system but the oracle, which needs the judgements."""
    method = system.method
    if method is None:
        return [Output(pair, (pair.b, pair.a)) for pair in pairs]
    timed = method not in (shorter_input, shared_words)
    if timed:
        load()
    outputs = []
    for number, pair in enumerate(track(pairs, system.label) if timed else pairs):
        start = time.perf_counter()
        result = attempt(method, load, pair.a, pair.b)
        milliseconds = 1000 * (time.perf_counter() - start) if timed else None
        absorptions = _absorptions(method, load, pair, number) if coverage and pair.union else ()
        outputs.append(Output(pair, (result.text, result.text), result, milliseconds, absorptions))
    return outputs
