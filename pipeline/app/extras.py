"""The optional dependencies."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pipeline.errors import ResourceError


@contextmanager
def needing(extra: str, purpose: str) -> Iterator[None]:
    """Turn a failed import into an error that says what to install."""
    try:
        yield
    except ImportError as error:
        raise ResourceError(
            f"{purpose} needs the {extra} extra ({error}); run pip install 'sentalg[{extra}]', "
            f"or in a clone ./run install {extra}"
        ) from error
