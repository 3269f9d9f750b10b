"""From text to trees, and what can be read off them: roles, polarity, word relations, alignment."""
