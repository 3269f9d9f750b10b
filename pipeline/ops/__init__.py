"""One module per operation: each says which edits to offer, and no more."""
