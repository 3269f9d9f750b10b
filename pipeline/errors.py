"""The errors that sentalg raises. Each message is one line that names the cause and the fix."""

import logging


class PipelineError(Exception):
    """The base of every error that sentalg raises."""


class InputError(PipelineError):
    """A text, file or record can't be used."""


class OptionError(PipelineError):
    """An option is unknown or has a wrong value."""


class ResourceError(PipelineError):
    """A model, corpus or solver is missing or damaged."""


def warn(message: str) -> None:
    """Through the logger "pipeline", which prints to standard error unless the program has set up logging."""
    logging.getLogger("pipeline").warning("warning: %s", message)
