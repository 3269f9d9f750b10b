import json

from eval.fit_decoder import candidates
from eval.pairs import Pair
from eval.priors import INTERSECT
from eval.risk import minimise_risk
from pipeline.app.library import DATA


def test_a_feature_of_bad_candidates_loses_weight_and_the_unit_stays():
    lists = [[({"shared": 2.0, "guess": 1.0}, -2.0), ({"shared": 1.0}, 1.0)]] * 40
    weights = minimise_risk(lists, {"shared": 1.0, "guess": -0.5, "unseen": 0.3}, {"shared": 0.0}, pull=4.0)
    assert weights["guess"] < -1.0
    assert (weights["shared"], weights["unseen"]) == (1.0, 0.3)


def test_candidates_include_saying_nothing_and_repeat(context):
    pair = Pair(1, "A poodle bit the courier on Monday.", "A big dog bit the courier on Monday.")
    found = candidates(context, pair, seed=0)
    assert {"", "A dog bit the courier on Monday."} <= {candidate.text for candidate in found}
    assert all(set(candidate.features) <= set(INTERSECT) for candidate in found)
    assert found == candidates(context, pair, seed=0)


def test_every_prior_has_a_committed_weight():
    assert list(json.loads((DATA / "intersect.json").read_bytes())["weights"]) == list(INTERSECT)
