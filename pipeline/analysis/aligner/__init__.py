"""Many-to-many phrase alignment, with a relation on each link. See docs/align.md."""

from pipeline.analysis.aligner.aligner import Aligner
from pipeline.analysis.aligner.alignment import Alignment, Link

__all__ = ["Aligner", "Alignment", "Link"]
