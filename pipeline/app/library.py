"""The library: load the resources once, then call the operations."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from pipeline.analysis.sentence import Sentence
from pipeline.app.batch import run_all, to_task
from pipeline.app.inputs import Input
from pipeline.app.operations import find_operation, pipeline_errors
from pipeline.app.options import JOBS, SCHEDULER, check_options
from pipeline.app.templates import read_templates
from pipeline.errors import InputError, OptionError, ResourceError
from pipeline.ops.context import Context
from pipeline.result import Result

DATA = Path(__file__).parent.parent / "data"
_WEIGHTS_FORMAT = 1


def load(
    *, parser: Any = None, lm: str | os.PathLike[str] | None = None, solver: str | None = None, offline: bool = False
) -> Pipeline:
    """Load the models, first fetching any that are missing unless `offline`.

    `parser` is the name of a spaCy model, "stanza", or your own spaCy or Stanza pipeline. `lm` is an ARPA or
    KenLM binary file. `solver` names the solver of the ILP decoder.
    """
    build = partial(build_context, parser, lm, solver, offline)
    return Pipeline(build(), rebuild=build)


def read_conllu(source: str | os.PathLike[str]) -> list[Sentence]:
    """The trees of a CoNLL-U text or file, each usable as an input."""
    from pipeline.analysis import parsers

    with pipeline_errors():
        return parsers.read_conllu(source if isinstance(source, str) else Path(source))


def build_context(
    parser: Any = None, lm: str | os.PathLike[str] | None = None, solver: str | None = None, offline: bool = False
) -> Context:
    """The caller's own choices are tried first, so that a wrong one is refused before any long download."""
    from lm import LMError
    from lm.scorer import Scorer
    from pipeline import resources
    from pipeline.analysis.aligner import Aligner
    from pipeline.analysis.lexicon import Lexicon
    from pipeline.analysis.parsers import load_parser
    from pipeline.decoding import check_solver

    with pipeline_errors():
        solver = Context.solver if solver is None else solver
        check_solver(solver)
        own_lm = None if lm is None else Scorer(_lm_path(lm))
        loaded = load_parser(parser, offline=offline)
        lexicon = Lexicon.load(loaded.vector, offline=offline)
        try:
            scorer = own_lm or Scorer(default := resources.default_lm(offline=offline))
        except LMError as error:
            raise ResourceError(f"the cached language model is damaged; delete {default} to have it rebuilt") from error
        return Context(loaded, lexicon, Aligner.load(lexicon), scorer, _Weights(), solver)


def _lm_path(lm: object) -> Path:
    if not isinstance(lm, str | os.PathLike):
        raise OptionError(f"lm can't be {lm!r:.60}; give the path of an ARPA or KenLM binary file")
    if not Path(lm).is_file():
        raise ResourceError(f"the language model {lm} is not a file; give the path of an ARPA or KenLM binary file")
    return Path(lm)


class _Weights(dict[str, dict[str, float]]):
    """Each file is read when it is first needed."""

    def __missing__(self, name: str) -> dict[str, float]:
        stored = json.loads((path := DATA / f"{name}.json").read_bytes())
        if stored.get("format") != _WEIGHTS_FORMAT:
            raise ResourceError(f"{path} is not in format {_WEIGHTS_FORMAT}; upgrade sentalg, or install it again")
        return self.setdefault(name, stored["weights"])


def _with_templates(options: dict[str, Any]) -> dict[str, Any]:
    """A call may name a file of templates. A record may not, since it can come from anyone."""
    path = options.get("templates")
    return options | {"templates": read_templates(path)} if isinstance(path, str | os.PathLike) else options


