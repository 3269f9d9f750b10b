"""Intersection of any number of texts, reduced to that of pairs of sentences."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import same_words
from pipeline.ops.context import Context, Options
from pipeline.ops.documents import Document, conflicts_among
from pipeline.ops.intersect.pair import intersect_pair
from pipeline.ops.pieces import EARLIER, LATER, Piece
from pipeline.ops.results import with_record
from pipeline.provenance import Origin, Span
from pipeline.result import Result, Status

_NO_MATCH = "no sentence of one input tells of the same thing as a sentence of every other"


def intersect(context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> Result:
    """What every input says. Each input is the sentences of one text."""
    if len(inputs) == 2 == sum(map(len, inputs)):
        result = intersect_pair(context, (0, inputs[0][0]), (1, inputs[1][0]), options)
    else:
        documents = [Document(context, "intersect", number, text) for number, text in enumerate(inputs)]
        result = _of_texts(context, documents, options)
        result = with_record(result, conflicts_among(context, documents, options) if len(inputs) > 2 else ())
    return replace(result, _trace=replace(result._trace, inputs=tuple(text[0].source for text in inputs)))


def _of_texts(context: Context, documents: Sequence[Document], options: Options) -> Result:
    """Each sentence of the first text is intersected with its matches: the best of each other text, then the next."""
    lead, *others = documents
    matches = [lead.matches(other) for other in others]
    found: list[tuple[int, Result]] = []
    for at in lead.stating:
        piece = lead.pieces[at]
        partners = [
            [other for other in theirs[at] if same_words(piece.sentence, other.sentence)][:1] or theirs[at]
            for theirs in matches
        ]
        for rank in range(max(map(len, partners)) if all(partners) else 0):
            group = [piece, *(own[rank] if rank < len(own) else own[0] for own in partners)]
            found.append((at, _of_group(context, group, options)))
    said = _distinct([(at, result) for at, result in found if result.text])
    for at in sorted(said):
        if lead.dangles(at, said):
            del said[at]
    result = with_record(lead.written(said), [result for _, result in found])
    if result.text:
        return result
    failed = sorted((step for _, step in found if step.reason), key=lambda step: not step.conflicts)
    return replace(result, status=Status.EMPTY, reason=failed[0].reason if failed else _NO_MATCH)


def _of_group(context: Context, group: list[Piece], options: Options) -> Result:
    """Entailment is transitive, so a third sentence is intersected with what the first two share."""
    so_far, *rest = sorted(group, key=lambda piece: (len(piece.sentence), piece.sentence.text))
    for piece in rest:
        result = intersect_pair(context, so_far.numbered(EARLIER), piece.numbered(LATER), options)
        result = piece.traced(so_far.traced(result, EARLIER), LATER)
        if not result.text or piece is rest[-1]:
            break
        so_far = Piece(context.parser.parse(result.text)[0], result)
    return replace(result, conflicts=()) if len(rest) > 1 else result


def _distinct(found: Sequence[tuple[int, Result]]) -> dict[int, list[Result]]:
    """By sentence, the results less those whose words another has, where the two drew on the same words of an input."""
    words = [
        {token.text.lower() for token in result.tokens if token.origin not in (Origin.INSERTED, Origin.ABSTRACTED)}
        for _, result in found
    ]
    sources = [{span for token in result.tokens for span in token.sources} for _, result in found]
    users: dict[Span, list[int]] = defaultdict(list)
    for number, spans in enumerate(sources):
        for span in spans:
            users[span].append(number)
    said: dict[int, list[Result]] = {}
    texts = set()
    for number, (at, result) in enumerate(found):
        rivals = {other for span in sources[number] for other in users[span]}
        if result.text not in texts and not any(words[number] < words[other] for other in rivals):
            said.setdefault(at, []).append(result)
            texts.add(result.text)
    return said
