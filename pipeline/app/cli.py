"""The `sentalg` command. The call and its input are checked before any model loads."""

from __future__ import annotations

import sys
from argparse import Namespace
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial

from pipeline.app import output, readers
from pipeline.app.arguments import EXTRACT, SERVE, SETUP, Typed, parse_arguments
from pipeline.app.batch import Task, failure, run_all, to_task
from pipeline.app.inputs import text_of
from pipeline.app.library import build_context
from pipeline.app.operations import Operation, find_operation, pipeline_errors
from pipeline.app.options import JOBS, check_options
from pipeline.app.shell import DONE, SOME_FAILED, note, run_command
from pipeline.app.writing import check_writable
from pipeline.errors import InputError, OptionError
from pipeline.ops.context import Context
from pipeline.result import Result, Status

Numbered = tuple[int, Task | Result]  # with its line in the input


def main(argv: Sequence[str] | None = None) -> int:
    return run_command("sentalg", _dispatch, argv)


def run_operation(name: str) -> int:
    """`python -m pipeline.NAME`."""
    return main([name, *sys.argv[1:]])


def _dispatch(argv: list[str]) -> int:
    args = parse_arguments(argv)
    if args.command == EXTRACT:
        print(readers.read_text(args.file).removesuffix("\n"))
        return DONE
    load = partial(build_context, args.parser, args.lm, args.solver, args.offline)
    if args.command == SETUP:
        return _setup(args, load)
    if args.command == SERVE:
        from pipeline.app.server import serve

        return serve(load, host=args.host, port=args.port, max_bytes=args.max_bytes)
    operation = find_operation(args.command)
    files = [source for source in (*args.inputs, args.jsonl, args.lm) if isinstance(source, str)]
    for flag, path in (("--lp", args.lp), ("--dot", args.dot), ("--html", args.html)):
        if path is not None:
            check_writable(path, flag, inputs=files)
    options = check_options(operation.options, {o.name: getattr(args, o.name) for o in operation.options})
    JOBS.check(args.jobs)
    if args.jsonl is None and not args.lines:
        return _run_one(args, operation, options, load)
    if args.lp or args.dot:
        raise OptionError("--lp and --dot write the search of one result; drop --lines or --jsonl")
    tasks = (_line_tasks if args.lines else _record_tasks)(args, operation, options)
    return _run_many(args, operation, tasks, load)


def _setup(args: Namespace, load: Callable[[], Context]) -> int:
    from pipeline import resources

    with pipeline_errors():
        resources.setup(offline=args.offline)
    load()  # compiles what the lexicon and the parser keep in the cache
    note(f"ready; the cache is {resources.cache_dir()}")
    return DONE


def _sources(args: Namespace, operation: Operation) -> list[str | Typed]:
    sources = args.inputs or [readers.STDIN] * (operation.least == 1)
    if sources.count(readers.STDIN) > 1:
        raise OptionError("standard input can be read only once; give - for one input at most")
    try:
        operation.check_count(len(sources))
    except InputError as error:
        raise InputError(f"{error}; give each as a file or with -t") from error
    return list(sources)


def _read(source: str | Typed, number: int) -> str:
    if isinstance(source, Typed):
        return text_of(source.text, f"input {number}")
    return text_of(readers.read_text(source), readers.display_name(source))


def _run_one(args: Namespace, operation: Operation, options: Mapping[str, object], load: Callable[[], Context]) -> int:
    sources = _sources(args, operation)
    texts = [_read(source, number) for number, source in enumerate(sources, 1)]
    context = load()
    result = operation.run(context, texts, options)
    if args.lp or args.dot:
        output.export(result, context, lp=args.lp, dot=args.dot)
    with output.html_report(args.html, operation.name) as show:
        show(result)
    if args.json:
        print(output.as_json(result, explain=args.explain))
    elif args.explain:
        print(result.explain())
    else:
        for line in output.as_lines(result):
            print(line, flush=True)
    if args.json or not args.explain:
        output.remark(result)
    return _exit_code(result)


def _line_tasks(args: Namespace, operation: Operation, options: Mapping[str, object]) -> Iterable[Numbered]:
    sources = _sources(args, operation)
    paths = [source for source in sources if isinstance(source, str)]
    if paths != sources:
        raise OptionError("--lines reads files; drop -t, or drop --lines")
    columns = [readers.read_lines(path) for path in paths]
    shortest = min(map(len, columns))
    if any(line.strip() for column in columns for line in column[shortest:]):
        counts = ", ".join(f"{readers.display_name(p)} has {len(c)}" for p, c in zip(paths, columns, strict=True))
        raise InputError(f"--lines needs the same number of lines in each file, but {counts}")

    def task(number: int, texts: tuple[str, ...]) -> Task | Result:
        blank = [readers.display_name(path) for path, text in zip(paths, texts, strict=True) if not text.strip()]
        if blank:
            return Result(operation.name, Status.EMPTY, f"the line is blank in {' and '.join(blank)}", id=number)
        return Task(number, texts, options)

    return ((number, task(number, texts)) for number, texts in enumerate(zip(*columns, strict=False), 1))


def _record_tasks(args: Namespace, operation: Operation, options: Mapping[str, object]) -> Iterable[Numbered]:
    if args.inputs:
        raise OptionError("--jsonl takes its inputs from the records; put the file right after it, and give no other")
    return (
        (number, failure(operation, record) if isinstance(record, InputError) else to_task(operation, record, options))
        for number, record in readers.read_records(args.jsonl)
    )


def _run_many(args: Namespace, operation: Operation, tasks: Iterable[Numbered], load: Callable[[], Context]) -> int:
    numbers: deque[int] = deque()

    def remember_numbers() -> Iterator[Task | Result]:
        for number, task in tasks:
            numbers.append(number)
            yield task

    code = DONE
    results = run_all(load(), operation, remember_numbers(), jobs=args.jobs, rebuild=load)
    with closing(results), output.html_report(args.html, operation.name) as show:
        for result in results:
            show(result)
            number = numbers.popleft()
            if args.json or not args.lines:
                print(output.as_json(result, explain=args.explain), flush=True)
            elif args.explain:
                print(f"Line {number}\n{result.explain()}\n", flush=True)
            else:
                print(output.as_line(result), flush=True)
            output.remark(result, prefix=f"line {number}: ")
            code = max(code, _exit_code(result))
    return code


def _exit_code(result: Result) -> int:
    return DONE if result.status in (Status.OK, Status.EMPTY) and result.supported is not False else SOME_FAILED
