"""Simplification: easier text with the same facts."""

from pipeline.ops.simplify.operation import simplify

__all__ = ["simplify"]
