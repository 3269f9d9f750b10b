"""Adapters from the model to OR-Tools and PuLP. Each is imported when first used, and neither prints."""

from __future__ import annotations

import importlib
import importlib.util
import math
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from pipeline.decoding.model import Model
from pipeline.errors import OptionError, ResourceError

_CBC = "PULP_CBC_CMD"
_LONGEST_WAIT = 1e6  # seconds; solvers overflow on far larger limits


class Solution(NamedTuple):
    """`values` is None if nothing was found. `proved` says that they are optimal, or that there are none."""

    values: list[float] | None
    proved: bool


def check_solver(name: str) -> None:
    """Raise `OptionError` if `name` is no solver's, and `ResourceError` if that solver isn't installed."""
    if name == "ortools":
        if importlib.util.find_spec("ortools") is None:
            raise _missing("ortools")
    elif name == "pulp" or (isinstance(name, str) and name.startswith("pulp:")):
        with _quiet():
            _pulp_solver(name, None, None)
    else:
        raise OptionError(f"Unknown solver {name!r}; use ortools, pulp, or pulp:NAME such as pulp:GUROBI_CMD.")


def solve(model: Model, solver: str, *, nodes: int | None = None, seconds: float | None = None) -> Solution:
    """Maximise, within `nodes` of branch and bound (SCIP and CBC only) and `seconds`."""
    if any(not row.terms and (row.limit < 0 or (row.equal and row.limit)) for row in model.conditions):
        return Solution(None, True)
    if seconds is not None:
        seconds = min(seconds, _LONGEST_WAIT)
    if solver == "ortools":
        return _solve_ortools(model, nodes, seconds)
    with _quiet():
        return _solve_pulp(model, solver, nodes, seconds)


def write_lp(model: Model) -> str:
    """The model in CPLEX LP format."""
    with _quiet(), tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "model.lp")
        _pulp_problem(model)[0].writeLP(str(file))
        return file.read_text(encoding="utf-8")


def _solve_ortools(model: Model, nodes: int | None, seconds: float | None) -> Solution:
    pywraplp = _load("ortools.linear_solver.pywraplp")
    solver = pywraplp.Solver.CreateSolver("SCIP")
    if solver is None:
        raise ResourceError("This build of OR-Tools has no SCIP; reinstall ortools with pip, or use solver pulp.")
    solver.SuppressOutput()
    variables = [solver.Var(0, variable.upper, variable.integer, "") for variable in model.variables]
    goal = solver.Objective()
    goal.SetMaximization()
    for handle, variable in zip(variables, model.variables, strict=True):
        goal.SetCoefficient(handle, variable.gain)
    for condition in model.conditions:
        row = solver.Constraint(condition.limit if condition.equal else -math.inf, condition.limit)
        for number, coefficient in condition.terms.items():
            row.SetCoefficient(variables[number], coefficient)
    # These models are nearly network flows, on which presolving and cuts cost more than they save.
    settings = ["presolving/maxrounds = 0", "separating/maxroundsroot = 3", "separating/maxrounds = 0"]
    settings.append("misc/catchctrlc = FALSE")
    if nodes is not None:
        settings.append(f"limits/totalnodes = {nodes}")
    solver.SetSolverSpecificParametersAsString("\n".join(settings))
    if seconds is not None:
        solver.SetTimeLimit(max(1, round(1000 * seconds)))
    parameters = pywraplp.MPSolverParameters()
    parameters.SetDoubleParam(parameters.RELATIVE_MIP_GAP, 0.0)
    status = solver.Solve(parameters)
    if status in (solver.OPTIMAL, solver.FEASIBLE):
        return Solution([variable.solution_value() for variable in variables], status == solver.OPTIMAL)
    return Solution(None, status == solver.INFEASIBLE)


def _solve_pulp(model: Model, name: str, nodes: int | None, seconds: float | None) -> Solution:
    pulp = _load("pulp")
    solver = _pulp_solver(name, nodes, seconds)
    problem, variables = _pulp_problem(model)
    try:
        problem.solve(solver)
    except (pulp.PulpError, pulp.PulpSolverError, OSError) as error:
        cause = " ".join(str(error).split())
        raise ResourceError(f"Solver {name!r} failed ({cause}); check its set-up, or use solver ortools.") from error
    if problem.sol_status in (pulp.LpSolutionOptimal, pulp.LpSolutionIntegerFeasible):
        values = [variable.varValue or 0.0 for variable in variables]
        return Solution(values, problem.sol_status == pulp.LpSolutionOptimal)
    # CBC also says "infeasible" when its clock stops it during preprocessing.
    return Solution(None, problem.status == pulp.LpStatusInfeasible and problem.solutionTime < (seconds or math.inf))


def _pulp_solver(name: str, nodes: int | None, seconds: float | None) -> Any:
    pulp = _load("pulp")
    wanted = _CBC if name == "pulp" else name.removeprefix("pulp:")
    known = {choice.lower(): choice for choice in pulp.listSolvers()}
    if wanted.lower() not in known:
        raise OptionError(f"PuLP has no solver {wanted!r}; after pulp: put one of {', '.join(known.values())}.")
    wanted = known[wanted.lower()]
    options: dict[str, Any] = {"msg": False, "timeLimit": seconds, "gapRel": 0}
    if wanted in (_CBC, "COIN_CMD"):
        options |= {"maxNodes": nodes, "options": ["increment 1e-9"]}
    try:
        try:
            solver = pulp.getSolver(wanted, **options)
        except TypeError:  # not all of PuLP's solvers take a gap
            solver = pulp.getSolver(wanted, msg=False, timeLimit=seconds)
        available = solver.available()
    except (pulp.PulpSolverError, TypeError, OSError):
        available = False
    if not available:
        raise ResourceError(f"PuLP can't run {wanted}; install it where PuLP finds it, or use solver ortools.")
    return solver


def _pulp_problem(model: Model) -> tuple[Any, list[Any]]:
    pulp = _load("pulp")
    problem = pulp.LpProblem("lattice", pulp.LpMaximize)
    create = getattr(problem, "add_variable", pulp.LpVariable)  # PuLP 3.3 deprecates the constructor
    variables = [
        create(variable.name, 0, variable.upper, pulp.LpInteger if variable.integer else pulp.LpContinuous)
        for variable in model.variables
    ]
    problem += pulp.LpAffineExpression(
        [(handle, variable.gain) for handle, variable in zip(variables, model.variables, strict=True)]
    )
    for condition in model.conditions:
        terms = pulp.LpAffineExpression([(variables[number], value) for number, value in condition.terms.items()])
        sense = pulp.LpConstraintEQ if condition.equal else pulp.LpConstraintLE
        problem += pulp.LpConstraint(terms, sense, condition.name, condition.limit)
    return problem, variables


@contextmanager
def _quiet() -> Iterator[None]:
    """Hide PuLP's warnings, which are about version 4 and about options that a solver ignores."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        yield


def _load(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise _missing(module.partition(".")[0]) from error


def _missing(package: str) -> ResourceError:
    return ResourceError(f"The solver package {package} can't be imported; run `pip install {package}`.")
