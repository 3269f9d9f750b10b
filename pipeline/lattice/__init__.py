"""The search structure that every operation builds, and the text of a path through it."""
