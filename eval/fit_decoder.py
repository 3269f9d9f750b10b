"""Fit the weights of `intersect` by minimum risk training on the training pairs.

Each pair's candidates come from decoding its lattice under seeded variations of the priors. The quick judges
label them, and the weights move so that candidates which are valid, fluent and complete become the likeliest.
"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path

from eval.datasets import Data
from eval.fit import write_weights
from eval.judges import QUICK_ENTAILMENT_MODEL, Entailment, Fluency, Judges
from eval.metrics import recall_counts
from eval.pairs import Pair, read_pairs, union_path
from eval.panel import Question, Verdicts, ask
from eval.priors import INTERSECT
from eval.progress import track
from eval.risk import Candidate, best_paths, minimise_risk, variations
from pipeline.app.library import Pipeline, build_context
from pipeline.ops.context import Context

SEED = 0
_VARIATIONS, _SPREAD = 6, 0.6
_SCALES = {"shared": 0.0, "lm": 0.05, "words": 0.15, "verbatim": 0.03}  # "shared" sets the unit
_ANSWER, _PER_WORD, _INVALID, _DISFLUENT = 0.6, 0.15, 2.5, 2.0  # what a candidate is worth; empty is worth 0
_VAGUE = 0.7
_PULL = 8.0


def candidates(context: Context, pair: Pair, seed: int) -> list[Candidate]:
    """The best path under the priors, the best that isn't empty, and the best under each variation."""
    searches = Pipeline(context).intersect(pair.a, pair.b, decoder="beam")._trace.searches
    if len(searches) != 1:
        return []
    varied = variations(INTERSECT, _SCALES, spread=_SPREAD, count=_VARIATIONS, seed=seed)
    settings = (weights | {"empty": -99.0} for weights in (INTERSECT, *varied))
    return [Candidate("", {"empty": 1.0}), *(c for c in best_paths(searches[0][0], settings, context.lm) if c.text)]


def _questions(pair: Pair, text: str) -> tuple[Question, Question, Question]:
    return Question(text, pair.a), Question(text, pair.b), Question(text)


def worth(pair: Pair, candidate: Candidate, verdicts: Verdicts) -> float:
    """The judges pass any vague sentence, so the words of one with no shared verb count for little."""
    text = candidate.text
    if not text:
        return 0.0
    first, second, fluent = (verdicts[question].passed for question in _questions(pair, text))
    shared = recall_counts(pair.a, pair.b, text)[0]
    said = shared - _VAGUE * min(shared, candidate.features.get("mentioned", 0.0))
    gain = _ANSWER * (shared > 1) + _PER_WORD * said
    loss = _INVALID * (not (first and second)) + _DISFLUENT * (not fluent)
    return -loss if loss else gain


def fit(data: Data, output: Path) -> None:
    context = replace(build_context(offline=data.offline), weights={"intersect": INTERSECT})
    pairs = read_pairs(union_path(data, "train"))
    lists = [(pair, candidates(context, pair, SEED + at)) for at, pair in enumerate(track(pairs, "decoding"))]
    judges = Judges(Entailment(QUICK_ENTAILMENT_MODEL, offline=data.offline), Fluency(data, offline=data.offline))
    verdicts = ask(judges, [q for pair, found in lists for c in found if c.text for q in _questions(pair, c.text)])
    rows = [[(c.features, worth(pair, c, verdicts)) for c in found] for pair, found in lists if found]
    write_weights(output / "intersect.json", minimise_risk(rows, INTERSECT, _SCALES, pull=_PULL))
