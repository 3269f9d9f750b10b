"""Make a spaCy pipeline that we loaded ourselves quicker. Its answers stay the same."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_ATTRIBUTES = ("LOWER", "TAG", "DEP", "IS_SPACE")
_TESTS: Mapping[str, Callable[[Any, Any], object]] = {
    "IN": lambda value, wanted: value in wanted,
    "NOT_IN": lambda value, wanted: value not in wanted,
    "REGEX": lambda value, wanted: re.search(wanted, value),
}


def tuned(nlp: Language) -> Language:
    from spacy.pipeline import AttributeRuler, Lemmatizer
    from thinc.api import Model, NumpyOps

    ops = NumpyOps(use_blis=False)  # NumPy multiplies these matrices about twice as fast as BLIS
    for _, component in nlp.pipeline:
        if isinstance(model := getattr(component, "model", None), Model) and type(model.ops) is NumpyOps:
            for layer in model.walk():
                layer.ops = ops
        elif isinstance(component, Lemmatizer) and component.lookups.has_table("lemma_index"):
            index = component.lookups.get_table("lemma_index")
            index.update({key: frozenset(words) for key, words in index.items()})  # it searches them as lists
        elif isinstance(component, AttributeRuler) and _Rules.can_read(component):
            component.match = _Rules(component).match  # type: ignore[method-assign]
    return nlp


@cache
def _libraries() -> Any:
    from threadpoolctl import ThreadpoolController

    return ThreadpoolController().select(user_api="blas")


def one_thread() -> Any:
    """A context. On matrices this small, more threads only fight the other workers."""
    return _libraries().limit(limits=1)


def _fits(wanted: Mapping[str, Any], values: Mapping[str, Any]) -> bool:
    return all(
        all(_TESTS[test](values[name], it) for test, it in rule.items())
        if isinstance(rule, dict)
        else values[name] == rule
        for name, rule in wanted.items()
    )


class _Rules:
    """An attribute ruler's matches. Its own matcher tries every pattern on every token; this tries each kind once."""

    def __init__(self, ruler: Any) -> None:
        self._patterns = [(at, words) for at, rule in enumerate(ruler.patterns) for words in rule["patterns"]]
        spellings = [word["LOWER"] for _, words in self._patterns for word in words if "LOWER" in word]
        tests = [rule if isinstance(rule, dict) else {"IN": [rule]} for rule in spellings]
        self._listed = {word for rule in tests for name in ("IN", "NOT_IN") for word in rule.get(name, ())}
        self._shaped = re.compile("|".join(f"(?:{rule['REGEX']})" for rule in tests if "REGEX" in rule) or "$^")
        self._opened = lru_cache(maxsize=20_000)(self._open)

    @staticmethod
    def can_read(ruler: Any) -> bool:
        words = (word for rule in ruler.patterns for words in rule["patterns"] for word in words)
        return all(
            name in _ATTRIBUTES and (not isinstance(rule, dict) or rule.keys() <= _TESTS.keys())
            for word in words
            for name, rule in word.items()
        )

    def _open(self, kind: tuple[object, ...]) -> list[tuple[int, Any]]:
        values = dict(zip(_ATTRIBUTES, kind, strict=True))
        return [(at, words) for at, words in self._patterns if _fits(words[0], values)]

    def match(self, doc: Doc) -> list[tuple[int, int, int, int]]:
        kinds = [
            (lower if lower in self._listed or self._shaped.search(lower) else "\0", t.tag_, t.dep_, t.is_space)
            for t, lower in ((token, token.lower_) for token in doc)
        ]
        return sorted(
            (at, 0, start, start + len(words))
            for start, kind in enumerate(kinds)
            for at, words in self._opened(kind)
            if len(words) == 1 or self._goes_on(words[1:], kinds[start + 1 : start + len(words)])
        )

    @staticmethod
    def _goes_on(words: Any, kinds: Any) -> bool:
        pairs = zip(words, kinds, strict=False)
        return len(words) == len(kinds) and all(_fits(w, dict(zip(_ATTRIBUTES, k, strict=True))) for w, k in pairs)
