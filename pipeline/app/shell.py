"""How a command behaves in a shell: UTF-8 output, one-line errors and exit codes."""

from __future__ import annotations

import argparse
import errno
import gc
import io
import logging
import os
import sys
import traceback
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from pipeline.errors import OptionError, PipelineError

DONE = 0
SOME_FAILED = 1
UNUSABLE = 2
INTERRUPTED = 130
PIPE_CLOSED = 141
_YOUNG_OBJECTS = 50_000  # between garbage collections; by default they take a fifth of a run, going over the models


def version() -> str:
    from importlib import metadata

    try:
        return metadata.version("sentalg")
    except metadata.PackageNotFoundError:
        return "uninstalled"


def note(message: str) -> None:
    print(" ".join(message.splitlines()), file=sys.stderr, flush=True)


def run_command(name: str, command: Callable[[list[str]], int], argv: Sequence[str] | None) -> int:
    """The exit code of `command`. Whatever it raises becomes one line, after a traceback only with `--debug`."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    debug = "--debug" in arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if argv is None:
        gc.set_threshold(_YOUNG_OBJECTS, 10, 20)
    if debug:
        logging.basicConfig(format="%(message)s")
    logging.getLogger("pipeline").setLevel(logging.DEBUG if debug else logging.NOTSET)
    try:
        try:
            return command(arguments)
        finally:
            sys.stdout.flush()
    except SystemExit as stop:  # --help and --version
        return int(stop.code or DONE)
    except BrokenPipeError:
        _abandon_output()
        return PIPE_CLOSED
    except KeyboardInterrupt:
        note(f"{name}: interrupted")
        return INTERRUPTED
    except Exception as error:
        if debug:
            traceback.print_exc()
        if isinstance(error, OSError) and error.errno == errno.ENOSPC:
            error.strerror = f"{error.strerror}; free some space, or send the output elsewhere"
        expected = isinstance(error, PipelineError | OSError)
        note(f"{name}: {error}" if expected else f"{name}: unexpected {error!r}; run again with --debug")
        if isinstance(error, OSError) and error.filename is None:
            _abandon_output()
        return UNUSABLE


def _abandon_output() -> None:
    """Keep Python from failing again when it flushes standard output on the way out."""
    if (stream := sys.__stdout__) and stream is sys.stdout:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class ArgumentParser(argparse.ArgumentParser):
    """Raises `OptionError` in place of printing the usage. Flags can't be abbreviated, so new ones break no script."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **{"allow_abbrev": False, **kwargs})

    def error(self, message: str) -> NoReturn:
        raise OptionError(f"{message}; see {self.prog} --help")


class ShowVersion(argparse.Action):
    """Looks the version up only when asked, since that takes longer than the rest of `--help`."""

    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        print(f"sentalg {version()}")
        parser.exit()
