"""Rules that make a sentence easier: plainer words, and asides that may go."""
