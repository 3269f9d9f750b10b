"""The questions that an evaluation asks, and who answers them: neural judges or people."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from pipeline.analysis.sentence import normalise


@dataclass(frozen=True)
class Question:
    """Does `text` follow from `premise`? With no premise: is `text` grammatical?"""

    text: str
    premise: str | None = None


@dataclass(frozen=True)
class Verdict:
    probability: float
    passed: bool


Verdicts = dict[Question, Verdict]


class Panel(Protocol):
    @property
    def name(self) -> str: ...

    def answer(self, questions: Sequence[Question]) -> list[Verdict]: ...


def _plain(text: str) -> str:
    return " ".join(normalise(text).split()).rstrip(". ")


def settled(question: Question) -> Verdict | None:
    """The answer, if it needs no judge: an empty text fails, and a text follows from itself."""
    if not question.text.strip():
        return Verdict(0.0, False)
    if question.premise is not None and _plain(question.premise) == _plain(question.text):
        return Verdict(1.0, True)
    return None


def open_questions(questions: Iterable[Question]) -> list[Question]:
    return [question for question in dict.fromkeys(questions) if settled(question) is None]


def ask(panel: Panel, questions: Sequence[Question]) -> Verdicts:
    asked = open_questions(questions)
    verdicts = dict(zip(asked, panel.answer(asked), strict=True))
    return {question: settled(question) or verdicts[question] for question in questions}
