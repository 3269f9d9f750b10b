"""The table of operations, which the library, the batches and the command line all read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from pipeline.analysis.sentence import Sentence
from pipeline.app.inputs import MAX_TOKENS, Input, check_length, parse, text_of
from pipeline.app.options import (
    BUDGET,
    DECODING,
    KEEP,
    LEVEL,
    MAX_WORDS,
    MODE,
    ORDER,
    PRETOKENIZED,
    TEN_BEST,
    Option,
    check_options,
)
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


def _parsed(context: Context, inputs: Sequence[Input]) -> list[Sequence[Sentence]]:
    return [parse(context.parser, item, f"input {number}") for number, item in enumerate(inputs, 1)]


def _shared(options: Mapping[str, Any], own: str) -> Options:
    return Options(**{name: value for name, value in options.items() if name != own})


def _intersect(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.intersect import intersect

    return intersect(context, _parsed(context, inputs), Options(**options))


def _compress(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.compress import compress

    return compress(context, _parsed(context, inputs)[0], Options(**options))


def _split(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.split import split

    return split(context, _parsed(context, inputs)[0], Options(**options))


def _reorder(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.reorder import reorder

    return reorder(context, _parsed(context, inputs)[0], _shared(options, "order"), options["order"])


def _simplify(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.simplify import simplify

    return simplify(context, _parsed(context, inputs)[0], _shared(options, "level"), options["level"])


def _fuse(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.fuse import consensus, union

    shared = _shared(options, "mode")
    return (consensus if options["mode"] == "consensus" else union)(context, _parsed(context, inputs), shared)


def _diff(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.diff import diff

    first, second = _parsed(context, inputs)
    return diff(context, first, second, Options(**options))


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
    Operation("fuse", "say once all that the inputs say, or what most say", 2, True, (MODE, *BUDGET, *DECODING), _fuse),
    Operation("diff", "say what the first input says and the second doesn't", 2, False, DECODING, _diff),
    Operation(
        "compress", "shorten each sentence to one that it entails", 1, False, (*BUDGET, KEEP, *DECODING), _compress
    ),
    Operation("split", "split each sentence into short ones", 1, False, (MAX_WORDS, *DECODING), _split),
    Operation("reorder", "give paraphrases with the phrases in other orders", 1, False, (ORDER, *TEN_BEST), _reorder),
    Operation("simplify", "make each sentence easier to read", 1, False, (LEVEL, KEEP, *DECODING), _simplify),
    Operation("align", "link the phrases of two texts, each with its relation", 2, False, (PRETOKENIZED,), _align),
)


def find_operation(name: str) -> Operation:
    for operation in OPERATIONS:
        if operation.name == name:
            return operation
    raise OptionError(f"there is no operation {name!r}; use {' or '.join(o.name for o in OPERATIONS)}")
