"""Beam search: left to right over LM states, with recombination, under the lattice's constraints."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import cache
from heapq import heappop, heappush

from pipeline.decoding.effort import Deadline, Effort
from pipeline.decoding.nbest import Ranking
from pipeline.decoding.objective import Candidate, Objective, Tokens
from pipeline.decoding.space import Place, Space

_Key = tuple[Place, int, int, int]
"""Place, slack, LM context and position in the required wording (0 without one). Equal keys recombine."""
_Stack = dict[_Key, list[tuple[int, tuple[int, ...], Tokens]]]


def beam_search(
    space: Space, objective: Objective, count: int, *, effort: Effort, deadline: Deadline, wording: Tokens | None = None
) -> Ranking:
    """The best paths found for `count` token sequences, or with `wording`, the best that has those tokens.

    A hypothesis that can no longer meet some constraint is never made. Constraints that can each be met, but
    not together, may still lead the whole beam into a dead end. Then a depth-first search finds a valid path,
    and the beam runs again with that path's states safe from pruning.
    """
    ranking = _sweep(space, objective, count, effort.width, deadline, wording, ())
    if ranking.candidates or ranking.exact or wording is not None:
        return ranking
    safe = _any_path(space, effort.steps)
    return _sweep(space, objective, count, effort.width, deadline, None, safe) if safe else ranking


def _sweep(
    space: Space,
    objective: Objective,
    count: int,
    width: int,
    deadline: Deadline,
    wording: Tokens | None,
    safe: Collection[tuple[Place, int]],
) -> Ranking:
    if space.start is None:
        return Ranking([], True)
    stacks: dict[tuple[int, int, int], _Stack] = {space.start.stack: {(space.start, space.slack, 0, 0): [(0, (), ())]}}
    agenda = [space.start.stack]
    fit, step = space.packing.fit, objective.step
    worth = _worth_of_slack(space, objective)
    finished = []
    exact = True
    while agenda:
        name = heappop(agenda)
        stack = stacks.pop(name)
        for key, rivals in stack.items():
            if len(rivals) > 1:
                stack[key] = [min(rivals)] if count == 1 else _recombine(rivals, count)
        if name[2] == space.lattice.end:
            finished = [
                (cost - objective.finish(context), arcs, tokens)
                for (_, _, context, _), rivals in stack.items()
                for cost, arcs, tokens in rivals
                if wording is None or tokens == wording
            ]
            break
        room = 1 if deadline.passed() else width
        if len(stack) > room:
            kept = _prune(stack, room, worth, safe)
            exact &= len(kept) == len(stack)
            stack = kept
        for (place, slack, context, position), rivals in stack.items():
            for arc, target, use in space.moves(place):
                words = objective.tokens[arc]
                onward = 0
                if wording is not None:
                    onward = position + len(words)
                    if wording[position:onward] != words:
                        continue
                left = fit(slack - use, target.least, target.most)
                if left is None:
                    continue
                gain, after = step(context, arc)
                if target.stack not in stacks:
                    stacks[target.stack] = {}
                    heappush(agenda, target.stack)
                extended = stacks[target.stack].setdefault((target, left, after, onward), [])
                for cost, arcs, tokens in rivals:
                    extended.append((cost - gain, (*arcs, arc), tokens + words))
    return Ranking([Candidate(*found) for found in _recombine(finished, count)], exact)


def _recombine(
    rivals: list[tuple[int, tuple[int, ...], Tokens]], count: int
) -> list[tuple[int, tuple[int, ...], Tokens]]:
    """The best hypothesis of each of the `count` best token sequences."""
    best: dict[Tokens, tuple[int, tuple[int, ...], Tokens]] = {}
    for rival in sorted(rivals):
        best.setdefault(rival[2], rival)
        if len(best) == count:
            break
    return list(best.values())


def _worth_of_slack(space: Space, objective: Objective) -> Callable[[int], int]:
    """A guess at what a slack adds to the rest of the score: unspent budget is an asset, and an unmet duty a debt.

    Each row is priced alone, as a knapsack filled with its arcs scored out of context. The price is the score for
    each unit of the first arc that doesn't fit, or of the last one needed to reach a lower bound.
    """
    prices = {}
    for number, row in enumerate(space.rows):
        rates = [(objective.step(0, arc)[0] // value, value) for arc, value in row.terms.items() if value]
        room = row.limit - sum(value for _, value in rates if value < 0)
        for rate, value in sorted(rates, reverse=True):
            if (room := room - abs(value)) < 0:
                if rate > 0:
                    prices[number] = rate
                break
    return cache(lambda slack: sum(price * space.packing.get(slack, row) for row, price in prices.items()))


def _prune(stack: _Stack, width: int, worth: Callable[[int], int], safe: Collection[tuple[Place, int]]) -> _Stack:
    """Keep `width` states, and the best one of a `safe` place and slack.

    `worth` is only a guess, so only half of the room goes by rank alone. The rest goes to the best of each
    place and slack, evenly over their ranking.
    """
    ranked = sorted(stack, key=lambda key: (stack[key][0][0] - worth(key[1]), stack[key][0][1]))
    kept = dict.fromkeys(ranked[: (width + 1) // 2])
    leaders: dict[tuple[Place, int], _Key] = {}
    for key in ranked:
        leaders.setdefault(key[:2], key)
    others = [key for key in leaders.values() if key not in kept]
    room = width - len(kept)
    if len(others) > room:
        others = [others[(at + 1) * len(others) // room - 1] for at in range(room)]
    for key in others + ranked:
        if len(kept) == width:
            break
        kept[key] = None
    kept.update((key, None) for state, key in leaders.items() if state in safe)
    return {key: stack[key] for key in kept}


def _any_path(space: Space, steps: int) -> set[tuple[Place, int]]:
    """The places and slacks along some valid path; empty if none is found within `steps`."""
    assert space.start is not None
    first = (space.start, space.slack)
    before: dict[tuple[Place, int], tuple[Place, int] | None] = {first: None}
    agenda = [first]
    while agenda and len(before) <= steps:
        place, slack = state = agenda.pop()
        if place.node == space.lattice.end:
            trail = {state}
            while earlier := before[state]:
                trail.add(state := earlier)
            return trail
        for _, target, use in reversed(space.moves(place)):
            left = space.packing.fit(slack - use, target.least, target.most)
            if left is not None and (target, left) not in before:
                before[target, left] = state
                agenda.append((target, left))
    return set()
