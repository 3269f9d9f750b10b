"""What a rule offers: a new arrangement of a sentence's phrases, as a list of pieces. Operations turn it into arcs."""

from __future__ import annotations

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeVar

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


@dataclass(frozen=True)
class Part:
    """A word with its dependents, less those `without`. Each phrase in `instead` gives way to other pieces.

    With `marks` it keeps the commas or brackets that set it off. A `bare` one loses its preposition or connective.
    """

    token: Token
    marks: bool = False
    bare: bool = False
    without: frozenset[Token] = frozenset()
    instead: tuple[tuple[Token, Pieces], ...] = ()


@dataclass(frozen=True)
class Head:
    """One word, in another form if `text` is given."""

    token: Token
    text: str = ""


@dataclass(frozen=True)
class Added:
    """Function words or punctuation."""

    text: str


@dataclass(frozen=True)
class StandIn:
    """A word that takes the place of `token`: "There" for "where"."""

    text: str
    token: Token


@dataclass(frozen=True)
class Again:
    """A second mention of a noun. `pronoun` may stand for it where the sentence before has the same subject."""

    noun: Token
    pieces: Pieces
    pronoun: str = ""


Piece = Part | Head | Added | StandIn | Again
Pieces = tuple[Piece, ...]


@dataclass(frozen=True)
class Detachment:
    """`phrases` leave their sentence, and `sentences` say what they said.

    These come after it, or with `first` before it, and then `opener` begins it. If it is the main clause, `remainder`
    may reword it. The edit holds only if the phrases that it `needs` are detached too.
    """

    phrases: tuple[Token, ...]
    sentences: tuple[Pieces, ...]
    first: bool = False
    opener: Pieces = ()
    remainder: Pieces = ()
    needs: frozenset[Token] = frozenset()


class Facts(Protocol):
    """What a rule may ask about its sentence, beyond the tree."""

    strict: bool

    def is_asserted(self, clause: Token) -> bool: ...
    def is_fact(self, clause: Token) -> bool: ...
    def is_upward(self, word: Token) -> bool: ...
    def exists(self, noun: Token) -> bool: ...
    def subject(self, clause: Token) -> Token | None: ...
    def mentions(self, noun: Token) -> tuple[Token, ...]: ...
    def name(self, noun: Token) -> tuple[Token, ...]: ...
    def kind(self, noun: Token) -> str: ...
    def transitivity(self, verb: Token) -> float: ...
    def is_set_phrase(self, words: str) -> bool: ...


Offer = TypeVar("Offer", bound=Callable[..., object])


class Example(NamedTuple):
    before: str
    after: str


@dataclass(frozen=True)
class Rule(Generic[Offer]):
    """The rule turns its `example` into the second text, and offers nothing for the sentence `never`."""

    name: str
    offer: Offer
    example: Example
    never: str


def rule(*, example: tuple[str, str], never: str) -> Callable[[Offer], Rule[Offer]]:
    return lambda offer: Rule(offer.__name__.replace("_", "-"), offer, Example(*example), never)


def pieces_of(head: Token, without: Collection[Token] = ()) -> Pieces:
    """The word and its dependents, in their order."""
    words = sorted((head, *head.children), key=lambda word: word.index)
    return tuple(
        Head(word) if word is head else Part(word, marks=True)
        for word in words
        if word not in without and (word is head or not word.is_punct)
    )


def place_of(pieces: Pieces, token: Token) -> int | None:
    return next((at for at, p in enumerate(pieces) if isinstance(p, Part | Head) and p.token is token), None)


def swap(pieces: Pieces, token: Token, *new: Piece) -> Pieces:
    """The pieces with others, or none, in the place of the token's."""
    at = place_of(pieces, token)
    return pieces if at is None else (*pieces[:at], *new, *pieces[at + 1 :])


def put_before(pieces: Pieces, token: Token, *new: Piece) -> Pieces:
    at = place_of(pieces, token) or 0
    return (*pieces[:at], *new, *pieces[at:])


def put_after(pieces: Pieces, token: Token, *new: Piece) -> Pieces:
    at = place_of(pieces, token)
    at = len(pieces) if at is None else at + 1
    return (*pieces[:at], *new, *pieces[at:])
