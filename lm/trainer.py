"""From sentences to an ARPA file."""

import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from lm.arpa import write_arpa
from lm.errors import LMError
from lm.kneser_ney import check_settings, estimate
from lm.vocabulary import encode


def train(
    sentences: Iterable[Sequence[str]],
    path: str | os.PathLike[str],
    *,
    order: int = 3,
    prune: Sequence[int] = (),
    min_count: int = 1,
    lower: bool = True,
    classes: bool = True,
) -> list[int]:
    """Train on tokenised `sentences`, write the model to `path`, and return how many n-grams each order has.

    With `classes`, "an" counts as "a", and numbers and words seen fewer than `min_count` times count as their classes.
    The file appears only once it is complete.
    """
    check_settings(order, prune)
    if min_count < 1:
        raise LMError(f"minimum count {min_count} is too low; use 1 or more")
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise LMError(f"can't write {path} (not a regular file); give a file name for the model")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        with partial.open("w", encoding="utf-8", newline="\n") as file:  # first, so that a bad path fails early
            corpus = encode(sentences, lower=lower, classes=classes, min_count=min_count)
            sizes = write_arpa(file, corpus.words, estimate(corpus, order=order, prune=prune))
        partial.replace(target)
    except OSError as error:
        raise LMError(f"can't write {path} ({error.strerror}); choose a writable folder with room") from error
    finally:
        with suppress(OSError):
            partial.unlink()
    return sizes
