"""Text to dependency trees in one scheme, whichever parser or file they come from. See docs/parsing.md."""

from pipeline.analysis.parsers.conllu_adapter import read_conllu
from pipeline.analysis.parsers.parser import Parser, load_parser

__all__ = ["Parser", "load_parser", "read_conllu"]
