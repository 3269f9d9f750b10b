"""Reads a sentence, and while the tree has faults tries other readings of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TYPE_CHECKING, Protocol

from grammars.parsing import FUNCTION_WORDS, STAND_IN_VERBS
from pipeline.analysis.parsers import views
from pipeline.analysis.parsers.brackets import brackets, is_broken, read_without
from pipeline.analysis.parsers.checks import GRAVE, cost, find_faults, is_clause, is_plural
from pipeline.analysis.parsers.headlines import missing_auxiliary
from pipeline.analysis.parsers.insertions import possible_insertions, read_apart
from pipeline.analysis.parsers.mend import mend
from pipeline.analysis.parsers.scheme import merge_atoms, settle_punctuation, standardise
from pipeline.analysis.parsers.tags import dictionary_lemmas, verb_readings, verb_share
from pipeline.analysis.parsers.tree import NOMINALS, Node, Piece, Tree, remove, root_of
from pipeline.analysis.sentence import normalise

if TYPE_CHECKING:
    import numpy as np

_LONGEST_REPAIRED = 120  # pieces; anything longer is not one sentence, and is parsed once
_CHANGE = 0.35  # what a rival pays for each arc in which it differs from the parser's own choice
_GOOD_ENOUGH = 1.1
_RIVALS_FOR_A_LIGHT_FAULT = 3
_MOST_VERBS_TRIED = 3
_LEAST_VERB_SHARE = 0.04


class Backend(Protocol):
    """A statistical parser."""

    name: str

    def tokenise(self, text: str) -> Iterator[tuple[int, int]]:
        """The start and end of each token."""

    def analyse(self, pieces: Sequence[Piece]) -> Iterator[Tree]:
        """One or more trees in Universal Dependencies, best first, each with a node for every piece."""

    def prepare(self, sentences: Sequence[Sequence[Piece]]) -> None:
        """These are soon to be analysed."""

    def knows(self, word: str) -> bool:
        """False only if the parser has a vocabulary, and the word is not in it."""

    def vector(self, word: str) -> np.ndarray | None: ...


@dataclass(frozen=True)
class Reading:
    tree: Tree
    pieces: list[Piece]
    cost: int


def finish(tree: Tree) -> Tree:
    """A statistical parser's tree, mended and in the scheme."""
    tree = merge_atoms(tree)
    settle_punctuation(tree)
    mend(tree)
    return standardise(tree)


def _unmask(node: Node, piece: Piece) -> None:
    stand_in = node.piece.form
    node.piece, node.norm = piece, normalise(piece.form)
    if piece.form.endswith(f"-{stand_in}"):
        node.lemma = node.norm.removesuffix(normalise(stand_in)) + node.lemma
        return
    node.lemma = node.norm
    if stand_in == views.STAND_IN_PARTICIPLE or any(stand_in in verbs for verbs in STAND_IN_VERBS.values()):
        readings = verb_readings(node.norm)
        node.lemma = readings.get(node.xpos) or next(iter(readings.values()), node.norm)
    elif stand_in != views.STAND_IN_NUMBER:
        node.entity = ""


def _shown(pieces: list[Piece], masks: Mapping[int, str] | None = None) -> tuple[list[Piece], Mapping[int, str]]:
    """The sentence with a final stop and stand-ins, and those stand-ins by position."""
    masks = {
        **views.mask_odd_words(pieces),
        **views.mask_prefixes(pieces),
        **views.mask_participles(pieces),
        **(masks or {}),
    }
    shown = [replace(piece, form=masks[at]) if at in masks else piece for at, piece in enumerate(pieces)]
    last = next((piece.form for piece in reversed(shown) if piece.form not in "\"')]"), ".")
    if last[-1] not in ".!?:;,":
        shown[-1] = replace(shown[-1], space=False)
        shown.append(Piece(".", pieces[-1].end, pieces[-1].end))
    shown[-1] = replace(shown[-1], space=False)
    return shown, masks


def prepare(backend: Backend, sentences: Sequence[list[Piece]]) -> None:
    """Tell the parser what `read` will first show it."""
    backend.prepare([_shown(views.open_clear_dashes(views.recase(pieces), backend.knows))[0] for pieces in sentences])


def readings(backend: Backend, pieces: list[Piece], masks: Mapping[int, str] | None = None) -> Iterator[Reading]:
    """The parser's trees for a sentence that has stand-ins at the positions of `masks`."""
    shown, masks = _shown(pieces, masks)
    for tree in backend.analyse(shown):
        for at in masks:
            _unmask(tree[at], pieces[at])
        tree = finish(remove(tree, tree[len(pieces) :]))
        yield Reading(tree, pieces, cost(tree))


def read_as_verb(backend: Backend, pieces: list[Piece], start: int, tag: str) -> Reading | None:
    """The reading in which the word at offset `start` is a verb with this tag, if the parser finds one."""
    for verb in STAND_IN_VERBS[tag]:
        masks = {at: verb for at, piece in enumerate(pieces) if piece.start == start < piece.end}
        reading = next(readings(backend, pieces, masks))
        if any(node.piece.start == start and node.upos == "VERB" for node in reading.tree):
            return reading
    return None


def _may_be_noun(node: Node) -> bool:
    """Before a verb that was read as a noun, the subject is often read as an adjective."""
    return node.upos == "ADJ" and ("NOUN" in dictionary_lemmas(node.norm) or not dictionary_lemmas(node.norm))


