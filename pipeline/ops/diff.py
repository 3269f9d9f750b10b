"""Difference: what the first text says and the second doesn't, as sentences that stand alone."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from grammars import clauses, phrases
from pipeline.analysis.conflicts import find_conflicts
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.roles import understood_subject
from pipeline.analysis.same_words import same_sentence
from pipeline.analysis.sameness import antecedent_in_other
from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.context import Context, Options
from pipeline.ops.pairs import closest, compare_from, conflicts_among, links_of, same_words
from pipeline.ops.pieces import EARLIER, Piece, leans_back, take_apart, untouched
from pipeline.ops.remainder import Remainder, full_stop, is_quoted
from pipeline.ops.results import side_by_side
from pipeline.ops.search import search
from pipeline.ops.source import in_order, insert
from pipeline.ops.writer import Writer
from pipeline.provenance import Edit
from pipeline.result import Result, Status

_NOTHING_NEW = "the second input says all that the first says"


def diff(context: Context, first: Sequence[Sentence], second: Sequence[Sentence], options: Options) -> Result:
    """Each input is the sentences of one text."""
    if len(first) == len(second) == 1:
        novelty = Novelty(compare_from(context, (0, first[0]), (1, second[0]), options), context.weights["newness"])
        result = replace(_subtract(context, novelty, options), conflicts=find_conflicts(novelty.view))
    else:
        result = side_by_side([Result("diff"), *_of_texts(context, first, second, options)])
        result = replace(result, conflicts=conflicts_among(context, (first, second), options))
    if not result.text:
        result = replace(result, status=Status.EMPTY, reason=_NOTHING_NEW)
    return replace(result, _trace=replace(result._trace, inputs=(first[0].source, second[0].source)))


def _of_texts(
    context: Context, first: Sequence[Sentence], second: Sequence[Sentence], options: Options
) -> Iterator[Result]:
    """Each sentence loses, in turn, what the closest sentences of the second text say."""
    theirs = _named(context, 1, second, options)
    for piece in _named(context, 0, first, options):
        pieces = [] if any(same_words(piece.sentence, other.sentence) for other in theirs) else [piece]
        for at in closest(piece.sentence, [other.sentence for other in theirs]):
            remaining = []
            for part in pieces:
                view = compare_from(context, part.numbered(EARLIER), theirs[at].numbered(2), options)
                result = _subtract(context, Novelty(view, context.weights["newness"], resolves=False), options)
                result = theirs[at].traced(part.traced(result, EARLIER), 2)
                remaining += [part] if result.text == part.result.text else take_apart(context, result)
                if not result.text:
                    yield result  # for its edits
            pieces = remaining
        yield from (part.result for part in pieces)


def _named(context: Context, number: int, text: Sequence[Sentence], options: Options) -> list[Piece]:
    """The sentences, each with a name for its subject pronoun if the sentence before it leaves no doubt."""
    pieces: list[Piece] = []
    for sentence in text:
        piece = untouched("diff", number, sentence)
        if pieces and leans_back(context, sentence):
            view = compare_from(
                context, (number, sentence), (EARLIER, context.parser.parse(pieces[-1].result.text)[0]), options
            )
            root = view.base.sentence.root
            subject = clauses.subject_of(root)
            noun = antecedent_in_other(view, subject) if subject and not is_quoted(subject) else None
            if subject and noun and phrases.is_pronoun(subject):
                layout = Writer(view.base, context.lexicon).layout(root)
                edit = Edit("resolve-pronoun", (view.base.span(subject),), noun.text)
                layout[subject.index] = sequence(Writer(view.other, context.lexicon).mention(noun), Step(edits=(edit,)))
                plan = sequence(in_order(layout), full_stop(sentence))
                named = pieces[-1]._replace(number=None).traced(search(context, "diff", plan, options), EARLIER)
                piece = take_apart(context, named)[0]
        pieces.append(piece)
    return pieces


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
    return replace(result, _trace=replace(result._trace, links=links_of(novelty.view)))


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
