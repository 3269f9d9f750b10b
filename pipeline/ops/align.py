"""The `align` operation: which phrases of two texts stand for each other, and how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING, Any

from pipeline.analysis.matching import Index
from pipeline.analysis.relation import Relation
from pipeline.analysis.sentence import Sentence, Token, spans_of
from pipeline.errors import InputError
from pipeline.provenance import Span
from pipeline.result import PhraseLink, Result, Status, Trace

if TYPE_CHECKING:
    from pipeline.analysis.aligner import Alignment, Link
    from pipeline.ops.context import Context

_EMPTY_CLASSES = ("PUNCT", "DET", "ADP", "AUX", "PART", "CCONJ", "SCONJ")
_CANDIDATES = 3  # the sentences of the other text that each sentence is tried against
_LEAST_CONTENT_LINKS = 2  # for a sentence to be matched again after its best partner


def align(context: Context, a: Any, b: Any, *, pretokenized: bool = False) -> Result:
    """Align two texts, each a string or anything else that the parser reads.

    Token indices run through each text, from 0, and leave out words that the parser restored. With
    `pretokenized`, a string is one sentence, and its tokens are what lies between its spaces.
    """
    first, second = (_read(context, text, number, pretokenized) for number, text in enumerate((a, b), 1))
    index_a, index_b = _number(first), _number(second)
    pairs: list[tuple[int, int]] = []
    phrases: list[PhraseLink] = []
    for alignment, links in _match(context, first, second):
        phrases += _phrase_links(links, 0, 1)
        kept = {token.index for link in links for token in link.a}
        rows, columns = index_a[alignment.a], index_b[alignment.b]
        pairs += [(rows[i], columns[j]) for i, j in alignment.pairs if i in kept and i in rows and j in columns]
    pairs.sort()
    phrases.sort(key=lambda phrase: phrase.spans)
    return Result(
        "align",
        Status.OK if pairs else Status.EMPTY,
        None if pairs else "no word of one text stands for a word of the other",
        " ".join(f"{i}-{j}" for i, j in pairs),
        links=tuple(pairs),
        phrases=tuple(phrases),
        _trace=Trace(
            inputs=(first[0].source, second[0].source), links=tuple(phrases), sentences=spans_of((first, second))
        ),
    )


def phrase_links(alignment: Alignment, first: int, second: int) -> tuple[PhraseLink, ...]:
    """The links as spans of the inputs numbered `first` and `second`."""
    return _phrase_links(alignment.links, first, second)


def _phrase_links(links: Sequence[Link], first: int, second: int) -> tuple[PhraseLink, ...]:
    found = []
    for link in links:
        a, b = ([token for token in phrase if not token.is_restored] for phrase in (link.a, link.b))
        if a and b:
            spans = Span(first, a[0].start, a[-1].end), Span(second, b[0].start, b[-1].end)
            found.append(PhraseLink(spans, (_text(a), _text(b)), link.relation.value, round(link.score, 3)))
    return tuple(found)


def _text(phrase: list[Token]) -> str:
    """As written, with an ellipsis for words in between that are not part of it."""
    text, source = phrase[0].text, phrase[0].sentence.source
    for before, token in pairwise(phrase):
        gap = source[before.end : token.start]
        text += (" … " if gap.strip() else gap and " ") + token.text
    return text


def _read(context: Context, text: Any, number: int, pretokenized: bool) -> tuple[Sentence, ...]:
    if isinstance(text, str) and not text.strip():
        sentences: tuple[Sentence, ...] = ()
    elif isinstance(text, list | tuple) and all(isinstance(item, Sentence) for item in text):
        sentences = tuple(text)
    elif pretokenized and isinstance(text, str):
        sentences = (context.parser.parse_words(text),)
    else:
        sentences = context.parser.parse(text)
    if not sentences:
        raise InputError(f"input {number} has no words; give align two texts")
    return sentences


def _number(sentences: Sequence[Sentence]) -> dict[Sentence, dict[int, int]]:
    """For each sentence, the place in the whole text of each token that was written."""
    places: dict[Sentence, dict[int, int]] = {sentence: {} for sentence in sentences}
    written = (token for sentence in sentences for token in sentence if not token.is_restored)
    for place, token in enumerate(written):
        places[token.sentence][token.index] = place
    return places


def _match(
    context: Context, first: Sequence[Sentence], second: Sequence[Sentence]
) -> Iterator[tuple[Alignment, list[Link]]]:
    """Alignments of sentences, best first, each with the links whose tokens no better one took.

    A sentence can so be spread over several of the other text. Punctuation and function words alone link nothing.
    """
    candidates = _candidates(first, second) | {(i, j) for j, i in _candidates(second, first)}
    alignments = {(i, j): context.aligner.align(first[i], second[j]) for i, j in sorted(candidates)}
    taken: set[tuple[int, int, int]] = set()
    matched: set[tuple[int, int]] = set()
    for i, j in sorted(alignments, key=lambda at: (-_strength(alignments[at]), abs(at[0] - at[1]), min(at))):
        links = [link for link in alignments[i, j].links if taken.isdisjoint(_places(link, i, j))]
        least = 1 if matched.isdisjoint([(0, i), (1, j)]) else _LEAST_CONTENT_LINKS
        identical = len(links) == len(first[i]) == len(second[j])
        if identical or sum(map(_has_content, links)) >= least:
            matched |= {(0, i), (1, j)}
            taken.update(place for link in links for place in _places(link, i, j))
            yield alignments[i, j], links


def _places(link: Link, i: int, j: int) -> list[tuple[int, int, int]]:
    return [(0, i, token.index) for token in link.a] + [(1, j, token.index) for token in link.b]


def _has_content(link: Link) -> bool:
    """Whether the link is a reason to match its sentences. One that rests on its place alone is not."""
    return link.relation is not Relation.RELATED and any(token.upos not in _EMPTY_CLASSES for token in link.a + link.b)


def _strength(alignment: Alignment) -> float:
    scores = sorted(link.score for link in alignment.links if _has_content(link))
    return round(sum(scores) / (len(alignment.a) + len(alignment.b)) ** 0.5, 6)


def _candidates(own: Sequence[Sentence], others: Sequence[Sentence]) -> set[tuple[int, int]]:
    """For each sentence, the closest of the other text. A short text is tried whole, since synonyms share no term."""
    if len(others) <= _CANDIDATES:
        return set(product(range(len(own)), range(len(others))))
    index = Index(others)
    return {(i, j) for i, sentence in enumerate(own) for j, _ in index.ranked(sentence)[:_CANDIDATES]}
