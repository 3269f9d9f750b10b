"""Two statements that differ in one phrase become one, with a list: "Ada and Ravi are on call"."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, morphology, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.fusion import RECIPROCAL
from grammars.monotonicity import UP
from pipeline.analysis.accounts import Account
from pipeline.analysis.roles import role_of
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Step
from pipeline.lattice.word import copy_word
from pipeline.ops.fuse.frame import Changes
from pipeline.ops.fuse.grafts import Grafter
from pipeline.provenance import Origin


def coordinate(grafter: Grafter) -> Changes | None:
    x, y = grafter.donor.sentence.root, grafter.frame.sentence.root
    if x.lemma != y.lemma or not clauses.is_clause(x) or clauses.is_passive(x) != clauses.is_passive(y):
        return None
    if clauses.is_question(x) or _verbs(x) != _verbs(y):
        return None
    mine, theirs = _difference(grafter.novelty.account(x, y)), _difference(grafter.novelty.reverse.account(y, x))
    if mine is None or theirs is None or mine != theirs[::-1] or grafter.is_disputed(*mine):
        return None
    member, first = mine
    if member.relation != first.relation or member.relation not in ("nsubj", "obj", "obl") or first.parent is None:
        return None
    if any(clauses.is_negative_phrase(word) or clauses.is_clause(word) for word in mine):
        return None
    if member.lemma == first.lemma and not all(word.dependent("amod", "compound", "nmod", "flat") for word in mine):
        return None  # "all students and some students"
    changes = Changes()
    if first.relation == "nsubj":
        if first.parent is not y or not _distributes(y, first) or not _pluralise(grafter, y, changes):
            return None
    elif grafter.frame.polarity[first.parent.index] is not UP or first.parent.dependent("conj"):
        return None
    bare = clauses.marker(member) == clauses.marker(first) and role_of(member) not in closed.LOCATIVE
    listed = all(grafter.extend_list(part, first, changes, bare=bare) for part in clauses.conjuncts(member))
    return changes if listed else None


def _verbs(clause: Token) -> list[str]:
    return [word.lemma for word in clause.dependents("aux", "cop")]


def _difference(account: Account | None) -> tuple[Token, Token] | None:
    """The one pair of phrases in which two clauses differ, if there is just one."""
    if account is None or account.sharper or account.new or account.listed or account.doubts:
        return None
    found: list[tuple[Token, Token] | None] = list(account.rivals)
    for part in account.parts:
        if not part.complete:
            inner = part.x.relation == "xcomp"
            found.append(_difference(part) if inner else None if part.compatible else (part.x, part.y))
    return found[0] if len(found) == 1 else None


def _distributes(predicate: Token, subject: Token) -> bool:
    """Whether the predicate, said of two, can only mean each of them: not "are married", or "bought a house"."""
    for word in predicate.subtree:
        if word in subject.subtree:
            continue
        if word.lemma in RECIPROCAL or word.norm in RECIPROCAL or clauses.verb_lemma(word) in RECIPROCAL:
            return False
        if phrases.is_pronoun(word) and closed.PRONOUNS[word.norm].subject not in ("I", "we", "you"):
            return False
        counted = word.dependent("nummod") or any(det.norm in ("a", "an") for det in word.dependents("det"))
        if (
            counted
            and word is not predicate
            and not phrases.is_time(word)
            and predicate.lemma not in verbs.SUPPORT - {"make"}
        ):
            return False
    return not predicate.dependent("ccomp", "conj") or predicate.lemma in verbs.SPEECH


def _pluralise(grafter: Grafter, predicate: Token, changes: Changes) -> bool:
    """ "is a vet" becomes "are vets". Two can't be "the mayor"."""
    if predicate.upos not in ("NOUN", "PROPN") or predicate.dependent("case") or phrases.is_plural(predicate):
        return True
    article = predicate.dependent("det")
    if article is None or article.norm not in ("a", "an") or predicate.dependent("acl"):
        return False
    word = copy_word(grafter.frame.input, predicate, "agreement")
    plural = replace(word, text=morphology.inflect(predicate.text, "NNS"), origin=Origin.INFLECTED)
    changes.words[predicate] = Step((plural,))
    changes.removed.add(article)
    return True