class Pipeline:
    """The operations, over loaded resources. Get one from `pipeline.load`. Threads may share it, and take turns."""

    def __init__(self, context: Context, *, rebuild: Callable[[], Context] | None = None) -> None:
        self._context = context
        self._rebuild = rebuild

    def __repr__(self) -> str:
        return f"Pipeline(parser={self._context.parser.name!r}, solver={self._context.solver!r})"

    def intersect(
        self,
        *inputs: Input,
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """What all of two or more inputs say. If they share no statement, the result is empty and gives the reason.

        `decoder` is "ilp" or "beam"; `n` counts the text and its alternatives; `time_limit` is in seconds.
        With `attribution="strict"`, "Police said X" no longer supports X.
        """
        options = {"decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("intersect").run(self._context, inputs, options | unknown)

    def compress(
        self,
        *inputs: Input,
        max_words: int | None = None,
        max_chars: int | None = None,
        ratio: float | None = None,
        keep: Sequence[str] = (),
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """For each sentence of one input, a shorter one that it entails, with the `keep` phrases in it.

        With no budget, the length is what a news editor would choose. If nothing faithful fits the budget,
        the status is "over_budget" and the text is the shortest faithful sentence.
        """
        budget = {"max_words": max_words, "max_chars": max_chars, "ratio": ratio, "keep": keep}
        options = {"decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("compress").run(self._context, inputs, budget | options | unknown)

    def fuse(
        self,
        *inputs: Input,
        mode: str = "union",
        max_words: int | None = None,
        max_chars: int | None = None,
        ratio: float | None = None,
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """All that 2 to 10 inputs say, once; or with `mode="consensus"`, in short what most of 2 to 50 say.

        The budgets hold for each sentence of the output. The other options are those of `intersect`.
        """
        budget = {"max_words": max_words, "max_chars": max_chars, "ratio": ratio}
        options = {"mode": mode, "decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("fuse").run(self._context, inputs, budget | options | unknown)

    def diff(
        self,
        *inputs: Input,
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """What the first of two inputs says and the second doesn't. The options are those of `intersect`."""
        options = {"decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("diff").run(self._context, inputs, options | unknown)

    def split(
        self,
        *inputs: Input,
        max_words: int | None = None,
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """Each sentence of one input as several short ones with the same meaning, as far as that is sound.

        If some sentence can't be brought down to `max_words`, the status is "over_budget".
        """
        options = {"decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("split").run(self._context, inputs, {"max_words": max_words} | options | unknown)

    def reorder(
        self,
        *inputs: Input,
        order: Sequence[int] = (),
        decoder: str = "ilp",
        n: int = 10,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """Paraphrases of one input with its phrases in other orders, best first, each with its `permutation`.

        `order` lists the indices of the input's words, from 0. The paraphrase closest to that order then comes first.
        """
        options = {"decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("reorder").run(self._context, inputs, {"order": order} | options | unknown)

    def simplify(
        self,
        *inputs: Input,
        level: str = "medium",
        keep: Sequence[str] = (),
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """One input in shorter sentences and plainer words, with its reading `grade` before and after.

        `level` is "light", "medium" or "strong". The phrases in `keep` stay as they are.
        """
        options = {"decoder": decoder, "n": n, "time_limit": time_limit, "attribution": attribution}
        return find_operation("simplify").run(self._context, inputs, {"level": level, "keep": keep} | options | unknown)

    def align(self, *inputs: Input, pretokenized: bool = False, **unknown: object) -> Result:
        """The `links` between the tokens of two inputs, and their linked `phrases` with the relation of each.

        With `pretokenized`, the tokens are the words between spaces.
        """
        return find_operation("align").run(self._context, inputs, {"pretokenized": pretokenized} | unknown)

    def check(self, *inputs: Input, attribution: str = "neutral", **unknown: object) -> Result:
        """Whether the last input, a rewrite by anyone, is `supported` by the inputs before it.

        Its `findings` are the facts that are contradicted, unsupported, missing or repeated, with their spans.
        """
        return find_operation("check").run(self._context, inputs, {"attribution": attribution} | unknown)

    def realise(
        self,
        *inputs: str | Sentence | Sequence[Sequence[str]],
        conllu: str | None = None,
        triples: Sequence[Sequence[str]] | None = None,
        templates: Mapping[str, str] | str | os.PathLike[str] | None = None,
        decoder: str = "ilp",
        n: int = 1,
        time_limit: float | None = None,
        **unknown: object,
    ) -> Result:
        """Text from an unordered tree (CoNLL-U text or a Sentence), or from a list of triples.

        `templates` is a mapping or a file, with a clause like "{subject} was born in {object}." for any relation.
        """
        given: list[Any] = [*inputs, *(item for item in (conllu, triples) if item is not None)]
        options = _with_templates({"templates": templates, "decoder": decoder, "n": n, "time_limit": time_limit})
        return find_operation("realise").run(self._context, given, options | unknown)

    def condense(
        self,
        *inputs: Input | Sequence[Input],
        query: str | None = None,
        max_words: int = 250,
        attribution: str = "neutral",
        **unknown: object,
    ) -> Result:
        """The `graph` of the facts in some documents, or a list of them, and the heaviest facts in `max_words`.

        With a `query`, only the facts that share words with it are kept.
        """
        documents: Any = inputs[0] if len(inputs) == 1 and isinstance(inputs[0], list | tuple) else inputs
        options = {"query": query, "max_words": max_words, "attribution": attribution}
        return find_operation("condense").run(self._context, documents, options | unknown)

    def pipe(
        self, op: str, items: Iterable[Any], *, jobs: int = 1, scheduler: str | None = None, **options: object
    ) -> Iterator[Result]:
        """The result of operation `op` for each item, lazily and in order, from `jobs` processes or a Dask `scheduler`.

        An item is a tuple or list of inputs, or a record: a dict of "texts", an "id" if wanted, and options that
        override `options`. A bad item gives a result whose status is "error", and the others go on.
        """
        operation = find_operation(op)
        checked = check_options(operation.options, _with_templates(options))
        if isinstance(items, str | bytes | dict) or not isinstance(items, Iterable):
            raise InputError(f"items is of type {type(items).__name__}; give a list or other iterable of items")
        tasks = (to_task(operation, item, checked) for item in items)
        where = {"jobs": JOBS.check(jobs), "scheduler": SCHEDULER.check(scheduler), "rebuild": self._rebuild}
        return run_all(self._context, operation, tasks, ahead=isinstance(items, Sequence), **where)
