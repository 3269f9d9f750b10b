"""Where a phrase may be set into the frame, so that it can be read only as belonging to its host."""

from __future__ import annotations

from typing import NamedTuple

from grammars import clauses, phrases
from grammars.punctuation import delimiters, extent
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.names import name_of
from pipeline.analysis.roles import is_function_word, role_of
from pipeline.analysis.sentence import Token
from pipeline.ops.promotion import subject_place
from pipeline.ops.remainder import is_set_off

_EVENTFUL = ("after", "before", "since", "because", "about", "over")  # a time after these would date their noun
_LONG_MODIFIER = 12  # words; a phrase set after so many has lost its host


class Place(NamedTuple):
    """`at` is among the indices of the host's dependents, and `marks` go around the phrase."""

    at: float
    marks: tuple[str, str] = ("", "")
    cost: str = ""


def find_place(view: Comparison, child: Token, host: Token) -> Place | None:
    """For a dependent of the base, under the other sentence's word for its head."""
    head = child.parent
    if head is None or clauses.is_clause(head) != clauses.is_clause(host):
        return None
    if child.relation in ("nsubj", "csubj", "obj", "iobj", "ccomp", "xcomp", "dep", "vocative", "discourse"):
        return None
    if (child.relation == "appos" and child.upos == "VERB") or extent(child)[1].upos == "AUX":
        return None  # a wrong parse, or a clause that leans on the one before it
    if clauses.is_clause(host) and child.relation in ("obl", "advcl", "advmod", "parataxis", "conj"):
        return _in_clause(child, head, host)
    if host.upos == "ADJ" == head.upos and child.relation == "advmod" and child.next is head:
        return Place(host.index - 0.5) if not host.dependent("advmod") else None
    if (
        host.upos not in ("NOUN", "PROPN")
        or head.upos not in ("NOUN", "PROPN")
        or host.relation in ("compound", "flat")
    ):
        return None
    return _before_noun(view, child, head, host) if child.precedes(head) else _after_noun(child, host)


def _before_noun(view: Comparison, child: Token, head: Token, host: Token) -> Place | None:
    if bool(name_of(head)) != bool(name_of(host)) or (head.lemma != host.lemma and phrases.is_time(host)):
        return None
    before = [
        word
        for word in host.children
        if word.precedes(host) and (word.relation in ("amod", "compound", "nummod") or word.deprel == "nmod:desc")
    ]
    determiner = host.dependent("det", "nmod:poss")
    first = min(word.index for word in (host, *before))
    if child.deprel == "nmod:poss":
        return Place(first - 0.7) if determiner is None or determiner.norm == "the" else None
    if child.relation == "nummod":
        counted = host.dependent("nummod") or any(word.norm in ("several", "many", "few") for word in before)
        return Place(first - 0.6) if not counted and (determiner is None or phrases.is_definite(host)) else None
    if child.deprel == "nmod:desc":
        return None if before or determiner else Place(first - 0.5)
    if child.relation not in ("amod", "compound") or (child.dependent("conj") and before):
        return None
    if name_of(host):
        return Place(first - 0.5) if bool(determiner) == bool(head.dependent("det", "nmod:poss")) else None
    later = [view.partner(word) for word in head.children if child.precedes(word) and word.precedes(head)]
    near = child.relation == "compound" or child.entity == "NORP"
    after = [word for word in before if word in later or word.relation == "compound"]
    if not near:
        reverse = view.flipped()
        after += [word for word in before if word.relation == "amod" and reverse.partner(word) is None]
    after = [word for word in after if not phrases.is_ranking(word)]
    return Place(min(word.index for word in (host, *after)) - 0.5)


def _after_noun(child: Token, host: Token) -> Place | None:
    if host.deprel == "nmod:poss" or child.relation not in ("nmod", "acl", "appos", "amod", "nummod"):
        return None
    own = [word for word in host.children if host.precedes(word) and not word.is_punct]
    own = [word for word in own if word.relation in ("nmod", "acl", "appos", "flat", "nummod", "amod")]
    close = [word for word in own if not is_set_off(word) or phrases.is_container(word)]
    last = max(word.index for word in (host, *close))
    if is_set_off(child):
        marks = delimiters(child)
        marks = marks if marks[0] in ("(", "[") else (",", ",")
        crowded = len(own) > len(close) or any(word.relation in ("nmod", "acl") for word in close)
        stacked = any(clauses.is_clause(word) for phrase in own for word in phrase.subtree)
        if stacked or (crowded and child.relation == "appos" and marks[0] != "("):
            return None
        return Place(last + 0.5, marks, "graft:far" * crowded)
    if clauses.marker(child) == "of":
        taken = any(clauses.marker(word) == "of" for word in close)
        return None if taken else Place(max(word.index for word in (host, *host.dependents("flat"))) + 0.4)
    if clauses.is_clause(child) and any(word.relation == "acl" for word in close):
        return None
    plain = [word for word in close if word.relation != "acl"]
    if any(_ends_in_clause(word) or len(word.subtree) > _LONG_MODIFIER for word in plain):
        return None
    following = extent(host)[1].next
    swallows = following is not None and not following.is_punct and following.upos not in ("VERB", "AUX", "CCONJ")
    if clauses.is_clause(child) and swallows:
        return None  # "the man who fled on Monday"
    far = clauses.is_clause(child) and any(word.relation == "nmod" for word in plain)
    return Place(max(word.index for word in (host, *plain)) + 0.4, cost="graft:far" * far)


