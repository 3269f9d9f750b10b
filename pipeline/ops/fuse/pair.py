"""The union of two sentences. Each is tried as the frame, and the decoder chooses among all the drafts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from grammars import clauses
from pipeline.analysis.conflicts import find_conflicts
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.same_words import Doubles, same_sentence
from pipeline.analysis.sameness import is_open
from pipeline.analysis.sentence import Token
from pipeline.analysis.tangles import same_words
from pipeline.lattice.limits import Limits
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.context import Context, Options
from pipeline.ops.fuse.blend import blends
from pipeline.ops.fuse.frame import Changes, Frame
from pipeline.ops.fuse.grafts import Grafter
from pipeline.ops.fuse.joins import Joiner
from pipeline.ops.fuse.lists import coordinate
from pipeline.ops.pairs import links_of
from pipeline.ops.remainder import full_stop
from pipeline.ops.results import side_by_side
from pipeline.ops.search import search
from pipeline.ops.source import Source
from pipeline.provenance import Conflict, Edit
from pipeline.result import Result, Status

Draft = list[Plan]  # a text, sentence by sentence

_STOP = Step(features={"sentences": 1.0})


def unite(
    context: Context, novelty: Novelty, options: Options, limits: Limits, *, lists: bool = True, clauses: bool = True
) -> Result:
    """The base of `novelty` is the later sentence. The flags allow lists of phrases, and ", and" between clauses."""
    view = novelty.view
    conflicts = find_conflicts(view)
    drafts = list(_drafts(novelty, conflicts, lists, clauses))
    if limits.budgets:
        result = min((_within(context, draft, options, limits) for draft in drafts), key=_rank)
    else:
        result = search(context, "fuse", choice(*(sequence(*draft) for draft in drafts)), options)
    return replace(result, conflicts=conflicts, _trace=replace(result._trace, links=links_of(view)))


def _within(context: Context, draft: Draft, options: Options, limits: Limits) -> Result:
    """A budget holds for each sentence, so each is decoded by itself."""
    return side_by_side([search(context, "fuse", plan, options, limits) for plan in draft])


def _rank(result: Result) -> tuple[bool, float]:
    return result.status is Status.OVER_BUDGET, -(result.score or 0.0)


def _drafts(novelty: Novelty, conflicts: tuple[Conflict, ...], lists: bool, joins_clauses: bool) -> Iterator[Draft]:
    if same_words(novelty.base.sentence, novelty.other.sentence):
        yield [_as_it_stands(novelty, same_sentence(novelty.view) or {})]
        return
    for side in (novelty, novelty.reverse):
        order = Step(features={} if side is novelty else {"second-first": 1.0})
        if not conflicts and (doubles := same_sentence(side.view)) is not None:
            yield [sequence(_as_it_stands(side, doubles), order)]
            continue
        joiner = Joiner(Grafter(side, conflicts), in_order=side is novelty, clauses=joins_clauses)
        for first, *rest in _around_frame(joiner, lists):
            yield [sequence(first, order), *rest]


def _as_it_stands(novelty: Novelty, doubles: Doubles) -> Plan:
    """The other sentence, which says all of the base in the same words."""
    borne_out = {y: x for x, y in doubles.items()}
    source, donor = Source(novelty.other, novelty.view.lexicon), novelty.base
    words = [
        source.word(y, "keep-shared", donor.span(borne_out[y])) if y in borne_out else source.word(y, "keep")
        for y in novelty.other.sentence
        if not y.is_restored
    ]
    said = Edit("drop-said", (donor.span(donor.sentence[0], donor.sentence[-1]),))
    return sequence(Step(tuple(words), edits=(said,)), _STOP)


def _around_frame(joiner: Joiner, lists: bool) -> Iterator[Draft]:
    grafter = joiner.grafter
    root = grafter.donor.sentence.root
    variants = [Changes(left=[root]), _absorb_all(grafter), coordinate(grafter) if lists else None, *blends(grafter)]
    for changes in filter(None, variants):
        if draft := _write(joiner, changes):
            yield draft
        if changes.left and not (grafter.conflicts and changes.left[0] is root):
            rest = replace(changes, left=changes.left[1:])
            for joined in joiner.within(changes.left[0], rest):
                if draft := _write(joiner, joined, joined=True):
                    yield draft


def _absorb_all(grafter: Grafter) -> Changes | None:
    """Take in the donor's main clause, and then each statement that this leaves over and that has a place."""
    changes = grafter.absorb(grafter.donor.sentence.root, Changes())
    stay: list[Token] = []
    while changes and changes.left:
        x = changes.left.pop(0)
        absorbed = grafter.absorb(x, changes) if clauses.is_clause(x) else None
        stay += [] if absorbed else [x]
        changes = absorbed or changes
    return changes and replace(changes, left=sorted(stay, key=lambda x: x.index))


def _write(joiner: Joiner, changes: Changes, *, joined: bool = False) -> Draft | None:
    """The frame, and a sentence for each statement that is left."""
    grafter = joiner.grafter
    frame = Frame(grafter.frame, grafter.view.lexicon, changes)
    costs = {}
    if not joiner.in_order and (changes.left or joined):
        readings = grafter.donor, grafter.frame
        stranded = sum(is_open(word, reading) for reading in readings for word in reading.sentence)
        costs = {"reordered": 1.0, "reordered:pronoun": float(stranded)}
    draft = [sequence(frame.plan, full_stop(grafter.frame.sentence), _STOP, Step(features=costs))]
    for x in changes.left:
        clause = joiner.writer.clause(x)
        if clause is None:
            return None
        opener = joiner.writer.copy(x.dependents("cc") if x.head is None and joiner.in_order else ())
        promoted = Step(features={"promoted": float(x.head is not None)})
        draft.append(sequence(opener, clause.plan, full_stop(grafter.donor.sentence), _STOP, promoted))
    return draft
