"""Trees whose words are lemmas, in no order."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from grammars.inflection import form_of
from grammars.morphology import inflect
from pipeline.analysis.parsers.conllu_adapter import Line, read_block
from pipeline.analysis.parsers.tree import Piece
from pipeline.analysis.parsers.universal import GivenSentence, Word, draft
from pipeline.analysis.sentence import Row, Sentence, normalise


def unordered_tree(block: Sequence[Line], name: str) -> Sentence:
    """Each word is inflected. The `source` has a line for each node, by ID, and a word's offsets are its lemma's."""
    rows = [(number, line) for number, line in block if "-" not in line.partition("\t")[0]]
    return _inflected([word for token in read_block(rows or list(block), name) for word in token.words])


def forget_order(sentence: Sentence) -> Sentence:
    """A parsed sentence as such a tree."""
    if isinstance(sentence, GivenSentence) and sentence.words:
        return _inflected(sentence.words)
    lemmas = (token.text if token.norm == token.lemma else token.lemma for token in sentence)
    return _inflected([Word(t.text, next(lemmas), t.upos, t.xpos, t.head, t.deprel) for t in sentence])


def _canonical(words: Sequence[Word]) -> list[int]:
    """An order that depends on the tree alone, so that its numbering has no say, even in a tie."""
    children = defaultdict(list)
    for at, word in enumerate(words):
        children[word.head].append(at)
    downward = list(children[None])
    for at in downward:
        downward += children[at]
    keys: dict[int, str] = {}
    for at in reversed(downward):
        children[at].sort(key=keys.__getitem__)
        own = repr(replace(words[at], head=None))
        keys[at] = f"{own}({''.join(keys[child] for child in children[at])})"
    order = list(children[None])
    for at in order:
        order += children[at]
    return order


def _inflected(words: Sequence[Word]) -> Sentence:
    lemmas = [word.lemma or word.form for word in words]
    roles = ("root" if word.head is None else f"{word.deprel} of {word.head + 1}" for word in words)
    lines = [f"{lemma} ({role})\n" for lemma, role in zip(lemmas, roles, strict=True)]
    starts = accumulate(map(len, lines), initial=0)
    source, places = "".join(lines), [(start, start + len(lemma)) for start, lemma in zip(starts, lemmas, strict=False)]
    order = _canonical(words)
    rank = {at: place for place, at in enumerate(order)}
    words = [
        replace(word, head=None if word.head is None else rank[word.head]) for word in map(words.__getitem__, order)
    ]
    tree = draft(words, [Piece(word.form, *places[at]) for word, at in zip(words, order, strict=True)])
    rows = [
        Row(word.form, *places[at], normalise(node.lemma), node.upos, _tag(word, node.xpos), word.head, node.deprel)
        for word, node, at in zip(words, tree, order, strict=True)
    ]
    forms = [
        form_of(token, {**word.features, "XPOS": word.xpos}) if word.form == word.lemma else _given_form(word)
        for token, word in zip(Sentence(source, rows), words, strict=True)
    ]
    written = zip(rows, forms, strict=True)
    return Sentence(source, (replace(row, text=form, xpos=_agreed(row, form)) for row, form in written))


def _agreed(row: Row, form: str) -> str:
    return "VBZ" if row.xpos == "VBP" and form.lower() == inflect(row.lemma, "VBZ") else row.xpos


def _tag(word: Word, guess: str) -> str:
    """A present tense that the features give is made to agree later."""
    present = word.features.get("Tense") == "Pres" and word.features.get("VerbForm", "Fin") == "Fin"
    return "VBP" if not word.xpos and guess.startswith("VB") and present else guess


def _given_form(word: Word) -> str:
    """Less a capital that would tell where the sentence starts. The later parts of a broken word have no form."""
    if word.form == "_" and word.deprel == "goeswith":
        return ""
    common = word.lemma.islower() and word.form.istitle() and word.upos != "PROPN" and word.form != "I"
    return word.form.lower() if common else word.form
