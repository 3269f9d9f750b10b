"""Splitting: several short sentences that together mean what the input did."""

from pipeline.ops.split.operation import split

__all__ = ["split"]
