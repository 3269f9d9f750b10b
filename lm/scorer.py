"""Score surface tokens with any n-gram model that KenLM reads."""

import os
import re
import sys
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

from lm.errors import LMError
from lm.tokens import BEGIN, END, NUMBER_CLASSES, UNKNOWN, fold, number_class, plain, rare_class, tokenise

State: TypeAlias = Hashable

_NUMBER_SHARE = -2.0  # log10 of the share of its class that one number gets
_CACHE_SIZE = 200_000
_TREEBANK_SPELLINGS = {"(": "-LRB-", ")": "-RRB-", "[": "-LSB-", "]": "-RSB-", '"': "''"}


class Scorer:
    """An ARPA or KenLM binary model. All scores are log10 probabilities.

    Tokens come as they stand in the text, and are mapped to what this model's vocabulary has: its case, its
    classes if `lm` trained it, and several words where one token holds several. Equal states have equal futures,
    so a decoder may recombine on them.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        import kenlm

        self.path = Path(path)
        self._model = _load(self.path)
        self._new_state = kenlm.State
        self._step = self._model.BaseScore
        self._begin = kenlm.State()
        self._model.BeginSentenceWrite(self._begin)
        self._cased = any(word in self._model and word.title() in self._model for word in ("the", "a", "it"))
        self._readings: dict[str, tuple[tuple[str, ...], float]] = {}
        self.order: int = self._model.order

    def __reduce__(self) -> tuple[type["Scorer"], tuple[Path]]:
        return type(self), (self.path,)

    def begin(self) -> State:
        """The state at the start of a sentence."""
        return self._begin

    def blank(self) -> State:
        """The state with no context, for a phrase whose neighbours aren't known."""
        state = self._new_state()
        self._model.NullContextWrite(state)
        return state

    def advance(self, state: State, token: str) -> tuple[float, State]:
        """The score of `token` after `state`, and the state that follows."""
        if self._cased and token.islower() and state == self._begin and token.capitalize() in self._model:
            token = token.capitalize()  # capitals are put right only after decoding
        words, total = self._readings.get(token) or self._remember(token)
        for word in words:
            following = self._new_state()
            total += self._step(state, word, following)
            state = following
        return total, state

    def finish(self, state: State) -> float:
        """The score of ending the sentence after `state`."""
        return self._step(state, END, self._new_state())

    def score(self, tokens: Iterable[str]) -> float:
        """The score of a whole sentence, its end included."""
        total, state = 0.0, self.begin()
        for token in tokens:
            step, state = self.advance(state, token)
            total += step
        return total + self.finish(state)

    def words(self, token: str) -> tuple[str, ...]:
        """The words of the model's vocabulary that stand for `token`."""
        return (self._readings.get(token) or self._remember(token))[0]

    def _remember(self, token: str) -> tuple[tuple[str, ...], float]:
        if len(self._readings) >= _CACHE_SIZE:
            self._readings.clear()
        text = plain(token.encode(errors="replace").decode()).replace("\0", "").strip()
        whole = self._known(text)
        words = (whole,) if whole else tuple(self._known(piece) or self._stand_in(piece) for piece in tokenise(text))
        reading = self._readings[token] = words, sum(map(self._share, words), 0.0)
        return reading

    def _known(self, token: str) -> str | None:
        if token in (BEGIN, END):
            return None
        treebank = _TREEBANK_SPELLINGS.get(token, token)
        spellings = (number_class(token), token, token.lower(), fold(token), token.upper(), treebank, treebank.lower())
        return next((word for word in spellings if word and word in self._model), None)

    def _stand_in(self, token: str) -> str:
        return next((word for word in (rare_class(token), "<rare>") if word in self._model), UNKNOWN)

    def _share(self, word: str) -> float:
        """A class is common, but each member is not: out of context, a rare word is as likely as an unknown one."""
        if word in NUMBER_CLASSES:
            return _NUMBER_SHARE
        if not word.startswith("<rare"):
            return 0.0
        unknown, whole_class = (self._step(self.blank(), each, self._new_state()) for each in (UNKNOWN, word))
        return min(0.0, unknown - whole_class)


def _load(path: Path) -> Any:
    import kenlm

    if not path.is_file():
        raise LMError(f"language model {path} is not a file; give an ARPA file or a KenLM binary")
    config = kenlm.Config()
    config.show_progress = False
    try:
        with _silence():
            return kenlm.Model(os.fsencode(path), config)
    except (OSError, RuntimeError, UnicodeError, MemoryError) as error:
        raise LMError(
            f"can't load language model {path} ({_cause(error)}); give a complete ARPA file or KenLM binary"
        ) from error


def _cause(error: Exception) -> str:
    """KenLM's complaint, without the C++ location before it or the bytes of the file in it."""
    if isinstance(error, UnicodeError):
        return "it is neither text nor a KenLM binary"
    message = " ".join(str(error.__cause__ or error).split())
    message = re.sub(r"^.* threw \w+(?: because `.*?')?\.? ?", "", message)
    return "".join(filter(str.isprintable, message))[:160].rstrip(". ") or "it is damaged"


@contextmanager
def _silence() -> Iterator[None]:
    """KenLM writes advice straight to file descriptor 2, and no setting turns all of it off."""
    if sys.stderr is None:
        yield
        return
    sys.stderr.flush()
    saved = os.dup(2)
    try:
        with open(os.devnull, "wb") as sink:
            os.dup2(sink.fileno(), 2)
            yield
    finally:
        os.dup2(saved, 2)
        os.close(saved)
