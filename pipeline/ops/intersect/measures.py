"""Amounts and dates, which are shared whole or not at all, however they are written."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.monotonicity import UP, Polarity
from grammars.noun_classes import CURRENCIES
from pipeline.analysis.conflicts import count_range
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import role_of
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, sequence
from pipeline.ops.intersect.side import Frame, Opening, Phrase, Side
from pipeline.ops.source import insert


def share_amount(side: Side, x: Token, y: Token, inner: Polarity) -> Opening | None:
    """The words that go with a unit or number: the "at least 4" of "at least 4 miles"."""
    mine, theirs = _parts(x), _parts(y)
    words = [[word for part in parts for word in part.subtree if not word.is_punct] for parts in (mine, theirs)]
    counts = [head.dependent("nummod") or head for head in (x, y)]
    if _gist(words[0]) != _gist(words[1]):
        plain = [
            [word for word in found if word.upos not in ("ADV", "ADP", "ADJ", "NUM", "DET", "PART")] for found in words
        ]
        if _gist(plain[0]) != _gist(plain[1]) or not count_follows(counts[0], counts[1], inner):
            return None
    return Opening({part.index: _keep_all(side, part, counts[1]) for part in mine}, {*mine, *theirs})


def count_follows(word: Token, other: Token, inner: Polarity) -> bool:
    """Whether one count follows from the other: "at least three" from "ten", "about 300" from "300"."""
    mine, theirs = count_range(word), count_range(other)
    if mine is None or theirs is None or any(count.dependent("conj", "nmod") for count in (word, other)):
        return False
    if mine == theirs:
        return True
    passed = any(part.norm in ("than", "over", "under") for part in (word.parent or word).subtree)
    if inner is not UP or (passed and theirs[0] == theirs[1] and theirs[0] in mine):
        return False
    return mine[0] <= theirs[0] and theirs[1] <= mine[1]


def _parts(head: Token) -> list[Token]:
    """The dependents that an amount would be wrong without."""
    return [
        child
        for child in head.children
        if child.relation in ("nummod", "compound", "amod", "advmod", "det", "fixed")
        or (child.relation == "nmod" and (clauses.marker(child) == "per" or child.deprel == "nmod:unmarked"))
        if not phrases.is_aside(child) and not any(map(child.precedes, head.dependents("case")))
    ]


def _gist(words: list[Token]) -> list[object]:
    """The words with each number as its value."""
    gist: list[object] = []
    for word in words:
        amount = quantity(word)
        if amount is None:
            gist += [] if word.lemma in ("the", "just", *CURRENCIES) else [calendar(word) or word.lemma]
        elif word is amount.tokens[-1]:
            gist.append(amount.value)
    return gist


def _keep_all(side: Side, part: Token, witness: Token) -> Plan:
    return sequence(
        *(
            side.keep(word, side.view.twin(word) or witness, "keep-amount")
            if word.upos in ("NUM", "NOUN", "PROPN", "ADJ")
            else side.copy([word])
            for word in phrases.written(part)
        )
    )


def is_date(token: Token) -> bool:
    """A time that names a day, month or year."""
    return phrases.is_time(token) and token.relation in ("obl", "nmod", "appos") and bool(_date_words(token))


def _date_phrase(head: Token) -> list[Token]:
    """The head with the dependents that are part of the same date: "the night of May 29th", "Monday, June 30"."""
    found = [head]
    for token in found:
        found += [
            child
            for child in token.children
            if child.relation in ("nummod", "compound", "amod", "det", "flat", "advmod")
            or (child.relation == "case" and token is not head)
            or (child.relation in ("nmod", "appos") and clauses.marker(child) in ("", "of") and _is_dating(child))
        ]
    return sorted(found, key=lambda token: token.index)


def _is_dating(token: Token) -> bool:
    return phrases.is_time(token) or calendar(token) is not None


def _date_words(head: Token) -> dict[tuple[str, int], Token]:
    return {value: word for word in _date_phrase(head) if (value := calendar(word))}


def share_date(side: Side, x: Token, y: Token, frame: Frame) -> Phrase | None:
    """The base's date if the other input has all of it, or else the part that they have in common."""
    mine, theirs = _date_words(x), _date_words(y)
    shared = {value: word for value, word in mine.items() if value in theirs}
    phrase, witnesses = _date_phrase(x), {word.lemma: word for word in _date_phrase(y)}
    rest = [word for word in phrase if word not in mine.values() and word.relation not in ("det", "case")]
    whole = len(shared) == len(mine) and all(word.lemma in witnesses for word in rest)
    loose = frame.polarity is UP and role_of(x) == "time"
    if whole and (loose or len(mine) == len(theirs)):
        marks = [] if frame.bare else [word for mark in x.dependents("case") for word in mark.subtree]
        written = x.sentence.tokens[min(word.index for word in (*marks, *phrase)) : phrase[-1].index + 1]
        found = {word: theirs[value] for value, word in shared.items()} | {w: witnesses[w.lemma] for w in rest}
        steps = [
            side.keep(word, found[word], "keep-date") if word in found else side.copy([word])
            for word in written
            if word in phrase or word in marks or word.is_punct
        ]
        closing = "," if any(word.text == "," for word in written) else ""
        return Phrase(sequence(*steps, insert(closing, "punctuation")))
    return _coarser_date(side, x, y, shared, theirs) if loose and not frame.bare else None


def _coarser_date(
    side: Side, x: Token, y: Token, shared: dict[tuple[str, int], Token], theirs: dict[tuple[str, int], Token]
) -> Phrase | None:
    """ "on 3 May 2005" and "on 4 May" share "in May"."""
    kinds = {kind for kind, _ in shared}
    relative = [{word.lemma for word in _date_phrase(head)} & closed.RELATIVE_TIMES for head in (x, y)]
    if "next" in relative[0] ^ relative[1]:
        return None
    wanted = {"month", "day", "year"} if "month" in kinds else {"weekday"} if "weekday" in kinds else {"year"}
    steps = [side.keep(word, theirs[value], "keep-date") for value, word in shared.items() if value[0] in wanted]
    if not steps:
        return None
    preposition = "on" if kinds & wanted & {"day", "weekday"} else "in"
    return Phrase(sequence(side.drop(x, "coarser-date"), insert(preposition, "coarser-date"), *steps))
