"""Consensus: one short sentence of what most inputs say.

The most central sentences are offered with every sound deletion, and each word earns the share of the other inputs
that bear it out, as in Filippova (2010). The output is a cut of one input's tree, so that input entails it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean
from typing import NamedTuple

from grammars import clauses
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.conflicts import find_conflicts
from pipeline.analysis.newness import is_same_word
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import have_opposite_roles, is_content
from pipeline.analysis.sameness import same_force
from pipeline.analysis.sentence import Sentence, Token
from pipeline.errors import InputError
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.compress.pruner import Pruner
from pipeline.ops.compress.salience import salience
from pipeline.ops.compress.tops import plan_sentence
from pipeline.ops.context import Context, Options
from pipeline.ops.limits import budget_of
from pipeline.ops.pairs import Numbered, links_of, overlap
from pipeline.ops.search import search
from pipeline.ops.sentencewise import unchanged
from pipeline.provenance import Conflict
from pipeline.result import Result, Status

MOST_INPUTS = 50

_FRAMES = 5
_LEAST_SHARE = 4  # a sentence needs more than one in so many of the agreed words that the fullest has
_PARAPHRASED, _OTHER_ROLE = 0.5, 0.3  # what such a witness counts for, of one that has the word in the same role


class _Draft(NamedTuple):
    """`agreed` counts the words that most inputs have, and `conflicts` has those with each other input.

    `opposed` counts the inputs that conflict with it or turn its roles.
    """

    plan: Plan
    views: list[Comparison]
    agreed: int
    conflicts: list[tuple[Conflict, ...]]
    opposed: int


def consensus(context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> Result:
    """Each input is the sentences of one text, and has one vote."""
    if len(inputs) > MOST_INPUTS:
        raise InputError(f"a consensus takes at most {MOST_INPUTS} inputs, and was given {len(inputs)}; give fewer")
    frames = _central(inputs)
    limits = budget_of(options, round(fmean(len(sentence.text.split()) for _, sentence in frames)))
    drafts = _for_the_majority([draft for frame in frames if (draft := _draft(context, frame, inputs, options))])
    if not drafts:
        result = Result("fuse", Status.EMPTY, "there is nothing that most of the inputs speak of")
    elif len({tuple(s.text for s in text) for text in inputs}) == 1 == len(inputs[0]) and not limits.budgets:
        result = unchanged("fuse", inputs[0][0])
    else:
        result = search(context, "consensus", choice(*(draft.plan for draft in drafts)), options, limits)
    used = next((token.sources[0].input for token in result.tokens if token.sources), None)
    chosen = [draft for draft in drafts if draft.views[0].base.input == used]
    trace = replace(
        result._trace,
        inputs=tuple(text[0].source for text in inputs),
        links=tuple(link for draft in chosen for view in draft.views for link in links_of(view)),
    )
    conflicts = tuple(dict.fromkeys(conflict for draft in chosen for found in draft.conflicts for conflict in found))
    return replace(result, op="fuse", conflicts=conflicts, _trace=trace)


def _for_the_majority(drafts: list[_Draft]) -> list[_Draft]:
    """However well it reads, a sentence can't stand for the rest if more oppose it, or it has little of theirs."""
    full = [draft for draft in drafts if _LEAST_SHARE * draft.agreed > max(other.agreed for other in drafts)]
    return [draft for draft in full if draft.opposed == min(other.opposed for other in full)]


def _witnesses(frame: Numbered, inputs: Sequence[Sequence[Sentence]]) -> list[Numbered]:
    """The closest sentence of each other input."""
    return [
        (number, max(text, key=lambda other: overlap(frame[1], other)))
        for number, text in enumerate(inputs)
        if number != frame[0]
    ]


def _central(inputs: Sequence[Sequence[Sentence]]) -> list[Numbered]:
    """The sentences that share most with the other inputs, one from each at most, whatever the inputs' order."""

    @cache
    def rank(frame: Numbered) -> tuple[float, str]:
        shared = sum(sorted(overlap(frame[1], other) for _, other in _witnesses(frame, inputs)))
        return -shared, frame[1].text

    best = sorted((min(((n, s) for s in text), key=rank) for n, text in enumerate(inputs)), key=rank)
    distinct = {sentence.text: (number, sentence) for number, sentence in reversed(best)}
    return sorted(distinct.values(), key=rank)[:_FRAMES]


def _draft(context: Context, frame: Numbered, inputs: Sequence[Sequence[Sentence]], options: Options) -> _Draft | None:
    """None if most inputs have no word of the sentence."""
    number, sentence = frame
    base = Reading(sentence, number, context.lexicon, strict=options.strict)
    views = [
        Comparison(
            base,
            Reading(s, n, context.lexicon, strict=options.strict),
            context.aligner.align(sentence, s),
            context.lexicon,
        )
        for n, s in _witnesses(frame, inputs)
    ]
    votes = {word: [_vote(view, word) for view in views] for word in sentence if is_content(word)}
    agreed = {word for word, cast in votes.items() if 2 * (1 + sum(map(bool, cast))) > len(inputs)}
    if all(word.upos == "PRON" for word in agreed):
        return None
    chances = salience(sentence, context.weights["compress"])
    support = {
        word: {"support": fmean(cast), "content": 1.0, "minority": float(word not in agreed)}
        | {"lone": float(len(cast) > 1 and not any(cast) and word.upos in ("PROPN", "NUM"))}
        for word, cast in votes.items()
    }
    earnings = {
        word: {"salience": chance} | support.get(word, {})
        for word, chance in chances.kept.items()
        if not word.is_restored
    }
    echoes = {
        word: tuple(view.other.span(y) for view in views if (y := view.partner(word)) and not y.is_restored)
        for word in votes
    }
    plan = plan_sentence(Pruner(base, context.lexicon, earnings, chances.with_head, echoes))
    conflicts = [find_conflicts(view) for view in views]
    opposed = sum(bool(found or _turns_roles(view)) for found, view in zip(conflicts, views, strict=True))
    traits = {
        "source": len(sentence),
        "source:log": math.log(len(sentence)),
        "shortest": float(all(len(sentence) <= len(view.other.sentence) for view in views)),
        "central": fmean(fmean(cast) for cast in votes.values()),
        "main-verb": fmean(votes.get(sentence.root, [0.0])),
    }
    return _Draft(sequence(plan, Step(features=traits)), views, len(agreed), conflicts, opposed)


def _turns_roles(view: Comparison) -> bool:
    return any(_is_turned(x, y) for x in view.base.sentence if (y := _witness(view, x)))


def _witness(view: Comparison, x: Token) -> Token | None:
    return view.partner(x) or next((y for y in view.other.sentence if is_same_word(x, y)), None)


def _is_turned(x: Token, y: Token) -> bool:
    same_verb = x.parent is not None and y.parent is not None and x.parent.lemma == y.parent.lemma
    return same_verb and have_opposite_roles(x, y)


def _vote(view: Comparison, x: Token) -> float:
    """How far the other sentence bears out one word: not if it denies or hedges it, and little in another role."""
    y = _witness(view, x)
    if y is None:
        linked = any(
            view.are_paraphrases(x, other) or view.entailing(x, other)
            for other in filter(is_content, view.other.sentence)
        )
        return _PARAPHRASED * (linked and x.upos not in ("NUM", "PROPN"))
    if clauses.is_clause(x) and clauses.is_clause(y) and bool(clauses.negators(x)) != bool(clauses.negators(y)):
        return 0.0
    return _OTHER_ROLE if _is_turned(x, y) else 1.0 if same_force(x, y) else _PARAPHRASED
