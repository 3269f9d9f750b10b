"""Lists whose items the sentence claims one by one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, phrases
from grammars.deletion import RECIPROCAL as TOGETHER
from grammars.edits import Added, Detachment, Facts, Head, Part, Pieces, pieces_of, put_before, rule, swap
from grammars.fusion import RECIPROCAL
from grammars.punctuation import extent
from grammars.reference import again
from grammars.scope import makes_a_whole
from grammars.splitting.places import is_free, is_last, is_statement, needed_for
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

# What follows one of these often counts only together.
_MAKING_UP = words("consist compose make form divide total equal cost weigh be become name call")


@rule(
    example=(
        "The storm destroyed twenty old wooden homes, a very long stone bridge and two large new barns.",
        "The storm destroyed twenty old wooden homes. The storm also destroyed a very long stone bridge. "
        "The storm also destroyed two large new barns.",
    ),
    never="The cook mixed the flour from the mill and the water from the well.",
)
def distributed_list(second: Token, facts: Facts) -> Detachment | None:
    """Each object gets the subject and the verb. Harmful if the items count only together."""
    first = second.parent
    verb = first.parent if first is not None and first.relation in ("obj", "obl") else None
    if first is None or verb is None or second is not first.dependent("conj") or not clauses.is_listed(second):
        return None
    items = clauses.conjuncts(first)
    subject = clauses.subject_of(verb)
    if subject is None or not is_statement(verb) or not is_free(verb, facts) or not facts.is_upward(verb):
        return None
    if not _is_claimed_singly(items, verb) or verb.precedes(subject) or extent(first)[1] is not _end(verb):
        return None
    mention = again(subject, facts)
    if mention is None:
        return None
    others = [word for word in verb.children if word.precedes(subject) or word.relation in ("conj", "parataxis")]
    frame = swap(pieces_of(verb, others), subject, mention)
    helper = verb.dependent("aux")
    start = next(
        (
            word
            for word in (*verb.children, verb)
            if word.index > (helper or subject).index and word.index <= verb.index
        ),
        verb,
    )
    if not any(word.norm == "also" for word in verb.children):
        frame = put_before(frame, start, Added("also"))
    sentences = tuple(swap(frame, first, *_item(item, first)) for item in items[1:])
    return Detachment(items[1:], sentences, needs=needed_for(verb, first))


def _end(verb: Token) -> Token:
    own = [word for word in verb.children if not word.is_punct and word.relation not in ("conj", "parataxis")]
    return extent(own[-1])[1]


def _item(item: Token, first: Token) -> Pieces:
    shared = () if item.dependent("case") else first.dependents("case")
    return (*map(Part, shared), Part(item, without=frozenset(item.dependents("cc", "conj"))))


def _is_claimed_singly(items: tuple[Token, ...], verb: Token) -> bool:
    first = items[0]
    if clauses.is_disjunct(first) or first.dependent("cc:preconj") or verb.lemma in _MAKING_UP or verb.upos != "VERB":
        return False
    if makes_a_whole(first) or any(
        word.lemma in TOGETHER | RECIPROCAL for word in (verb, *verb.children, *first.children)
    ):
        return False
    if any(word.norm == "respectively" for word in verb.sentence) or items[-1].dependent("cc") is None:
        return False
    if any(word.norm != "and" for item in items for word in item.dependents("cc")) or any(map(phrases.is_time, items)):
        return False
    if any(item.upos not in ("NOUN", "PROPN") or item.norm in ("others", "rest") for item in items):
        return False
    opened = [item.upos == "PROPN" or not phrases.is_bare(item) for item in items]
    if any(opened) and not all(opened):
        return False  # the items may share an article
    if any(items[-1].precedes(word) and not word.is_punct for word in first.children):
        return False  # it follows them all
    tails = [any(item.precedes(word) for word in item.dependents("nmod", "acl")) for item in items]
    heads = [bool(item.dependent("amod", "compound")) for item in items]
    shares_head = not any(opened) and heads[0] != heads[-1]
    return not shares_head and (all(tails) or not tails[-1]) and not any(w.norm == "other" for w in items[-1].children)


@rule(
    example=(
        "Winarsky is a graduate of Yale University and a member of the national academy.",
        "Winarsky is a graduate of Yale University. Winarsky is also a member of the national academy.",
    ),
    never="The main exports are the wine of the south and the timber of the north.",
)
def second_description(second: Token, facts: Facts) -> Detachment | None:
    """One thing is this, and it is that."""
    first = second.parent
    copula = first.dependent("cop") if first else None
    subject = clauses.subject_of(first) if first else None
    if first is None or copula is None or subject is None or first.dependents("conj") != (second,):
        return None
    if (
        not is_free(first, facts)
        or not facts.is_fact(first)
        or first.dependent("aux", "case")
        or clauses.is_clause(second)
    ):
        return None
    described = all(word.upos == "NOUN" and word.dependent("det") for word in (first, second)) and first.dependent(
        "nmod"
    )
    joint = second.dependent("cc")
    mention = again(subject, facts)
    if not described or phrases.number(subject) != "singular" or mention is None or not joint or joint.norm != "and":
        return None
    pieces = (mention, Head(copula), Added("also"), Part(second, without=frozenset({joint})))
    return Detachment((second,), (pieces,), needs=needed_for(first, second)) if is_last(second) else None
