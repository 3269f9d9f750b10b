"""The options of the operations. One definition serves the library, the flags and the records."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pipeline.app.templates import check_templates
from pipeline.errors import OptionError


@dataclass(frozen=True)
class Option:
    """`kind` is `bool`, `str` (one of `choices`, if any), or `int` or `float` (above zero, and `most` at most).

    An option that takes `many` has a tuple of phrases, or of indices from 0. Its flag is repeated for each
    phrase, and takes indices with commas or spaces between them. Any other kind has a function to `convert` it.
    """

    name: str
    kind: type
    default: Any
    help: str
    choices: tuple[str, ...] = ()
    metavar: str | None = None
    many: bool = False
    most: float = math.inf
    convert: Callable[[object], Any] | None = None

    @property
    def flag(self) -> str:
        return ("-" if len(self.name) == 1 else "--") + self.name.replace("_", "-")

    def check(self, value: object) -> Any:
        """The value, if it is allowed. None stands for the default."""
        if value is None:
            return self.default
        if self.convert:
            return self.convert(value)
        if self.many:
            return self._check_list(value)
        if self.kind is bool:
            allowed, wanted = isinstance(value, bool), "true or false"
        elif self.kind is str and not self.choices:
            allowed, wanted = isinstance(value, str) and any(map(str.isalnum, value)), "a text with a word in it"
        elif self.kind is str:
            allowed, wanted = value in self.choices, " or ".join(self.choices)
        else:
            number = isinstance(value, int | self.kind) and not isinstance(value, bool)
            allowed = number and 0 < value < math.inf  # type: ignore[operator]
            wanted = "a whole number, 1 or more" if self.kind is int else "a number above 0"
            if self.most < math.inf:
                allowed, wanted = allowed and value <= self.most, f"{wanted} and at most {self.most:g}"  # type: ignore[operator]
        if not allowed:
            raise OptionError(f"{self.name} can't be {value!r:.60}; use {wanted}")
        return value

    def _check_list(self, value: object) -> tuple[Any, ...]:
        items = (value,) if isinstance(value, str) and self.kind is str else value
        if isinstance(items, list | tuple) and all(map(self._is_item, items)):
            return tuple(items)
        wanted = "phrases, each with a word in it" if self.kind is str else "whole numbers, 0 or more"
        raise OptionError(f"{self.name} can't be {value!r:.60}; use a list of {wanted}")

    def _is_item(self, item: object) -> bool:
        if self.kind is str:
            return isinstance(item, str) and any(map(str.isalnum, item))
        return isinstance(item, int) and not isinstance(item, bool) and item >= 0


ATTRIBUTION = Option(
    "attribution",
    str,
    "neutral",
    "whether 'Police said X' supports X (neutral, the default) or not (strict)",
    ("neutral", "strict"),
)
DECODING = (
    Option("decoder", str, "ilp", "the exact decoder (ilp, the default) or beam search", ("ilp", "beam")),
    Option("n", int, 1, "how many results to give in all, best first (default: 1)"),
    Option("time_limit", float, None, "take the best result found in this time", metavar="SECONDS"),
    ATTRIBUTION,
)
MAX_WORDS = Option("max_words", int, None, "at most this many words in a sentence", metavar="N")
BUDGET = (
    MAX_WORDS,
    Option("max_chars", int, None, "at most this many characters in a sentence", metavar="N"),
    Option("ratio", float, None, "at most this share of a sentence's words, rounded down", metavar="SHARE", most=1),
)
KEEP = Option("keep", str, (), "a phrase that has to survive; repeat it for each", metavar="PHRASE", many=True)
ORDER = Option("order", int, (), "the indices of the words, from 0, in the order wanted", metavar="I,J,...", many=True)
TEN_BEST = tuple(
    replace(option, default=10, help=option.help.replace("1", "10")) if option.name == "n" else option
    for option in DECODING
)
LEVEL = Option("level", str, "medium", "how far to go (default: medium)", ("light", "medium", "strong"))
MODE = Option(
    "mode", str, "union", "all that the inputs say (union, the default) or what most say", ("union", "consensus")
)
QUERY = Option("query", str, None, "keep only the facts that share words with this", metavar="TEXT")
TOTAL_WORDS = Option("max_words", int, 250, "at most this many words in all (default: 250)", metavar="N")
TEMPLATES = Option("templates", dict, None, "a clause for each relation", metavar="FILE", convert=check_templates)
PRETOKENIZED = Option("pretokenized", bool, False, "take the tokens to be the words between spaces")
JOBS = Option("jobs", int, 1, "processes for --lines and --jsonl (default: 1)", metavar="N")
SCHEDULER = Option("scheduler", str, None, "run --lines or --jsonl on this Dask cluster", metavar="ADDRESS")
OFFLINE = Option("offline", bool, False, "never download anything")


def check_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """A value for each of `options`: the one given, checked, or its default."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise OptionError(f"there is no option {name!r:.60}; the options are {', '.join(names)}")
    return {option.name: option.check(given.get(option.name)) for option in options}
