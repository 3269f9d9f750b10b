"""Lets two sentences settle the reading of the words that they share."""

from __future__ import annotations

from difflib import SequenceMatcher

from grammars.parsing import STAND_IN_VERBS
from pipeline.analysis.parsers.checks import cost, is_sound, is_whole
from pipeline.analysis.parsers.headlines import auxiliary_before
from pipeline.analysis.parsers.repair import Backend, Reading, read_as_verb, restore
from pipeline.analysis.parsers.scheme import standardise
from pipeline.analysis.parsers.tags import verb_readings
from pipeline.analysis.parsers.tokens import plain
from pipeline.analysis.parsers.tree import Node, Piece, Tree, crossing, root_of, rows_of, thaw
from pipeline.analysis.parsers.views import recase
from pipeline.analysis.sentence import Sentence

Run = list[tuple[Node, Node]]  # a word of the donor, and the same word of the taker

_LONGEST = 150
_SHORTEST_COPIED_RUN = 4
_MOST_VERBS_TRIED = 2


def _shared_runs(donor: Tree, taker: Tree) -> list[Run]:
    matcher = SequenceMatcher(None, [n.norm for n in donor], [n.norm for n in taker], autojunk=False)
    return [
        list(zip(donor[i : i + size], taker[j : j + size], strict=True))
        for i, j, size in matcher.get_matching_blocks()
        if size
    ]


def _pieces(tree: Tree) -> list[Piece]:
    return recase([Piece(plain(n.piece.form), n.piece.start, n.piece.end, n.piece.space) for n in tree])


def _borrow_verb(backend: Backend, donor: Tree, taker: Tree) -> Tree | None:
    """Read a word as the tensed verb that it is in the donor, if it has the same subject or the taker is unsound."""
    doubtful = []
    for run in _shared_runs(donor, taker):
        words = {word for word, _ in run}
        for verb, word in run:
            if verb.upos != "VERB" or verb.finite is not verb or word.upos in ("VERB", "AUX"):
                continue
            if verb.xpos in STAND_IN_VERBS and (not is_whole(taker) or (verb.subject in words and len(run) > 2)):
                doubtful.append((verb, word))
    for verb, word in doubtful[:_MOST_VERBS_TRIED]:
        reading = read_as_verb(backend, _pieces(taker), word.piece.start, verb.xpos)
        if reading is not None and (not reading.cost or reading.cost < cost(taker)):
            return reading.tree
    return None


def _borrow_passive(backend: Backend, donor: Tree, taker: Tree) -> Tree | None:
    """ "Zoo closed after fire", beside "The zoo was closed", is a passive."""
    verb = root_of(taker)
    subject = verb.dependent("nsubj")
    if subject is None or taker[-1].norm == "." or subject.upos == "PRON" or subject.dependent("det"):
        return None
    if verb.dependent("aux", "cop", "obj", "ccomp") or "VBN" not in verb_readings(verb.norm):
        return None
    for node in donor:
        patient = node.dependent("nsubj:pass")
        if node.norm == verb.norm and patient is not None and patient.lemma == subject.lemma:
            auxiliary = auxiliary_before(taker, verb, subject, past=True)
            reading = restore(backend, Reading(taker, _pieces(taker), 0), auxiliary)
            return reading.tree if reading else None
    return None


def _copy_arcs(run: Run) -> bool:
    """Give the taker the donor's arcs, for each word whose head in both trees is within the run."""
    twin = dict(run)
    inside = set(twin.values())
    arcs = [
        (model, word)
        for model, word in run
        if model.head in twin and word.head in inside and word.deprel != "punct"
        if (twin[model.head], model.deprel) != (word.head, word.deprel)
    ]  # fmt: skip
    for model, word in arcs:
        assert model.head is not None
        word.attach(twin[model.head], model.deprel)
        word.lemma, word.upos, word.xpos = model.lemma, model.upos, model.xpos
    return bool(arcs)


def _borrow_arcs(donor: Tree, sentence: Sentence) -> Sentence:
    """Each run is tried on a fresh copy, and kept if the tree is still projective and no worse."""
    taker = thaw(sentence)
    for run in _shared_runs(donor, taker):
        if len(run) >= _SHORTEST_COPIED_RUN and _copy_arcs([(model, taker[word.index]) for model, word in run]):
            if not crossing(taker) and cost(taker) <= cost(thaw(sentence)):
                sentence = _sentence(sentence, taker)
            taker = thaw(sentence)
    return sentence


def _sentence(old: Sentence, tree: Tree) -> Sentence:
    return Sentence(old.source, rows_of(old.source, tree), sound=is_sound(tree))


def _borrow_people(donor: Sentence, sentence: Sentence) -> Sentence:
    """A person's full name in the donor is that person in the taker too, and so is the surname alone."""
    names = [
        [token.norm, *(word.norm for word in token.dependents("flat"))]
        for token in donor
        if token.entity == "PERSON" and token.dependent("flat")
    ]
    if not any(token.entity != "PERSON" and token.norm == name[-1] for name in names for token in sentence):
        return sentence
    taker = thaw(sentence)
    found: list[Node] = []
    for node in taker:
        if node.upos != "PROPN" or node.entity == "PERSON" or node.deprel == "compound" or node.dependent("det"):
            continue
        for name in (name for name in names if name[-1] == node.norm):
            words = [word for word in node.dependents("compound") if word.norm in name]
            if words or not any(word.upos == "PROPN" for word in node.dependents("compound")):
                found.extend((*words, node))
    if not found:
        return sentence
    for node in found:
        node.entity = "PERSON"
    return _sentence(sentence, standardise(taker))


def _learn(backend: Backend, donor: Sentence, sentence: Sentence) -> Sentence:
    return _borrow_people(donor, _learn_verbs(backend, donor, sentence))


def _learn_verbs(backend: Backend, donor: Sentence, sentence: Sentence) -> Sentence:
    if not donor.sound:
        return sentence
    verbs = {token.norm for token in donor if token.upos == "VERB"}
    if sentence[-1].norm == "." and not any(t.norm in verbs and t.upos not in ("VERB", "AUX") for t in sentence):
        return sentence  # neither a headline nor in doubt over any verb
    model, taker = thaw(donor), thaw(sentence)
    tree = _borrow_verb(backend, model, taker) or _borrow_passive(backend, model, taker)
    return sentence if tree is None else _sentence(sentence, tree)


def _runs_of(sentence: Sentence) -> set[tuple[str, ...]]:
    words = [token.norm for token in sentence]
    return set(zip(*(words[at:] for at in range(_SHORTEST_COPIED_RUN)), strict=False))


def _trust(sentence: Sentence) -> tuple[bool, int, int, str]:
    """Lower is better: parsers err less on short sentences. The text breaks ties, so that order never matters."""
    return not sentence.sound, cost(thaw(sentence)), len(sentence), sentence.text


def reconcile(backend: Backend, a: Sentence, b: Sentence, *, fixed: tuple[bool, bool]) -> tuple[Sentence, Sentence]:
    """`fixed` says which of the two must stay as they are."""
    if all(fixed) or max(len(a), len(b)) > _LONGEST:
        return a, b
    a, b = a if fixed[0] else _learn(backend, b, a), b if fixed[1] else _learn(backend, a, b)
    if not _runs_of(a) & _runs_of(b):
        return a, b
    trust_a, trust_b = (not fixed[0], _trust(a)), (not fixed[1], _trust(b))
    if trust_a < trust_b and a.sound:
        return a, _borrow_arcs(thaw(a), b)
    if trust_b < trust_a and b.sound:
        return _borrow_arcs(thaw(b), a), b
    return a, b
