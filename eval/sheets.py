"""Blind rating sheets for people, and their answers read back as a panel."""

from __future__ import annotations

import csv
import hashlib
import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from eval.pairs import read_table
from eval.panel import Question, Verdict, open_questions
from pipeline.errors import InputError

_ENTAILED = "If the source is true, must the text be true?"
_FLUENT = "Is the text grammatical English?"
_ANSWERS = dict.fromkeys(("yes", "y", "1", "1.0", "true"), True) | dict.fromkeys(
    ("no", "n", "0", "0.0", "false"), False
)


def question_id(question: Question) -> str:
    """Made from the texts alone, so it betrays no system. The letter keeps spreadsheets from seeing a number."""
    return "q" + hashlib.sha256(json.dumps([question.premise, question.text]).encode()).hexdigest()[:12]


def _inert(text: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    text = " ".join(text.split())
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def write_sheet(path: Path, questions: Iterable[Question]) -> int:
    """Write each question once, and return how many there are.

    The order is that of the ids, so in effect random. Grammar comes first, before the rater has seen any source.
    """
    ordered = sorted(open_questions(questions), key=lambda q: (q.premise is not None, question_id(q)))
    with path.open("x", encoding="utf-8-sig", newline="") as stream:  # Excel needs the mark to see UTF-8
        writer = csv.writer(stream, quoting=csv.QUOTE_ALL)
        writer.writerow(["id", "question", "source", "text", "answer"])
        for question in ordered:
            prompt = f"{_FLUENT if question.premise is None else _ENTAILED} (yes/no)"
            writer.writerow([question_id(question), prompt, _inert(question.premise or ""), _inert(question.text), ""])
    return len(ordered)


class Ratings:
    """The answers on filled sheets. A question passes if more than half of its answers are yes."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self._answers: dict[str, list[bool]] = defaultdict(list)
        for path in paths:
            for line, row in read_table(path, ("id", "answer")):
                answer = row["answer"].lower()
                if answer and answer not in _ANSWERS:
                    raise InputError(f"line {line} of {path} has the answer {row['answer']!r}; write yes or no")
                if answer:
                    self._answers[row["id"].lower()].append(_ANSWERS[answer])
        votes = sorted((key, sorted(answers)) for key, answers in self._answers.items())
        self.name = "ratings@" + hashlib.sha256(json.dumps(votes).encode()).hexdigest()[:8]

    def answer(self, questions: Sequence[Question]) -> list[Verdict]:
        keys = [question_id(question) for question in questions]
        if missing := [key for key in keys if key not in self._answers]:
            raise InputError(
                f"{len(missing)} of {len(keys)} questions have no answer, such as {missing[0]}; "
                "fill in the sheet, and use the options that wrote it"
            )
        shares = (sum(self._answers[key]) / len(self._answers[key]) for key in keys)
        return [Verdict(share, share > 0.5) for share in shares]
