"""Reordering: paraphrases whose phrases stand in another order.

Each word of the tree offers its own order and those of the rules, and the decoder combines them. An order that the user
asks for is met by a cost for each pair of words that stands the other way round.
"""

from __future__ import annotations

import bisect
import itertools
import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from grammars.edits import Again, Head, Part, Piece, Pieces, pieces_of
from grammars.ordering import MOVING, RECASTING
from grammars.punctuation import open_brackets, quotations
from grammars.splitting.places import is_rewritable
from pipeline.analysis.lexicon import Lexicon
from pipeline.analysis.precedence import Precedence
from pipeline.analysis.reading import Reading
from pipeline.analysis.sentence import Sentence, Token
from pipeline.errors import OptionError
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.composer import Composer
from pipeline.ops.context import Context, Options
from pipeline.ops.search import search
from pipeline.ops.sentencewise import each_sentence, own_stop
from pipeline.ops.writer import introducers
from pipeline.provenance import Edit
from pipeline.result import OutputToken, Result

# The rules that were applied, what they gave, and the pieces before any was moved.
Arrangement = tuple[tuple[str, ...], Pieces, Pieces]

_DEEPEST = 2  # reordered phrases inside one another


def reorder(context: Context, sentences: Sequence[Sentence], options: Options, order: Sequence[int] = ()) -> Result:
    """`order` has the indices of the text's words, in the order that is wanted."""
    starts = [match.start() for match in re.finditer(r"\S+", sentences[0].source)]
    if order and sorted(order) != list(range(len(starts))):
        raise OptionError(
            f"order must have each of the numbers 0 to {len(starts) - 1} once, one for each word of the text"
        )
    places = {word: place for place, word in enumerate(order)}

    def rewrite(sentence: Sentence) -> Result:
        wanted = {t: places[bisect.bisect(starts, t.start) - 1] for t in sentence if places and not t.is_restored}
        return _reorder(context, sentence, options, wanted)

    result = each_sentence("reorder", sentences, rewrite, options)
    alternatives = tuple(
        replace(other, permutation=_permutation(other._tokens, starts)) for other in result.alternatives
    )
    return replace(result, alternatives=alternatives, permutation=_permutation(result.tokens, starts))


def _reorder(context: Context, sentence: Sentence, options: Options, wanted: Mapping[Token, int]) -> Result:
    root = sentence.root
    if not is_rewritable(root):
        return Result("reorder")
    reading = Reading(sentence, 0, context.lexicon, strict=options.strict)
    arranger = Arranger(reading, context.lexicon, wanted, context.precedence)
    plan = sequence(arranger.phrase(root), own_stop(sentence))
    return search(context, "reorder", plan, options, using=None if wanted else "reordered")


def _permutation(tokens: Sequence[OutputToken], starts: Sequence[int]) -> tuple[int, ...]:
    """A word that the paraphrase lacks, such as the "by" of a passive, stays before the word that followed it."""
    sources = (span for token in tokens if any(map(str.isalnum, token.text)) for span in token.sources[:1])
    order = list(dict.fromkeys(bisect.bisect(starts, span.start) - 1 for span in sources))
    said, whole = set(order), list[int]()
    for word in (*order, len(starts)):
        first = word
        while first and first - 1 not in said:
            first -= 1
        whole += range(first, word + 1)
    return tuple(whole[:-1])


class Arranger(Composer):
    """`wanted` has the place that each word should have, if an order was asked for."""

    def __init__(self, base: Reading, lexicon: Lexicon, wanted: Mapping[Token, int], precedence: Precedence) -> None:
        super().__init__(base, lexicon)
        self.wanted, self._precedence, self._depth = wanted, precedence, 0
        self._fixed = fixed_words(base.sentence)
        self._arrangements: dict[Token, list[Arrangement]] = {}

    def arranged(self, head: Token, skip: Collection[Token], *, bare: bool) -> Plan:
        own = sequence(super().arranged(head, skip, bare=bare), Step(features=self._disorder(pieces_of(head))))
        if self._depth == _DEEPEST or not head.children:
            return own
        lost = {*skip, *(introducers(head) if bare else ())}
        self._depth += 1
        others = [self._rearranged(head, *found, lost) for found in self._offers(head)]
        self._depth -= 1
        return choice(own, *others)

    def _rearranged(
        self, head: Token, rules: tuple[str, ...], pieces: Pieces, unmoved: Pieces, skip: Collection[Token]
    ) -> Plan:
        features = {"reordered": float(len(rules)), **dict.fromkeys(rules, 1.0), **self._disorder(pieces)}
        if not self.wanted:
            features["precedence"] = self._unusualness(head, pieces) - self._unusualness(head, unmoved)
        edits = tuple(Edit(rule, (self.span(head),), "another order") for rule in rules)
        return sequence(Step(features=features, edits=edits), self.compose(pieces, rules[0], skip))

    def _unusualness(self, head: Token, pieces: Pieces) -> float:
        words = (piece.token for piece in pieces if isinstance(piece, Part | Head) and not piece.token.is_punct)
        return self._precedence.disorder(head, [word for word in words if head in (word, word.parent)])

    def _offers(self, head: Token) -> list[Arrangement]:
        if head not in self._arrangements:
            self._arrangements[head] = [] if head in self._fixed else list(self._apply_rules(head))
        return self._arrangements[head]

    def _apply_rules(self, head: Token) -> Iterator[Arrangement]:
        own = pieces_of(head)
        recast = [((rule.name,), pieces, pieces) for rule in RECASTING for pieces in rule.offer(head, own, self.facts)]
        yield from recast
        for names, pieces, _ in (((), own, own), *recast):
            for rule in MOVING:
                yield from (((*names, rule.name), moved, pieces) for moved in rule.offer(head, pieces, self.facts))

    def _disorder(self, pieces: Pieces) -> dict[str, float]:
        """How many pairs of words, from different pieces, stand the other way round in the wanted order."""
        places = (
            [[self.wanted[w] for w in _words(piece) if w in self.wanted] for piece in pieces] if self.wanted else []
        )
        pairs = (pair for one, two in itertools.combinations(places, 2) for pair in itertools.product(one, two))
        return {"disorder": float(sum(first > second for first, second in pairs))} if self.wanted else {}


def fixed_words(sentence: Sentence) -> set[Token]:
    """The words inside quotations, and all of a sentence whose brackets or quotes don't match."""
    if open_brackets(sentence) or sum(token.text == '"' for token in sentence) % 2:
        return set(sentence)
    return {word for first, last in quotations(sentence) for word in sentence.tokens[first.index : last.index]}


def _words(piece: Piece) -> list[Token]:
    match piece:
        case Head():
            return [piece.token]
        case Again():
            return [word for inner in piece.pieces for word in _words(inner)]
        case Part():
            gone = {word for phrase in (*piece.without, *dict(piece.instead)) for word in phrase.subtree}
            new = [word for _, pieces in piece.instead for inner in pieces for word in _words(inner)]
            return [word for word in piece.token.subtree if not word.is_punct and word not in gone] + new
        case _:
            return []
