"""An input of several sentences, as the operations on two or more inputs see it."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Mapping, Sequence

from grammars import clauses
from pipeline.analysis.conflicts import find_conflicts
from pipeline.analysis.discourse import references
from pipeline.analysis.layout import Kind, block_of, gap_before, is_heading
from pipeline.analysis.matching import match, terms
from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import same_words
from pipeline.lattice.word import span_of
from pipeline.ops.context import Context, Options
from pipeline.ops.naming import mention, named
from pipeline.ops.pairs import compare
from pipeline.ops.pieces import EARLIER, LATER, Piece, take_apart, untouched
from pipeline.ops.results import side_by_side
from pipeline.provenance import Span
from pipeline.result import Result

_HEADLINED = 0.6  # of its terms
_MOST_BROUGHT = 4  # earlier sentences that one pronoun may bring along


class Document:
    """`pieces` has each sentence with names for its pronouns. `open` has the pronouns that had to stay."""

    def __init__(self, context: Context, op: str, number: int, sentences: Sequence[Sentence]) -> None:
        self.op, self.number, self.sentences = op, number, sentences
        self.originals = [untouched(op, number, sentence) for sentence in sentences]
        self.references = references(sentences, context.lexicon)
        self.pieces: list[Piece] = []
        for original, found in zip(self.originals, self.references, strict=True):
            result = named(op, number, original.sentence, found)
            pieces = take_apart(context, result) if result else []
            self.pieces.append(pieces[0] if len(pieces) == 1 else original)
        self.open = [
            [r for r in found if piece is original or not mention(number, r)]
            for found, piece, original in zip(self.references, self.pieces, self.originals, strict=True)
        ]
        body = frozenset().union(*(terms(sentence) for sentence in sentences if not is_heading(sentence)))
        self.stating = [at for at, sentence in enumerate(sentences) if not _is_title(sentence, body)] or [0]

    def span(self, at: int) -> Span:
        return span_of(self.number, self.sentences[at][0], self.sentences[at][-1])

    def matches(self, other: Document) -> dict[int, list[Piece]]:
        """By the place of each sentence that states something, the other's sentences that tell of the same."""
        mine, theirs = ([text.pieces[at] for at in text.stating] for text in (self, other))
        found = match([piece.sentence for piece in mine], [piece.sentence for piece in theirs])
        if len(mine) == len(theirs) == 1:
            found = [[0]]
        return {at: [theirs[place] for place in places] for at, places in zip(self.stating, found, strict=True)}

    def dangles(self, at: int, said: Mapping[int, Sequence[Result]]) -> bool:
        """Whether what is `said` of a sentence has a pronoun that what is said of those before it doesn't explain."""

        def has(place: int, start: int) -> bool:
            spans = (span for result in said.get(place, ()) for token in result.tokens for span in token.sources)
            return any((span.input, span.start) == (self.number, start) for span in spans)

        for reference in self.open[at]:
            if has(at, reference.pronoun.start) and (reference.candidates or reference.pronoun.norm != "it"):
                before = range(max(0, at - _MOST_BROUGHT), at)
                nouns = [noun for noun in reference.candidates if noun.sentence in self.sentences[before.start : at]]
                explained = all(any(has(place, noun.start) for place in before) for noun in nouns)
                if at - 1 not in said or not explained:
                    return True
        return False

    def needed_by(self, at: int, said: Mapping[int, Sequence[Result]]) -> Iterator[int]:
        """The sentences before this one, back to where a pronoun in what is `said` of it is explained."""
        if self.dangles(at, said):
            for place in reversed(range(max(0, at - _MOST_BROUGHT), at)):
                if place in self.stating:
                    yield place
                    if not self.open[place]:
                        return

    def written(self, said: Mapping[int, Sequence[Result]]) -> Result:
        """What is said of each sentence, in this text's order and paragraphs.

        A sentence that is whole gets its pronouns back if the one before it is whole too.
        """
        results: list[Result] = []
        gaps = []
        whole = {at for at, found in said.items() if [r.text for r in found] == [self.pieces[at].result.text]}
        for before, at in zip([None, *sorted(said)], sorted(said), strict=False):
            as_written = self.pieces[at] is not self.originals[at] and self.follows_its_names(at, whole)
            found = [self.originals[at].result] if as_written else said[at]
            results += found
            gaps += [self.gap(before, at), *[" "] * (len(found) - 1)]
        return side_by_side(results, [*gaps, ""]) if results else Result(self.op)

    def follows_its_names(self, at: int, whole: set[int]) -> bool:
        """Whether the sentence is `whole`, as are those before it, back to one that explains its pronouns."""
        wanted = {reference.noun for reference in self.references[at]}
        while at in whole and wanted:
            at -= 1
            if at in whole:
                wanted -= {reference.noun for reference in self.references[at]}
                wanted -= {noun for noun in wanted if noun is None or noun.sentence is self.sentences[at]}
        return not wanted

    def gap(self, before: int | None, at: int) -> str:
        """What is to stand between two sentences when those between them are left out."""
        sentence, block = self.sentences[at], block_of(self.sentences[at])
        if before is not None and block_of(self.sentences[before]) == block:
            return " "
        first = next(
            place for place in range(at, -1, -1) if not place or self.sentences[place - 1][0].start < block.start
        )
        marker = gap_before(self.sentences[first], self.sentences[first - 1] if first else None).rpartition("\n")[2]
        if before is None:
            return marker if len(self.sentences) > 1 else ""
        listed = block_of(sentence).kind is block_of(self.sentences[before]).kind is Kind.ITEM
        return ("\n" if listed else "\n\n") + marker


def _is_title(sentence: Sentence, body: frozenset[str]) -> bool:
    """A heading that states nothing, or a headline for what the body has."""
    if not is_heading(sentence):
        return False
    own = terms(sentence)
    states = clauses.is_clause(sentence.root) and clauses.subject_of(sentence.root) is not None
    return not states or len(own & body) > _HEADLINED * len(own)


def conflicts_among(context: Context, documents: Sequence[Document], options: Options) -> list[Result]:
    """A result with the conflicts, if any, of each two matching sentences of different inputs."""
    found = []
    for first, second in itertools.combinations(documents, 2):
        for at, matches in first.matches(second).items():
            piece = first.pieces[at]
            for other in () if any(same_words(piece.sentence, other.sentence) for other in matches) else matches:
                conflicts = find_conflicts(compare(context, piece.numbered(EARLIER), other.numbered(LATER), options))
                found.append(other.traced(piece.traced(Result(first.op, conflicts=conflicts), EARLIER), LATER))
    return found
