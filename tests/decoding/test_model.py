import dataclasses
import re
import subprocess
import sys

import pulp
import pytest

from pipeline.decoding import Effort, check_solver, decode, to_lp
from pipeline.decoding.model import build_model
from pipeline.decoding.objective import Objective
from pipeline.decoding.solvers import solve
from pipeline.decoding.space import Space
from pipeline.errors import OptionError, ResourceError
from pipeline.lattice.constraints import at_most_one, exactly_one
from pipeline.lattice.graph import Lattice
from tests.decoding.lattices import WEIGHTS, build, compression, exhaustive, indices, permutation, random_lattice

every_solver = pytest.mark.parametrize("solver", ["ortools", "pulp"])


def model_of(lattice, weights, lm=None):
    return build_model(Space(lattice), Objective(lattice, weights, lm))


def value(model, solution):
    return sum(variable.gain * x for variable, x in zip(model.variables, solution.values, strict=True))


def without(model, prefix):
    return dataclasses.replace(model, conditions=[row for row in model.conditions if not row.name.startswith(prefix)])


def test_the_solvers_reach_the_same_optimum(tiny_lm):
    for lattice in [*map(random_lattice, range(500, 530)), permutation(12), compression(25)]:
        model = model_of(lattice, WEIGHTS, tiny_lm)
        first, second = solve(model, "ortools"), solve(model, "pulp")
        assert first.proved and second.proved
        assert (first.values is None) == (second.values is None)
        if first.values is not None:
            assert value(model, first) == pytest.approx(value(model, second), abs=1e-5)


@every_solver
def test_flow_is_what_rules_out_a_subtour(solver):
    # The loop 1 → 2 → 1 scores 10, and can be had beside the direct arc 0 → 3 without breaking conservation.
    arcs = [(0, 3, "home", 1), (1, 2, "old", 5), (2, 1, "dog", 5), (0, 1, "", -1), (0, 2, "", -2), (1, 3), (2, 3)]
    model = model_of(build(arcs, 3), {"gain": 1})
    for variant, score, taken in [(without(model, "flow"), 11, {0, 1, 2}), (model, 4, {3, 1, 6})]:
        solution = solve(variant, solver)
        assert value(model, solution) == pytest.approx(score)
        assert {arc for at, part in model.segments.items() if solution.values[at] > 0.5 for arc in part.arcs} == taken


@every_solver
def test_a_node_is_not_visited_again_in_another_context(solver, tiny_lm):
    arcs = [(0, 1, "the"), (1, 2, "old", 20), (1, 2, "man", 19), (2, 1, "dog", 20), (1, 3, "bit"), (2, 3, "ran", -30)]
    # With a third node in the cycle there is flow enough for three visits, so flow alone allows 1 → 2 → 1.
    lattice = build([*arcs, (1, 4, "", -50), (4, 1), (4, 3)], 3)
    model = model_of(lattice, WEIGHTS, tiny_lm)
    best = exhaustive(lattice, WEIGHTS, tiny_lm)[0].score
    assert value(model, solve(model, solver)) == pytest.approx(best, abs=1e-5)
    assert value(model, solve(without(model, "once"), solver)) > best + 10


def test_runs_are_contracted_and_only_what_can_bind_is_stated():
    arcs = [(0, 1, "the"), (1, 2, "old"), (2, 3, "dog"), (0, 3, "man"), (3, 4, "ran"), (3, 4, "bit")]
    model = model_of(build(arcs, 4, at_most_one("idle", [0, 3]), at_most_one("live", [1, 4])), {})
    assert [segment.arcs for segment in model.segments.values()] == [(0, 1, 2), (3,), (4,), (5,)]
    assert [row.name for row in model.conditions if not row.name.startswith("path")] == ["rule_0_live"]


@pytest.mark.parametrize(
    "lattice",
    [
        permutation(4),
        compression(6),
        build([(0, 1, "dog", 1), (0, 1, "man")], 1, *(exactly_one('a "näme" <= 1:\n' * 30, [1]) for _ in range(2))),
        build([(0, 1, "dog")], 1, exactly_one("impossible", [])),
        Lattice((), 0, 1),
    ],
)
def test_a_solver_reads_the_lp_file_and_finds_the_same_optimum(lattice, tiny_lm, tmp_path):
    (tmp_path / "model.lp").write_text(to_lp(lattice, WEIGHTS, tiny_lm))
    command = [pulp.PULP_CBC_CMD.pulp_cbc_path, "model.lp", "solve", "solution", "answer"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, stdin=subprocess.DEVNULL)
    status, optimum = re.match(r"(\w+).* objective value (\S+)", (tmp_path / "answer").read_text()).groups()
    best = exhaustive(lattice, WEIGHTS, tiny_lm)
    assert status == ("Optimal" if best else "Infeasible")
    if best:
        assert float(optimum) == pytest.approx(best[0].score, abs=1e-5)


@every_solver
def test_a_solver_stopped_by_its_node_limit_proves_nothing(solver, tiny_lm):
    assert not solve(model_of(permutation(14), WEIGHTS, tiny_lm), solver, nodes=0).proved


@every_solver
def test_solvers_print_nothing(solver, tiny_lm, capfd, recwarn):
    assert decode(permutation(4), WEIGHTS, tiny_lm, solver=solver, effort=Effort(edges=0)).exact
    assert tuple(capfd.readouterr()) == ("", "")
    assert not [warning for warning in recwarn if "pulp" in warning.filename]


@pytest.mark.parametrize("name", ["pulp", "pulp:PULP_CBC_CMD", "pulp:pulp_cbc_cmd"])
def test_a_chosen_pulp_solver_runs_even_on_an_easy_lattice(name, monkeypatch):
    calls, real = [], pulp.LpProblem.solve
    monkeypatch.setattr(pulp.LpProblem, "solve", lambda self, solver: calls.append(solver.name) or real(self, solver))
    (path,) = decode(build([(0, 1, "dog"), (0, 1, "man", 1)], 1), {"gain": 1}, None, solver=name).paths
    assert indices(path) == [1]
    assert set(calls) == {"PULP_CBC_CMD"}


@pytest.mark.parametrize("name", ["cbc", "", "pulp:", "pulp:NO_SUCH_CMD", None])
def test_unknown_solver(name):
    with pytest.raises(OptionError, match="GUROBI_CMD"):
        check_solver(name)


def test_solver_that_is_not_installed(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ResourceError, match="can't run GLPK_CMD"):
        check_solver("pulp:GLPK_CMD")
    monkeypatch.setitem(sys.modules, "pulp", None)
    with pytest.raises(ResourceError, match="pip install pulp"):
        check_solver("pulp")
