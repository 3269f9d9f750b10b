"""Fusion: all that the inputs say, once, or what most of them say."""

from pipeline.ops.fuse.consensus import consensus
from pipeline.ops.fuse.texts import union

__all__ = ["consensus", "union"]
