"""Rules ask the same things of a word many times, so the word keeps the answers."""

from __future__ import annotations

from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_Answer = TypeVar("_Answer")


def remembered(function: Callable[[Token], _Answer], *, owner: object = None) -> Callable[[Token], _Answer]:
    """For a function of a token alone, with an immutable answer. Trees never change, so the token can keep it.

    A method's answer depends on its `owner` too.
    """
    key = f"{function.__module__}.{function.__qualname__}.{id(owner)}"

    @wraps(function)
    def recall(token: Token) -> _Answer:
        answer = token.__dict__.get(key, token)
        if answer is token:  # not asked yet, or cheap to ask again
            answer = token.__dict__[key] = function(token)
        return answer

    return recall
