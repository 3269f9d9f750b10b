"""English: word classes, and rules for what may drop, move or flip polarity."""
