"""Filling one role: finding each conjunct's counterpart, and choosing the mention and the input to word it from."""

from __future__ import annotations

from dataclasses import replace

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.monotonicity import UP
from grammars.noun_classes import TIME_UNITS
from grammars.scope import makes_a_whole
from pipeline.analysis.quantities import calendar
from pipeline.analysis.roles import role_of, subject_role, understood_subject
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.lattice.word import Word
from pipeline.ops.intersect import measures, mentions, sharing
from pipeline.ops.intersect.side import Frame, Phrase, Side
from pipeline.ops.source import insert

_MOST_CANDIDATES = 6


def fill(
    side: Side, dependent: Token, y: Token, frame: Frame, settled: set[Token], *, head: Token, role: str
) -> Phrase | None:
    """What the other input bears out of the phrase with this role to `head`. Its counterparts join `settled`."""
    parts = (dependent,) if clauses.is_clause(dependent) else clauses.conjuncts(dependent)
    kept: list[tuple[Token, Token, Phrase]] = []
    for exact in (True, False):  # a common hypernym is the last resort, for a role that nothing else fills
        for part in parts if exact or not kept else ():
            own_case = part is dependent or part.dependent("case") is None or dependent.deprel == "nmod:poss"
            found = side.view.counterparts(part, role if own_case else clauses.marker(part), head, y)
            found = [counterpart for counterpart in found if counterpart.token not in settled]
            for counterpart, doubts in found[:_MOST_CANDIDATES]:
                if not exact and (doubts or kept or _is_spoken_for(side, part, counterpart)):
                    continue
                phrase = _one(side, part, counterpart, y, frame, exact=exact)
                if phrase is not None:
                    settled.add(counterpart)
                    kept.append((part, counterpart, replace(phrase, plan=sequence(phrase.plan, Step(features=doubts)))))
                    break
    if not kept or not _may_shorten(dependent, parts, kept, frame):
        return None
    return _coordinate(side, parts, {part: phrase for part, _, phrase in kept})


def _is_spoken_for(side: Side, x: Token, y: Token) -> bool:
    """In "the dog chased the cat" and "the cat chased the dog", neither animal is a sibling to generalise."""
    return any(word.lemma == x.lemma for word in y.sentence) and any(word.lemma == y.lemma for word in x.sentence)


def _may_shorten(
    dependent: Token, parts: tuple[Token, ...], kept: list[tuple[Token, Token, Phrase]], frame: Frame
) -> bool:
    """Conjuncts may go only where each is claimed singly: not after "or" or "between", nor with "meet"."""
    witness = kept[0][1]
    first = witness.parent if witness.relation == "conj" and witness.parent else witness
    if clauses.is_clause(witness):
        return clauses.is_disjunct(dependent) == clauses.is_disjunct(witness)
    whole = len(kept) == len(parts) == len(clauses.conjuncts(first))
    if clauses.is_disjunct(dependent) or clauses.is_disjunct(witness):
        return whole and clauses.is_disjunct(dependent) == clauses.is_disjunct(witness)
    if any(makes_a_whole(word) and len(clauses.conjuncts(word)) > len(kept) for word in (dependent, first)):
        return False
    if whole or (len(kept) > 1 and frame.polarity is UP):
        return True
    head = dependent.parent
    together = head is not None and head.lemma in verbs.COLLECTIVE and dependent.relation == "nsubj"
    collective = together and head is not None and not head.dependent("obj")
    if head is not None and head.upos == "NOUN" and phrases.is_plural(head) and role_of(dependent) in ("of", "poss"):
        collective = True  # "the bodies of Ana and Ben"
    return frame.polarity is UP and not (collective and len(parts) > 1)


def _coordinate(side: Side, parts: tuple[Token, ...], kept: dict[Token, Phrase]) -> Phrase:
    """The kept conjuncts as a list, after the preposition and article that they shared with the first."""
    first, order = parts[0], [part for part in parts if part in kept]
    pieces: list[Plan] = [side.drop(part, "drop-conjunct") for part in parts[1:] if part not in kept]
    if first not in kept:
        pieces.append(_drop_first_conjunct(side, first, order[0]))
    for part in order:
        if part is not order[0]:
            own = part.dependents("cc")
            whole = len(order) == len(parts)
            pieces.append(
                side.copy(own) if own and whole else insert("and" if part is order[-1] and not whole else ",", "list")
            )
        pieces.append(kept[part].plan)
    several = len(order) > 1 and not clauses.is_disjunct(first)
    return Phrase(sequence(*pieces), "plural" if several else kept[order[-1]].number)


def _drop_first_conjunct(side: Side, first: Token, successor: Token) -> Plan:
    end = min(part.subtree[0].index for part in first.dependents("conj"))
    words = [word for word in first.subtree if word.index < end and not word.is_punct and word.relation != "case"]
    dropped = side.drop(first, "drop-conjunct", {"drop:first-conjunct": 1.0})
    dropped = replace(dropped, edits=(replace(dropped.edits[0], spans=(side.base.span(words[0], words[-1]),)),))
    inherited = (
        [] if successor.dependent("case") else [word for word in first.dependents("case") if word.precedes(first)]
    )
    if phrases.is_bare(successor) and not phrases.is_plural(successor):
        inherited += [word for word in first.dependents("det") if word.norm in closed.ARTICLES]
    return sequence(dropped, *(side.copy_phrase(word, "keep-function-word") for word in inherited))


def _one(side: Side, x: Token, y: Token, y_head: Token, frame: Frame, *, exact: bool) -> Phrase | None:
    """One phrase against one counterpart."""
    if clauses.is_clause(x) or x.relation == "xcomp":
        if not exact or not _same_understood_subject(side, x, y, y_head):
            return None
        return sharing.share(side, x, y, replace(frame, subject=False))
    if measures.is_date(x) and (phrases.is_time(y) or calendar(y)):
        return measures.share_date(side, x, y, frame) if exact else None
    if x.lemma in TIME_UNITS and x.deprel.endswith(":unmarked") and not x.children:
        return None  # the "minutes" of "minutes later"
    if not exact:
        return None if side.view.pairings(x, y) else sharing.share(side, x, y, frame)
    modifier = x.relation in ("amod", "compound", "advmod", "nummod", "appos") or x.deprel == "nmod:desc"
    if modifier and not frame.bare:
        return (
            sharing.share(side, x, y, replace(frame, skip=frame.skip | {y_head})) if side.view.entailing(x, y) else None
        )
    return mentions.mention(side, x, y, frame)


def _same_understood_subject(side: Side, x: Token, y: Token, y_head: Token) -> bool:
    """A clause with no subject of its own is shared only if the other input says it of the same thing."""
    subject = understood_subject(x)
    if subject is None or clauses.subject_of(x):
        return True
    found = [c.token for c in side.view.counterparts(subject, subject_role(x), x, y)]
    inherited = y.parent is y_head and not clauses.subject_of(y) and understood_subject(y) in found
    if inherited and (understood_subject(y) is understood_subject(y_head)) == (
        subject is understood_subject(x.parent or x)
    ):
        return True
    if x.relation == "acl" and y_head in found:
        return True
    parts = clauses.conjuncts(subject)
    return all(any(side.view.pairings(part, other) for other in found) for part in parts) or (
        not found and not clauses.is_clause(y)
    )


def agreement_cue(subject: Token, phrase: Phrase) -> Step:
    """Tells the surface pass when a subject no longer has the number that its verbs agreed with."""
    if phrase.number == phrases.number(subject):
        return Step()
    return Step((Word("", subject=subject, number=phrase.number),))
