"""The error that this package raises."""


class LMError(Exception):
    """A model, a text or a setting can't be used. The message is one line that names the cause and the fix."""