def _hidden_verbs(tree: Tree) -> list[tuple[Node, str]]:
    """The words that could be the missing main verb, each with its tag, the likeliest first."""
    found: list[tuple[float, Node, str]] = []
    for node in tree:
        if node.norm in FUNCTION_WORDS or (node.index and not node.piece.form.islower()):
            continue
        if node.finite is node and node.subject:
            continue
        before = next((word for word in reversed(tree[: node.index]) if word.upos != "ADV"), None)
        tags = verb_readings(node.norm)
        if before is None:
            has_object = any(word.upos in ("DET", "PRON") for word in tree[node.index + 1 : node.index + 2])
            tag = "VB" if has_object else None
        elif before.upos in NOMINALS or before.norm in (",", ")", "--", "—") or _may_be_noun(before):
            near = before.upos not in NOMINALS or any(word.upos == "ADP" for word in tree[: node.index])
            present = ("VBZ", "VBP") if near else ("VBP",) if is_plural(before) or before.norm == "i" else ("VBZ",)
            tag = next((tag for tag in ("VBD", *present) if tag in tags), None)
        else:
            continue
        if tag and tag in tags and (share := verb_share(tags[tag])) >= _LEAST_VERB_SHARE:
            found.append((share * (0.3 if tag == "VBP" else 1), node, tag))
    return [(node, tag) for _, node, tag in sorted(found, key=lambda item: -item[0])[:_MOST_VERBS_TRIED]]


def _renamed(reading: Reading, first: Reading) -> Reading:
    """Masking hid the names from the entity recogniser, so take their types from the first reading."""
    entities = {node.piece.start: node.entity for node in first.tree}
    for node in reading.tree:
        node.entity = entities.get(node.piece.start, node.entity)
    return replace(reading, tree=standardise(reading.tree))


def _rivals(backend: Backend, first: Reading, others: Iterator[Reading], *, keep_words: bool) -> Iterator[Reading]:
    pieces = first.pieces
    if not keep_words and (dashed := views.open_possible_dashes(pieces, backend.knows)) != pieces:
        yield next(readings(backend, dashed))
    if first.cost < GRAVE:
        yield from islice(others, _RIVALS_FOR_A_LIGHT_FAULT)
        return
    yield from others
    if names := views.mask_names(pieces, first.tree):
        yield _renamed(next(readings(backend, pieces, names)), first)
    if not is_clause(root_of(first.tree)):
        for node, tag in _hidden_verbs(first.tree):
            reading = read_as_verb(backend, pieces, node.piece.start, tag)
            if reading is not None and root_of(reading.tree).piece.start == node.piece.start:
                yield reading


def _without_insertion(backend: Backend, first: Reading) -> Reading | None:
    """A reading with fewer faults, in which a pair of commas parts a subject from its verb."""
    for left, right in possible_insertions(first.tree):
        tree = read_apart(lambda pieces: next(readings(backend, pieces)).tree, first.pieces, left, right)
        if tree is not None and (price := cost(tree := standardise(tree))) < first.cost:
            return Reading(tree, first.pieces, price)
    return None


def _without_brackets(backend: Backend, first: Reading) -> Tree | None:
    """A reading in which each bracket is one phrase, if the first has broken one or has more faults."""
    found = list(brackets(first.tree))
    broken = any(map(is_broken, found))
    if not found or not (broken or first.cost):
        return None
    tree = standardise(read_without(lambda rest: read(backend, rest, keep_words=True), first.pieces, found))
    return tree if broken or cost(tree) < first.cost else None


def _changes(old: Tree, new: Tree) -> int:
    """How many words have another head or relation."""
    old_arcs, new_arcs = (
        {(n.piece.start, n.head and n.head.piece.start, n.deprel) for n in tree if n.deprel != "punct"}
        for tree in (old, new)
    )
    return len(new_arcs - old_arcs)


def restore(backend: Backend, reading: Reading, auxiliary: Piece) -> Reading | None:
    """The reading with an auxiliary put back, if that gives a clause."""
    at = next(at for at, piece in enumerate(reading.pieces) if piece.start >= auxiliary.start)
    restored = next(readings(backend, [*reading.pieces[:at], auxiliary, *reading.pieces[at:]]))
    word = next(node for node in restored.tree if node.piece.start == node.piece.end)
    clause = word.head if word.relation in ("aux", "cop") and word.head else word
    fits = is_clause(clause) and all(fault.weight < GRAVE for fault in find_faults(restored.tree))
    return restored if fits else None


def read(backend: Backend, pieces: list[Piece], *, keep_words: bool = False, given: Tree | None = None) -> Tree:
    """The best tree for one sentence. One without faults costs a single call of the parser.

    With `keep_words`, no word is split or restored. `given` is a tree that the caller already has.
    """
    if given is not None and not cost(given := finish(given)) and not missing_auxiliary(given):
        return given
    pieces = views.recase(pieces)
    if not keep_words:
        pieces = views.open_clear_dashes(pieces, backend.knows)
    others = readings(backend, pieces)
    best = first = next(others)
    if len(pieces) > _LONGEST_REPAIRED:
        return best.tree

    def as_headline(reading: Reading) -> Reading | None:
        auxiliary = None if keep_words else missing_auxiliary(reading.tree)
        return None if auxiliary is None else restore(backend, reading, auxiliary)

    if headline := as_headline(first):
        return headline.tree
    if tree := _without_brackets(backend, first):
        return tree
    if first.cost and (apart := _without_insertion(backend, first)):
        return apart.tree
    least: float = first.cost
    for rival in _rivals(backend, first, others, keep_words=keep_words) if first.cost else ():
        if (price := rival.cost + _CHANGE * _changes(first.tree, rival.tree)) < least:
            best, least = rival, price
            if least < _GOOD_ENOUGH:
                break
    return ((best is not first and as_headline(best)) or best).tree
