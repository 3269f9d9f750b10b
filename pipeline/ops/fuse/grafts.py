"""Sets what one sentence adds into the other, where both tell of the same event or thing."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from grammars import clauses, morphology, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.fusion import CONTRASTING, RECIPROCAL
from grammars.monotonicity import UP
from grammars.noun_classes import EXCLUSIVE
from grammars.punctuation import extent
from grammars.scope import makes_a_whole
from pipeline.analysis.accounts import Account
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.names import name_of
from pipeline.analysis.novelty import Novelty
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import is_content
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, sequence
from pipeline.lattice.word import Word
from pipeline.ops.fuse.frame import Changes
from pipeline.ops.fuse.places import find_place
from pipeline.ops.remainder import Remainder, is_quoted
from pipeline.ops.source import insert
from pipeline.ops.writer import Writer
from pipeline.provenance import Conflict, Edit, Origin


class Grafter:
    """The base of `novelty` is the donor, with tokens named x; the other sentence is the frame, with tokens named y.

    The methods that take `changes` add to them and say whether they could. After a False the changes are of no use.
    """

    def __init__(self, novelty: Novelty, conflicts: tuple[Conflict, ...]) -> None:
        self.novelty, self.view, self.conflicts = novelty, novelty.view, conflicts
        self.donor, self.frame = novelty.base, novelty.other
        self.plain = Writer(self.donor, self.view.lexicon)
        self.trimmed = Remainder(novelty, follows=False)

    def absorb(self, x: Token, changes: Changes) -> Changes | None:
        """The changes with the statement taken in as well, or None if it has no place in the frame."""
        account = self.novelty.statement(x)
        if account and self.take(account, trial := changes.copy()):
            return trial
        return self.attribute(x, changes, self.take)

    def take(self, account: Account, changes: Changes) -> bool:
        if account.complete or self.swap(account, changes):
            self._credit(account, changes)
            return True
        self._credit(replace(account, parts=[]), changes)
        return (
            (not account.sharper or self.sharpen(account, changes))
            and all(self._offer_both(mine, theirs, changes) for mine, theirs in account.rivals)
            and all(self.take(part, changes) for part in account.parts)
            and all(self.graft(child, account, changes) for child in account.new)
            and not self.overreaches(account)
            and all(self.extend_list(member, host, changes) for member, host in account.listed)
        )

    def overreaches(self, account: Account) -> bool:
        """Whether a new member of a list would take on what only the frame says of the others."""
        if not account.listed or not clauses.is_clause(account.y):
            return False
        reverse = self.novelty.reverse.account(account.y, account.x)
        own = reverse is None or reverse.sharper or any(word.relation in ("obl", "advmod") for word in reverse.new)
        return own and (not self.novelty.same_story or any(host.relation == "nsubj" for _, host in account.listed))

    def _credit(self, account: Account, changes: Changes) -> None:
        changes.features.update(account.all_doubts)
        for part in account.walk():
            if part.words and not part.x.is_restored and not part.sharper:
                changes.witnesses[part.y] = self.donor.span(part.x)

    def _is_open_to_change(self, y: Token) -> bool:
        return not is_quoted(y) and (self.frame.polarity[y.index] is UP or bool(name_of(y)))

    def _says_more(self, account: Account) -> bool:
        """Whether the donor's noun phrase says all that the frame's does."""
        x, y = account.x, account.y
        if any(clauses.is_clause(word) or not phrases.is_nominal(word) for word in (x, y)) or not account.compatible:
            return False
        if phrases.is_pronoun(y) or (not account.words and account.sharper and len(y.subtree) <= 3):
            return all(word in name_of(y) or word is y or not is_content(word) for word in y.subtree)
        reverse = self.novelty.reverse.account(y, x)
        return reverse is not None and reverse.complete and not reverse.all_doubts

    def swap(self, account: Account, changes: Changes) -> bool:
        """Put the donor's noun phrase in the place of the frame's, if it says all that that does."""
        x, y = account.x, account.y
        if not self._says_more(account):
            return False
        modifiers = [word.deprel in ("compound", "nmod:poss", "nummod", "nmod:desc", "flat") for word in (x, y)]
        if any(modifiers) or (x.relation == "appos") != (y.relation == "appos") or y in changes.phrases:
            return False
        if (
            not self._is_open_to_change(y)
            or is_quoted(x)
            or (phrases.is_time(x) and x.lemma != y.lemma and y.lemma not in [w.lemma for w in x.subtree])
        ):
            return False
        if any(word.norm in EXCLUSIVE or phrases.is_ranking(word) for word in x.children) and not y.dependent("amod"):
            return False
        cue = Word("", subject=y, number=phrases.number(x, alone=True))
        agree = Step((cue,) if phrases.is_pronoun(y) and not y.dependent("conj") else ())
        members = () if phrases.is_pronoun(y) else x.dependents("conj")
        changes.phrases[y] = sequence(
            self.plain.phrase(x, members, bare=True), Step() if x.dependent("conj") else agree
        )
        words = " ".join(self.donor.sentence.source[self.plain.span(x).start : self.plain.span(x).end].split())
        changes.edits.append(Edit("keep-specific", (self.frame.span(*extent(y)),), words))
        changes.features["graft"] += 1
        return True

    def sharpen(self, account: Account, changes: Changes) -> bool:
        """Put the donor's narrower word, or fuller name, in the place of the frame's."""
        x, y = account.x, account.y
        if not account.words or is_quoted(y) or phrases.is_pronoun(y) or y in changes.words:
            return False
        if name_of(x):
            if not name_of(y):
                return False
            plan: Plan = self.plain.copy(
                self.donor.sentence.tokens[name_of(x)[0].index : name_of(x)[-1].index + 1], "keep-specific"
            )
            changes.removed |= set(name_of(y)) - {y}
        elif (
            x.upos != y.upos
            or len(account.words) > 1
            or y.dependent("compound:prt")
            or name_of(y)
            or (x.upos == "VERB" and _valency(x) != _valency(y))
        ):
            return False
        else:
            text = x.text if x.xpos == y.xpos else morphology.inflect(x.lemma, y.xpos)
            origin = Origin.COPIED if text == x.text else Origin.INFLECTED
            plan = Step((replace(self.plain.word(x, "keep-specific"), text=text, origin=origin),))
            changes.removed |= set(self.view.lexicon.absorbed(y, x))
        changes.words[y] = plan
        changes.edits.append(Edit("keep-specific", (self.frame.span(y),), x.text))
        changes.features["graft"] += 1
        return True

    def graft(self, child: Token, account: Account, changes: Changes) -> bool:
        x, y = account.x, account.y
        if not child.is_descendant_of(x):
            return False
        reported = any(above.relation == "ccomp" for above in child.ancestors())
        if child.relation in ("conj", "parataxis") and not reported and self.trimmed.is_separable(child):
            changes.left.append(child)
            return True
        aside = phrases.is_aside(child) and not clauses.is_clause(y)
        upward = self.donor.polarity[x.index] is UP and self._is_open_to_change(y)
        binding = clauses.is_condition(child) or child.norm in EXCLUSIVE | CONTRASTING or phrases.is_ranking(child)
        widens = (self.frame.strict and (is_attribution(child) or reported)) or self._misquotes(child, y)
        unlike = "doubt:paraphrase" in account.doubts and clauses.marker(child) not in closed.LOCATING | {"after", ""}
        allowed = (aside or upward) and not (binding or widens or unlike or self._has_more_subjects(x, y))
        place = find_place(self.view, child, y) if allowed else None
        if (
            place is None
            or is_quoted(y)
            or is_quoted(child)
            or not (self.donor.sentence.sound and self.frame.sentence.sound)
        ):
            if not reported and self.trimmed.is_separable(child):
                changes.left.append(child)
                return True
            return False
        if child.deprel == "nmod:poss":
            changes.removed.update(y.dependents("det"))
        changes.removed.update(self._superseded(child, y))
        before, after = (insert(mark, "punctuation") for mark in place.marks)
        changes.added.append((y, place.at, sequence(before, self.trimmed.phrase(child), after)))
        changes.edits.append(Edit("graft", (self.plain.span(child),), f"on {y.text}"))
        changes.features.update(["graft", *filter(None, [place.cost])])
        changes.features["graft:echo"] += self._echoes(child)
        return True

    def _has_more_subjects(self, x: Token, y: Token) -> bool:
        """What is said of Ana can't be set into a clause about Ana and Ben."""
        mine, theirs = (clauses.conjuncts(s) if (s := clauses.subject_of(clause)) else () for clause in (x, y))
        return len(theirs) > max(len(mine), 1)

    def _superseded(self, child: Token, y: Token) -> list[Token]:
        """The frame's circumstances that the graft says again: "in May", for "on the first day of May"."""
        if child.relation != "obl":
            return []
        may_go = {word for part in child.subtree if self.trimmed.said(part) is not None for word in part.subtree}
        said = {self.view.twin(word) for word in child.subtree if word not in may_go}
        return [
            phrase
            for phrase in y.dependents("obl")
            if clauses.marker(phrase) in closed.LOCATING
            and all(word in said for word in phrase.subtree if is_content(word))
        ]

    def _misquotes(self, child: Token, y: Token) -> bool:
        """Whether the graft would put words in the mouth of a speaker whom the donor doesn't give for them."""
        speakers = [_speakers(word) for word in (child, y)]
        known = all(any(self.view.pairings(mine, theirs) for mine in speakers[0]) for theirs in speakers[1])
        led = any(
            above.relation == "ccomp" and above.parent.precedes(above) for above in (y, *y.ancestors()) if above.parent
        )
        return not known and not phrases.is_aside(child) and (led or bool(speakers[0]))

    def _echoes(self, child: Token) -> int:
        """How many of a graft's words the frame has somewhere, so that the sentence would say them twice."""
        have = {word.lemma for word in self.frame.sentence if is_content(word) and word.upos != "PRON"}
        kept = [child, *(word for word in child.children if word.relation in ("obj", "flat", "compound", "nsubj"))]
        return sum(word.lemma in have or self.view.partner(word) is not None for word in kept if word.upos != "PRON")

    def extend_list(self, member: Token, y: Token, changes: Changes, *, bare: bool = True) -> bool:
        while y.relation == "conj" and y.parent:
            y = y.parent
        above = y.parent
        if above is None or clauses.is_disjunct(y) or clauses.is_disjunct(member) or not self._is_open_to_change(y):
            return False
        if clauses.verb_lemma(above) in RECIPROCAL or makes_a_whole(y) or clauses.marker(y) == "among":
            return False
        if y.deprel in ("compound", "nmod:poss", "nmod:desc") or clauses.is_clause(y) or y.dependent("cc:preconj"):
            return False
        plan = self.plain.phrase(member, {*member.dependents("conj", "cc")}, bare=bare)
        cue = Step((Word("", subject=y, number="plural"),) if y.relation == "nsubj" else ())
        changes.members.append((y, sequence(plan, cue)))
        changes.edits.append(Edit("coordinate", (self.donor.span(member),), f"with {y.text}"))
        changes.features["graft"] += 1
        return True

    def _offer_both(self, x: Token, y: Token, changes: Changes) -> bool:
        """Numbers or dates that conflict are both given: "12 or 15"."""
        simple = all(quantity(word) or calendar(word) for word in (x, y))
        if not simple or not self.is_disputed(x, y) or is_quoted(y) or phrases.bound(x) != phrases.bound(y):
            return False
        if any(is_content(word) and not quantity(word) and word.relation != "advmod" for word in x.children):
            return False
        amount = quantity(x)
        words = self.plain.copy(amount.tokens if amount else [x], "either")
        changes.added.append((y, y.index + 0.2, sequence(insert("or", "either"), words)))
        changes.edits.append(Edit("either", (self.frame.span(y), self.donor.span(x)), f"{y.text} or {x.text}"))
        return True

    def is_disputed(self, x: Token, y: Token) -> bool:
        """Whether a conflict has words of both phrases."""
        ends = (self.donor.span(*extent(x)), self.frame.span(*extent(y)))
        return any(
            all(
                any(s.input == end.input and s.start < end.end and end.start < s.end for s in conflict.spans)
                for end in ends
            )
            for conflict in self.conflicts
        )

    def attribute(self, x: Token, changes: Changes, take: Callable[[Account, Changes], bool]) -> Changes | None:
        """ "Police said X", where the frame is X: the frame gains ", police said"."""
        said, speaker, root = x.dependent("ccomp"), clauses.subject_of(x), self.frame.sentence.root
        if said is None or speaker is None or x.head is not None or x.lemma not in verbs.NEUTRAL_ATTRIBUTION:
            return None
        account = self.novelty.statement(said) if said in self.donor.statements else None
        if account is None or self.frame.strict or is_quoted(said) or x.dependent("conj", "advcl", "parataxis"):
            return None
        sourced = root.dependent("ccomp") is account.y and root.lemma in verbs.SPEECH
        if not (account.y is root or sourced) or any(map(is_attribution, root.children)):
            return None
        if self.view.pairings(speaker, clauses.subject_of(root) or root) or phrases.is_pronoun(speaker):
            return None
        trial = changes.copy()
        if not take(account, trial) or trial.left != changes.left:
            return None
        if not sourced:
            source = self.trimmed.phrase(x, {said, *x.dependents("cc")})
        elif any(
            is_content(child)
            and child not in (said, speaker)
            and not self.novelty.newness.is_paraphrased(child.subtree)
            for child in x.children
        ):
            return None
        else:
            source = sequence(insert("according to", "attribute"), self.trimmed.phrase(speaker))
        trial.added.append((root, len(root.sentence) + 0.9, sequence(insert(",", "attribute"), source)))
        trial.edits.append(Edit("attribute", (self.plain.span(speaker),), f"on {account.y.text}"))
        unsaid = [word for word in account.y.subtree if is_content(word) and word not in trial.witnesses]
        trial.features.update({"graft": 1, "attribution:twice": int(sourced), "attribution:widened": len(unsaid)})
        return trial


def _speakers(word: Token) -> list[Token]:
    """Whose words or thoughts the word is part of."""
    verbs = (above.parent for above in (word, *word.ancestors()) if above.relation == "ccomp" and above.parent)
    return [subject for verb in verbs if (subject := clauses.subject_of(verb))]


def _valency(verb: Token) -> tuple[object, ...]:
    needed = sorted(child.relation for child in verb.dependents("obj", "iobj", "ccomp", "xcomp"))
    return clauses.is_passive(verb), needed
