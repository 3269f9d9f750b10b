"""The `sentalg` command. The call and its input are checked before any model loads."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from importlib.util import find_spec

from pipeline.app import output, readers
from pipeline.app.arguments import EXTRACT, INDUCE, SERVE, SETUP, parse_arguments
from pipeline.app.library import build_context
from pipeline.app.operations import Operation, find_operation, pipeline_errors
from pipeline.app.options import JOBS, SCHEDULER, check_options
from pipeline.app.shell import DONE, SOME_FAILED, note, run_command
from pipeline.app.tasks import batch_of, files_in, texts_of
from pipeline.app.templates import as_file, read_templates
from pipeline.app.writing import check_writable, printing
from pipeline.errors import InputError, OptionError
from pipeline.ops.context import Context


def main(argv: Sequence[str] | None = None) -> int:
    return run_command("sentalg", partial(_dispatch, own_process=argv is None), argv)


def run_operation(name: str) -> int:
    """`python -m pipeline.NAME`."""
    sys.argv.insert(1, name)
    return main()


def _dispatch(argv: list[str], *, own_process: bool) -> int:
    args = parse_arguments(argv)
    if args.command == EXTRACT:
        print(readers.read_text(args.file).removesuffix("\n"))
        return DONE
    if args.command == INDUCE:
        return _induce(args)
    if own_process and args.parser is None:
        spare_torch()
    load = partial(build_context, args.parser, args.lm, args.solver, args.offline)
    if args.command == SETUP:
        return _setup(args, load)
    if args.command == SERVE:
        from pipeline.app.server import serve

        return serve(load, host=args.host, port=args.port, max_bytes=args.max_bytes)
    operation = find_operation(args.command)
    given = {option.name: getattr(args, option.name) for option in operation.options}
    _check_call(args, operation)
    if given.get("templates") is not None:
        given["templates"] = read_templates(args.templates)
    options = check_options(operation.options, given)
    if args.jsonl is None and not args.lines and operation.reads_text:
        return _run_one(args, operation, options, load)
    from pipeline.app.many import run_many

    return run_many(args, operation, options, batch_of(args, operation, options), load)


def spare_torch() -> None:
    """spaCy imports torch wherever it is installed. That takes seconds and 300 MB, and the default model has no use
    for it. A plug-in of spaCy's might."""
    from importlib.metadata import entry_points

    if find_spec("torch") and not entry_points(group="spacy_factories"):
        sys.modules.setdefault("torch", None)  # type: ignore[arg-type]


def _check_call(args: Namespace, operation: Operation) -> None:
    JOBS.check(args.jobs)
    SCHEDULER.check(args.scheduler)
    read = [
        item for item in (*args.inputs, args.jsonl, args.lm, getattr(args, "templates", None)) if isinstance(item, str)
    ]
    written = [("--lp", args.lp), ("--dot", args.dot), ("--html", args.html), ("--output", args.output)]
    named = [(flag, path) for flag, path in (*written, *(("--graph", path) for path in args.graph)) if path is not None]
    for flag, path in named:
        check_writable(path, flag, inputs=read)
        if sum(path == other for _, other in named) > 1:
            raise OptionError(f"{flag} {path} is named for two outputs; give each its own file")
        if flag == "--graph" and not path.lower().endswith((".graphml", ".json")):
            raise OptionError(f"--graph {path} has no known ending; end it in .graphml or .json")
    batched = args.jsonl is not None or args.lines
    if batched and (args.lp or args.dot or args.graph):
        raise OptionError("--lp, --dot and --graph are for one result; drop --lines or --jsonl")
    if (args.resume or args.scheduler) and not batched and operation.reads_text:
        raise OptionError("--resume and --scheduler are for batches; add --lines or --jsonl")
    if args.resume and (args.output is None or args.html or (args.explain and not args.json and args.jsonl is None)):
        raise OptionError("--resume goes on in a file of one line a record; give --output, and no --html or --explain")


def _setup(args: Namespace, load: Callable[[], Context]) -> int:
    from pipeline import resources

    with pipeline_errors():
        resources.setup(offline=args.offline)
    load()  # compiles what the lexicon and the parser keep in the cache
    note(f"ready; the cache is {resources.cache_dir()}")
    return DONE


def _induce(args: Namespace) -> int:
    from pipeline.app.structures import structures_in
    from pipeline.ops.realise.induction import induce

    paths = [path for given in args.data for path in files_in(given)]
    if args.output is not None:
        check_writable(args.output, "--output", inputs=paths)
    records = [record for path in paths for record in structures_in(path)]
    for fault in (faults := [record.fault for record in records if record.fault]):
        note(f"error: {fault}")
    templates = induce((record.triples, record.texts) for record in records)
    if not templates:
        raise InputError(
            'no text names both entities of a triple; give records like {"triples": [...], "texts": [...]}'
        )
    with printing(args.output) as stream:
        stream.write(as_file(templates))
    relations = {triple.relation for record in records for triple in record.triples}
    note(f"templates for {len(templates)} of {len(relations)} relations")
    return SOME_FAILED if faults else DONE


def _run_one(args: Namespace, operation: Operation, options: Mapping[str, object], load: Callable[[], Context]) -> int:
    texts = texts_of(args, operation)
    context = load()
    result = operation.run(context, texts, options)
    output.export(result, context, lp=args.lp, dot=args.dot, graphs=args.graph)
    with output.html_report(args.html, operation.name) as show:
        show(result)
    with printing(args.output) as stream:
        if args.json:
            print(output.as_json(result, explain=args.explain), file=stream)
        else:
            stream.writelines(f"{line}\n" for line in ([result.explain()] if args.explain else output.as_lines(result)))
    if args.json or not args.explain:
        output.remark(result)
    return SOME_FAILED if output.is_failure(result) else DONE
