"""Strict intersection: what every input says. The method follows Thadani & McKeown (2011)."""

from pipeline.ops.intersect.texts import intersect

__all__ = ["intersect"]
