"""N-gram language models: a Kneser-Ney trainer that writes ARPA, and a scorer on KenLM."""

from lm.errors import LMError

__all__ = ["LMError"]
