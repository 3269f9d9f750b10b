"""Difference: what the first text says and the second doesn't, as sentences that stand alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from grammars import clauses
from pipeline.analysis.conflicts import find_conflicts
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.same_words import same_sentence
from pipeline.analysis.sentence import Sentence, Token
from pipeline.analysis.tangles import same_words
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.context import Context, Options
from pipeline.ops.documents import Document
from pipeline.ops.pairs import compare_from, links_of
from pipeline.ops.pieces import EARLIER, LATER, Piece, take_apart
from pipeline.ops.remainder import Remainder, full_stop
from pipeline.ops.results import with_record
from pipeline.ops.search import search
from pipeline.ops.source import insert
from pipeline.provenance import Edit
from pipeline.result import Result, Status, Trace

_NOTHING_NEW = "the second input says all that the first says"


def diff(context: Context, first: Sequence[Sentence], second: Sequence[Sentence], options: Options) -> Result:
    """Each input is the sentences of one text."""
    if len(first) == len(second) == 1:
        novelty = Novelty(compare_from(context, (0, first[0]), (1, second[0]), options), context.weights["newness"])
        result = _subtract(context, novelty, options)
    else:
        result = _of_texts(context, Document(context, "diff", 0, first), Document(context, "diff", 1, second), options)
    if not result.text:
        result = replace(result, status=Status.EMPTY, reason=_NOTHING_NEW)
    return replace(result, _trace=replace(result._trace, inputs=(first[0].source, second[0].source)))


def _of_texts(context: Context, mine: Document, theirs: Document, options: Options) -> Result:
    """Each sentence loses, in turn, what its matches in the second text say."""
    left: dict[int, list[Piece]] = {}
    steps: list[Result] = []
    for at, matches in mine.matches(theirs).items():
        pieces = [mine.pieces[at]]
        if any(same_words(pieces[0].sentence, other.sentence) for other in matches):
            steps.append(Result("diff", _trace=Trace(edits=(Edit("drop-said", (mine.span(at),)),))))
            continue
        for other in matches:
            remaining = []
            for part in pieces:
                view = compare_from(context, part.numbered(EARLIER), other.numbered(LATER), options)
                result = _subtract(context, Novelty(view, context.weights["newness"], resolves=False), options)
                steps.append(result := other.traced(part.traced(result, EARLIER), LATER))
                remaining += [part] if result.text == part.result.text else take_apart(context, result)
            pieces = remaining
        left[at] = pieces
    said = {at: [piece.result for piece in pieces] for at, pieces in left.items() if pieces}
    for at in sorted(said, reverse=True):
        for earlier in mine.needed_by(at, said):
            said[earlier] = [mine.pieces[earlier].result]
    return with_record(mine.written(said), steps)


def _subtract(context: Context, novelty: Novelty, options: Options) -> Result:
    sentence, writer = novelty.base.sentence, Remainder(novelty, follows=False)
    said = Edit("drop-said", (novelty.base.span(sentence[0], sentence[-1]),))
    if same_words(sentence, novelty.other.sentence) or same_sentence(novelty.view) is not None:
        plan: Plan = Step(edits=(said,))
    else:
        doubts: Counter[str] = Counter()
        left = _new_statements(writer, sentence.root, doubts)
        drafts = [_write(writer, [sentence.root])]
        if left != [sentence.root]:
            drafts.append(sequence(_write(writer, left), Step((), doubts, () if left else (said,))))
        plan = choice(*drafts)
    result = search(context, "diff", plan, options)
    trace = replace(result._trace, links=links_of(novelty.view))
    return replace(result, conflicts=find_conflicts(novelty.view), _trace=trace)


def _new_statements(writer: Remainder, x: Token, doubts: Counter[str]) -> list[Token]:
    """The statement, unless all that is new in it is statements that can be made apart from it."""
    novelty = writer.novelty
    account = novelty.statement(x) if clauses.is_clause(x) or x.head is None else None
    if account is None:
        return [x]
    parts = list(account.walk())
    new = [child for part in parts for child in part.new]
    if any(part.sharper or part.rivals or part.listed for part in parts) or not all(map(writer.is_separable, new)):
        return [x]
    doubts.update(account.all_doubts)
    found = [head for child in new for head in _new_statements(writer, child, doubts)]
    return sorted(found, key=lambda head: head.index)


def _write(writer: Remainder, statements: list[Token]) -> Plan:
    """A sentence for each, except that neighbours with one subject share it."""
    parts: list[Plan] = []
    for at, x in enumerate(statements):
        clause = writer.clause(x)
        assert clause is not None  # it is the root, or separable
        before = statements[at - 1] if at else None
        listed = before and x.relation == before.relation == "conj" and not before.dependent("ccomp", "xcomp")
        if before and listed and not clauses.subject_of(x) and understood_subject(x) is understood_subject(before):
            parts[-1:] = [insert("and", "join-statements"), clause.rest, parts[-1]]
            continue
        parts += [clause.plan, full_stop(writer.base.sentence)]
    return sequence(*parts)
