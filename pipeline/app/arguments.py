"""The flags of `sentalg`, built from the table of operations."""

from __future__ import annotations

import argparse
from dataclasses import dataclass

from pipeline.app.operations import OPERATIONS, Operation
from pipeline.app.options import JOBS, OFFLINE, SCHEDULER, Option
from pipeline.app.readers import STDIN, repair_bytes
from pipeline.app.shell import ArgumentParser, ShowVersion

SETUP, SERVE, EXTRACT, INDUCE = "setup", "serve", "extract", "induce"


@dataclass(frozen=True)
class Typed:
    """An input given with `-t`, as against the name of a file."""

    text: str


def _indices(text: str) -> list[int]:
    pieces = text.replace(",", " ").split()
    if not pieces or not all(piece.isdecimal() for piece in pieces):
        raise argparse.ArgumentTypeError(f"{text!r:.60} is not a list of whole numbers, such as 2,0,1")
    return [int(piece) for piece in pieces]


def _add_option(group: argparse._ActionsContainer, option: Option) -> None:
    if option.kind is bool:
        group.add_argument(option.flag, action="store_true", help=option.help)
    elif option.many and option.kind is str:
        group.add_argument(option.flag, action="append", type=repair_bytes, metavar=option.metavar, help=option.help)
    elif option.many:
        group.add_argument(option.flag, type=_indices, metavar=option.metavar, help=option.help)
    else:
        metavar = option.metavar or "|".join(option.choices) or None
        kind = option.kind if option.kind in (int, float) else repair_bytes
        group.add_argument(option.flag, type=kind, default=option.default, metavar=metavar, help=option.help)


def _add_common(group: argparse._ActionsContainer) -> None:
    group.add_argument("--debug", action="store_true", help="show the traceback of an error")
    group.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")


def _add_models(parser: argparse.ArgumentParser, *, decodes: bool) -> None:
    models = parser.add_argument_group("models")
    models.add_argument("--parser", metavar="NAME", help="a spaCy model, or stanza (default: en_core_web_md)")
    parser.set_defaults(lm=None, solver=None)
    if decodes:
        models.add_argument("--lm", metavar="FILE", help="your own ARPA or KenLM binary language model")
        models.add_argument("--solver", metavar="NAME", help="ortools (the default), pulp, or pulp:NAME")
    _add_option(models, OFFLINE)
    _add_common(parser)


def _add_operation(parser: argparse.ArgumentParser, operation: Operation) -> None:
    inputs = parser.add_argument_group("input")
    inputs.add_argument("inputs", nargs="*", action="extend", metavar="FILE", help="a text file; - is standard input")
    inputs.add_argument(
        "-t",
        "--text",
        dest="inputs",
        action="append",
        type=lambda text: Typed(repair_bytes(text)),
        metavar="TEXT",
        help="an input itself; repeat it for each",
    )
    batch = inputs.add_mutually_exclusive_group()
    batch.add_argument("--lines", action="store_true", help="take line i of each file, and print a line for each i")
    batch.add_argument(
        "--jsonl", nargs="?", const=STDIN, metavar="FILE", help='records like {"id": 7, "texts": [...]} in, JSON out'
    )
    _add_option(inputs, JOBS)
    _add_option(inputs, SCHEDULER)

    own = parser.add_argument_group(operation.name)
    for option in operation.options:
        _add_option(own, option)

    output = parser.add_argument_group("output")
    output.add_argument("--json", action="store_true", help="print the whole result, with the source of every word")
    output.add_argument("--explain", action="store_true", help="show the links, and what each rule changed or dropped")
    output.add_argument("--html", metavar="FILE", help="also write a page that shows how the result came about")
    output.add_argument("-o", "--output", metavar="FILE", help="write here, whole or not at all, instead of printing")
    output.add_argument("--resume", action="store_true", help="go on where a batch to the same --output stopped")
    parser.set_defaults(lp=None, dot=None, graph=[])
    if operation.name == "condense":
        output.add_argument("--graph", action="append", metavar="FILE", help="write the graph as .graphml or .json")
    if operation.decodes:
        output.add_argument("--lp", metavar="FILE", help="write the integer program in LP format")
        output.add_argument("--dot", metavar="FILE", help="write the lattice and its best path for Graphviz")
    _add_models(parser, decodes=operation.decodes)


def _add_extract(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the file; - is standard input")
    _add_common(parser)


def _add_induce(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("data", nargs="+", metavar="DATA", help="WebNLG XML or JSON Lines, or a folder of them")
    parser.add_argument("-o", "--output", metavar="FILE", help="write the templates here instead of printing them")
    _add_common(parser)


def _add_serve(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: this machine alone)")
    parser.add_argument("--port", type=int, default=8000, help="0 takes any free port (default: 8000)")
    parser.add_argument(
        "--max-bytes", type=int, default=200_000, metavar="N", help="the largest request (default: 200000)"
    )
    _add_models(parser, decodes=True)


def parse_arguments(argv: list[str]) -> argparse.Namespace:
    parser = ArgumentParser(
        prog="sentalg",
        description="Sentence algebra: rewriting that doesn't invent facts.",
        epilog='example: sentalg intersect -t "A poodle bit Ann on Monday." -t "A dog bit Ann in the park."',
    )
    _add_common(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def add(name: str, summary: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")

    for operation in OPERATIONS:
        _add_operation(add(operation.name, operation.summary), operation)
    _add_extract(add(EXTRACT, "print the text that is read from a PDF, a picture or a text file"))
    _add_induce(add(INDUCE, "make templates for realise from triples and their texts"))
    _add_serve(add(SERVE, "keep the models loaded behind a web page and a JSON API"))
    _add_models(add(SETUP, "fetch and build the models now, rather than on first use"), decodes=False)

    # argparse fills a positional once, so files that follow a later flag come back as leftovers.
    arguments, rest = parser.parse_known_args(argv)
    for word in rest:
        if not hasattr(arguments, "inputs") or (word.startswith("-") and word != STDIN):
            commands.choices[arguments.command].error(f"there is no option {word}")
    arguments.inputs = [*(getattr(arguments, "inputs", None) or ()), *rest]
    return arguments
