"""Sentences from trees that are already in Universal Dependencies: those of CoNLL-U files and of Stanza."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from pipeline.analysis.parsers.checks import is_whole
from pipeline.analysis.parsers.scheme import standardise
from pipeline.analysis.parsers.tags import complete_tags
from pipeline.analysis.parsers.tokens import mark_atoms, plain
from pipeline.analysis.parsers.tree import Node, Piece, Tree, link, rows_of
from pipeline.analysis.sentence import Row, Sentence


@dataclass(frozen=True)
class Word:
    """One line of CoNLL-U. What it leaves out is empty, and `head` counts from 0."""

    form: str
    lemma: str
    upos: str
    xpos: str
    head: int | None
    deprel: str
    features: Mapping[str, str] = field(default_factory=dict)
    entity: str = ""


@dataclass(frozen=True)
class Surface:
    """A token as it is written, with its one or more words."""

    form: str
    words: tuple[Word, ...]
    space: bool = True


class GivenSentence(Sentence):
    """A tree that the caller supplied. No repair second-guesses it.

    `words` are its CoNLL-U rows, if it had any: the scheme assumes that words are in order, and `realise` does not.
    """

    words: tuple[Word, ...] = ()

    def __reduce__(self) -> tuple[object, ...]:
        return _rebuild, (self.source, self.rows, self.sound, self.words)


def _rebuild(source: str, rows: tuple[Row, ...], sound: bool, words: tuple[Word, ...] = ()) -> GivenSentence:
    sentence = GivenSentence(source, rows, sound=sound)
    vars(sentence)["words"] = words
    return sentence


def spell(tokens: Sequence[Surface]) -> str:
    return "".join(token.form + " " * token.space for token in tokens).rstrip(" ")


def locate(text: str, tokens: Sequence[Surface], start: int = 0) -> list[int] | None:
    """Where each token starts in `text`, or None if from `start` on it doesn't spell them out."""
    starts = []
    for token in tokens:
        while text[start : start + 1].isspace():
            start += 1
        if not text.startswith(token.form, start):
            return None
        starts.append(start)
        start += len(token.form)
    return starts


def _share_out(token: Surface, start: int) -> list[Piece]:
    """The stretch of a token that each of its words covers. "won't" as will + not is cut before its last word."""
    end, count = start + len(token.form), len(token.words)
    cuts = [end]
    for position in range(count - 1, 0, -1):
        cuts.append(max(cuts[-1] - len(token.words[position].form), min(start + position, end)))
    cuts.append(start)
    cuts.reverse()
    return [
        Piece(plain(word.form), cuts[at], cuts[at + 1], token.space and at == count - 1)
        for at, word in enumerate(token.words)
    ]


def draft(words: Sequence[Word], pieces: Sequence[Piece]) -> Tree:
    tree = [
        Node(index, piece, word.lemma.lower(), word.upos, word.xpos, word.deprel or "dep", word.entity)
        for index, (word, piece) in enumerate(zip(words, pieces, strict=True))
    ]
    link(tree, [word.head for word in words])
    complete_tags(tree, {index: word.features for index, word in enumerate(words)})
    return tree


def draft_at(text: str, tokens: Sequence[Surface], starts: Sequence[int]) -> Tree:
    pieces = [piece for token, start in zip(tokens, starts, strict=True) for piece in _share_out(token, start)]
    return draft([word for token in tokens for word in token.words], mark_atoms(text, pieces))


def given_sentence(text: str, tree: Tree, words: tuple[Word, ...] = ()) -> GivenSentence:
    tree = standardise(tree)
    return _rebuild(text, tuple(rows_of(text, tree)), is_whole(tree), words)
