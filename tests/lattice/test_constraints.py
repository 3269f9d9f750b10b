import itertools
import math

import pytest

from pipeline.errors import InputError
from pipeline.lattice.constraints import (
    at_least_one,
    at_most_one,
    budget,
    check_lattice,
    exactly_one,
    excludes,
    is_valid,
    requires,
    violations,
)
from pipeline.lattice.graph import Arc, Constraint, Lattice, Path, components


def arcs_of(*ends):
    return tuple(Arc(index, *pair) for index, pair in enumerate(ends))


@pytest.mark.parametrize(
    ("constraint", "holds"),
    [
        (requires("r", [0, 1], [2, 3]), lambda a, b, c, d: not (a or b) or c or d),
        (requires("r", [0, 1], [1]), lambda a, b, c, d: not a or b),
        (requires("r", [0], []), lambda a, b, c, d: not a),
        (requires("r", [], [0]), lambda a, b, c, d: True),
        (excludes("e", [0], [1, 2, 3]), lambda a, b, c, d: not (a and (b or c or d))),
        (excludes("e", [0, 1], [2, 3]), lambda a, b, c, d: not (a and b) and not ((a or b) and (c or d))),
        (excludes("e", [0], []), lambda a, b, c, d: True),
        (at_most_one("m", [0, 0, 1, 2]), lambda a, b, c, d: a + b + c <= 1),
        (at_least_one("l", [0, 1]), lambda a, b, c, d: a or b),
        (exactly_one("x", [0, 1, 2]), lambda a, b, c, d: a + b + c == 1),
        (budget("b", {0: 3, 1: 2, 2: 0, 3: 1}, 3), lambda a, b, c, d: 3 * a + 2 * b + d <= 3),
    ],
)
def test_truth_tables(constraint, holds):
    arcs = arcs_of(*[(node, node + 1) for node in range(4)] * 2)
    for taken in itertools.product((False, True), repeat=4):
        path = Path(tuple(arcs[at if take else at + 4] for at, take in enumerate(taken)), 0)
        assert is_valid(Lattice(arcs, 0, 4, (constraint,)), path) == holds(*taken)


def test_violations_name_the_fault():
    arcs = arcs_of((0, 1), (1, 2), (2, 1), (1, 3))
    lattice = Lattice(arcs, 0, 3)

    def faults(*taken):
        return violations(lattice, Path(taken, 0))

    assert faults(arcs[0], arcs[3]) == []
    assert faults(*arcs) == ["node 1 is visited 2 times"]
    assert faults(arcs[3]) == ["arc 3 does not leave node 0"]
    assert faults(arcs[0]) == ["the path stops at node 1, not 3"]
    assert faults(Arc(0, 0, 3)) == ["arc 0 is not in the lattice"]


@pytest.mark.parametrize(
    ("lattice", "message"),
    [
        (Lattice((Arc(1, 0, 1),), 0, 1), "has index 1"),
        (Lattice(arcs_of((0, 1)), 0, 1, (at_most_one("c", [4]),)), "names arc 4"),
        (Lattice(arcs_of((0, 1)), 0, 1, (budget("c", {0: 0.5}, 1),)), "coefficient 0.5"),
        (Lattice(arcs_of((0, 1)), 0, 1, (Constraint("c", (), upper=math.nan),)), "nan"),
    ],
)
def test_malformed_lattice(lattice, message):
    with pytest.raises(InputError, match=message):
        check_lattice(lattice)


def test_components_are_in_order_and_leave_out_what_no_path_can_reach():
    arcs = arcs_of((7, 2), (2, 9), (5, 3), (3, 2), (2, 3), (3, 8), (9, 5), (5, 9))
    assert components(Lattice(arcs, 5, 9)) == [[5], [2, 3], [9]]
    assert components(Lattice(arcs, 5, 7)) == []
