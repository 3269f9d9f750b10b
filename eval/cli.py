"""`python -m eval`. Each command is a module with `add_arguments(parser)` and `run(args)`."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from importlib import import_module

from pipeline.app.shell import ArgumentParser, ShowVersion, run_command
from pipeline.errors import ResourceError

COMMANDS = {
    "tables": ("eval.tables", "validity, fluency and coverage, beside Thadani & McKeown (2011)"),
    "laws": ("eval.laws", "the laws of intersection on SICK's entailments and contradictions"),
    "union": ("eval.union", "fuse against human unions"),
    "consensus": ("eval.consensus", "fuse --mode consensus against the labels of PyrFus"),
    "diff": ("eval.difference", "diff of a human union and one of its inputs"),
    "compress": ("eval.compression", "compress against editors' compressions"),
    "split": ("eval.splitting", "split on ASSET, or beside the released outputs of other splitters on BiSECT"),
    "reorder": ("eval.reordering", "reorder on the paraphrases of PAWS"),
    "simplify": ("eval.simplification", "simplify against the references of ASSET"),
    "documents": ("eval.documents", "sentence matching, and the time for two articles"),
    "check": ("eval.checking", "check on SICK and PAWS"),
    "realise": ("eval.realisation", "realise on shuffled treebank trees and on WebNLG's triples"),
    "condense": ("eval.condensation", "condense on Wikipedia articles, beside TF-IDF sentence selection"),
    "speed": ("eval.speed", "time and memory of each operation, against the parser alone"),
    "scale": ("eval.scale", "how time and memory grow with a batch, and with a language model's text"),
    "sweep": ("eval.sweep", "every operation on untidy web text and long articles: errors, and words with no source"),
    "leakage": ("eval.leakage", "how much of a data set's dev and test parts is already in its training part"),
    "judges": ("eval.calibration", "the judges' calibration alone"),
    "align": ("eval.alignment", "the aligner against gold alignments"),
    "trees": ("eval.trees", "the parser against gold trees"),
    "fit": ("eval.fit", "refit every committed weight"),
}
_AGAINST_GOLD = ("align", "trees")
_EXTRA = {"sacrebleu", "sklearn", "torch", "transformers"}


def _add_arguments(parser: argparse.ArgumentParser, name: str, module: str) -> None:
    from eval import command

    command.add_data(parser)
    if name in _AGAINST_GOLD:
        command.add_split(parser, ("dev", "test"))
        command.add_parser(parser)
    import_module(module).add_arguments(parser)
    parser.add_argument("--debug", action="store_true", help="show the traceback of an error")


def _dispatch(argv: list[str]) -> int:
    parser = ArgumentParser(prog="python -m eval", description="Measure sentalg, and refit its weights.")
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, (module, summary) in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary, conflict_handler="resolve")
        if argv[:1] == [name]:  # only the command that runs is imported
            _add_arguments(command, name, module)
    args = parser.parse_args(argv)
    try:
        return import_module(COMMANDS[args.command][0]).run(args) or 0
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _EXTRA:
            raise
        raise ResourceError(f"this command needs {error.name}; run: pip install 'sentalg[eval]'") from error


def main(argv: Sequence[str] | None = None) -> int:
    return run_command("eval", _dispatch, argv)
