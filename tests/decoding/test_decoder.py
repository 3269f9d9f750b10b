import math
import subprocess
import sys

import pytest

from pipeline.decoding import DECODERS, Decoding, Effort, decode, path_features
from pipeline.errors import OptionError
from pipeline.lattice.constraints import at_least_one, at_most_one, budget, exactly_one, is_valid
from pipeline.lattice.graph import Constraint, Lattice
from tests.decoding.lattices import (
    WEIGHTS,
    build,
    compression,
    exhaustive,
    indices,
    intersection,
    permutation,
    random_lattice,
    spelling,
)

ROUTES = {
    "search": {"effort": Effort(variables=0)},
    "beam": {"decoder": "beam", "effort": Effort(width=10_000)},
    "ortools": {"effort": Effort(edges=0)},
    "pulp": {"solver": "pulp"},
}
SEEDS = {"search": range(400), "beam": range(400), "ortools": range(30), "pulp": range(20)}
every_route = pytest.mark.parametrize("route", ROUTES)


def assert_same(decoding, expected, note=None):
    assert decoding.exact, note
    assert [indices(path) for path in decoding.paths] == [indices(path) for path in expected], note
    assert [path.score for path in decoding.paths] == pytest.approx([path.score for path in expected], abs=1e-6), note


@every_route
@pytest.mark.parametrize("n", [1, 4])
@pytest.mark.parametrize("weights", [WEIGHTS, {"gain": 1.0}], ids=["lm", "ties"])
def test_agrees_with_exhaustive_search(route, n, weights, tiny_lm):
    for seed in SEEDS[route]:
        lattice = random_lattice(seed)
        decoding = decode(lattice, weights, tiny_lm, n=n, **ROUTES[route])
        assert_same(decoding, exhaustive(lattice, weights, tiny_lm)[:n], seed)


@every_route
def test_n_best_is_unique_by_the_callers_text(route, tiny_lm):
    def text(path):
        return " ".join(sorted(set(path.tokens)))

    for seed in SEEDS[route][:100:3]:
        lattice = random_lattice(seed)
        decoding = decode(lattice, WEIGHTS, tiny_lm, n=3, text=text, **ROUTES[route])
        assert_same(decoding, exhaustive(lattice, WEIGHTS, tiny_lm, text)[:3], seed)


@every_route
@pytest.mark.parametrize("lattice", [compression(10), permutation(5), intersection(4)], ids=["budget", "order", "both"])
def test_the_shapes_that_operations_build(route, lattice, tiny_lm):
    assert_same(decode(lattice, WEIGHTS, tiny_lm, n=2, **ROUTES[route]), exhaustive(lattice, WEIGHTS, tiny_lm)[:2])


@pytest.mark.parametrize(
    "lattice", [compression(40), permutation(8), intersection(60)], ids=["budget", "order", "both"]
)
def test_search_proves_at_full_size_what_the_solver_finds(lattice, tiny_lm):
    assert_same(
        decode(lattice, WEIGHTS, tiny_lm, **ROUTES["search"]),
        decode(lattice, WEIGHTS, tiny_lm, **ROUTES["ortools"]).paths,
    )


@every_route
def test_a_billion_paths_with_one_text_do_not_hide_the_next(route):
    arcs = [(node, node + 1, "dog") for node in range(30) for _ in range(2)] + [(0, 1, "man", -5)]
    decoding = decode(build(arcs, 30), {"gain": 1}, None, n=3, **ROUTES[route])
    assert [indices(path) for path in decoding.paths] == [[*range(0, 60, 2)], [60, *range(2, 60, 2)]]
    assert decoding.exact


@pytest.mark.parametrize("decoder", DECODERS)
def test_effort_is_bounded_when_all_wordings_share_a_text(decoder):
    asked = []
    decoding = decode(compression(30), {"gain": 1}, None, decoder=decoder, n=2, text=lambda p: asked.append(p) or "")
    assert len(decoding.paths) == 1
    assert not decoding.exact
    assert len(asked) <= 4 * Effort().wordings


@every_route
@pytest.mark.parametrize(
    "lattice",
    [
        Lattice((), 0, 1),
        build([(0, 1, "dog"), (2, 3, "man")], 3),
        build([(0, 1, "dog")], 1, exactly_one("none", [])),
        build([(0, 1, "dog")], 1, budget("short", {0: 1}, 0)),
        build([(0, 1, "dog")], 1, Constraint("never", ((0, 1),), lower=math.inf)),
        build([(0, 1, "dog"), (0, 1, "man")], 1, exactly_one("a", [0]), exactly_one("b", [1])),
    ],
)
def test_no_valid_path_gives_no_paths(route, lattice, tiny_lm):
    assert decode(lattice, WEIGHTS, tiny_lm, **ROUTES[route]) == Decoding((), True)


@every_route
def test_start_may_be_end(route, tiny_lm):
    (path,) = decode(build([(0, 1, "dog", 9), (1, 0)], 0), {"lm": 1, "gain": 1}, tiny_lm, **ROUTES[route]).paths
    assert path.arcs == ()
    assert path.score == pytest.approx(tiny_lm.score([]))


