"""Rules that swap what "and" or "or" joins, where the order carries no meaning."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars.edits import Added, Facts, Part, Pieces, pieces_of, place_of, rule, swap
from grammars.punctuation import extent, mark_before, word_after
from grammars.splitting.places import is_statement
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

# With one of these, what comes second leans on what came first.
_ORDERED = words(
    "then later finally also other others latter former etc. etc more so vice respectively both either thus "
    "therefore now still there here another such same too longer subsequently eventually hence similar this these"
)
_STATES = words("have contain include lie cover serve belong consist comprise house feature border own offer form")
_BEFORE = ("amod", "compound", "nummod", "advmod", "nmod:desc")
_AFTER = ("nmod", "acl", "appos", "obl")


@rule(
    example=("The shop sells figs and dates.", "The shop sells dates and figs."),
    never="Ana and Ben won gold and silver respectively.",
)
def swapped_conjuncts(first: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """The last two items of a list change places. Harmful where their order is that of time, and nothing shows it."""
    items = (first, *first.dependents("conj"))
    joint = items[-1].dependent("cc")
    if len(items) < 2 or joint is None or joint.norm not in ("and", "or") or joint.children:
        return
    if not _is_unordered(items) or _is_one_name(first, items[-1], facts):
        return
    one, two = items[-2:]
    common = _shared_tail(items)
    if not _are_parallel(items, common):
        return
    last = Part(two, without=frozenset({joint, *common}))
    ending = tuple(Part(word, marks=True) for word in common)
    if one is not first:
        comma = (Added(","),) * (mark_before(two) is not None)
        yield swap(swap(pieces, two, *comma, Part(joint), Part(one), *ending), one, Added(","), last)
        return
    opening = [*first.dependents("case", "cc:preconj", "mark")] * (not two.dependent("case"))
    opening += first.dependents("det", "nmod:poss") * (not two.dependent("det", "nmod:poss", "case"))
    if first.dependent("cop"):
        opening += [word for word in first.children if word.index <= first.dependents("cop")[0].index]
    lead = sorted({word for word in opening if not word.is_punct}, key=lambda word: word.index)
    tail = [word for word in first.children if two.precedes(word) and not word.is_punct]
    own = pieces_of(first, (*lead, two, *tail))
    yield (*(Part(w, marks=True) for w in lead), last, Part(joint), *own, *ending, *(Part(w, marks=True) for w in tail))


def _is_unordered(items: tuple[Token, ...]) -> bool:
    first = items[0]
    kinds = {"NOUN" if item.upos == "PROPN" else item.upos for item in items}
    if kinds not in ({"NOUN"}, {"ADJ"}) or any(map(clauses.is_clause, items[1:])):
        return False
    if first.relation == "compound" or first.deprel == "nmod:poss" or any(map(phrases.is_measure, items)):
        return False
    if items[-1].upos != items[-2].upos or any(item.dependent("nmod:desc") for item in items[-2:] if item is not first):
        return False
    if any(mark_before(item) is None for item in items[1:-1]):
        return False
    marks = [mark_before(item) for item in items[1:]]
    if any(mark and mark.text != "," for mark in marks) or any(item.text[0].isdigit() for item in items):
        return False
    if any(item.dependent("cc") for item in items[1:-1]) or (
        first.dependent("cc:preconj") and items[1].dependent("case")
    ):
        return False
    later = [word for item in items[1:] for word in item.subtree]
    if any(word.norm in _ORDERED or phrases.is_pronoun(word) for word in later) or (
        first.dependent("cop") and first.dependent("advmod")
    ):
        return False
    return not any(word.norm == "respectively" for word in first.sentence)


def _is_one_name(first: Token, last: Token, facts: Facts) -> bool:
    """ "Trinidad and Tobago", "rock and roll"."""
    joint = last.dependent("cc")
    whole = joint is not None and bool(joint.entity) and joint.entity == first.entity == last.entity
    return whole or last in facts.name(first) or facts.is_set_phrase(f"{first.norm} and {last.norm}")


def _shared_tail(items: tuple[Token, ...]) -> list[Token]:
    """The "in Peru" of "a town and port in Peru": under one article, what follows the last noun is said of all."""
    first, last = items[0], items[-1]
    if last.upos != "NOUN" or last.dependent("det", "case", "nmod:poss") or not first.dependent("det"):
        return []
    described = any(item.precedes(word) and word.precedes(last) for item in items for word in item.dependents(*_AFTER))
    return [] if described else [word for word in last.dependents(*_AFTER) if last.precedes(word)]


def _are_parallel(items: tuple[Token, ...], common: list[Token]) -> bool:
    """Whether no word of one item may be meant for the others too: "old men and women", "Leeds and York in England"."""
    first, last = items[0], items[-1]
    articles = [bool(item.dependent("det", "nmod:poss")) for item in items]
    if first.upos == "PROPN":
        if any(word.upos != "PROPN" for word in first.dependents(*_BEFORE)) or (articles[0] and not all(articles)):
            return False
        if last.xpos in ("NNPS", "NNS"):
            return False  # "Kent and Essex counties"
    elif not all(articles):
        before = [any(word.precedes(item) for word in item.dependents(*_BEFORE)) for item in items]
        if len(set(before[-2:])) > 1 and (len(items) == 2 or last.dependent("compound")):
            return False
        if len(items) == 2 and articles[0] and phrases.is_plural(first) != phrases.is_plural(last):
            return False
    own = [
        [word for word in item.dependents(*_AFTER) if item.precedes(word) and word not in common] for item in items[-2:]
    ]
    after = [
        any(item is last or word.precedes(last) for word in found) for item, found in zip(items[-2:], own, strict=True)
    ]
    if after[0] != after[1] or any(word.relation == "acl" for found in own for word in found):
        return False
    following = word_after(last)
    if following is not None and following.upos in ("PROPN", "NOUN", "NUM", "PART"):
        return False  # the parser cut the last item short
    if following is not None and following.upos in ("VERB", "AUX") and first.relation != "nsubj":
        return False  # the last item may be its subject
    if first.upos == "PROPN" and any(last.precedes(word) for word in first.dependents(*_AFTER)):
        return False
    return len(items) == 2 or not any(item.dependent("case") for item in items[1:])


@rule(
    example=("The town lies on a lake and has a port.", "The town has a port and lies on a lake."),
    never="Ana moved to Oslo and opened a shop.",
)
def swapped_statements(first: Token, pieces: Pieces, facts: Facts) -> Iterator[Pieces]:
    """Two lasting states change places. Events do so only if each has its year, since their order is that of time."""
    subject, later = first.dependent("nsubj"), first.dependents("conj")
    if first.head is not None or subject is None or len(later) != 1 or not is_statement(first):
        return
    second, joint = later[0], later[0].dependent("cc")
    if joint is None or joint.norm != "and":
        return
    dated = all(map(_is_dated, (first, second))) and clauses.is_passive(first) == bool(second.dependent("aux:pass"))
    if not dated and not (_is_state(first) and _is_state(second)):
        return
    if (
        extent(second)[1] is not extent(first)[1]
        or second.dependent("conj")
        or extent(subject)[0] is not extent(first)[0]
    ):
        return
    if any(word.norm in _ORDERED or phrases.is_pronoun(word) for word in second.subtree):
        return
    if any(clauses.is_clause(word) for word in second.subtree if word is not second):
        return
    moved = Part(second, without=frozenset({joint}))
    if clauses.subject_of(second):
        if all(phrases.is_definite(noun) and facts.name(noun) for noun in second.dependents("nsubj")):
            yield (moved, Added(","), Part(joint), *swap(pieces, second))
    elif place_of(pieces, subject) == 0 and not phrases.is_definite(
        second.dependent("obj") or first.dependent("cop") or first
    ):
        yield (pieces[0], moved, Part(joint), *swap(pieces[1:], second))


def _is_dated(clause: Token) -> bool:
    years = (word for time in clause.dependents("obl") if phrases.is_time(time) for word in time.subtree)
    past = clause.upos == "VERB" and clauses.finite_verb(clause) is not None and clauses.tense(clause) == "past"
    return past and any(word.norm.isdecimal() and len(word.norm) == 4 for word in years)


def _is_state(clause: Token) -> bool:
    verb = clauses.finite_verb(clause)
    if verb is None or verb.xpos not in ("VBZ", "VBP") or clauses.negators(clause):
        return False
    whole = clause.upos != "VERB" or bool(clause.dependent("obj", "obl", "xcomp"))
    return whole and (verb.lemma == "be" or (verb is clause and verb.lemma in _STATES))
