"""Which phrases of one sentence another already says, and which are new.

A phrase is said only if a phrase in the same role entails it, under the same negation and modals. Two long sentences
that tell one story get some slack for paraphrases and wrong parses, and each use of it is recorded as a doubt.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Mapping
from functools import cached_property

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.monotonicity import DOWN, FLAT, UP, Polarity
from grammars.noun_classes import EXCLUSIVE
from pipeline.analysis.accounts import Account, doubted, fullest
from pipeline.analysis.arcs import is_introduced_otherwise
from pipeline.analysis.comparison import Comparison
from pipeline.analysis.conflicts import count_range
from pipeline.analysis.echoes import echo_of
from pipeline.analysis.lexicon import Relation
from pipeline.analysis.names import name_of
from pipeline.analysis.newness import Newness
from pipeline.analysis.quantities import calendar, quantity
from pipeline.analysis.roles import AGENT, PATIENT, is_content, role_of, subject_role, understood_subject
from pipeline.analysis.same_words import limits
from pipeline.analysis.sameness import exclude, is_open, may_stand_for, same_force
from pipeline.analysis.sentence import Token

Doubts = Mapping[str, float]

_LONG, _STORY = 13, 4  # words in the longer sentence, and content words in both, for the two to tell one story
_UNSURE = 0.5  # the doubt about a word's sense above which a relation counts as a paraphrase
_PREMODIFIERS = ("amod", "compound", "nummod", "nmod:poss")


class Novelty:
    """What the base of a comparison adds to the other sentence.

    If it `resolves`, a pronoun with no antecedent in its own sentence may stand for a noun of the other. The
    `weights` are those of `Newness`.
    """

    def __init__(
        self, view: Comparison, weights: Mapping[str, float], reverse: Novelty | None = None, *, resolves: bool = True
    ) -> None:
        self.resolves, self._weights = resolves, weights
        self.view, self.base, self.other = view, view.base, view.other
        self._accounts: dict[tuple[Token, Token], Account | None] = {}
        self.reverse: Novelty = reverse or Novelty(view.flipped(), weights, self, resolves=resolves)

    @cached_property
    def newness(self) -> Newness:
        return Newness(self.view, self._weights)

    @cached_property
    def same_story(self) -> bool:
        sentences = self.base.sentence, self.other.sentence
        lemmas = [
            {word.lemma for word in sentence if is_content(word) and word.upos != "PRON"} for sentence in sentences
        ]
        longest = max(sum(not word.is_punct for word in sentence) for sentence in sentences)
        return longest >= _LONG and len(lemmas[0] & lemmas[1]) >= _STORY - (longest >= 2 * _LONG)

    def statement(self, x: Token) -> Account | None:
        """The account of a clause by the statement of the other sentence that says most of it."""
        root = self.other.sentence.root
        ys = [*self.other.statements, *([root] if x.head is None and root not in self.other.statements else [])]
        found = (self.account(x, y) for y in ys)
        best = fullest([account for account in found if account and self._is_anchored(account)])
        if best is not None and best.complete:
            return best
        subject = understood_subject(x) if clauses.is_clause(x) else None
        if subject is not None and not subject.is_descendant_of(x) and not self._has_subject(x, subject):
            return best
        return self.echoed(x) or best

    def _has_subject(self, x: Token, subject: Token) -> bool:
        """Whether the other sentence says the clause of the same subject."""
        y = self.view.partner(x)
        theirs = understood_subject(y) if y is not None else None
        return theirs is not None and bool(self.view.pairings(subject, theirs))

    def echoed(self, x: Token) -> Account | None:
        """The account of a phrase whose words another telling of the story has together, however they were parsed."""
        echo = echo_of(self.view, x) if self.same_story and self.base.polarity[x.index] is not DOWN else None
        if echo is None or math.isinf(self.newness.loss(echo.words)):
            return None
        y = echo.words.get(x, next(iter(echo.words.values())))
        if x in self.base.statements and clauses.is_clause(y) and y not in self.other.statements:
            return None
        parts = [Account(word, double, (word,)) for word, double in echo.words.items() if word is not x]
        return Account(x, y, (x,), doubts=echo.doubts, parts=parts)

    def entity(self, x: Token) -> Account | None:
        """The account of a noun phrase by the other sentence's mention of the same thing."""
        ys = [y for y in self.other.sentence if phrases.is_nominal(y) and (y.relation != "flat")]
        found = (self.account(x, y) for y in ys if self.view.entailing(x, y))
        same = [
            account
            for account in found
            if account and account.compatible and (name_of(x) or x.lemma == account.y.lemma or self.is_linked(account))
        ]
        return fullest(same)

    def is_linked(self, account: Account) -> bool:
        return self.view.are_linked(account.x, account.y)

    def _is_anchored(self, account: Account) -> bool:
        """Two clauses that share only a verb are about different things."""
        return bool(account.parts or account.rivals) or understood_subject(account.x) is None

    def account(self, x: Token, y: Token) -> Account | None:
        """None if the head words are not about the same thing."""
        if (x, y) not in self._accounts:
            self._accounts[x, y] = None  # a relative clause leads back to its noun
            found = self._heads(x, y)
            if found is not None:
                self._dependents(found)
            self._accounts[x, y] = found if found and not self._is_limited(found) else None
        return self._accounts[x, y]

    def _polarity(self, x: Token, y: Token) -> Polarity:
        if x.upos == "PROPN" and not clauses.is_clause(x):
            return UP
        mine = self.base.polarity[x.index]
        return mine if mine is self.other.polarity[y.index] else FLAT

    def _heads(self, x: Token, y: Token) -> Account | None:
        found = self._pronouns(x, y) if phrases.is_pronoun(x) or phrases.is_pronoun(y) else self._words(x, y)
        if found is None or not same_force(x, y):
            return None
        finite = all(clauses.is_clause(word) and clauses.finite_verb(clauses.leans_on(word) or word) for word in (x, y))
        if finite and clauses.tense(x) != clauses.tense(y) and not clauses.modal(x):
            if not self.same_story:
                return None
            found.doubts["doubt:tense"] += 1
        return found

    def _pronouns(self, x: Token, y: Token) -> Account | None:
        view = self.view
        if phrases.is_pronoun(x):
            if view.pairings(x, y):
                return Account(x, y, (x,))
            if self.resolves and is_open(x, self.base) and may_stand_for(view, x, y):
                return Account(x, y, (x,), doubts=Counter({"doubt:antecedent": 1}))
        elif self.resolves and is_open(y, self.other) and may_stand_for(view, y, x):
            return Account(x, y, (x,), sharper=True, doubts=Counter({"doubt:antecedent": 1}))
        return None

    def _words(self, x: Token, y: Token) -> Account | None:
        view = self.view
        words = tuple(dict.fromkeys((x, *name_of(x), *view.lexicon.absorbed(x, y))))
        if (amount := quantity(x)) and quantity(y):
            return self._numbers(x, y, amount.tokens)
        like = view.likeness(x, y)
        if x.norm == y.norm and not name_of(x) and clauses.verb_lemma(x) == clauses.verb_lemma(y):
            return Account(x, y, words)
        if x.upos == y.upos == "NOUN" and phrases.is_plural(x) != phrases.is_plural(y):
            modifies = "compound" in (x.relation, y.relation)
            if not modifies:
                return self._paraphrase(x, y, words)
        if like is None or not like.relation.entails:
            return None if like and like.relation is Relation.CONTRADICTORY else self._paraphrase(x, y, words)
        unsure = "doubt:any-sense" in like.doubts or like.doubts.get("doubt:sense", 0) > _UNSURE
        if unsure and x.lemma != y.lemma and not name_of(x):
            return self._paraphrase(x, y, words, related=True)
        polarity = self._polarity(x, y)
        follows = {UP: Relation.BROADER, DOWN: Relation.NARROWER}.get(polarity)
        said = like.relation in (Relation.EQUIVALENT, follows)
        if not said and polarity is not UP:
            return None
        doubts = Counter({"doubt:synonym": 1} if x.lemma != y.lemma and not name_of(x) else {})
        return Account(x, y, words, sharper=not said, doubts=doubts)

    def _numbers(self, x: Token, y: Token, words: tuple[Token, ...]) -> Account | None:
        mine, theirs = count_range(x), count_range(y)
        if mine is None or theirs is None:
            return None
        bounds = [word for child in x.dependents("advmod") for word in child.subtree] if phrases.bound(x) else []
        within = self._polarity(x, y) is UP and mine[0] <= theirs[0] and theirs[1] <= mine[1]
        return Account(x, y, (*words, *bounds)) if mine == theirs or within else None

    def _paraphrase(self, x: Token, y: Token, words: tuple[Token, ...], *, related: bool = False) -> Account | None:
        """Common words that the aligner links in one story."""
        if not self.same_story or not (related or self.view.are_paraphrases(x, y)):
            return None
        if not related and x.lemma != y.lemma and not self.newness.is_paraphrased([x]):
            return None
        if name_of(x) or quantity(x) or calendar(x) or x.entity == "NORP" or exclude_as_heads(self.view, x, y):
            return None
        return Account(x, y, words, doubts=Counter({"doubt:related" if related else "doubt:paraphrase": 1}))

    def _dependents(self, account: Account) -> None:
        x = account.x
        children = [child for word in account.words for child in word.children if child not in account.words]
        for child in children:
            in_list = child.relation == "conj" and not clauses.is_clause(child) and not clauses.is_clause(x)
            if is_content(child) and not clauses.is_operator(child) and not (in_list and x.head is not None):
                self._fill(account, child, role_of(child))
        subject = understood_subject(x) if clauses.is_clause(x) else None
        if subject is not None and not subject.is_descendant_of(x):
            self._check_subject(account, subject)

    def _check_subject(self, account: Account, subject: Token) -> None:
        """A subject that stands outside the clause is no part of it, but must be the same."""
        x, y = account.x, account.y
        options = [found.token for found in self.view.counterparts(subject, subject_role(x), x, y)]
        if any(self.view.pairings(subject, option) or self._heads(subject, option) for option in options):
            account.parts.append(Account(subject, options[0]))
        elif options and not (self.same_story and x.relation in ("advcl", "xcomp", "acl")):
            account.rivals.append((subject, options[0]))
        elif x.relation == "conj" and clauses.is_clause(y):
            account.new.append(subject)

    def _fill(self, account: Account, child: Token, role: str) -> None:
        """Find a dependent, and each phrase listed with it, among the dependents of y."""
        members = (child,) if clauses.is_clause(child) else clauses.conjuncts(child)
        found = {member: self._find(account, member, role) for member in members}
        matched = [part for part in found.values() if part]
        account.parts += matched
        missing = [member for member, part in found.items() if part is None]
        if matched:
            account.listed += [(member, matched[0].y) for member in missing]
        elif rival := self._rival(account, child, role):
            account.rivals.append((child, rival))
        elif self._polarity(account.x, account.y) is not DOWN or not _only_narrows(child):
            account.new.append(child)

    def _find(self, account: Account, child: Token, role: str) -> Account | None:
        found = []
        for option, doubts in self.view.counterparts(child, role, account.x, account.y):
            unsure = doubts.keys() - {"doubt:nominal-role", "doubt:same-words", "doubt:attachment", "doubt:preposition"}
            if not self.same_story and "doubt:unconfirmed" in unsure:
                continue
            if is_introduced_otherwise(child, option):
                continue
            within = option.dependents("compound", "nmod:unmarked") if phrases.is_time(option) else ()
            for mention in (*self.other.mentions(option), *within):
                if part := self.account(child, mention) or self._by_alias(child, mention):
                    found.append(doubted(part, "doubt:attachment") if unsure else part)
        if not found and clauses.is_clause(child) and child in self.base.statements:
            free = role in ("and", "relative")  # any other role is itself something said
            part = self.statement(child) if free or self.same_story else None
            if part and part.compatible and not is_introduced_otherwise(child, part.y):
                found.append(part if free else doubted(part, "doubt:unconfirmed"))
        if not found and self.same_story and not (role in (AGENT, PATIENT) and self._rival(account, child, role)):
            found += filter(None, [self.elsewhere(child)])
        if not any(part.complete for part in found) and (echo := self.echoed(child)):
            rival = self._rival(account, child, role) if role in (AGENT, PATIENT) else None
            if rival is None or echo.y in rival.subtree:
                return echo
        best = fullest(found)
        separate = best is not None and not best.compatible and role in ("and", "relative", "alias")
        return None if separate else best

    def _by_alias(self, x: Token, y: Token) -> Account | None:
        """ "the director, Ana Berg" is a sharper mention than "Berg", and "Friday night" than "Friday"."""
        described = [word for word in self.base.mentions(x) if word.parent is x and word.relation == "compound"]
        for alias in (
            *described,
            *x.dependents("appos", *(("compound", "nmod:unmarked") if phrases.is_time(x) else ())),
        ):
            if not phrases.is_container(alias) and (part := self.account(alias, y)):
                return Account(x, y, sharper=True, parts=[part])
        return None

    def elsewhere(self, x: Token) -> Account | None:
        """The account of a phrase by its aligned words, whatever they hang on. It is for sentences of one story."""
        if clauses.is_condition(x) or x.norm in EXCLUSIVE:
            return None
        ys = [y for y in self.other.sentence if self.view.are_linked(x, y) or (x.norm == y.norm and name_of(x))]
        real = x in self.base.statements
        found = [
            part
            for y in ys
            if not is_introduced_otherwise(x, y)
            if not (real and clauses.is_clause(y) and y not in self.other.statements)
            if (part := self.account(x, y)) and part.compatible
        ]
        best = fullest(found)
        return best and doubted(best, "doubt:unconfirmed")

    def _rival(self, account: Account, child: Token, role: str) -> Token | None:
        """The phrase of y that leaves no room for this dependent."""
        if role in ("and", "relative") or (phrases.is_aside(child) and not phrases.is_container(child)):
            return None
        x, y, view = account.x, account.y, self.view
        if (twin := view.twin(child)) is not None and is_introduced_otherwise(child, twin):
            return twin
        options = [
            option
            for option, doubts in view.counterparts(child, role, x, y)
            if doubts.keys() <= {"doubt:nominal-role", "doubt:preposition"} or not self.same_story
        ]
        if role in (AGENT, PATIENT, "comp"):
            return next(iter(options), None)
        options = [option for option in options if not any(view.entailing(word, option) for word in x.children)]
        if child.relation in ("amod", "compound", "nummod", "advmod") or child.deprel == "nmod:poss":
            options = [option for option in options if option.relation in _PREMODIFIERS or option.parent is y]
            return next((option for option in options if exclude(view, child, option)), None)
        if role in closed.LOCATIVE | {"with", "for", "by"}:
            kinds = view.lexicon.kind
            options = [option for option in options if kinds(option) == kinds(child) or not self.same_story]
        if date := calendar(child):  # "on Monday" leaves room for "in May"
            options = [option for option in options if (calendar(option) or date)[0] == date[0]]
        return next(iter(options), None)

    def _is_limited(self, account: Account) -> bool:
        """Whether y has a condition or restriction that x lacks: "no large dogs" doesn't give "no dogs"."""
        y = account.y
        used = {part.y for part in account.parts} | {rival for _, rival in account.rivals}
        used |= {*name_of(y), *self.view.lexicon.absorbed(y, account.x)}
        if quantity(y) or phrases.is_pronoun(account.x):
            return False
        for child in y.children:
            if child in used or not is_content(child) or clauses.is_operator(child):
                continue
            if clauses.is_condition(child):
                return True
            if child.relation in ("nsubj", "conj") or self._polarity(account.x, y) is UP or child.norm in EXCLUSIVE:
                continue
            if limits(child, y, self.view):
                if not self.same_story or self.other.polarity[y.index] is DOWN:
                    return True
                account.doubts["doubt:restricted"] += 1
        return False


def exclude_as_heads(view: Comparison, x: Token, y: Token) -> bool:
    return x.relation == y.relation == "amod" and exclude(view, x, y)


def _only_narrows(child: Token) -> bool:
    """Under negation such a phrase adds nothing: "no dogs" already says "no large dogs"."""
    restricting = child.relation in ("amod", "compound", "nmod", "obl", "acl") and child.deprel != "nmod:poss"
    return restricting and not phrases.is_aside(child) and clauses.marker(child) in {"", *closed.LOCATING}
