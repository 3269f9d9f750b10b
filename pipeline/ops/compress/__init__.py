"""Compression: the best sentence that the input entails."""

from pipeline.ops.compress.operation import compress

__all__ = ["compress"]
