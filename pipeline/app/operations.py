"""The table of operations, which the library, the batches and the command line all read."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from pipeline.analysis.sentence import Sentence, spans_of
from pipeline.app.inputs import Input, check_length, check_size, parse, text_of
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
    QUERY,
    TEMPLATES,
    TEN_BEST,
    TOTAL_WORDS,
    Option,
    check_options,
)
from pipeline.errors import InputError, OptionError, PipelineError, ResourceError
from pipeline.limits import MAX_DOCUMENTS, MAX_INPUTS
from pipeline.ops.context import Context, Options
from pipeline.result import Result

# The parser and the caches are not safe in two threads at once, so operations take turns.
TURN = threading.RLock()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=TURN.acquire, after_in_parent=TURN.release, after_in_child=TURN._at_fork_reinit)  # type: ignore[attr-defined]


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


_MOST_EXPECTED = 50  # inputs that are parsed together

Texts = Sequence[Sequence[Sentence]]
Function = Callable[[Context, Sequence[Input], Mapping[str, Any]], Result]


def _parsing(function: Callable[[Context, Texts, Mapping[str, Any]], Result]) -> Function:
    def run(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
        if len(inputs) > 1:
            context.parser.expect(item for item in inputs[:_MOST_EXPECTED] if isinstance(item, str))
        parsed = [parse(context.parser, item, f"input {number}") for number, item in enumerate(inputs, 1)]
        texts = [sentences for sentences, _ in parsed]
        result = function(context, texts, options)
        trace = replace(result._trace, sentences=result._trace.sentences or spans_of(texts))
        return replace(result, warnings=tuple(text for _, found in parsed for text in found), _trace=trace)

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


@_parsing
def _condense(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.condense import condense

    return condense(context, texts, _shared(options, "query"), options["query"])


def _realise(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.app.realising import realise

    return realise(context, inputs[0], _shared(options, "templates"), options["templates"] or {})


@_parsing
def _align_parsed(context: Context, texts: Texts, options: Mapping[str, Any]) -> Result:
    from pipeline.ops.align import align

    return align(context, texts[0], texts[1])


def _align(context: Context, inputs: Sequence[Input], options: Mapping[str, Any]) -> Result:
    from pipeline.ops.align import align

    if not options["pretokenized"]:
        return _align_parsed(context, inputs, options)
    for number, item in enumerate(inputs, 1):
        check_length(text_of(item, f"input {number}").split(), f"input {number}")
    return align(context, inputs[0], inputs[1], pretokenized=True)


@dataclass(frozen=True)
class Operation:
    """It takes `least` inputs, or more if `or_more`."""

    name: str
    summary: str
    least: int
    or_more: bool
    options: tuple[Option, ...]
    function: Function
    reads_text: bool = True

    @property
    def decodes(self) -> bool:
        return any(option.name == "decoder" for option in self.options)

    def check_count(self, count: int) -> None:
        if self.or_more and count > (most := MAX_INPUTS if self.least > 1 else MAX_DOCUMENTS):
            raise InputError(f"{self.name} was given {count} inputs, and the limit is {most}")
        if count < self.least or (count > self.least and not self.or_more):
            wanted = f"{self.least} or more" if self.or_more else f"exactly {self.least}"
            noun = "input" if wanted == "exactly 1" else "inputs"
            raise InputError(f"{self.name} takes {wanted} {noun}, and was given {count}")

    def run(self, context: Context, inputs: Sequence[Input], options: Mapping[str, object]) -> Result:
        checked = check_options(self.options, options)
        texts = [text_of(item, f"input {number}") for number, item in enumerate(inputs, 1) if self.reads_text]
        check_size(sum(map(len, texts)), "the text of all inputs")
        self.check_count(len(inputs))
        with TURN, pipeline_errors():
            return self.function(context, inputs, checked)


_REALISING = (TEMPLATES, *(option for option in DECODING if option is not ATTRIBUTION))
_CONDENSING = (QUERY, TOTAL_WORDS, ATTRIBUTION)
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
    Operation("realise", "write text from an unordered tree or from triples", 1, False, _REALISING, _realise, False),
    Operation("condense", "write the heaviest facts of many documents", 1, True, _CONDENSING, _condense),
)


def find_operation(name: str) -> Operation:
    for operation in OPERATIONS:
        if operation.name == name:
            return operation
    raise OptionError(f"there is no operation {name!r}; use {' or '.join(o.name for o in OPERATIONS)}")
