"""The options of the operations. One definition serves the library, the flags and the records."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pipeline.errors import OptionError


@dataclass(frozen=True)
class Option:
    """`kind` is `bool`, `str` (one of `choices`), or `int` or `float` (above zero)."""

    name: str
    kind: type
    default: Any
    help: str
    choices: tuple[str, ...] = ()
    metavar: str | None = None

    @property
    def flag(self) -> str:
        return ("-" if len(self.name) == 1 else "--") + self.name.replace("_", "-")

    def check(self, value: object) -> Any:
        """The value, if it is allowed. None stands for the default."""
        if value is None:
            return self.default
        if self.kind is bool:
            allowed, wanted = isinstance(value, bool), "true or false"
        elif self.kind is str:
            allowed, wanted = value in self.choices, " or ".join(self.choices)
        else:
            number = isinstance(value, int | self.kind) and not isinstance(value, bool)
            allowed = number and 0 < value < math.inf  # type: ignore[operator]
            wanted = "a whole number, 1 or more" if self.kind is int else "a number above 0"
        if not allowed:
            raise OptionError(f"{self.name} can't be {value!r:.60}; use {wanted}")
        return value


DECODING = (
    Option("decoder", str, "ilp", "the exact decoder (ilp, the default) or beam search", ("ilp", "beam")),
    Option("n", int, 1, "how many results to give in all, best first (default: 1)"),
    Option("time_limit", float, None, "take the best result found in this time", metavar="SECONDS"),
    Option(
        "attribution",
        str,
        "neutral",
        "whether 'Police said X' supports X (neutral, the default) or not (strict)",
        ("neutral", "strict"),
    ),
)
PRETOKENIZED = Option("pretokenized", bool, False, "take the tokens to be the words between spaces")
JOBS = Option("jobs", int, 1, "processes for --lines and --jsonl (default: 1)", metavar="N")
OFFLINE = Option("offline", bool, False, "never download anything")


def check_options(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """A value for each of `options`: the one given, checked, or its default."""
    names = [option.name for option in options]
    for name in given:
        if name not in names:
            raise OptionError(f"there is no option {name!r:.60}; the options are {', '.join(names)}")
    return {option.name: option.check(given.get(option.name)) for option in options}
