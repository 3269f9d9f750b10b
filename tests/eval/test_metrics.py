import math

import numpy as np
import pytest
import sacrebleu
from nltk.translate.nist_score import corpus_nist

from eval import metrics
from eval.bootstrap import estimate

REFERENCES = [
    "the ferry left the harbour before the storm broke",
    "the council closed the old bridge on monday",
    "nobody on the ferry was hurt in the storm",
]
OUTPUTS = [
    "the ferry left before the storm broke",
    "the council closed the old bridge",
    "nobody was hurt on the the ferry",
]


def test_validity_is_the_harmonic_mean_of_the_two_rates():
    assert metrics.validity([10, 5, 10]) == pytest.approx(2 / 3)
    assert metrics.validity([0, 0, 4]) == 0
    assert math.isnan(metrics.validity([0, 0, 0]))


def test_recall_counts_the_content_stems_of_both_inputs():
    a, b = "The dogs chased Ann’s red ball.", "A dog is chasing the ball of ANN's."
    assert metrics.recall_counts(a, b, "A dog chases something red.") == (2, 4)
    assert metrics.recall_counts(a, b, "") == (0, 4)


@pytest.mark.parametrize("outputs", [OUTPUTS, ["", *OUTPUTS[1:]], REFERENCES])
def test_bleu_is_sacrebleus(outputs):
    sums = np.sum(list(map(metrics.bleu_counts, outputs, REFERENCES)), axis=0)
    assert metrics.bleu(sums) == pytest.approx(sacrebleu.corpus_bleu(outputs, [REFERENCES]).score / 100)


@pytest.mark.parametrize("outputs", [OUTPUTS, ["", *OUTPUTS[1:]], REFERENCES])
def test_nist_is_nltks(outputs):
    sums = np.sum(metrics.nist_counts(outputs, REFERENCES), axis=0)
    wanted = corpus_nist([[r.split()] for r in REFERENCES], [o.split() for o in outputs])
    assert metrics.nist(sums) == pytest.approx(wanted)


def test_empty_outputs_cover_nothing():
    assert metrics.bleu(metrics.bleu_counts("", REFERENCES[0])) == 0
    assert metrics.nist(metrics.nist_counts([""], REFERENCES[:1])[0]) == 0


def hits(pattern):
    return [(int(digit), 1) for digit in pattern]


def test_the_interval_of_a_share_is_the_binomial_one():
    found = estimate(hits("01" * 200), metrics.share)
    assert (found.value, found.p) == (0.5, None)
    assert (found.low, found.high) == pytest.approx((0.451, 0.549), abs=0.008)
    assert found == estimate(hits("01" * 200), metrics.share)


def test_pairing_finds_a_steady_gain_inside_overlapping_intervals():
    worse, better = hits("1" * 50 + "0" * 50), hits("1" * 58 + "0" * 42)
    found = estimate(better, metrics.share, against=worse)
    assert found.low < 0.5 and found.p < 0.05
    assert estimate(better[::-1], metrics.share, against=worse).p > 0.05
    assert estimate(worse, metrics.share, against=worse).p == 1


def test_an_undefined_measure_has_no_estimate():
    assert estimate([], metrics.share) is None
    assert estimate([(0, 0), (0, 0)], metrics.share) is None
    assert estimate([(0, 0), (1, 1)], metrics.share, against=[(0, 0), (0, 0)]).p is None
