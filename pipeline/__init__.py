"""Sentence algebra: rewriting that doesn't invent facts. Start with `load`."""

from pipeline.app.library import Pipeline, load, read_conllu
from pipeline.app.readers import read_text
from pipeline.errors import InputError, OptionError, PipelineError, ResourceError
from pipeline.graph import Graph
from pipeline.result import Result

__all__ = [
    "Graph",
    "InputError",
    "OptionError",
    "Pipeline",
    "PipelineError",
    "ResourceError",
    "Result",
    "load",
    "read_conllu",
    "read_text",
]
