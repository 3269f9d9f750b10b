"""The fact check: what a rewrite adds to its sources, leaves out, repeats or contradicts."""

from pipeline.ops.check.operation import check

__all__ = ["check"]
