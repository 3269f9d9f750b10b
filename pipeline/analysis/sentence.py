"""Immutable sentences: words cut from a text by offset, in a Universal Dependencies tree."""

from __future__ import annotations

import operator
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pipeline.errors import InputError
from pipeline.provenance import Span

UNPARSED = "UNPARSED"

_PLAIN = str.maketrans({"’": "'", "‘": "'", "“": '"', "”": '"', "‐": "-", "‑": "-", "\u00ad": None})


def normalise(text: str) -> str:
    """The spelling under which words are compared: composed, lower case, with straight quotes."""
    return text.lower() if text.isascii() else unicodedata.normalize("NFKC", text).translate(_PLAIN).lower()


@dataclass(frozen=True)
class Row:
    """What a parser says about one word.

    `start` and `end` are offsets into the whole input. They are equal for a word that a repair
    restored, such as a headline's auxiliary. `head` is an index from 0, or None for the root.
    """

    text: str
    start: int
    end: int
    lemma: str  # normalised, so lower case
    upos: str
    xpos: str  # Penn Treebank tag
    head: int | None
    deprel: str
    entity: str = ""  # OntoNotes type (PERSON, ORG, GPE, DATE ...), where the parser gives one


@dataclass(frozen=True, eq=False)
class Token:
    """A word in its tree. Tokens are equal only to themselves, and hash by position so that sets of them repeat."""

    sentence: Sentence = field(repr=False)
    index: int
    text: str
    start: int
    end: int
    lemma: str
    upos: str
    xpos: str
    head: int | None
    deprel: str
    entity: str
    # The sentence sets the rest.
    norm: str = field(init=False)
    relation: str = field(init=False)  # without its subtype: `nsubj` for `nsubj:pass`
    is_restored: bool = field(init=False)
    is_punct: bool = field(init=False)
    parent: Token | None = field(init=False)
    previous: Token | None = field(init=False)
    next: Token | None = field(init=False)
    children: tuple[Token, ...] = field(init=False)

    def __hash__(self) -> int:
        return self.index

    def __repr__(self) -> str:
        return f"{self.text}/{self.index}"

    def __reduce__(self) -> tuple[object, ...]:
        return operator.getitem, (self.sentence, self.index)

    @cached_property
    def subtree(self) -> tuple[Token, ...]:
        """This token and all its descendants, in text order."""
        found = [self]
        for token in found:
            found.extend(token.children)
        return tuple(sorted(found, key=lambda token: token.index))

    def dependents(self, *relations: str) -> tuple[Token, ...]:
        """The children with any of these relations. A relation without a subtype matches all its subtypes."""
        if not self.children:
            return ()
        return tuple([c for c in self.children if c.relation in relations or c.deprel in relations])

    def dependent(self, *relations: str) -> Token | None:
        """The first of `dependents`, if any."""
        for child in self.children:
            if child.relation in relations or child.deprel in relations:
                return child
        return None

    def ancestors(self) -> Iterator[Token]:
        """From the parent up to the root."""
        token = self.parent
        while token is not None:
            yield token
            token = token.parent

    def is_descendant_of(self, other: Token) -> bool:
        return other in self.ancestors()

    def precedes(self, other: Token) -> bool:
        return self.index < other.index


class Sentence:
    """One tree over a stretch of `source`, the whole input as it was given.

    `sound` is false when the parse still looked wrong after repair, so operations should do less.
    """

    source: str
    rows: tuple[Row, ...]
    tokens: tuple[Token, ...]
    sound: bool

    def __init__(self, source: str, rows: Iterable[Row], *, sound: bool = True) -> None:
        rows = tuple(rows)
        _check_tree(rows)
        tokens = tuple([Token.__new__(Token) for _ in rows])
        children: defaultdict[int | None, list[Token]] = defaultdict(list)
        for token, row in zip(tokens, rows, strict=True):
            children[row.head].append(token)
        for index, (token, row) in enumerate(zip(tokens, rows, strict=True)):
            vars(token).update(
                vars(row),
                sentence=self,
                index=index,
                norm=normalise(row.text),
                relation=row.deprel.partition(":")[0],
                is_restored=row.start == row.end,
                is_punct=row.deprel == "punct",
                parent=None if row.head is None else tokens[row.head],
                previous=tokens[index - 1] if index else None,
                next=tokens[index + 1] if index + 1 < len(rows) else None,
                children=tuple(children.get(index, ())),
            )
        vars(self).update(source=source, rows=rows, tokens=tokens, sound=sound)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a Sentence is immutable; build a new one from changed rows")

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.source, self.rows, self.sound)

    def __len__(self) -> int:
        return len(self.tokens)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    def __getitem__(self, index: int) -> Token:
        return self.tokens[index]

    def __repr__(self) -> str:
        return f"Sentence({self.text!r})"

    @property
    def text(self) -> str:
        return self.source[self.tokens[0].start : self.tokens[-1].end]

    @property
    def is_overlong(self) -> bool:
        """Whether it was too long to parse. It is then one token, which no operation takes apart."""
        return self.tokens[0].xpos == UNPARSED

    @cached_property
    def root(self) -> Token:
        return next(token for token in self.tokens if token.head is None)


def spans_of(texts: Iterable[Iterable[Sentence]]) -> tuple[Span, ...]:
    """Of the sentences of each input."""
    return tuple(Span(number, s[0].start, s[-1].end) for number, text in enumerate(texts) for s in text)


def _rebuild(source: str, rows: tuple[Row, ...], sound: bool) -> Sentence:
    return Sentence(source, rows, sound=sound)


def _check_tree(rows: tuple[Row, ...]) -> None:
    roots = sum(row.head is None for row in rows)
    if roots != 1:
        raise InputError(f"a sentence needs exactly one root, and this one has {roots}; correct its heads")
    rooted: set[int] = set()
    for first in range(len(rows)):
        seen: set[int] = set()
        at: int | None = first
        while at is not None and at not in rooted:
            if at in seen or not 0 <= at < len(rows):
                raise InputError(f"the heads above {rows[first].text!r} never reach the root; correct them")
            seen.add(at)
            at = rows[at].head
        rooted |= seen
