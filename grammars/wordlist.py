"""A compact way to write word classes."""


def words(text: str) -> frozenset[str]:
    """The words of `text`, with `_` standing for the space in a phrase."""
    return frozenset(word.replace("_", " ") for word in text.split())


def classes(**members: str) -> dict[str, str]:
    """Each word, mapped to the name of the class that lists it."""
    return {word: name for name, text in members.items() for word in sorted(words(text))}
