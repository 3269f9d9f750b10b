"""The `train` and `score` commands."""

import argparse
import bz2
import gzip
import io
import json
import lzma
import os
import sys
import zlib
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn

from lm.errors import LMError
from lm.scorer import Scorer
from lm.tokens import UNKNOWN, split_sentences, tokenise

_OPENERS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_HIGHEST_USUAL_ORDER = 6  # fixed when KenLM is compiled


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command, and return the exit status."""
    try:
        arguments = _parser().parse_args(argv)
        arguments.run(arguments)
        sys.stdout.flush()
    except LMError as error:
        print(f"lm: {error}", file=sys.stderr)
        return 2
    except MemoryError:
        print("lm: out of memory; use less text or a lower --order", file=sys.stderr)
        return 2
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the last flush would fail too
    except KeyboardInterrupt:
        return 130
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise LMError(f"{message}; see `{self.prog} --help`")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="python -m lm", description="Train and query n-gram language models.")
    commands = parser.add_subparsers(required=True, metavar="{train,score}")

    train = commands.add_parser("train", help="estimate a modified Kneser-Ney model and write it as ARPA")
    train.set_defaults(run=_train)
    _add_text_arguments(train)
    train.add_argument("-o", "--output", required=True, metavar="MODEL", help="the ARPA file to write")
    train.add_argument("--order", type=int, default=3, metavar="N", help="the longest n-gram (default: 3)")
    train.add_argument(
        "--prune",
        type=_thresholds,
        default=(),
        metavar="0,N,...",
        help="for each order, leave out n-grams seen this often or less; the last number holds for higher orders",
    )
    train.add_argument(
        "--min-count", type=int, default=1, metavar="N", help="a word seen less often becomes its class (default: 1)"
    )
    train.add_argument("--cased", action="store_true", help="keep capitals")
    train.add_argument("--no-classes", action="store_true", help='keep numbers and "an"; rare words become <unk>')

    score = commands.add_parser("score", help="print each sentence's log10 probability, then the perplexity")
    score.set_defaults(run=_score)
    score.add_argument("model", metavar="MODEL", help="an ARPA file or a KenLM binary")
    _add_text_arguments(score)
    score.add_argument("--json", action="store_true", help="print a JSON line a sentence, with each token's score")
    return parser


def _add_text_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument(
        "files",
        nargs="*",
        default=["-"],
        metavar="FILE",
        help="UTF-8 text, or .gz, .bz2, .xz (default: standard input)",
    )
    layout = command.add_mutually_exclusive_group()
    layout.add_argument("--pretokenized", action="store_true", help="each line is a sentence, split at spaces only")
    layout.add_argument("--paragraphs", action="store_true", help="the text is wrapped prose: find its sentences")


def _thresholds(text: str) -> tuple[int, ...]:
    try:
        return tuple(map(int, text.split(",")))
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a list of counts such as 0,0,1") from None


def _train(arguments: argparse.Namespace) -> None:
    from lm.trainer import train

    if os.path.realpath(arguments.output) in map(os.path.realpath, arguments.files):
        raise LMError(f"{arguments.output} is also an input; give the model another name")
    sizes = train(
        _sentences(arguments),
        arguments.output,
        order=arguments.order,
        prune=arguments.prune,
        min_count=arguments.min_count,
        lower=not arguments.cased,
        classes=not arguments.no_classes,
    )
    counts = ", ".join(f"{size:,} {n}-grams" for n, size in enumerate(sizes, 1))
    print(f"lm: wrote {arguments.output}: {counts}", file=sys.stderr)
    if arguments.order > _HIGHEST_USUAL_ORDER:
        print(f"lm: KenLM loads an order over {_HIGHEST_USUAL_ORDER} only if it was compiled to", file=sys.stderr)


def _score(arguments: argparse.Namespace) -> None:
    scorer = Scorer(arguments.model)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    total, sentences, words, rare = 0.0, 0, 0, 0
    for tokens in _sentences(arguments):
        if not tokens:
            print()  # output line i stays with input line i
            continue
        state, steps = scorer.begin(), []
        for token in tokens:
            step, state = scorer.advance(state, token)
            steps.append(step)
        steps.append(scorer.finish(state))
        read = [word for token in tokens for word in scorer.words(token)]
        if arguments.json:
            scores = [round(step, 4) for step in steps]
            print(json.dumps({"score": round(sum(steps), 4), "tokens": tokens, "words": read, "scores": scores}))
        else:
            print(f"{sum(steps):.4f}\t{' '.join(tokens)}")
        total, sentences, words = total + sum(steps), sentences + 1, words + len(read)
        rare += sum(word == UNKNOWN or word.startswith("<rare") for word in read)
    if not sentences:
        raise LMError("the text has no words; give a text with one sentence a line")
    perplexity = 10 ** (-total / (words + sentences))
    print(f"lm: perplexity {perplexity:.1f}; sentences {sentences:,}, words {words:,}, rare {rare:,}", file=sys.stderr)


def _sentences(arguments: argparse.Namespace) -> Iterator[list[str]]:
    for name in arguments.files:
        if not arguments.paragraphs:
            yield from map(str.split if arguments.pretokenized else tokenise, _lines(name))
            continue
        paragraph: list[str] = []
        for line in _lines(name):
            paragraph.append(line)
            if not line.strip():
                yield from split_sentences(" ".join(paragraph))
                paragraph = []
        yield from split_sentences(" ".join(paragraph))


def _lines(name: str) -> Iterator[str]:
    shown = "standard input" if name == "-" else name
    try:
        with (
            open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False)
            if name == "-"
            else _OPENERS.get(Path(name).suffix, open)(name, "rt", encoding="utf-8-sig")
        ) as file:
            for line in file:
                if "\0" in line:
                    raise LMError(f"{shown} is binary; give UTF-8 text")
                yield line
    except UnicodeError as error:
        raise LMError(f"{shown} is not UTF-8 text; convert it, with iconv for instance") from error
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise LMError(f"can't read {shown} ({getattr(error, 'strerror', None) or error}); check the file") from error
