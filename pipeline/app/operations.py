"""The table of operations, which the library, the batches and the command line all read."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from pipeline.analysis.sentence import Sentence, spans_of
from pipeline.app.inputs import MAX_TOKENS, Input, check_length, parse, text_of
from pipeline.app.options import (
    ATTRIBUTION,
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


Texts = Sequence[Sequence[Sentence]]
Function = Callable[[Context, Sequence[Input], Mapping[str, Any]], Result]


def _parsing(function: Callable[[Context, Texts, Mapping[str, Any]], Result]) -> Function:
    def run(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
        texts = [parse(context.parser, item, f"input {number}") for number, item in enumerate(inputs, 1)]
        result = function(context, texts, options)
        return replace(result, _trace=replace(result._trace, sentences=spans_of(texts)))

    return run


def _shared(options: Mapping[str, Any], own: str) -> Options:
    return Options(**{name: value for name, value in options.items() if name != own})


@_parsing
def _intersect(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.intersect import intersect

    return intersect(context, texts, Options(**options))


@_parsing
def _compress(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.compress import compress

    return compress(context, texts[0], Options(**options))


@_parsing
def _split(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.split import split

    return split(context, texts[0], Options(**options))


@_parsing
def _reorder(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.reorder import reorder

    return reorder(context, texts[0], _shared(options, "order"), options["order"])


@_parsing
def _simplify(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.simplify import simplify

    return simplify(context, texts[0], _shared(options, "level"), options["level"])


@_parsing
def _fuse(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.fuse import consensus, union

    return (consensus if options["mode"] == "consensus" else union)(context, texts, _shared(options, "mode"))


@_parsing
def _diff(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.diff import diff

    return diff(context, texts[0], texts[1], Options(**options))


@_parsing
def _check(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.check import check

    return check(context, texts, Options(**options))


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
    function: Function

    def __reduce__(self) -> tuple[object, ...]:
        return find_operation, (self.name,)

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
    Operation("check", "check the last input, a rewrite, against those before it", 2, True, (ATTRIBUTION,), _check),
)


def find_operation(name: str) -> Operation:
    for operation in OPERATIONS:
        if operation.name == name:
            return operation
    raise OptionError(f"there is no operation {name!r}; use {' or '.join(o.name for o in OPERATIONS)}")
