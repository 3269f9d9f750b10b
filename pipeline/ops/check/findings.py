"""From verdicts on words to findings about phrases."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence

from grammars import clauses
from pipeline.analysis.roles import is_function_word, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.explanation import one_line
from pipeline.ops.check.evidence import needs_support
from pipeline.ops.check.verdicts import Verdict
from pipeline.ops.pieces import Piece
from pipeline.provenance import Finding, Span

_MOSTLY = 0.7  # a sentence with this share of its words unsupported is so as a whole
# The most telling first.
_CAUSES = ("negation", "roles", "number", "date", "name", "antonym", "certainty", "scope", "word", "link")


def _finding(kind: str, cause: str, spans: Sequence[Span], texts: Sequence[str]) -> Finding:
    return Finding(kind, cause, one_line(texts[spans[0].input][spans[0].start : spans[0].end]), tuple(spans))


def findings_of(verdict: Verdict, texts: Sequence[str], *, kind: str = "unsupported") -> Iterator[Finding]:
    """One for each run of faulty words. Contradictions are told apart only among the `unsupported`."""
    faults, words = verdict.faults, verdict.words
    opposed = {word for word, fault in faults.items() if fault.against and kind == "unsupported"}
    if not opposed and words and len(faults) >= _MOSTLY * len(words):
        yield _finding(kind, "statement", [verdict.span(*_ends(verdict.piece.sentence))], texts)
        return
    if turned := [word for word in words if word in opposed and faults[word].cause == "roles"]:
        theirs = sorted(span for word in turned if (span := faults[word].against))
        whole = Span(theirs[0].input, theirs[0].start, max(s.end for s in theirs if s.input == theirs[0].input))
        yield _finding("contradicted", "roles", [verdict.span(*_ends(turned)), whole], texts)
        faults = {word: fault for word, fault in faults.items() if word not in turned}
    for (faulty, denied), group in itertools.groupby(words, key=lambda word: (word in faults, word in opposed)):
        run = list(group)
        if faulty:
            cause = min((faults[word].cause for word in run), key=_CAUSES.index)
            against = dict.fromkeys(span for word in run if denied and (span := faults[word].against))
            near = (child for word in run for child in word.children if _goes_with(child, run, words, denied))
            spans = [verdict.span(*_ends([*run, *near])), *_joined(against)]
            yield _finding("contradicted" if denied else kind, cause, spans, texts)


def _goes_with(child: Token, run: list[Token], words: list[Token], denied: bool) -> bool:
    """A function word, with no sound word between it and the run."""
    between = (w for w in words if child.index < w.index < run[0].index or run[-1].index < w.index < child.index)
    return not denied and is_function_word(child) and child.relation not in ("cc", "flat") and not any(between)


def _ends(words: Iterable[Token]) -> tuple[Token, Token]:
    ordered = sorted(words, key=lambda word: word.index)
    written = [word for word in ordered if not word.is_punct and not word.is_restored] or ordered
    return written[0], written[-1]


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and joined[-1].input == span.input and span.start <= joined[-1].end + 1:
            span = Span(span.input, joined[-1].start, max(span.end, joined.pop().end))
        joined.append(span)
    return joined


def _own_words(clause: Token) -> list[Token]:
    """Those of a clause, less the clauses that are joined to it."""
    joined = [
        word for child in clause.dependents("conj", "parataxis") if clauses.is_clause(child) for word in child.subtree
    ]
    return [word for word in clause.subtree if word not in joined and needs_support(word)]


def _main_clauses(piece: Piece) -> list[Token]:
    kinds = ("root", "conj", "parataxis", "acl")
    return [
        word for word in piece.sentence if word.head is None or (clauses.is_clause(word) and word.relation in kinds)
    ]


def repeats_between(verdict: Verdict, texts: Sequence[str]) -> Iterator[Finding]:
    """The clauses of which another sentence bears out every word, subject and all."""
    done: set[Token] = set()
    for clause in _main_clauses(verdict.piece):
        own, subject = _own_words(clause), understood_subject(clause)
        words = {*own, *([subject] if subject else [])}
        if len(words) > 1 and clause not in done and own and all(w in verdict.witnesses for w in words):
            done.update(own)
            earlier = sorted(verdict.witnesses[word] for word in own)
            spans = [verdict.span(*_ends(own)), Span(earlier[0].input, earlier[0].start, earlier[-1].end)]
            yield _finding("repeated", "statement", spans, texts)


def repeats_within(piece: Piece, texts: Sequence[str]) -> Iterator[Finding]:
    """A clause with the verb and subject of an earlier one in its sentence, and no other word."""

    def wording(clause: Token) -> set[str]:
        return {
            word.lemma for word in (*_own_words(clause), understood_subject(clause)) if word and word.upos != "PRON"
        }

    for first, second in itertools.combinations(filter(clauses.is_clause, _main_clauses(piece)), 2):
        alike = first.lemma == second.lemma and len(clauses.negators(first)) == len(clauses.negators(second))
        same_time = (clauses.modal(first), clauses.tense(first)) == (clauses.modal(second), clauses.tense(second))
        if alike and same_time and len(wording(second)) > 1 and wording(second) <= wording(first):
            ends = (_ends(_own_words(clause) or [clause]) for clause in (second, first))
            yield _finding("repeated", "statement", [piece.place(a.start, b.end) for a, b in ends], texts)
