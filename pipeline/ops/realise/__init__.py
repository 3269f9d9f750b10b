"""Text from structure: a sentence from an unordered tree, or a paragraph from triples."""
