"""Plans: sequences and choices of words, nested as the syntax is, that compile to a lattice.

Operations write plans rather than arcs. Every way through a plan is a well-formed sentence, so the
lattice is grammatical by construction and the decoders only have to rank its paths.
"""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace

from pipeline.lattice.graph import Arc, Constraint, Lattice
from pipeline.lattice.word import Word
from pipeline.provenance import Edit


@dataclass(frozen=True, eq=False)
class Step:
    """Words that come together. A path may take at most one of the steps that make the same claim."""

    words: tuple[Word, ...] = ()
    features: Mapping[str, float] = field(default_factory=dict)
    edits: tuple[Edit, ...] = ()
    claims: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Sequence:
    parts: tuple[Plan, ...]


@dataclass(frozen=True, eq=False)
class Choice:
    options: tuple[Plan, ...]


@dataclass(frozen=True, eq=False)
class AnyOrder:
    """Each part once. `detour` is taken whenever a part is followed by one that is listed before it."""

    parts: tuple[Plan, ...]
    detour: Step


@dataclass(frozen=True, eq=False)
class Network:
    """Some of the parts, one after another. `links[i, j]` leads from part i to part j; None is the outside."""

    parts: tuple[Plan, ...]
    links: Mapping[tuple[int | None, int | None], Step]


Plan = Step | Sequence | Choice | AnyOrder | Network


def sequence(*parts: Plan) -> Plan:
    """The parts in order, with neighbouring steps joined into one."""
    joined: list[Plan] = []
    for part in itertools.chain.from_iterable(p.parts if isinstance(p, Sequence) else (p,) for p in parts):
        if joined and isinstance(part, Step) and isinstance(last := joined[-1], Step):
            features = dict(last.features)
            for name, value in part.features.items():
                features[name] = features.get(name, 0) + value
            joined[-1] = Step(last.words + part.words, features, last.edits + part.edits, last.claims + part.claims)
        else:
            joined.append(part)
    return joined[0] if len(joined) == 1 else Sequence(tuple(joined)) if joined else Step()


def choice(*options: Plan) -> Plan:
    return options[0] if len(options) == 1 else Choice(options)


def first_steps(plan: Plan) -> Iterator[Step]:
    """The way that takes the first option of every choice."""
    if isinstance(plan, Step):
        yield plan
    else:
        for part in plan.options[:1] if isinstance(plan, Choice) else plan.parts:
            yield from first_steps(part)


def first_step(plan: Plan) -> Step:
    return next(first_steps(plan))


def first_words(plan: Plan) -> list[Word]:
    return [word for step in first_steps(plan) for word in step.words]


def each_step(plan: Plan, change: Callable[[Step], Plan]) -> Plan:
    match plan:
        case Step():
            return change(plan)
        case Choice():
            return Choice(tuple(each_step(option, change) for option in plan.options))
        case _:
            return replace(plan, parts=tuple(each_step(part, change) for part in plan.parts))


def repeated(plan: Plan, earning: Collection[str]) -> Plan:
    """The plan for saying something a second time: it makes no claims, and has none of the `earning` features."""
    return each_step(
        plan,
        lambda step: replace(step, claims=(), features={k: v for k, v in step.features.items() if k not in earning}),
    )


def discounted(plan: Plan, names: Mapping[str, str]) -> Plan:
    """The plan with some features under other names, and so with other weights."""
    return each_step(plan, lambda step: replace(step, features={names.get(k, k): v for k, v in step.features.items()}))


def compile_plan(plan: Plan) -> Lattice:
    """The lattice whose paths are the ways through the plan. Each arc also gets the feature `words`."""
    compiler = _Compiler()
    start, end = compiler.node(), compiler.node()
    compiler.add(plan, start, end)
    exclusive = [
        Constraint(f"once {claim}", tuple(Counter(arcs).items()), upper=1)
        for claim, arcs in compiler.claims.items()
        if len(arcs) > 1
    ]
    return Lattice(tuple(compiler.arcs), start, end, (*compiler.constraints, *exclusive))


class _Compiler:
    def __init__(self) -> None:
        self.arcs: list[Arc] = []
        self.constraints: list[Constraint] = []
        self.claims: dict[str, list[int]] = defaultdict(list)
        self.node = itertools.count().__next__

    def add(self, plan: Plan, tail: int, head: int) -> None:
        match plan:
            case Step():
                self.arc(plan, tail, head)
            case Choice():
                for option in plan.options:
                    self.add(option, tail, head)
            case Sequence():
                nodes = [tail, *(self.node() for _ in plan.parts[1:]), head]
                for part, (left, right) in zip(plan.parts, itertools.pairwise(nodes), strict=True):
                    self.add(part, left, right)
            case Network():
                self.network(plan, tail, head)
            case AnyOrder():
                self.any_order(plan, tail, head)

    def arc(self, step: Step, tail: int, head: int) -> int:
        index = len(self.arcs)
        features = dict(step.features)
        if count := sum(1 for word in step.words if word.text):
            features["words"] = count
        rules = [edit.rule for edit in step.edits] + [word.rule for word in step.words]
        rule = next(filter(None, rules), "")
        self.arcs.append(Arc(index, tail, head, step.words, rule, features, step.edits))
        for claim in step.claims:
            self.claims[claim].append(index)
        return index

    def network(self, plan: Network, tail: int, head: int) -> dict[tuple[int | None, int | None], int]:
        ends = [(self.node(), self.node()) for _ in plan.parts]
        for part, (entry, exit_) in zip(plan.parts, ends, strict=True):
            self.add(part, entry, exit_)
        return {
            (i, j): self.arc(step, tail if i is None else ends[i][1], head if j is None else ends[j][0])
            for (i, j), step in plan.links.items()
        }

    def any_order(self, plan: AnyOrder, tail: int, head: int) -> None:
        places: list[int | None] = [None, *range(len(plan.parts))]
        links = {
            (i, j): plan.detour if i is not None and j is not None and j < i else Step()
            for i, j in itertools.permutations(places, 2)
        }
        arcs = self.network(Network(plan.parts, links), tail, head)
        for part in places[1:]:
            terms = Counter(arc for (_, j), arc in arcs.items() if j == part)
            terms.subtract(arc for (i, _), arc in arcs.items() if i is None)
            visits = tuple((arc, sign) for arc, sign in terms.items() if sign)
            self.constraints.append(Constraint(f"visit {arcs[None, part]}", visits, lower=0, upper=0))
