"""Fit the aligner's weights on MTRef and Wiki train, and its two thresholds on MTRef dev."""

from __future__ import annotations

import json
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from eval import alignment_gold as gold
from eval.datasets import Data
from eval.progress import track
from pipeline.analysis.aligner.features import Evidence, context_evidence, first_guess, word_evidence
from pipeline.analysis.aligner.model import DEFAULT_WEIGHTS, FORMAT, Network, by_lemma, feature_names
from pipeline.analysis.aligner.phrases import choose
from pipeline.analysis.aligner.side import Side
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.parsers import Parser, load_parser
from pipeline.analysis.sentence import Sentence
from pipeline.errors import ResourceError

SEED = 0
PASSES = 3
HIDDEN = 24
EPOCHS = 8
WIKI_PAIRS = 800  # they are nearly copies, so more would teach little
UNRELATED_PAIRS = 400
_FOLDS = 5
_BATCH = 512
_EASY = 0.003  # an unlinked pair believed less than this is sampled
_EASY_RATE = 0.04
_THRESHOLDS = [step / 20 for step in range(4, 20)]


@dataclass
class Example:
    a: Side
    b: Side
    sure: gold.Pairs

    @classmethod
    def of(cls, a: Sentence, b: Sentence, sure: gold.Pairs, lexicon: Lexicon) -> Example:
        return cls(Side(a, lexicon), Side(b, lexicon), frozenset(p for p in sure if p[0] < len(a) and p[1] < len(b)))

    def targets(self) -> np.ndarray:
        """1 for a link, and less inside a large block: MTRef train marks loose paraphrases as sure, word by word."""
        linked = np.zeros((self.a.size, self.b.size), np.float32)
        for pair in self.sure:
            linked[pair] = 1
        block = linked.sum(0, keepdims=True) * linked.sum(1, keepdims=True)
        same = np.equal.outer(self.a.lemmas, self.b.lemmas)
        return linked * np.where(same, 1, np.minimum(1, 2 / np.maximum(block, 1)))


def fit(data: Data, output: Path) -> None:
    """Write the weights to `aligner.json` in the folder `output`. The same data and parser give the same file."""
    parser = load_parser(None)
    lexicon = Lexicon.load(parser.vector)
    pairs = gold.load(data, "MTRef", "train") + gold.load(data, "Wiki", "train")[:WIKI_PAIRS]
    train = parse(pairs, parser, lexicon, "parsing train")
    dev = parse(gold.load(data, "MTRef", "dev"), parser, lexicon, "parsing dev")
    write(fit_examples(train + unrelated(train[:-WIKI_PAIRS]), dev, lexicon), output / DEFAULT_WEIGHTS.name)


def parse(pairs: Sequence[gold.Gold], parser: Parser, lexicon: Lexicon, label: str) -> list[Example]:
    read = parser.parse_words
    return [Example.of(read(pair.a), read(pair.b), pair.sure, lexicon) for pair in track(pairs, label)]


def unrelated(examples: Sequence[Example]) -> list[Example]:
    """Sentences paired at random, in which only twin content words and the final stops link.

    Every gold pair is a paraphrase, and from those alone the model learns to link whatever is left over.
    """
    found = []
    for first, second in np.random.default_rng(SEED).choice(len(examples), (UNRELATED_PAIRS, 2), replace=False):
        a, b = examples[first].a, examples[second].b
        twins = {(i, j) for i in a.open_class for j in b.open_class if a.lemmas[i] == b.lemmas[j]}
        if len(twins) <= 2:  # with more, they may be about the same thing after all
            stops = {(a.size - 1, b.size - 1)} if a.forms[-1] == b.forms[-1] else set()
            found.append(Example(a, b, frozenset(twins | stops)))
    return found


