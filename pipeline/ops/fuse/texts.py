"""The union of any number of texts, reduced to that of pairs of sentences."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from pipeline.analysis.layout import Kind, block_of, gap_after, gap_before, is_heading
from pipeline.analysis.matching import match
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import same_words
from pipeline.errors import InputError
from pipeline.ops.context import Context, Options
from pipeline.ops.documents import Document, conflicts_among
from pipeline.ops.fuse.pair import unite
from pipeline.ops.limits import budget_of
from pipeline.ops.naming import RULE
from pipeline.ops.pairs import compare_from
from pipeline.ops.pieces import EARLIER, LATER, Piece, take_apart
from pipeline.ops.results import side_by_side, with_record
from pipeline.result import Result, Status

MOST_INPUTS = 10


def union(context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> Result:
    """All that the inputs say, once. Each input is the sentences of one text."""
    if len(inputs) > MOST_INPUTS:
        raise InputError(
            f"a union takes at most {MOST_INPUTS} inputs, and was given {len(inputs)}; "
            "give fewer, or use the mode consensus"
        )
    text = _Text(context, inputs, options)
    result = text.of_two() if sum(map(len, inputs)) == 2 else text.of_many()
    return replace(result, _trace=replace(result._trace, inputs=tuple(text[0].source for text in inputs)))


@dataclass(eq=False)
class _Slot:
    """A sentence of the union. It began as sentence `at` of `document`, or as what was left of that."""

    piece: Piece
    document: Document
    at: int
    gap: str = " "
    paragraph: list[_Slot] = field(default_factory=list, repr=False)

    @property
    def is_whole(self) -> bool:
        return self.piece.result.text == self.document.pieces[self.at].result.text

    @property
    def leans(self) -> bool:
        return bool(self.document.open[self.at])


class _Text:
    """The union so far, in paragraphs. Each sentence of a later input is united with its matches, or added."""

    def __init__(self, context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> None:
        self.context, self.inputs, self.options = context, inputs, options
        self.limits = budget_of(options, sum(len(sentence.text.split()) for text in inputs for sentence in text))
        self.paragraphs: list[list[_Slot]] = []
        self.steps: list[Result] = []
        self.lists = True

    def of_two(self) -> Result:
        view = compare_from(self.context, (1, self.inputs[1][0]), (0, self.inputs[0][0]), self.options)
        return unite(self.context, Novelty(view, self.context.weights["newness"]), self.options, self.limits)

    def of_many(self) -> Result:
        documents = [Document(self.context, "fuse", number, text) for number, text in enumerate(self.inputs)]
        self.lists = not any(found for document in documents for found in document.references)
        first = documents[0]
        for at, sentence in enumerate(first.sentences):
            before = first.sentences[at - 1] if at else None
            if before is None or block_of(before) != block_of(sentence):
                self.paragraphs.append([])
            self._put(_Slot(first.pieces[at], first, at, gap_before(sentence, before)), self.paragraphs[-1])
        for document in documents[1:]:
            self._take_in(document)
        slots = list(self._slots())
        results = [self._checked(result) for result in _with_pronouns(slots)]
        result = side_by_side(results, [*(slot.gap for slot in slots), gap_after(first.sentences[-1])])
        if len(documents) == 2:
            return with_record(result, self.steps)
        return with_record(replace(result, conflicts=()), conflicts_among(self.context, documents, self.options))

    def _slots(self) -> Iterator[_Slot]:
        return (slot for paragraph in self.paragraphs for slot in paragraph)

    @staticmethod
    def _put(slot: _Slot, paragraph: list[_Slot], after: _Slot | None = None) -> _Slot:
        slot.paragraph = paragraph
        paragraph.insert(len(paragraph) if after is None else paragraph.index(after) + 1, slot)
        return slot

    def _take_in(self, document: Document) -> None:
        """A new sentence joins the paragraph to which the one before it went, unless it opens one of its own."""
        slots = [slot for slot in self._slots() if slot.at in slot.document.stating]
        found = match([document.pieces[at].sentence for at in document.stating], [s.piece.sentence for s in slots])
        home: _Slot | None = None
        for at, places in zip(document.stating, found, strict=True):
            resolves = at == 0 and len(slots) == 1
            matches = slots if resolves else [slots[place] for place in places]
            new = _Slot(document.pieces[at], document, at)
            same = next((slot for slot in matches if same_words(slot.piece.sentence, new.piece.sentence)), None)
            if same and (not new.leans or (home and home.paragraph is same.paragraph)):
                home = same
            elif new.leans and home:
                home = self._put(new, home.paragraph, after=home)
            else:
                home = self._add(new, [slot for slot in matches if not slot.leans], home, resolves=resolves)

    def _add(self, new: _Slot, matches: Sequence[_Slot], home: _Slot | None, *, resolves: bool) -> _Slot:
        """Unite the sentence with its matches, and add what is left. The answer is the slot where its end went."""
        landed = None
        for slot in matches:
            if united := self._unite(slot.piece, new.piece, resolves=resolves):
                slot.piece, *rest = united
                landed = landed or slot
                if len(rest) != 1:
                    for piece in rest:
                        slot = self._put(replace(new, piece=piece), slot.paragraph)
                    return slot
                new.piece = rest[0]
        if landed := landed or (matches[0] if matches and len(self.paragraphs) > 1 else None):
            later = landed.paragraph[landed.paragraph.index(landed) + 1 :]
            lean = list(takewhile(lambda slot: slot.document.references[slot.at], later))
            return self._put(new, landed.paragraph, after=[landed, *lean][-1])
        if len(self.paragraphs) == 1 and not self._opens_paragraph(new):
            return self._put(new, self.paragraphs[0])
        if home and not self._opens_paragraph(new) and not is_heading(home.document.sentences[home.at]):
            return self._put(new, home.paragraph)
        places = (at for at, paragraph in enumerate(self.paragraphs, 1) if home and paragraph is home.paragraph)
        place = next(places, len(self.paragraphs))
        self.paragraphs.insert(place, [])
        marker = new.document.gap(None, new.at).lstrip("# ")
        listed = marker and home and block_of(home.document.sentences[home.at]).kind is Kind.ITEM
        new.gap = ("\n" if listed else "\n\n") + marker
        return self._put(new, self.paragraphs[place])

    @staticmethod
    def _opens_paragraph(slot: _Slot) -> bool:
        sentences = slot.document.sentences
        return slot.at > 0 and block_of(sentences[slot.at - 1]) != block_of(sentences[slot.at])

    def _unite(self, other: Piece, piece: Piece, *, resolves: bool) -> list[Piece]:
        """The sentences that take the place of the two. There are none if uniting them saves nothing."""
        if same_words(other.sentence, piece.sentence):
            return [other]
        view = compare_from(self.context, piece.numbered(LATER), other.numbered(EARLIER), self.options)
        novelty = Novelty(view, self.context.weights["newness"], resolves=resolves)
        result = unite(self.context, novelty, self.options, self.limits, lists=self.lists, clauses=False)
        resolved = any(edit.rule == RULE for edit in result._trace.edits)
        result = piece.traced(other.traced(result, EARLIER), LATER)
        self.steps.append(Result("fuse", conflicts=result.conflicts))
        if len(result.text) >= len(f"{other.result.text} {piece.result.text}") and not resolved:
            return []
        return take_apart(self.context, result)

    def _checked(self, result: Result) -> Result:
        over = [f"{amount} {unit} over the budget" for unit, amount in self.limits.excess(result.text).items()]
        reason = f"a sentence that can't be shortened without losing a fact is {' and '.join(over)}"
        return replace(result, status=Status.OVER_BUDGET if over else Status.OK, reason=reason if over else None)


def _with_pronouns(slots: Sequence[_Slot]) -> Iterator[Result]:
    """A sentence that is whole gets its pronouns back if it still follows the sentences that explain them."""
    run: set[int] = set()
    for before, slot in zip([None, *slots], slots, strict=False):
        document = slot.document
        follows = before is not None and before.document is document and before.at == slot.at - 1
        run = {*(run if follows else ()), slot.at}
        as_written = slot.is_whole and document.references[slot.at] and document.follows_its_names(slot.at, run)
        yield document.originals[slot.at].result if as_written else slot.piece.result
