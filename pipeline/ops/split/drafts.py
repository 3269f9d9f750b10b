"""The ways to split a sentence: each is a set of the detachments that the rules offer."""

from __future__ import annotations

import itertools
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grammars.edits import Again, Detachment, Facts, Part, Pieces, pieces_of
from grammars.punctuation import has_loose_quote, open_brackets
from grammars.splitting import RULES
from grammars.splitting.places import is_enclosed, is_rewritable, leaves_a_scar
from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.ops.composer import Composer
from pipeline.ops.source import insert
from pipeline.provenance import Edit

DETACHED = "a sentence of its own"  # the replacement in an edit; each of its spans became one
_MOST_COMBINED = 7  # offers of which every subset is tried; any others are taken one by one
_DETACHABLE = ("conj", "parataxis", "advcl", "acl", "appos", "ccomp", "obl", "nmod", "amod")
_VAGUE = ("purpose", "cause", "means", "occasion", "attribution")  # their "this" needs a plain sentence before it
_EASY = 12  # words in a sentence, past which each costs more than the last


class Offer(NamedTuple):
    rule: str
    edit: Detachment


class Unit(NamedTuple):
    """One sentence of a draft. `offer` made it, unless it is the main clause."""

    pieces: Pieces
    offer: Offer | None


class Draft(NamedTuple):
    units: list[Unit]
    taken: Sequence[Offer]

    @property
    def gone(self) -> set[Token]:
        return {phrase for offer in self.taken for phrase in offer.edit.phrases}


def offers(sentence: Sentence, facts: Facts) -> list[Offer]:
    """None for a fragment or a question."""
    root = sentence.root
    if not is_rewritable(root):
        return []
    if open_brackets(sentence) or has_loose_quote(sentence):
        return []  # it was cut off
    found = []
    for token in sentence:
        if token.relation in _DETACHABLE:
            edits = (Offer(rule.name, edit) for rule in RULES if (edit := rule.offer(token, facts)))
            found += [
                offer for offer in itertools.islice(edits, 1) if not is_enclosed(token) and not leaves_a_scar(token)
            ]
    return found


def subsets(found: Sequence[Offer]) -> Iterator[list[Offer]]:
    """The sets in which each offer has what it needs. Past a few, they are all the offers, less any one."""
    sets: Iterator[list[Offer]]
    if len(found) <= _MOST_COMBINED:
        sets = (list(chosen) for size in range(len(found) + 1) for chosen in itertools.combinations(found, size))
    else:
        sets = iter([[], *(_closed([offer for offer in found if offer is not left]) for left in (None, *found))])
    yield from (chosen for chosen in sets if chosen == _closed(chosen))


def _closed(chosen: list[Offer]) -> list[Offer]:
    gone = {phrase for offer in chosen for phrase in offer.edit.phrases}
    kept = [offer for offer in chosen if offer.edit.needs <= gone]
    return kept if len(kept) == len(chosen) else _closed(kept)


def draft(sentence: Sentence, taken: Sequence[Offer]) -> Draft:
    """Each sentence is followed by what was detached from it, in the order of the input."""
    makers = {phrase: (offer, at) for offer in taken for at, phrase in enumerate(offer.edit.phrases)}

    def host(phrase: Token) -> Token:
        return next(word for word in phrase.ancestors() if word in makers or word.head is None)

    def units(head: Token) -> list[Unit]:
        inner = [phrase for phrase in sorted(makers, key=lambda word: word.index) if host(phrase) is head]
        first = [phrase for phrase in inner if makers[phrase][0].edit.first]
        edits = [makers[phrase][0].edit for phrase in first]
        offer, at = makers.get(head, (None, 0))
        own = offer.edit.sentences[at] if offer else next((e.remainder for e in edits if e.remainder), pieces_of(head))
        opened = Unit((*(edits[-1].opener if edits else ()), *own), offer)
        later = [phrase for phrase in inner if phrase not in first]
        return [*(unit for phrase in first for unit in units(phrase)), opened, *(u for p in later for u in units(p))]

    return Draft(units(sentence.root), taken)


def size(pieces: Pieces, gone: set[Token]) -> int:
    """About how many words the pieces have."""

    def count(token: Token, lost: set[Token]) -> int:
        inside = sum(count(child, lost) for child in token.children if child not in lost)
        return inside + (not token.is_punct and token.xpos != "POS")

    return sum(
        size(piece.pieces, gone) if isinstance(piece, Again)
        else (piece.token not in gone and count(piece.token, gone | piece.without)) if isinstance(piece, Part)
        else 1
        for piece in pieces
    )  # fmt: skip


def traits(found: Draft, sentence: Sentence) -> Counter[str]:
    """The features of a draft as a whole."""
    features = Counter(f"split:{offer.rule}" for offer in found.taken)
    sizes = [size(unit.pieces, found.gone) for unit in found.units]
    features["length"] = sum(max(0, words - _EASY) ** 2 for words in sizes)
    features["stub"] = sum(words <= 3 for words in sizes) if found.taken else 0
    features["vague"] = max(0, sum(offer.rule in _VAGUE for offer in found.taken) + (len(found.units) > 2) - 1)
    features["doubt:parse"] = len(found.taken) * (not sentence.sound)
    return features


def best_drafts(sentence: Sentence, found: Sequence[Offer], weights: Mapping[str, float]) -> list[Draft]:
    """All drafts, the most promising first by their own features."""
    drafts = [draft(sentence, taken) for taken in subsets(found)]
    return sorted(drafts, key=lambda d: -sum(weights.get(k, 0.0) * v for k, v in traits(d, sentence).items()))


def write(found: Draft, composer: Composer, ending: Plan) -> list[Plan]:
    """A plan for each sentence. `ending` is the input's own last mark."""
    sentence, plans = composer.base.sentence, []
    composer.topic = None
    for unit in found.units:
        rule = unit.offer.rule if unit.offer else found.taken[0].rule if found.taken else "keep"
        gone = found.gone - (
            {p.token for p in unit.pieces if isinstance(p, Part)} & set(unit.offer.edit.phrases)
            if unit.offer
            else set()
        )
        stop = ending if unit is found.units[-1] else insert(".", "punctuation")
        plans.append(sequence(composer.compose(unit.pieces, rule, gone), stop))
        composer.topic = _topic(unit.pieces)
    edits = tuple(Edit(o.rule, tuple(map(composer.span, o.edit.phrases)), DETACHED) for o in found.taken)
    return [sequence(Step(features=traits(found, sentence), edits=edits), plans[0]), *plans[1:]]


def _topic(pieces: Pieces) -> Token | None:
    for piece in pieces:
        if isinstance(piece, Again):
            return piece.noun
        if isinstance(piece, Part) and piece.token.relation == "nsubj":
            return piece.token
    return None