def _in_clause(child: Token, head: Token, host: Token) -> Place | None:
    if child.deprel == "obl:agent":
        if not clauses.is_passive(host):
            return None
        if not host.dependent("obj", "xcomp", "compound:prt") and not _ends_in_clause(child):
            return Place(host.index + 0.5)
    subject = clauses.subject_of(head)
    if child.relation == "advmod" and child.precedes(head) and not (subject and child.precedes(subject)):
        auxiliary = host.dependent("aux", "cop")
        return Place(auxiliary.index + 0.5 if auxiliary and auxiliary.precedes(host) else subject_place(host) + 0.5)
    other_voice = clauses.is_passive(head) != clauses.is_passive(host)
    changed = other_voice or (child.relation == "conj" and not _same_form(head, host))
    if changed and child.relation in ("advcl", "conj") and not clauses.subject_of(child):
        return None  # its understood subject, or its auxiliary, would change
    front = _front(host)
    if child.precedes(head) and front and not phrases.is_time(child):
        return front
    after = [word for word in host.children if host.precedes(word) and not word.is_punct]
    if (
        is_attribution(child)
        or child.relation in ("conj", "parataxis")
        or (child.relation == "advcl" and is_set_off(child))
    ):
        if any(map(is_attribution, after)) or (host.head is not None and child.relation == "parataxis"):
            return None
        far = any(map(_ends_in_clause, after)) and not is_attribution(child)
        comma = "," if is_set_off(child) or far else ""
        return Place(len(host.sentence), (comma, comma), "graft:far" * far)
    inner: list[Token] = []
    for word in after:
        heavy = word.relation in ("ccomp", "advcl", "conj", "parataxis", "acl") or is_set_off(word)
        if heavy or (role_of(child) == "time" and role_of(word) in _EVENTFUL):
            break
        if role_of(word) == "time" and role_of(child) != "time" and not clauses.is_clause(child):
            break
        inner.append(word)
    while inner and _ends_in_clause(inner[-1]) and inner[-1].relation in ("obl", "xcomp"):
        inner.pop()
    rest = after[len(inner) :]
    if any(word.relation == "obj" for word in rest) or (inner and _ends_in_clause(inner[-1])):
        return front if front and child.relation != "advmod" and child.deprel != "obl:agent" else None
    complement = any(word.relation in ("ccomp", "xcomp") for word in rest)
    if clauses.is_clause(child) and complement:
        return front
    marks = (",", ",") if is_set_off(child) and not child.precedes(head) else ("", "")
    awkward = (complement and len(child.subtree) > 4) or (
        clauses.is_clause(child) and any(not is_set_off(w) for w in rest)
    )
    return Place(max(word.index for word in (host, *inner)) + 0.5, marks, "graft:far" * bool(awkward))


def _front(host: Token) -> Place | None:
    """Before a main clause that opens with its subject, and that has no later conjunct for the phrase to cover."""
    subject = clauses.subject_of(host)
    if host.head is not None or subject is None or host.dependent("conj") or not subject.precedes(host):
        return None
    early = [word for word in host.children if word.precedes(subject) and not is_function_word(word)]
    return None if early else Place(subject.index - 0.5, ("", ","), "graft:fronted")


def _same_form(one: Token, other: Token) -> bool:
    forms = [(verb.xpos, [word.norm for word in verb.dependents("aux", "cop")]) for verb in (one, other)]
    return forms[0] == forms[1]


def _ends_in_clause(phrase: Token) -> bool:
    """Whether what came next could be read as part of a clause inside the phrase."""
    last = extent(phrase)[1]
    return any(clauses.is_clause(word) for word in (last, *last.ancestors()) if word in phrase.subtree)
