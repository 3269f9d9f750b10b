"""An input as it stands, less the phrases that the other doesn't bear out. A wrong parse can break it only at a cut."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace

from grammars import clauses, phrases
from grammars.monotonicity import polarity_of
from grammars.punctuation import STOPS
from pipeline.analysis.roles import role_of
from pipeline.analysis.same_words import same_sentence
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.drops import Drops
from pipeline.ops.intersect import slots
from pipeline.ops.intersect.side import Frame, Side
from pipeline.ops.intersect.statements import Statement
from pipeline.ops.intersect.support import Support
from pipeline.ops.source import insert
from pipeline.ops.writer import Writer

_LEAST_WORDS = 6  # a shorter clause is parsed well enough for the role check to decide alone
_ARCS_PER_MISS = 4  # of so many arcs, a parser gets about one wrong in one sentence or the other


def whole_sentence(side: Side, support: Support) -> Plan | None:
    """The base, if the other input says all of it."""
    root = side.base.sentence.root
    if clauses.is_fragment(root):
        return None
    doubles, features = same_sentence(side.view), Counter({"whole": 1.0})
    if doubles is None:
        doubles, features = support.witnesses, Counter({"whole:reworded": 1.0})
        if support.faults or not _is_enough(list(doubles), support) or _is_asked(side):
            return None
        for doubts in support.doubts.values():
            features.update(doubts)
    words = [word for word in side.base.sentence if not word.is_restored]
    words = words[1:] if words[0].relation == "cc" else words
    ending = "" if any(word.text in STOPS for word in words[-3:]) else "."
    return sequence(side.keep_all(words, doubles), insert(ending, "punctuation"), Step(features=features))


def trimmed_statements(side: Side, support: Support) -> Iterator[Statement]:
    """Each statement with a subject of its own, cut down to what the other input says."""
    if _is_asked(side) or not side.view.is_mostly_shared:
        return
    for x in side.base.statements:
        own = clauses.subject_of(x)
        if own is None or phrases.is_relative_pronoun(own) or x not in support.alone or clauses.is_fragment(x):
            continue
        if x.relation not in ("root", "ccomp", "conj", "parataxis", "advcl") or x.deprel == "advcl:relcl":
            continue
        trimmer = _Trimmer(side, support, x)
        if trimmer.mend(x) and _is_enough(trimmer.kept(), support) and (clause := trimmer.stand_alone(x)):
            marks = Step(features={"trimmed": 1.0, "promoted:clause": float(x.head is not None)})
            yield Statement(side, x, support.witnesses[x], clause.subject, clause.opening, sequence(clause.rest, marks))


def _is_asked(side: Side) -> bool:
    return any(clauses.is_question(reading.sentence.root) for reading in (side.base, side.other))


def _is_enough(words: list[Token], support: Support) -> bool:
    misses = sum("doubt:unconfirmed" in support.doubts.get(word, {}) for word in words)
    return len(words) >= _LEAST_WORDS and misses <= len(words) // _ARCS_PER_MISS


class _Trimmer(Writer):
    """Writes the clause of `top`. `mend` has to find first what stands for each phrase with a fault in it."""

    def __init__(self, side: Side, support: Support, top: Token) -> None:
        super().__init__(side.base, side.lexicon)
        self.side, self.support, self.top = side, support, top
        self.drops = Drops(side.base, side.lexicon)
        self.reworded: dict[Token, Plan] = {}
        self.cut: set[Token] = set()

    def mend(self, head: Token) -> bool:
        """Whether the phrase can be written, with cuts and other wordings inside it."""
        if head is not self.top and head in self.support.faults:
            return False
        for child in head.children:
            if child.is_punct or self.mend(child):
                continue
            if (plan := self._by_role(child, head)) is not None:
                self.reworded[child] = plan
            elif self._may_go(child):
                self.cut.add(child)
            else:
                return False
        return True

    def kept(self) -> list[Token]:
        gone = {word for phrase in (*self.cut, *self.reworded) for word in phrase.subtree}
        return [word for word in self.top.subtree if word in self.support.witnesses and word not in gone]

    def _by_role(self, child: Token, head: Token) -> Plan | None:
        if head not in self.support.witnesses or child.relation not in ("nsubj", "obj", "obl", "nmod", "xcomp"):
            return None
        inner = self.base.polarity[head.index]
        frame = Frame(polarity_of(child, inner, inner), self.top, subject=child.relation == "nsubj")
        found = slots.fill(self.side, child, self.support.witnesses[head], frame, set(), head=head, role=role_of(child))
        if found is None:
            return None
        return sequence(found.plan, slots.agreement_cue(child, found) if frame.subject else Step())

    def _may_go(self, phrase: Token) -> bool:
        return phrase.deprel == "nmod:desc" or self.drops.rule(phrase) is not None

    def head(self, token: Token) -> Plan:
        if token not in self.support.witnesses:
            return self.copy([token])
        doubts = (self.support.alone if token is self.top else self.support.doubts)[token]
        step = self.side.keep(token, self.support.witnesses[token], "same-words")
        return sequence(step, Step(features=doubts))

    def phrase(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Plan:
        if head in self.cut:
            return Step()
        return self.reworded.get(head) or super().phrase(head, skip, bare=bare)

    def layout(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> dict[float, Plan]:
        lost = [child for child in head.children if child in self.cut]
        notes = {child.index: self.drop(child, "drop-unshared", {"trimmed:cut": 1.0}) for child in lost}
        return super().layout(head, {*skip, *lost}, bare=bare) | notes

    def dependent(self, child: Token, plan: Plan) -> Plan:
        doubtful = self.support.doubts.get(child) and child.relation != "conj" and self._may_go(child)
        return (
            choice(plan, replace(self.drop(child, "drop-optional"), features={"trimmed:cut": 1.0}))
            if doubtful
            else plan
        )
