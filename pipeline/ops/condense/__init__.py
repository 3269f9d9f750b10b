"""Many documents as one weighted graph of facts, after Fan, Gardent, Braud & Bordes (2019), and as a short text."""

from pipeline.ops.condense.operation import condense

__all__ = ["condense"]
