"""The ways to put a statement that shares no event with the frame into it, or after it."""

from __future__ import annotations

from collections.abc import Iterator

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.noun_classes import EXCLUSIVE
from grammars.punctuation import extent
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.names import name_of
from pipeline.analysis.roles import is_content, is_function_word, role_of, understood_subject
from pipeline.analysis.sameness import antecedent_in_other, is_open
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.ops.fuse.frame import Changes
from pipeline.ops.fuse.grafts import Grafter
from pipeline.ops.remainder import Remainder, is_quoted, is_same_thing, is_set_off
from pipeline.ops.source import insert
from pipeline.provenance import Edit

_SHORT = 9  # words in a clause that reads well after ", and"
_READABLE = 45  # words in a sentence, past which each costs


class Joiner:
    def __init__(self, grafter: Grafter, *, in_order: bool, clauses: bool) -> None:
        """`in_order` if the frame is the earlier input. With `clauses`, ", and" may join two whole clauses."""
        self.grafter, self.novelty, self.view = grafter, grafter.novelty, grafter.view
        self.root = grafter.frame.sentence.root
        self.writer = Remainder(self.novelty, follows=True)
        self.in_order, self.joins_clauses = in_order, clauses

    def within(self, x: Token, changes: Changes) -> Iterator[Changes]:
        """The frame with the statement in it, in each way that can't be misread."""
        sound = self.grafter.donor.sentence.sound and self.root.sentence.sound
        if not sound or not clauses.is_clause(x) or is_quoted(x) or not (_declares(x) and _declares(self.root)):
            return
        if self.in_order and self.joins_clauses and (joined := self._second_clause(x, changes.copy())):
            yield joined
        subject = understood_subject(x)
        found = self._shared_subject(subject, changes) if subject else None
        if subject is None or found is None or any(word.precedes(subject) for word in x.dependents("ccomp")):
            return
        y, shared = found
        clause = self.writer.clause(x, {subject})
        if clause is None or clause.subject is None:
            return
        early = [w for w in x.children if w.precedes(subject) and is_content(w) and subject.parent is x]
        predicate = (
            sequence(insert("," if early else "", "punctuation"), clause.opening, clause.rest) if early else clause.rest
        )
        shared.features["join:fronted"] += len(early)
        shared.features["join:long"] += max(0, len(self.root.sentence) + len(x.subtree) - _READABLE)
        described = subject.dependent("acl", "appos", "nmod") is not None and y in shared.phrases
        for join in (self._second_predicate, self._relative)[: 2 - described]:
            if joined := join(x, y, predicate, shared.copy()):
                yield joined
        if joined := self._apposition(x, y, shared.copy()):
            yield joined

    def _shared_subject(self, subject: Token, changes: Changes) -> tuple[Token, Changes] | None:
        """The frame's mention of the subject, with whatever more the donor says of it."""
        changes = changes.copy()
        main = clauses.subject_of(self.root)
        if is_open(subject, self.grafter.donor):
            y = antecedent_in_other(self.view, subject) if self.in_order and self.novelty.resolves else None
            if y is not None:
                changes.edits.append(Edit("resolve-pronoun", (self.writer.span(subject),), y.text))
            elif main is not None and main.norm == subject.norm and (subject.norm != "it" or self.novelty.resolves):
                y = main
            return (y, changes) if y else None
        if len(members := clauses.conjuncts(subject)) > 1:
            theirs = clauses.conjuncts(main) if main else ()
            both = [self.novelty.account(x, y) for x, y in zip(members, theirs, strict=False)]
            same = len(members) == len(theirs) and all(
                a and a.complete and is_same_thing(self.novelty, a) for a in both
            )
            return (theirs[0], changes) if same else None
        account = self.novelty.account(subject, main) if main else None
        if account is None or not account.compatible or phrases.is_pronoun(account.y) != phrases.is_pronoun(subject):
            account = self.novelty.entity(subject)
        if account is None or len(clauses.conjuncts(account.y)) > 1 or not self._is_one(account.x, account.y):
            return None
        if "doubt:paraphrase" in account.doubts and account.x.lemma != account.y.lemma:
            return None  # what is said of one may not be true of the other
        if any(word.norm in EXCLUSIVE for word in (*subject.children, *account.y.children)):
            return None
        generic = phrases.is_bare(subject) and account.complete and clauses.tense(subject) == "present"
        if not (is_same_thing(self.novelty, account) or generic) or not self.grafter.take(account, changes):
            return None
        return account.y, changes

    def _is_one(self, x: Token, y: Token) -> bool:
        return self.novelty.same_story or x.lemma == y.lemma or bool(name_of(x)) or phrases.is_definite(x)

    def _second_predicate(self, x: Token, y: Token, predicate: Plan, changes: Changes) -> Changes | None:
        """ "Lena teaches music and writes novels"."""
        root = self.root
        subject = clauses.subject_of(root)
        if (
            subject is None
            or y not in self.grafter.frame.mentions(subject)
            or not subject.precedes(root)
            or is_quoted(root)
        ):
            return None
        later = [word for word in root.dependents("conj") if clauses.is_clause(word)]
        if any(clauses.subject_of(word) for word in later) or root.dependent("parataxis") or clauses.is_disjunct(root):
            return None
        if any(is_attribution(word) or clauses.is_condition(word) for word in (*root.children, *x.children)):
            return None
        if x.lemma == root.lemma:
            return None  # one event would read as two
        alike = clauses.tense(root) == clauses.tense(x) and not clauses.modal(x)
        early = [word for word in root.children if word.precedes(subject) and is_content(word)]
        if any(word.relation == "ccomp" or alike or role_of(word) == "time" for word in early):
            return None  # it would cover both predicates
        finite = clauses.finite_verb(x)
        if root.dependent("aux") and finite is x and x.xpos == "VBP":
            return None  # "do not sing and dance"
        last = extent(root)[1]
        inner = [word for word in (last, *last.ancestors()) if clauses.is_clause(word) and word not in (root, *later)]
        if any(word.relation == "ccomp" for word in inner):
            return None  # "said he fled and hid"
        changes.features["join:predicate"] += 1
        changes.features["join:after-clause"] += any(map(clauses.finite_verb, inner))
        changes.edits.append(Edit("coordinate", (self.writer.span(x),), f"with {root.text}"))
        listable = all(cc.norm == "and" for word in root.dependents("conj") for cc in word.dependents("cc"))
        if listable and not (inner and any(map(clauses.finite_verb, inner))):
            changes.members.append((root, predicate))
        else:
            changes.added.append((root, len(root.sentence) + 0.5, sequence(insert(", and", "coordinate"), predicate)))
        return changes

    def _relative(self, x: Token, y: Token, predicate: Plan, changes: Changes) -> Changes | None:
        """ "Police arrested Bell, who robbed a bank"."""
        kind = self.view.lexicon.kind(y)
        personal = kind == "person" or y.lemma in ("people", "police")
        if (
            kind != "person"
            and name_of(y)
            and (
                y.entity == ""
                or (not y.dependent("det") and kind == "group" and len(name_of(y)) == 1 and not y.text.isupper())
            )
        ):
            return None  # it may be "who" or "which"
        opening = insert("who" if personal else "which", "relative-clause")
        if not self._set_after(y, sequence(opening, predicate), changes):
            return None
        changes.features["join:relative"] += 1
        changes.features["join:interruption"] += 0 if extent(y)[1] is extent(self.root)[1] else len(x.subtree)
        changes.edits.append(Edit("relative-clause", (self.writer.span(x),), f"on {y.text}"))
        return changes

    def _apposition(self, x: Token, y: Token, changes: Changes) -> Changes | None:
        """ "Ortiz, a vet, treated the horse"."""
        copula = x.dependent("cop")
        if (
            copula is None
            or copula.norm not in ("is", "are")
            or x.upos != "NOUN"
            or not x.dependent("det", "nmod:poss")
        ):
            return None
        if x.dependent("case", "aux", "advmod", "advcl", "obl", "conj", "parataxis") or clauses.negators(x):
            return None
        if self.root.dependent("cop") and self.root.upos == "NOUN":
            return None
        if not self._set_after(y, self.writer.phrase(x, x.dependents("nsubj", "cop", "cc")), changes):
            return None
        changes.features["join:apposition"] += 1
        changes.edits.append(Edit("apposition", (self.writer.span(x),), f"on {y.text}"))
        return changes

    def _set_after(self, y: Token, plan: Plan, changes: Changes) -> bool:
        if (
            y.relation not in ("nsubj", "obj", "obl", "nmod")
            or y.deprel == "nmod:poss"
            or y.upos not in ("NOUN", "PROPN")
        ):
            return False
        after = [word for word in y.children if y.precedes(word) and not is_function_word(word)]
        if (
            after
            or is_quoted(y)
            or any(host is y for host, _, _ in changes.added)
            or (y in changes.phrases and not name_of(y))
        ):
            return False
        if not self.grafter.frame.exists(y) or clauses.is_clause(y) or (y.relation == "nmod" and not name_of(y)):
            return False
        if self.grafter.frame.strict and any(above.relation == "ccomp" for above in y.ancestors()):
            return False
        comma = insert(",", "punctuation")
        changes.added.append((y, len(y.sentence), sequence(comma, plan, comma)))
        return True

    def _second_clause(self, x: Token, changes: Changes) -> Changes | None:
        """ "Ada is married, and Ravi is married": for short clauses that have something in common."""
        root, clause = self.root, self.writer.clause(x)
        if clause is None or max(len(x.subtree), len(root.subtree)) > _SHORT + 1 or self.grafter.conflicts:
            return None
        if any(
            word.relation in ("ccomp", "conj", "advcl", "parataxis") or (is_set_off(word) and not word.is_punct)
            for word in (*root.children, *x.children)
        ):
            return None
        subject = clauses.subject_of(root)
        if subject is None or extent(subject)[0] is not extent(root)[0] or x.dependent("cc"):
            return None
        shares = any(self.view.twin(word) for word in x.subtree if is_content(word))
        if not shares and not any(word.norm in closed.PRONOUNS for word in x.subtree):
            return None
        joined = sequence(insert(", and", "join-statements"), clause.plan, Step(features={"join:clause": 1.0}))
        changes.added.append((root, len(root.sentence) + 0.5, joined))
        return changes


def _declares(clause: Token) -> bool:
    return clauses.is_clause(clause) and not clauses.is_question(clause) and not clauses.is_imperative(clause)
