"""The sizes past which input is refused. Each is well above what people bring, and keeps a run within 4 GB."""

MAX_CHARACTERS = 5_000_000  # in the inputs of one call, together
MAX_PAGED_BYTES = 500_000_000  # of a PDF or a picture
MAX_TOKENS = 400  # in a sentence
MAX_WORD = 2000  # characters
# Comparing two sentences takes time that grows with the cube of these. Real prose stays far below them.
MAX_WORD_PAIRS, MAX_CLAUSE_PAIRS = 2000, 300  # of the same content word, or the same verb of a clause
MAX_DEPTH = 60  # of a tree
MAX_INPUTS = 100
MAX_DOCUMENTS = 10_000  # for condense
MAX_TRIPLES = 2000  # in a record
