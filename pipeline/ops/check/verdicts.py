"""Which words of a sentence a few other sentences bear out between them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from grammars import clauses
from pipeline.analysis.names import name_of
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.sentence import Sentence, Token
from pipeline.analysis.tangles import same_words
from pipeline.ops.check.evidence import Evidence, needs_support
from pipeline.ops.check.faults import Fault, find_faults
from pipeline.ops.context import Context, Options
from pipeline.ops.pairs import compare_from, links_of
from pipeline.ops.pieces import EARLIER, LATER, Piece
from pipeline.provenance import Span
from pipeline.result import PhraseLink


@dataclass
class Verdict:
    """On the `words` of a piece. All spans are in the real inputs."""

    piece: Piece
    words: list[Token]
    faults: dict[Token, Fault] = field(default_factory=dict)
    witnesses: dict[Token, Span] = field(default_factory=dict)
    links: list[PhraseLink] = field(default_factory=list)

    def span(self, first: Token, last: Token | None = None) -> Span:
        return self.piece.place(first.start, (last or first).end)


class Judge:
    def __init__(self, context: Context, options: Options, sources: Sequence[Sequence[Sentence]]) -> None:
        self._context, self._options = context, options
        sentences = (sentence for text in sources for sentence in text)
        self._names = {tuple(part.norm for part in name) for s in sentences for word in s if (name := name_of(word))}

    def __call__(self, piece: Piece, others: Sequence[Piece]) -> Verdict:
        """A word is borne out if any of the others, the closest first, has it under the same head."""
        verdict = Verdict(piece, [word for word in piece.sentence if needs_support(word)])
        if same := next((other for other in others if same_words(piece.sentence, other.sentence)), None):
            twins = zip(*([t for t in one.sentence if not t.is_restored] for one in (piece, same)), strict=False)
            verdict.witnesses = {x: same.place(y.start, y.end) for x, y in twins}
            return verdict
        places = {word.start: word for word in verdict.words}  # a comparison may parse the sentence anew
        cleared: set[Token] = set()
        for rank, other in enumerate(others):
            if rank and not verdict.faults:
                break
            view = compare_from(self._context, (EARLIER, piece.sentence), (LATER, other.sentence), self._options)
            evidence = Evidence(Novelty(view, self._context.weights["newness"]))
            faults = find_faults(evidence, self._context.weights["check"])
            used = not rank
            for x in evidence.words:
                word, fault, y = places.get(x.start), faults.get(x), evidence.doubles.get(x)
                if word is None or word in cleared:
                    continue
                anchored = _is_anchored(evidence, x)
                if (fault is None and (not rank or (anchored and y))) or self._is_fuller_name(evidence, x, faults):
                    cleared.add(word)
                    verdict.faults.pop(word, None)
                    verdict.witnesses |= {word: other.place(y.start, y.end)} if y else {}
                    used = True
                elif fault and (
                    not rank or (fault.against and anchored and not verdict.faults.get(word, fault).against)
                ):
                    against = fault.against and other.place(fault.against.start, fault.against.end)
                    verdict.faults[word] = fault._replace(against=against)
            for link in links_of(view) if used else ():
                mine, theirs = link.spans
                spans = piece.place(mine.start, mine.end), other.place(theirs.start, theirs.end)
                verdict.links.append(replace(link, spans=spans))
        if not others:
            verdict.faults = dict.fromkeys(verdict.words, Fault("word"))
        return verdict

    def _is_fuller_name(self, evidence: Evidence, x: Token, faults: dict[Token, Fault]) -> bool:
        """The "Helen" of "Helen Marsh", where this sentence has "Marsh" and another has the whole name."""
        name = next((name for word in (x, x.parent) if word and x in (name := name_of(word))), ())
        known = tuple(part.norm for part in name) in self._names and x not in evidence.doubles
        return known and name[-1] in evidence.doubles and name[-1] not in faults


def _is_anchored(evidence: Evidence, x: Token) -> bool:
    """Whether the word is a statement of its own, or the other sentence has its head too."""
    head = evidence.head(x)
    while head is not None and x in name_of(head):
        head = evidence.head(head)
    free = clauses.is_clause(x) and x in evidence.view.base.statements and x.relation in ("conj", "parataxis", "acl")
    return head is None or head in evidence.doubles or free or (x.relation == "ccomp" and not evidence.view.base.strict)
