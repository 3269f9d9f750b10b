"""The union of any number of texts, reduced to that of pairs of sentences."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from pipeline.analysis.novelty import Novelty
from pipeline.analysis.sentence import Sentence
from pipeline.errors import InputError
from pipeline.ops.context import Context, Options
from pipeline.ops.fuse.pair import unite
from pipeline.ops.limits import budget_of
from pipeline.ops.pairs import closest, compare_from, conflicts_among, same_words
from pipeline.ops.pieces import EARLIER, LATER, Piece, leans_back, take_apart, untouched
from pipeline.ops.results import side_by_side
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


class _Text:
    """The union so far. Each sentence of each later input is united with the closest of its pieces, or added."""

    def __init__(self, context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> None:
        self.context, self.inputs, self.options = context, inputs, options
        self.limits = budget_of(options, sum(len(sentence.text.split()) for text in inputs for sentence in text))
        self.leaning = [sentence for text in inputs for sentence in text[1:] if leans_back(context, sentence)]
        self.pieces: list[Piece] = []

    def of_two(self) -> Result:
        view = compare_from(self.context, (1, self.inputs[1][0]), (0, self.inputs[0][0]), self.options)
        return unite(self.context, Novelty(view, self.context.weights["newness"]), self.options, self.limits)

    def of_many(self) -> Result:
        for number, text in enumerate(self.inputs):
            earlier, home = len(self.pieces), None
            for sentence in text:
                piece = untouched("fuse", number, sentence)
                if sentence in self.leaning:
                    home = self._add_after(piece, home)
                else:
                    home = self._add(piece, earlier, opens=sentence is text[0])
        result = side_by_side([self._checked(piece.result) for piece in self.pieces])
        return replace(result, conflicts=conflicts_among(self.context, self.inputs, self.options))

    def _add(self, piece: Piece, earlier: int, *, opens: bool) -> int | None:
        """Unite it with one of the first `earlier` pieces and give that one's place, or else add it at the end."""
        places = closest(piece.sentence, [other.sentence for other in self.pieces[:earlier]])
        if opens and earlier == 1:
            places = [0]
        home = None
        for at in places:
            united = self._unite(at, piece, resolves=opens and len(self.pieces) == 1)
            if united:
                self.pieces[at], *rest = united
                home = at if home is None else home
                if len(rest) != 1:
                    self.pieces += rest
                    return None if rest else home
                piece = rest[0]
        self.pieces.append(piece)
        return None

    def _add_after(self, piece: Piece, home: int | None) -> int | None:
        """A sentence whose pronoun needs the one before it stays behind that one, which is now at `home`."""
        if home is None:
            self.pieces.append(piece)
            return None
        following = self.pieces[home + 1 : home + 2]
        if following and leans_back(self.context, following[0].sentence):
            if united := self._unite(home + 1, piece, resolves=False):
                self.pieces[home + 1 : home + 2] = united
                return home + len(united)
            home += 1
        self.pieces.insert(home + 1, piece)
        return home + 1

    def _unite(self, at: int, piece: Piece, *, resolves: bool) -> list[Piece]:
        """The sentences that take the place of the two. There are none if uniting them saves nothing."""
        other = self.pieces[at]
        if same_words(other.sentence, piece.sentence):
            return [other]
        if other.number is not None and other.number == piece.number:
            return []
        view = compare_from(self.context, piece.numbered(LATER), other.numbered(EARLIER), self.options)
        novelty = Novelty(view, self.context.weights["newness"], resolves=resolves)
        result = unite(self.context, novelty, self.options, self.limits, lists=not self.leaning, clauses=False)
        if len(result.text) >= len(f"{other.result.text} {piece.result.text}") and "resolve-pronoun" not in {
            edit.rule for edit in result._trace.edits
        }:
            return []
        return take_apart(self.context, piece.traced(other.traced(result, EARLIER), LATER))

    def _checked(self, result: Result) -> Result:
        over = [f"{amount} {unit} over the budget" for unit, amount in self.limits.excess(result.text).items()]
        reason = f"a sentence that can't be shortened without losing a fact is {' and '.join(over)}"
        return replace(result, status=Status.OVER_BUDGET if over else Status.OK, reason=reason if over else None)
