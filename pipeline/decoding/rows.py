"""Constraints as rows `sum <= limit`, with the numbers of all rows packed into one integer.

Every step of a search updates, checks and hashes the slack of every row. With a bit field for each row,
that is a few integer operations however many rows there are. A *vector* holds each number plus a bias that
keeps it positive, under a spare bit that catches the borrow of a comparison. A *change* has no bias, and is
added to a vector.
"""

from __future__ import annotations

import math
from collections.abc import Collection, Iterable
from typing import NamedTuple

from pipeline.lattice.graph import Lattice


class Row(NamedTuple):
    name: str
    terms: dict[int, int]
    limit: int


def rows_of(lattice: Lattice, usable: Collection[int]) -> list[Row]:
    """One row for each bound that the `usable` arcs could break."""
    rows = []
    for constraint in lattice.constraints:
        for sign, limit in ((1, constraint.upper), (-1, -constraint.lower)):
            if limit == math.inf:
                continue
            terms: dict[int, int] = {}
            for arc, coefficient in constraint.terms:
                if arc in usable:
                    terms[arc] = terms.get(arc, 0) + sign * int(coefficient)
            if limit < sum(value for value in terms.values() if value < 0):
                rows.append(Row(constraint.name, {}, -1))
            elif limit < sum(value for value in terms.values() if value > 0):
                rows.append(Row(constraint.name, terms, math.floor(limit)))
    return rows


class Packing:
    """Arithmetic on vectors with one number for each of `rows`."""

    def __init__(self, rows: list[Row]) -> None:
        largest = max((sum(map(abs, row.terms.values())) for row in rows), default=0)
        self._bias = 1 << (2 * largest + 2).bit_length()
        self._bits = self._bias.bit_length()
        self._width = self._bits + 1
        self.zero = self.change((row, self._bias) for row in range(len(rows)))
        self._spare = self.zero << 1
        self.limits = self.zero + self.change(enumerate(row.limit for row in rows))
        self.uses: dict[int, int] = {}
        """The change that each arc makes to the sums."""
        for number, row in enumerate(rows):
            for arc, coefficient in row.terms.items():
                self.uses[arc] = self.uses.get(arc, 0) + (coefficient << number * self._width)

    def change(self, values: Iterable[tuple[int, int]]) -> int:
        return sum(value << row * self._width for row, value in values)

    def unlimited(self, rows: Iterable[int]) -> int:
        """The bits that, once set in a vector, give `rows` the largest number there is."""
        return self.change((row, 2 * self._bias - 1) for row in rows)

    def get(self, vector: int, row: int) -> int:
        return (vector >> row * self._width & 2 * self._bias - 1) - self._bias

    def minimum(self, a: int, b: int) -> int:
        ahead = ((a | self._spare) - b) & self._spare
        return a ^ ((a ^ b) & (ahead - (ahead >> self._bits)))

    def maximum(self, a: int, b: int) -> int:
        return a ^ b ^ self.minimum(a, b)

    def fit(self, slack: int, least: int, most: int) -> int | None:
        """`slack` capped at `most`, or None if it is under `least` in any row."""
        spare = self._spare
        if ((slack | spare) - least) & spare != spare:
            return None
        ahead = ((slack | spare) - most) & spare
        return slack ^ ((slack ^ most) & (ahead - (ahead >> self._bits)))