def test_features_add_up_to_the_score(tiny_lm):
    (path,) = decode(build([(0, 1, "the old", 2), (1, 2), (2, 3, "dog", 1)], 3), WEIGHTS, tiny_lm).paths
    features = path_features(path, tiny_lm)
    assert features == {"gain": 3, "length": 3, "unweighted": 9, "lm": tiny_lm.score(["the", "old", "dog"])}
    assert path.score == pytest.approx(3 + 1.5 + 0.7 * features["lm"])


def test_a_narrow_beam_finds_a_valid_path_whenever_there_is_one(tiny_lm):
    missed = 0
    for seed in range(400):
        lattice = random_lattice(seed)
        best = exhaustive(lattice, WEIGHTS, tiny_lm)[:1]
        decoding = decode(lattice, WEIGHTS, tiny_lm, decoder="beam", effort=Effort(width=1))
        assert [is_valid(lattice, path) for path in decoding.paths] == [True] * len(best), seed
        if best and indices(decoding.paths[0]) != indices(best[0]):
            missed += 1
            assert not decoding.exact, seed
    assert missed


def test_the_beam_saves_its_budget_for_what_must_come():
    lattice = build([(0, 1, "old", 5), (0, 1), (1, 2, "dog")], 2, budget("words", {0: 1, 2: 1}, 1))
    decoding = decode(lattice, {"gain": 1}, None, decoder="beam", effort=Effort(width=1))
    assert [spelling(path) for path in decoding.paths] == ["dog"]
    assert decoding.exact


def test_the_beam_escapes_constraints_that_fail_only_together():
    arcs = [(0, 1, "old", 5), (0, 1, "the"), (1, 2, "dog"), (1, 2, "man")]
    lattice = build(arcs, 2, at_most_one("a", [0, 2]), at_least_one("b", [1, 2]))
    decoding = decode(lattice, {"gain": 1}, None, decoder="beam", effort=Effort(width=1))
    assert [spelling(path) for path in decoding.paths] == ["the dog"]


@pytest.mark.parametrize(
    "options",
    [
        {"effort": Effort(edges=0, variables=0)},
        {"effort": Effort(steps=5, variables=0)},
        {"effort": Effort(edges=0, nodes=0)},
        {"effort": Effort(variables=0), "solver": "pulp"},
        {"time_limit": 1e-9},
        {"time_limit": 1e-9, "solver": "pulp"},
    ],
)
def test_running_out_of_effort_gives_a_valid_path_that_is_not_exact(options, tiny_lm):
    lattice = compression(20)
    decoding = decode(lattice, WEIGHTS, tiny_lm, **options)
    assert not decoding.exact
    assert [is_valid(lattice, path) for path in decoding.paths] == [True]
    if "time_limit" not in options:
        assert decoding.paths[0].score >= decode(lattice, WEIGHTS, tiny_lm, decoder="beam").paths[0].score


def test_the_solver_carries_on_a_list_that_search_began(tiny_lm):
    lattice = compression(6, 1.0)
    assert_same(
        decode(lattice, WEIGHTS, tiny_lm, n=5, effort=Effort(steps=16)), exhaustive(lattice, WEIGHTS, tiny_lm)[:5]
    )


@pytest.mark.parametrize("solver", ["ortools", "pulp"])
@pytest.mark.parametrize("seconds", [600, math.inf])
def test_a_time_limit_replaces_the_solvers_counted_limits(solver, seconds, tiny_lm):
    lattice, effort = compression(8), Effort(edges=0, variables=0, nodes=0)
    decoding = decode(lattice, WEIGHTS, tiny_lm, solver=solver, time_limit=seconds, effort=effort)
    assert_same(decoding, exhaustive(lattice, WEIGHTS, tiny_lm)[:1])


@pytest.mark.parametrize(
    ("weights", "options", "message"),
    [
        ({}, {"decoder": "greedy"}, "'greedy'; use ilp or beam"),
        ({}, {"solver": "gurobi"}, "'gurobi'; use ortools"),
        ({}, {"n": 0}, "n is 0"),
        ({}, {"time_limit": math.nan}, "time_limit is nan"),
        ({"gain": math.inf}, {}, "'gain'"),
        ({"lm": math.nan}, {}, "is nan"),
        ({"lm": 1}, {}, "no language model"),
    ],
)
def test_wrong_options(weights, options, message):
    with pytest.raises(OptionError, match=message):
        decode(build([(0, 1, "dog", 1)], 1), weights, None, **options)


def test_an_easy_lattice_imports_no_solver():
    code = (
        "import sys; from pipeline.decoding import check_solver, decode; from pipeline.lattice.graph import *;"
        "check_solver('ortools'); assert decode(Lattice((Arc(0, 0, 1),), 0, 1), {}, None).paths;"
        "assert not {'ortools', 'pulp'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
