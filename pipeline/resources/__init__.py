"""Models and corpora, fetched into one cache on first use."""

from pipeline.resources.cache import cache_dir, derived, is_offline
from pipeline.resources.fetch import corpus_dir, default_lm, default_text, setup, spacy_model, verbnet_dir, wordnet_dir

__all__ = [
    "cache_dir",
    "corpus_dir",
    "default_lm",
    "default_text",
    "derived",
    "is_offline",
    "setup",
    "spacy_model",
    "verbnet_dir",
    "wordnet_dir",
]
