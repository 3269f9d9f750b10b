"""Blends two tellings of one story: what has a place in the frame goes there, and paraphrases are left out."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import replace

from grammars import clauses, phrases
from pipeline.analysis.accounts import Account
from pipeline.analysis.roles import AGENT, PATIENT, is_content, role_of
from pipeline.analysis.sentence import Token
from pipeline.ops.fuse.frame import Changes
from pipeline.ops.fuse.grafts import Grafter
from pipeline.ops.remainder import is_same_thing
from pipeline.provenance import Edit

_WORTH_A_GRAFT = 0.6  # the loss of a phrase, above which it is set into the frame if it can be
_WORTH_A_SENTENCE = (100.0, 2.0)  # and above which a statement is said apart; each is tried


def blends(grafter: Grafter) -> Iterator[Changes]:
    """None where a word that must stay has no place."""
    if not grafter.novelty.same_story or grafter.conflicts:
        return
    seen = []
    for apart in _WORTH_A_SENTENCE:
        blender = _Blender(grafter, apart)
        blender.visit(grafter.donor.sentence.root)
        changes = blender.finish()
        if changes is not None and changes.left not in seen:
            seen.append(changes.left)
            yield changes


class _Blender:
    """Each word of the donor ends up set into the frame, in a statement that is left, or among the `lost`."""

    def __init__(self, grafter: Grafter, apart: float) -> None:
        self.grafter, self.novelty, self.apart = grafter, grafter.novelty, apart
        self.newness = grafter.novelty.newness
        self.changes = Changes()
        self.lost: list[Token] = []

    def finish(self) -> Changes | None:
        loss = self.newness.loss(self.lost)
        if math.isinf(loss):
            return None
        self.changes.lost = loss
        unsaid = [word for word in sorted(self.lost, key=lambda w: w.index) if word not in self.newness.doubles]
        spans = tuple(self.grafter.donor.span(word) for word in unsaid if is_content(word) and not word.is_restored)
        self.changes.edits += [Edit("drop-paraphrase", spans)] if spans else []
        return replace(self.changes, left=sorted(self.changes.left, key=lambda x: x.index))

    def visit(self, x: Token) -> None:
        if (account := self._anchor(x)) is not None:
            self._merge(account)
        elif not self._set_apart(x) and not self._attribute(x):
            self.lost.append(x)
            for child in x.children:
                self.visit(child)

    def _anchor(self, x: Token) -> Account | None:
        """The frame's word for the same event or thing."""
        novelty = self.novelty
        if clauses.is_clause(x):
            account = novelty.statement(x) if x in novelty.base.statements else None
            if account is None or any(role_of(mine) in (AGENT, PATIENT) for mine, _ in account.rivals):
                return None
            return account
        if x.upos not in ("NOUN", "PROPN") or x.relation in ("flat", "compound") or phrases.is_measure(x):
            return None
        account = novelty.entity(x)
        return account if account and is_same_thing(novelty, account) and self._is_only(account) else None

    def _is_only(self, account: Account) -> bool:
        """Whether neither sentence has two things that the noun could mean."""
        x, y = account.x, account.y
        return all(
            word.lemma != noun.lemma or word in reading.mentions(noun) or word.relation == "compound"
            for reading, noun in ((self.novelty.base, x), (self.novelty.other, y))
            for word in reading.sentence
        )

    def _merge(self, account: Account) -> None:
        grafter = self.grafter
        trial = self.changes.copy()
        if not account.complete and account.compatible and grafter.swap(account, trial):
            self.changes = trial
            return
        if account.words and not account.x.is_restored and not account.sharper:
            self.changes.witnesses[account.y] = grafter.donor.span(account.x)
        trial = self.changes.copy()
        if account.sharper and account.words and grafter.sharpen(account, trial):
            self.changes = trial
        else:
            self.lost += account.words or ([account.x] if account.sharper else [])
        told = {*account.words, *(part.x for part in account.parts)}
        for part in account.parts:
            if part.x.is_descendant_of(account.x):
                self._merge(part)
        for child in account.new:
            if child.is_descendant_of(account.x) and not self._graft(child, account):
                self.visit(child)
        for member, host in account.listed:
            trial = self.changes.copy()
            if (
                self._is_worth_a_graft(member)
                and not grafter.overreaches(account)
                and grafter.extend_list(member, host, trial)
            ):
                self.changes = trial
            else:
                self.visit(member)
        told |= {*account.new, *(member for member, _ in account.listed)}
        holders = account.words or (account.x,) * account.sharper
        listed = {member for part in told for member in clauses.conjuncts(part)}
        for child in (child for word in holders for child in word.children if child not in told | listed):
            if not (clauses.is_listed(child) and account.x.head is not None):
                self.visit(child)

    def _is_worth_a_graft(self, phrase: Token) -> bool:
        """A phrase whose head the frame has would be said twice."""
        words = [word for word in phrase.subtree if word in self.newness.words]
        fresh = [word for word in words if word not in self.newness.doubles]
        repeats = phrase in self.newness.doubles and not phrases.is_time(phrase)
        return self.newness.loss(fresh) >= _WORTH_A_GRAFT and not repeats and 2 * len(fresh) >= len(words)

    def _graft(self, child: Token, account: Account) -> bool:
        trial = self.changes.copy()
        if not self._is_worth_a_graft(child) or not self.grafter.graft(child, account, trial):
            return False
        if trial.left != self.changes.left and self.newness.loss(child.subtree) < self.apart:
            return False
        self.changes = trial
        return True

    def _attribute(self, x: Token) -> bool:
        """Keep a speaker who must stay, where the frame has what was said."""

        def take(account: Account, changes: Changes) -> bool:
            self.changes = changes
            self._merge(account)
            vars(changes).update(vars(self.changes))
            return True

        speaker = clauses.subject_of(x)
        if speaker is None or not math.isinf(self.newness.loss(speaker.subtree)):
            return False
        before, lost = self.changes, list(self.lost)
        found = self.grafter.attribute(x, before, take)
        self.changes, self.lost = (found, self.lost) if found else (before, lost)
        return found is not None

    def _set_apart(self, x: Token) -> bool:
        """Leave an embedded statement for a sentence of its own, if it has enough to tell."""
        if x.head is None or self.newness.loss(x.subtree) < self.apart:
            return False
        if not self.grafter.trimmed.is_separable(x):
            return False
        self.changes.left.append(x)
        return True
