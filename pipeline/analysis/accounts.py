"""The record of how far one phrase says another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from pipeline.analysis.sentence import Token


@dataclass
class Account:
    """How far phrase y of the other sentence says phrase x of the base.

    `words` are those of x itself that y answers for, and `sharper` is set if they say more than y does. Each dependent
    is in `parts` if the other has it too, in `rivals` with the phrase that fills its role instead, in `listed` with
    the list that lacks it, or else in `new`.
    """

    x: Token
    y: Token
    words: tuple[Token, ...] = ()
    sharper: bool = False
    doubts: Counter[str] = field(default_factory=Counter)
    parts: list[Account] = field(default_factory=list)
    new: list[Token] = field(default_factory=list)
    listed: list[tuple[Token, Token]] = field(default_factory=list)
    rivals: list[tuple[Token, Token]] = field(default_factory=list)

    def walk(self) -> Iterator[Account]:
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def complete(self) -> bool:
        """Whether the other says all of the phrase."""
        return not any(part.sharper or part.new or part.listed or part.rivals for part in self.walk())

    @property
    def compatible(self) -> bool:
        """Whether the two may tell of one thing or event."""
        return not any(part.rivals for part in self.walk())

    @property
    def all_doubts(self) -> Counter[str]:
        return sum((part.doubts for part in self.walk()), Counter())

    @property
    def size(self) -> int:
        return sum(len(part.words) for part in self.walk())


def doubted(account: Account, doubt: str) -> Account:
    return replace(account, doubts=account.doubts + Counter({doubt: 1}))


def fullest(accounts: list[Account]) -> Account | None:
    def merit(account: Account) -> tuple[bool, float, bool]:
        return account.compatible, account.size - account.all_doubts.total() / 2, account.complete

    return max(accounts, key=merit, default=None)