def fit_examples(
    train: Sequence[Example], dev: Sequence[Example], lexicon: Lexicon, *, epochs: int = EPOCHS
) -> dict[str, Any]:
    """Each pass is fitted on what the pass before believes."""
    paraphrases = count_paraphrases(train)
    # A training pair gets a table counted without it, or the networks would trust the table too much.
    folds = [at * _FOLDS // len(train) for at in range(len(train))]
    tables = [
        by_lemma(count_paraphrases([example for example, its in zip(train, folds, strict=True) if its != fold]))
        for fold in range(_FOLDS)
    ] + [by_lemma(paraphrases)]
    examples = [*train, *dev]
    words = [
        word_evidence(example.a, example.b, lexicon, tables[fold])
        for example, fold in zip(track(examples, "comparing words"), folds + [_FOLDS] * len(dev), strict=True)
    ]
    beliefs = [first_guess(evidence) for evidence in words]

    def evidence(at: int) -> Evidence:
        return words[at] | context_evidence(examples[at].a, examples[at].b, words[at], beliefs[at])

    random = np.random.default_rng(SEED)
    passes = []
    for number in range(PASSES):
        rows = [_sample(example, evidence(at), random, first=not number) for at, example in enumerate(train)]
        features, targets, weights = map(np.concatenate, zip(*rows, strict=True))
        passes.append(_fit_network(features, targets, weights, evidence(0), epochs))
        network = Network(passes[-1])
        beliefs = [network.believe(example.a, example.b, evidence(at)) for at, example in enumerate(examples)]
        f1, link, grow = _best_thresholds(dev, beliefs[len(train) :])
        print(f"aligner pass {number + 1}: dev F1 {f1:.4f} at thresholds {link} and {grow}", file=sys.stderr)
    thresholds = {"link threshold": link, "grow threshold": grow}
    return {"format": FORMAT, **thresholds, "passes": passes, "paraphrases": paraphrases}


def count_paraphrases(examples: Sequence[Example]) -> dict[str, float]:
    """For two lemmas that were linked twice or more, how often they were when neither had its twin to link to."""
    linked: Counter[tuple[str, str]] = Counter()
    met: Counter[tuple[str, str]] = Counter()
    for example in examples:
        a, b = example.a.lemmas, example.b.lemmas
        twins = [(i, j) for i, j in example.sure if a[i] == b[j]]
        taken_a, taken_b = {i for i, _ in twins}, {j for _, j in twins}
        free_a = {lemma for i, lemma in enumerate(a) if i not in taken_a}
        free_b = {lemma for j, lemma in enumerate(b) if j not in taken_b}
        met.update({(min(x, y), max(x, y)) for x in free_a for y in free_b})
        tight = np.argwhere(example.targets() == 1).tolist()
        linked.update({(min(a[i], b[j]), max(a[i], b[j])) for i, j in tight if a[i] != b[j]})
    rates = {pair: min(1, count / (met[pair] + 2)) for pair, count in sorted(linked.items()) if count >= 2}
    return {" ".join(pair): round(rate, 2) for pair, rate in rates.items() if rate >= 0.03 and " " not in "".join(pair)}


def write(record: dict[str, Any], output: Path) -> None:
    """JSON with a line for each feature."""
    lines = json.dumps(record, indent=0, ensure_ascii=False, separators=(",", ":")).split("\n")
    text = "".join(line if line[0] in "-0123456789]" else f"\n{line}" for line in lines)
    output.write_text(text.lstrip() + "\n", encoding="utf-8")


def _sample(
    example: Example, evidence: Evidence, random: np.random.Generator, *, first: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Features, targets and weights of all links and doubtful pairs, and of a sample of the plain non-links."""
    targets, mutual = example.targets(), evidence.mutual
    doubtful = mutual["belief"] > _EASY
    if first:
        doubtful |= (mutual["cosine"] > 0.7) | (mutual["previous linked"] + mutual["next linked"] > 0.4)
    rate = np.where(doubtful | (targets > 0), 1, _EASY_RATE * (3 if first else 1))
    i, j = np.nonzero(random.random(targets.shape) < rate)
    features = np.hstack([evidence.stacked(example.a, example.b)[:, i, j].T, example.a.words[i], example.b.words[j]])
    return features.astype(np.float16), targets[i, j].astype(np.float32), (1 / rate[i, j]).astype(np.float32)


def _fit_network(
    features: np.ndarray, targets: np.ndarray, weights: np.ndarray, sample: Evidence, epochs: int
) -> dict[str, Any]:
    try:
        import torch
    except ImportError as error:
        raise ResourceError("fitting the aligner needs torch; run `pip install 'sentalg[eval]'`") from error

    torch.manual_seed(SEED)
    names = feature_names(sample)
    swap = torch.tensor([names.index(name) for name in feature_names(sample, swapped=True)])
    x, y, w = map(torch.from_numpy, (features, targets, weights))
    hidden, output = torch.nn.Linear(len(names), HIDDEN), torch.nn.Linear(HIDDEN, 1)
    optimiser = torch.optim.AdamW([*hidden.parameters(), *output.parameters()], weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=epochs * -(-len(x) // _BATCH))
    for _ in range(epochs):
        for batch in torch.randperm(len(x)).split(_BATCH):
            rows = x[batch].float()
            both = hidden(rows).relu() + (rows @ hidden.weight[:, swap].T + hidden.bias).relu()
            loss = torch.nn.functional.binary_cross_entropy_with_logits(output(both)[:, 0], y[batch], w[batch])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()

    def rounded(tensor: Any) -> Any:
        return (tensor.detach().double().numpy().round(2) + 0.0).tolist()

    return {
        "bias": rounded(output.bias)[0],
        "output": rounded(output.weight[0]),
        "hidden bias": rounded(hidden.bias),
        "features": dict(zip(names, rounded(hidden.weight.T), strict=True)),
    }


def _best_thresholds(dev: Sequence[Example], beliefs: Sequence[np.ndarray]) -> tuple[float, float, float]:
    """The best F1, and the thresholds for linking and growing that give it, each searched in turn."""

    def f1(link: float, grow: float) -> tuple[float, float, float]:
        totals = np.zeros(3)
        for example, belief in zip(dev, beliefs, strict=True):
            groups = choose(example.a.tokens[0].sentence, example.b.tokens[0].sentence, belief, link=link, grow=grow)
            totals += gold.tally((pair for group in groups for pair in group), example.sure)
        return float(gold.scores(totals)[2]), link, grow

    _, link, _ = max(f1(link, 0.5) for link in _THRESHOLDS)
    return max(f1(link, grow) for grow in _THRESHOLDS)
