"""Lattices for the decoders' tests, and the exhaustive search that they are held to."""

import itertools
import random

from pipeline.lattice.constraints import at_least_one, at_most_one, budget, exactly_one, excludes, requires
from pipeline.lattice.graph import Arc, Constraint, Lattice, Path
from pipeline.lattice.word import Word

WORDS = ["the", "old", "dog", "bit", "one", "man", "in", "town", "today", "and", "ran", "home"]
WEIGHTS = {"lm": 0.7, "gain": 1.0, "length": 0.5}


class Builder:
    """Node 0 is the start."""

    def __init__(self):
        self.arcs = []
        self.nodes = itertools.count(1)

    def add(self, tail, head, text="", gain=0.0):
        words = tuple(Word(word) for word in text.split())
        features = {"gain": gain, "length": len(words), "unweighted": 3.0}
        self.arcs.append(Arc(len(self.arcs), tail, head, words, features=features))
        return len(self.arcs) - 1

    def lattice(self, end, *constraints):
        return Lattice(tuple(self.arcs), 0, end, constraints)


def build(arcs, end, *constraints):
    """From (tail, head, text, gain) tuples."""
    builder = Builder()
    for arc in arcs:
        builder.add(*arc)
    return builder.lattice(end, *constraints)


def phrase(rng, words=WORDS):
    return " ".join(rng.choices(words, k=rng.randint(1, 3)))


def random_lattice(seed):
    """Cycles, loops, dead ends, parallel and wordless arcs, many ties, and every kind of constraint."""
    rng = random.Random(seed)
    end = rng.randint(3, 7)
    ends = [(node, node + 1) for node in range(end) if rng.random() < 0.95]
    ends += [(rng.randint(0, end + 1), rng.randint(0, end + 1)) for _ in range(end)]
    ends += [(rng.randint(1, end - 1), rng.randint(1, end)) for _ in range(end)]
    ends += rng.sample(ends, 4)
    rng.shuffle(ends)
    arcs = [
        (*pair, " ".join(rng.choices(WORDS[:4], k=rng.choice((0, 0, 1, 1, 2)))), rng.randint(-1, 2)) for pair in ends
    ]

    def group(most=4):
        return rng.sample(range(len(arcs)), rng.randint(1, most))

    kinds = [
        lambda: at_most_one("few", group(7)),
        lambda: exactly_one("one", group(7)),
        lambda: at_least_one("some", group(7)),
        lambda: requires("needs", group(), group()),
        lambda: excludes("bars", group(2), group()),
        lambda: budget("words", {at: len(arc[2].split()) for at, arc in enumerate(arcs)}, rng.randint(1, 5)),
        lambda: Constraint("range", tuple((at, rng.randint(-9, 9)) for at in group(7) + group()), -4.5, 7.5),
    ]
    return build(arcs, end, *(rng.choice(kinds)() for _ in range(rng.randint(0, 4))))


def compression(size, share=0.5, *, seed=0, words=WORDS, cost=len):
    """`size` optional phrases, and a budget of `share` of their cost."""
    rng, builder, costs = random.Random(seed), Builder(), {}
    for node in range(size):
        text = phrase(rng, words)
        costs[builder.add(node, node + 1, text, rng.uniform(1, 4) * len(text.split()))] = cost(text)
        builder.add(node, node + 1)
    return builder.lattice(size, budget("length", costs, int(share * sum(costs.values()))))


def add_orders(builder, rng, tail, size, words):
    """`size` phrases in any order after `tail`. Returns the node after them, and the constraints."""
    spans = [(next(builder.nodes), next(builder.nodes)) for _ in range(size)]
    head = next(builder.nodes)
    constraints = []
    for first, last in spans:
        constraints.append(exactly_one("once", [builder.add(first, last, phrase(rng, words))]))
        builder.add(tail, first)
        builder.add(last, head)
        for other, _ in spans:
            if other != first:
                builder.add(last, other, gain=rng.uniform(-0.5, 0))
    return head, constraints


def permutation(size, *, seed=0, words=WORDS):
    builder = Builder()
    end, constraints = add_orders(builder, random.Random(seed), 0, size, words)
    return builder.lattice(end, *constraints)


def intersection(size, *, seed=0, words=WORDS):
    """`size` slots of two wordings, some optional, with three pairs of phrases in either order, and `size // 3`
    at-most-one constraints between distant slots."""
    rng, builder = random.Random(seed), Builder()
    node, constraints, optional = 0, [], []
    for slot in range(size):
        if slot in (size // 4, size // 2, 3 * size // 4):
            node, once = add_orders(builder, rng, node, 2, words)
            constraints += once
        head, text = next(builder.nodes), rng.choice(words)
        for wording in (text, text if rng.random() < 0.6 else rng.choice(words)):
            middle = next(builder.nodes)
            last = builder.add(node, middle, wording, rng.uniform(0, 2))
            builder.add(middle, head)
        if rng.random() < 0.3:
            builder.add(node, head)
        optional.append(last)
        node = head
    constraints += [at_most_one("alignment", rng.sample(optional, 2)) for _ in range(size // 3)]
    return builder.lattice(node, *constraints)


def exhaustive(lattice, weights, lm, text=None):
    """The best path of every text, best first and then by arc indices. Shares no code with the decoders."""

    def walks(node, visited):
        if node == lattice.end:
            yield ()
            return
        for arc in lattice.arcs:
            if arc.tail == node and arc.head not in visited:
                yield from ((arc, *rest) for rest in walks(arc.head, visited | {arc.head}))

    paths = []
    for arcs in walks(lattice.start, {lattice.start}):
        taken = {arc.index for arc in arcs}
        if all(c.lower <= sum(v for at, v in c.terms if at in taken) <= c.upper for c in lattice.constraints):
            score = sum(weights.get(name, 0) * value for arc in arcs for name, value in arc.features.items())
            if "lm" in weights:
                score += weights["lm"] * lm.score([token for arc in arcs for token in arc.tokens])
            paths.append(Path(arcs, score))
    best = {}
    for path in sorted(paths, key=lambda path: (-round(path.score, 8), indices(path))):
        best.setdefault(text(path) if text else spelling(path), path)
    return list(best.values())


def indices(path):
    return [arc.index for arc in path.arcs]


def spelling(path):
    return " ".join(word.text for word in path.words)
