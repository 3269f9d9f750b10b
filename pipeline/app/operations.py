"""The table of operations, which the library, the batches and the command line all read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pipeline.app.inputs import MAX_TOKENS, Input, check_length, parse, text_of
from pipeline.app.options import DECODING, PRETOKENIZED, Option, check_options
from pipeline.errors import InputError, OptionError, PipelineError, ResourceError
from pipeline.ops.context import Context, Options
from pipeline.result import Result


@contextmanager
def pipeline_errors() -> Iterator[None]:
    """Keep the promise that every error is a `PipelineError`. The original stays as its cause."""
    from lm import LMError

    try:
        yield
    except PipelineError:
        raise
    except LMError as error:
        raise ResourceError(str(error)) from error
    except Exception as error:
        cause = str(error).strip().partition("\n")[0]
        raise PipelineError(f"unexpected {type(error).__name__}: {cause}; please report it with the input") from error


def _intersect(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.intersect import intersect

    parsed = [parse(context.parser, item, f"input {number}") for number, item in enumerate(inputs, 1)]
    return intersect(context, parsed, Options(**options))


def _align(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.align import align

    for number, item in enumerate(inputs, 1):
        name = f"input {number}"
        text = text_of(item, name)
        if options["pretokenized"]:
            check_length(text.split(), name)
        elif len(text) > MAX_TOKENS:  # a token has at least one character
            parse(context.parser, item, name)
    return align(context, inputs[0], inputs[1], **options)


@dataclass(frozen=True)
class Operation:
    """It takes `least` inputs, or more if `or_more`."""

    name: str
    summary: str
    least: int
    or_more: bool
    options: tuple[Option, ...]
    function: Callable[[Context, Sequence[Input], Mapping[str, Any]], Result]

    @property
    def decodes(self) -> bool:
        return any(option.name == "decoder" for option in self.options)

    def check_count(self, count: int) -> None:
        if count < self.least or (count > self.least and not self.or_more):
            wanted = f"{self.least} or more" if self.or_more else f"exactly {self.least}"
            noun = "input" if wanted == "exactly 1" else "inputs"
            raise InputError(f"{self.name} takes {wanted} {noun}, and was given {count}")

    def run(self, context: Context, inputs: Sequence[Input], options: Mapping[str, object]) -> Result:
        checked = check_options(self.options, options)
        for number, item in enumerate(inputs, 1):
            text_of(item, f"input {number}")
        self.check_count(len(inputs))
        with pipeline_errors():
            return self.function(context, inputs, checked)


OPERATIONS = (
    Operation("intersect", "say what every input says, and nothing more", 2, True, DECODING, _intersect),
    Operation("align", "link the phrases of two texts, each with its relation", 2, False, (PRETOKENIZED,), _align),
)


def find_operation(name: str) -> Operation:
    for operation in OPERATIONS:
        if operation.name == name:
            return operation
    raise OptionError(f"there is no operation {name!r}; use {' or '.join(o.name for o in OPERATIONS)}")
