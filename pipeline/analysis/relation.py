"""How the meaning of one word or phrase stands to that of another."""

from __future__ import annotations

from enum import StrEnum


class Relation(StrEnum):
    EQUIVALENT = "equivalent"
    NARROWER = "narrower"  # the first is the more specific: poodle, dog
    BROADER = "broader"
    SIBLING = "sibling"  # two kinds of one thing: sedan, truck
    CONTRADICTORY = "contradictory"
    RELATED = "related"  # nothing follows either way

    @property
    def entails(self) -> bool:
        """Whether one of the two follows from the other."""
        return self in (Relation.EQUIVALENT, Relation.NARROWER, Relation.BROADER)

    def flipped(self) -> Relation:
        """How the second stands to the first."""
        if self is Relation.NARROWER:
            return Relation.BROADER
        return Relation.NARROWER if self is Relation.BROADER else self
