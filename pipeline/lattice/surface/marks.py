"""Punctuation: commas, brackets, quotation marks and the full stop, once the words are final."""

from __future__ import annotations

from grammars.closed_classes import FIRST_PERSON
from grammars.punctuation import BRACKETS, DASHES, QUOTES, SEPARATORS, STOPS, delimiters, extent, quotations
from pipeline.analysis.sentence import Token
from pipeline.lattice.surface.spacing import CLOSE_QUOTE, HIDDEN_STOP, OPEN_QUOTE
from pipeline.lattice.word import Word, copy_word

_RANK = {",": 0, **dict.fromkeys(DASHES, 1), ":": 2, ";": 3, **dict.fromkeys(STOPS, 4)}


def punctuate(items: list[Word]) -> list[Word]:
    """Neighbours in the source get back the marks that stood between them; elsewhere the offered marks are tidied."""
    words: list[Word] = []
    gaps: list[list[Word]] = [[]]  # gap i comes before word i
    for item in items:
        if _is_mark(item):
            gaps[-1].append(item)
        else:
            words.append(item)
            gaps.append([])
    if not words:
        return []
    inputs = {word.token.sentence: word.sources[0].input for word in words if word.token and word.sources}
    opens, closes = _standing_quotations(words)
    present = {word.token for word in words if word.token}
    result: list[Word] = []
    for at, offered in enumerate(gaps):
        left, right = words[at - 1] if at else None, words[at] if at < len(words) else None
        quotes = {**dict.fromkeys(closes.get(at - 1, ()), CLOSE_QUOTE), **dict.fromkeys(opens.get(at, ()), OPEN_QUOTE)}
        copies = {mark: copy_word(inputs[mark.sentence], mark, rule) for mark, rule in quotes.items()}
        original = _source_gap(left, right)
        if original is not None and right and _is_new_stop(offered, original):
            original = None
        if original and right and not offered and _ends_lost_aside(words[at - 1], present):
            original = None
        if original is not None and set(quotes) <= set(original) and all(m.sentence in inputs for m in original):
            kept = [mark for mark in original if mark.text not in QUOTES or mark in quotes]
            gap = [copies.get(mark) or copy_word(inputs[mark.sentence], mark, "punctuation") for mark in kept]
        else:
            closing = [] if any(mark.text in BRACKETS.values() for mark in offered) else _closing_brackets(left)
            gap = _with_quotes(_tidy([*closing, *offered], left), list(copies.values()))
        result += gap + ([right] if right else [])
    return _balance_brackets(result)


def _is_mark(word: Word) -> bool:
    if word.token is not None:
        return word.token.is_punct
    return word.text in _RANK or word.text in BRACKETS or word.text in BRACKETS.values()


def _source_gap(left: Word | None, right: Word | None) -> list[Token] | None:
    """The marks between two words that were neighbours, or after a word that still ends its sentence."""
    if left is None or left.token is None:
        return None
    marks, token = [], left.token.next
    while token is not None and token.is_punct:
        marks.append(token)
        token = token.next
    if right is None:
        return marks if token is None and any(mark.text in STOPS for mark in marks) else None
    return marks if token is not None and right.token is token else None


def _is_new_stop(offered: list[Word], original: list[Token]) -> bool:
    """Whether a sentence now ends between two words that were neighbours."""
    return any(mark.text in STOPS and mark.token is None for mark in offered) and not any(
        mark.text in STOPS for mark in original
    )


def _closing_brackets(word: Word | None) -> list[Word]:
    """The bracket that closed after the word in its source. It goes again if nothing has opened it."""
    mark = word.token.next if word and word.token else None
    while mark is not None and (mark.text in QUOTES or mark.text == "."):
        mark = mark.next
    return [Word(mark.text, rule="punctuation")] if mark and mark.text in BRACKETS.values() else []


def _ends_lost_aside(last: Word, present: set[Token]) -> bool:
    """Whether the word ended a phrase between commas whose first comma is gone, as in "[A vet,] Ortiz, said"."""
    if last.token is None:
        return False
    ending = (phrase for phrase in (last.token, *last.token.ancestors()) if extent(phrase)[1] is last.token)
    return any(
        delimiters(phrase)[1] and phrase.parent and phrase.parent.precedes(phrase) and phrase.parent not in present
        for phrase in ending
    )


def _tidy(offered: list[Word], left: Word | None) -> list[Word]:
    """Closing brackets, the strongest separator, then opening brackets. Nothing opens a sentence but a bracket."""
    closing = [mark for mark in offered if mark.text in BRACKETS.values()]
    opening = [mark for mark in offered if mark.text in BRACKETS]
    separators = [mark for mark in offered if mark.text in _RANK]
    if left is None or not separators:
        return closing + opening
    strongest = max(separators, key=lambda mark: _RANK[mark.text])
    if strongest.text == "." and left.text.endswith(".") and not closing:
        return [Word("", rule=HIDDEN_STOP), *opening]
    return [*closing, strongest, *opening]


def _standing_quotations(words: list[Word]) -> tuple[dict[int, list[Token]], dict[int, list[Token]]]:
    """The opening and closing marks that stay, by the index of the word that they go before or after.

    Marks stand only around words that are just as they were quoted. Part of a quotation keeps them
    only where it says "I" or "we", which would otherwise read as the writer.
    """
    opens: dict[int, list[Token]] = {}
    closes: dict[int, list[Token]] = {}
    for sentence in dict.fromkeys(word.token.sentence for word in words if word.token):
        for opening, closing in quotations(sentence):
            quoted = [token for token in sentence.tokens[opening.index + 1 : closing.index] if not token.is_punct]
            for places in _occurrences(quoted, words):
                run = [(word.token, word.text) for word in words[places[0] : places[-1] + 1]]
                first = next(at for at, token in enumerate(quoted) if token is run[0][0])
                verbatim = run == [(token, token.text) for token in quoted[first : first + len(run)]]
                if verbatim and (len(run) == len(quoted) or any(text.lower() in FIRST_PERSON for _, text in run)):
                    opens.setdefault(places[0], []).insert(0, opening)
                    closes.setdefault(places[-1], []).append(closing)
    return opens, closes


def _occurrences(quoted: list[Token], words: list[Word]) -> list[list[int]]:
    """The places of a quotation's words, for each time that it is written."""
    found: list[dict[Token, int]] = []
    for at, word in enumerate(words):
        if word.token is not None and word.token in quoted:
            if not found or word.token in found[-1]:
                found.append({})
            found[-1][word.token] = at
    return [list(places.values()) for places in found]


def _with_quotes(gap: list[Word], quotes: list[Word]) -> list[Word]:
    """A comma or stop goes inside a closing quotation mark where the source puts one there."""
    closing = [quote for quote in quotes if quote.rule == CLOSE_QUOTE]
    opening = [quote for quote in quotes if quote.rule == OPEN_QUOTE]
    before = closing[0].token.previous if closing and closing[0].token else None
    inside = bool(gap) and gap[0].text in (",", ".") and before is not None and before.text in SEPARATORS | STOPS
    return [*gap[:inside], *closing, *gap[inside:], *opening]


def _balance_brackets(words: list[Word]) -> list[Word]:
    """Drop any bracket that lost its partner."""
    unmatched, waiting = set(), []
    for at, word in enumerate(words):
        if word.text in BRACKETS:
            waiting.append(at)
        elif word.text in BRACKETS.values():
            if waiting and BRACKETS[words[waiting[-1]].text] == word.text:
                waiting.pop()
            else:
                unmatched.add(at)
    unmatched.update(waiting)
    return [word for at, word in enumerate(words) if at not in unmatched]
