"""Check a rewrite against its sources, sentence by sentence and in both directions."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pipeline.analysis.matching import Index, terms
from pipeline.analysis.sentence import Sentence
from pipeline.analysis.tangles import tangle
from pipeline.ops.check.findings import findings_of, repeats_between, repeats_within
from pipeline.ops.check.verdicts import Judge, Verdict
from pipeline.ops.context import Context, Options
from pipeline.ops.documents import Document
from pipeline.ops.pieces import Piece
from pipeline.ops.results import side_by_side
from pipeline.provenance import Conflict, Finding, Span
from pipeline.result import Result, Trace

_MOST_TRIED = 4  # sentences that may bear out one sentence between them
_ORDER = ("contradicted", "unsupported", "missing", "repeated")


class _Pool:
    """Sentences, to be found by their terms."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.pieces = [piece for document in documents for piece in document.pieces]
        self._index = Index([piece.sentence for piece in self.pieces])

    def near(self, sentence: Sentence) -> list[Piece]:
        """The closest sentence, and those that have terms which the closer ones lack."""
        if len(self.pieces) == 1:
            return self.pieces
        left, found = terms(sentence), list[Piece]()
        ranked = self._index.ranked(sentence)
        for at, score in ranked:
            theirs = terms(self.pieces[at].sentence)
            if (left & theirs or 2 * score >= ranked[0][1]) and not tangle(sentence, self.pieces[at].sentence):
                found.append(self.pieces[at])
                left -= theirs
        return found[:_MOST_TRIED]


def check(context: Context, inputs: Sequence[Sequence[Sentence]], options: Options) -> Result:
    """The last input is the rewrite. The result's text is that rewrite, and each word's sources bear it out."""
    *sources, rewrite = (Document(context, "check", number, text) for number, text in enumerate(inputs))
    texts = tuple(text[0].source for text in inputs)
    judge, given, claimed = Judge(context, options, inputs[:-1]), _Pool(sources), _Pool([rewrite])
    verdicts = {at: judge(rewrite.pieces[at], given.near(rewrite.pieces[at].sentence)) for at in rewrite.stating}
    faults = [finding for verdict in verdicts.values() for finding in findings_of(verdict, texts)]
    disputed = [span for finding in faults for span in finding.spans[1:]]
    findings = [
        *faults,
        *_missing(judge, sources, claimed, disputed, texts),
        *_repeated(judge, rewrite, claimed, texts),
    ]
    result = side_by_side([_cited(piece.result, verdicts.get(at)) for at, piece in enumerate(rewrite.originals)])
    links = (link for verdict in verdicts.values() for link in verdict.links)
    return replace(
        result,
        supported=not faults,
        findings=tuple(
            sorted(dict.fromkeys(findings), key=lambda finding: (_ORDER.index(finding.kind), finding.spans))
        ),
        conflicts=tuple(Conflict(f.cause, tuple(sorted(f.spans))) for f in faults if f.kind == "contradicted"),
        _trace=Trace(texts, tuple(dict.fromkeys(links))),
    )


def _missing(
    judge: Judge, sources: Sequence[Document], claimed: _Pool, disputed: Sequence[Span], texts: Sequence[str]
) -> Iterator[Finding]:
    """What the rewrite contradicts has been reported as that, and what two sources say alike is reported once."""
    seen = set()
    for piece in (source.pieces[at] for source in sources for at in source.stating):
        own = terms(piece.sentence)
        near = [o for o in claimed.near(piece.sentence) if len(own & terms(o.sentence)) >= min(2, len(own) - 1)]
        verdict = judge(piece, near or claimed.pieces[: len(claimed.pieces) == 1])
        for finding in findings_of(verdict, texts, kind="missing"):
            span = finding.spans[0]
            covered = any(d.input == span.input and d.start < span.end and span.start < d.end for d in disputed)
            if not covered and (finding.text, own) not in seen:
                seen.add((finding.text, own))
                yield finding


def _repeated(judge: Judge, rewrite: Document, claimed: _Pool, texts: Sequence[str]) -> Iterator[Finding]:
    places = {rewrite.pieces[at].sentence: at for at in rewrite.stating}
    for at in rewrite.stating:
        piece = rewrite.pieces[at]
        yield from repeats_within(piece, texts)
        for other in claimed.near(piece.sentence):
            if places.get(other.sentence, at) < at and len(terms(piece.sentence) & terms(other.sentence)) > 1:
                later = list(repeats_between(judge(piece, [other]), texts))
                earlier = [] if later else repeats_between(judge(other, [piece]), texts)
                yield from later or earlier


def _cited(result: Result, verdict: Verdict | None) -> Result:
    if verdict is None:
        return result
    borne_out = {verdict.span(word): span for word, span in verdict.witnesses.items() if word not in verdict.faults}
    tokens = (
        replace(token, sources=(*token.sources, borne_out[token.sources[0]]))
        if token.sources[0] in borne_out
        else token
        for token in result.tokens
    )
    return replace(result, tokens=tuple(tokens))
