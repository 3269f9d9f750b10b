"""Time the decoders on synthetic lattices: `python -m tests.decoding.benchmark [ilp] [beam] [solver]`."""

import statistics
import sys
import time

from lm.scorer import Scorer
from pipeline.decoding import Effort, decode
from pipeline.resources import default_lm
from tests.decoding.lattices import WEIGHTS, compression, intersection, permutation

TEXT = (
    "the council said on Monday that a new bridge over the river would open to traffic in the spring after years "
    "of delay , and officials expect it to cut journey times for people who live in the north of the city"
)
SHAPES = {
    "Intersection, small": (intersection, 8, 1),
    "Intersection, medium": (intersection, 40, 1),
    "Intersection, large": (intersection, 125, 1),
    "Intersection, medium, 10 best": (intersection, 40, 10),
    "40 optional phrases, character budget": (compression, 40, 1),
    "7 phrases in any order, 10 best": (permutation, 7, 10),
    "10 phrases in any order": (permutation, 10, 1),
    "10 phrases in any order, 10 best": (permutation, 10, 10),
    "14 phrases in any order": (permutation, 14, 1),
}
ROUTES = {"ilp": {}, "beam": {"decoder": "beam"}, "solver": {"effort": Effort(edges=0)}}
SEEDS = 5


def main(routes):
    lm = Scorer(default_lm())
    for route in routes:
        decode(compression(2), WEIGHTS, lm, **ROUTES[route])  # leave imports out of the times
    for name, (shape, size, n) in SHAPES.items():
        lattices = [shape(size, seed=seed, words=TEXT.split()) for seed in range(SEEDS)]
        best = [decode(lattice, WEIGHTS, lm).paths[0].score for lattice in lattices]
        cells = [name, f"{statistics.median(len(lattice.arcs) for lattice in lattices)} arcs"]
        for route in routes:
            times, optimal, exact = [], 0, 0
            for lattice, score in zip(lattices, best, strict=True):
                start = time.process_time()
                decoding = decode(lattice, WEIGHTS, lm, n=n, **ROUTES[route])
                times.append(1000 * (time.process_time() - start))
                optimal += decoding.paths[0].score == score
                exact += decoding.exact
            cells.append(
                f"{route} {statistics.median(times):.1f} ms (max {max(times):.0f}), {optimal} best, {exact} exact"
            )
        print(" | ".join(cells), flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or ["ilp", "beam"])
