"""Writes what is left of a sentence when the phrases that another says are taken out."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace

from grammars import clauses, phrases, valency
from grammars import closed_classes as closed
from grammars.fusion import RECIPROCAL
from grammars.misparses import holds_a_joint
from grammars.monotonicity import UP
from grammars.name_parts import DESIGNATORS, SURNAME_PARTICLES
from grammars.punctuation import extent, mark_before, quotations
from grammars.scope import makes_a_whole
from grammars.verb_classes import COMPLETE
from pipeline.analysis.accounts import Account
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.names import name_of
from pipeline.analysis.novelty import Doubts, Novelty
from pipeline.analysis.roles import is_content, understood_subject
from pipeline.analysis.sentence import Sentence, Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.lattice.word import Word
from pipeline.ops.drops import Drops
from pipeline.ops.source import Layout, insert
from pipeline.ops.writer import Clause, Writer, introducers
from pipeline.provenance import Edit, Origin

_DESCRIBED = 3  # shared words that make two indefinite phrases one thing


class Remainder(Writer):
    """If it `follows` the other sentence, the text may refer back to it; otherwise it has to stand alone."""

    def __init__(self, novelty: Novelty, *, follows: bool) -> None:
        super().__init__(novelty.base, novelty.view.lexicon)
        self.novelty, self.follows = novelty, follows
        self._drops = Drops(self.base, self.lexicon)
        self._accounts: dict[Token, Account] = {}
        self._separable: dict[Token, bool] = {}
        for clause in self.base.statements:
            account = novelty.statement(clause) if clause not in self._accounts else None
            if account and (account.compatible or novelty.same_story):
                self._accounts = {part.x: part for part in account.walk() if part.words} | self._accounts

    def account(self, head: Token) -> Account | None:
        """The other sentence's word for the same event or thing."""
        if head in self._accounts or clauses.is_clause(head) or not phrases.is_nominal(head):
            return self._accounts.get(head)
        account = self.novelty.entity(head)
        return account if account and is_same_thing(self.novelty, account) else None

    def said(self, child: Token) -> Doubts | None:
        """None unless the other sentence says all of this dependent; then the reasons to doubt that it does."""
        account = self.account(child.parent) if child.parent else None
        for part in account.parts if account else ():
            if part.x is child and all(self._is_said(member, account) for member in clauses.conjuncts(child)):
                return part.all_doubts
        if child in self.base.statements and (child.relation in ("conj", "parataxis") or phrases.is_aside(child)):
            found = self.novelty.statement(child)
            if found and found.complete:
                return found.all_doubts
        loose = child.relation in ("obl", "advcl", "nmod", "acl") or phrases.is_aside(child)
        if loose and self.novelty.same_story and len(clauses.conjuncts(child)) == 1:
            found = self.novelty.elsewhere(child)
            if found and found.complete and clauses.marker(child) == clauses.marker(found.y):
                return found.all_doubts
        echo = self.novelty.echoed(child) if loose or is_attribution(child) else None
        return echo.doubts if echo and (echo.size > 1 or phrases.is_aside(child)) else None

    def _is_said(self, member: Token, account: Account | None) -> bool:
        if clauses.is_clause(member) and member.parent is not (account and account.x):
            return True  # its first conjunct answers for it
        return account is not None and any(part.x is member and part.complete for part in account.parts)

    def _may_drop(self, child: Token) -> bool:
        head = child.parent
        if head is None or not is_content(child) or is_quoted(child) or child in name_of(head):
            return False
        if child.deprel == "nmod:desc":
            alone = not head.dependent("det", "amod", "nmod:poss") and not holds_a_joint(child)
            return alone and len(head.dependents("nmod:desc")) == 1
        if self._drops.rule(child) is None:
            return False
        if is_attribution(child) or phrases.is_aside(child):
            return True
        if not self.base.sentence.sound:
            return False
        if clauses.is_clause(head) and not (head.dependent("cop") and child.relation not in ("obl", "advcl")):
            completes = head.lemma not in COMPLETE or self._would_be_bare(head)
            last = extent(child)[0].previous is head and not phrases.is_time(child) and completes
            return child.relation in ("obl", "advcl", "advmod") and child not in introducers(head) and not last
        if head.upos not in ("NOUN", "PROPN") or phrases.is_measure(head) or child.deprel == "nmod:poss":
            return False
        if child.relation == "acl" or (child.relation == "nmod" and clauses.marker(child) != "of"):
            return not self.follows or self._refers_back(head)
        absorbed = child in self.lexicon.absorbed(head, head) or (child.next is head and child.relation == "compound")
        return child.relation in ("amod", "compound", "nmod") and self._refers_back(head) and not absorbed

    def _would_be_bare(self, verb: Token) -> bool:
        """Whether the other sentence says all that follows the verb, which would leave "The captain has worked"."""
        following = [child for child in verb.children if verb.precedes(child) and is_content(child)]
        return all(self.said(child) is not None for child in following)

    def _refers_back(self, noun: Token) -> bool:
        """Whether the noun alone, with "the", would pick out the thing that the other sentence has named."""
        account = self.account(noun) if self.follows else None
        if account is None or not account.compatible or account.y.lemma != noun.lemma or noun.dependent("cop"):
            return False
        namesakes = [
            word for reading in (self.base, self.novelty.other) for word in reading.sentence if word.lemma == noun.lemma
        ]
        article = any(word.norm in closed.ARTICLES for word in noun.dependents("det"))
        return len(namesakes) == 2 and (article or phrases.is_definite(noun)) and noun.relation != "appos"

    def dependent(self, child: Token, plan: Plan) -> Plan:
        if child.relation == "conj" or not self._may_drop(child):
            return plan
        if (doubts := self.said(child)) is not None:
            return choice(plan, self.drop(child, "drop-said", doubts))
        newness = self.novelty.newness
        if not self.novelty.same_story or not newness.is_paraphrased(child.subtree):
            return plan
        return choice(plan, self.drop(child, "drop-paraphrase", {"lost": newness.loss(child.subtree)}))

    def layout(self, head: Token, skip: Collection[Token] = (), *, bare: bool = False) -> Layout:
        gone = [child for child in head.dependents("conj", "parataxis") if child not in skip and self._is_spent(child)]
        layout = super().layout(head, {*skip, *gone}, bare=bare)
        for child in gone:
            layout[child.index] = self.drop(child, "drop-said", self.said(child))
        return self._without_said_members(head, skip, bare) or layout

    def _is_spent(self, child: Token) -> bool:
        head = child.parent
        if head is None or not clauses.is_clause(child) or clauses.is_disjunct(child) or is_quoted(child):
            return False
        doubts = self.said(child)
        strict = self.base.strict and is_attribution(child)
        return doubts is not None and sum(doubts.values()) <= 1 and not valency.shares_object(head) and not strict

    def _without_said_members(self, first: Token, skip: Collection[Token], bare: bool) -> Layout | None:
        """ "apples, pears and plums" less "pears"."""
        above = first.parent
        account = self._accounts.get(above) if above and first.relation in ("nsubj", "obj", "obl") else None
        members = clauses.conjuncts(first)
        if above is None or account is None or len(members) < 2 or members[1] in skip or clauses.is_clause(first):
            return None
        if account.rivals or (account.new and not all(map(self.is_separable, account.new))) or is_quoted(first):
            return None
        if clauses.verb_lemma(above) in RECIPROCAL or makes_a_whole(first):
            return None
        if any(joint.entity and joint.entity == first.entity for joint in members[-1].dependents("cc")):
            return None  # one name
        kept = [member for member in members if not self._is_said(member, account)]
        if not 0 < len(kept) < len(members) or clauses.is_disjunct(first) or self.base.polarity[above.index] is not UP:
            return None
        opening = self.copy([] if bare else [word for mark in first.dependents("case") for word in mark.subtree])
        plans = [self.phrase(member, {*skip, *members}, bare=True) for member in kept]
        number = "plural" if len(kept) > 1 else phrases.number(kept[0], alone=True)
        edits = tuple(Edit("drop-said", (self.base.span(member),)) for member in members if member not in kept)
        return {
            first.index: sequence(opening, listing(plans), Step((Word("", subject=first, number=number),), {}, edits))
        }

    def arrange(self, head: Token, layout: Layout) -> Layout:
        if not self.follows or is_quoted(head) or head.upos not in ("NOUN", "PROPN"):
            return layout
        article = head.dependent("det")
        indefinite = article and article.norm in ("a", "an") and head.relation == "nsubj"
        if article and indefinite and article.index in layout and self._refers_back(head):
            word = replace(self.word(article, "refer-back"), text="the", origin=Origin.SUBSTITUTED)
            layout[article.index] = Step((word,), edits=(Edit("refer-back", word.sources, "the"),))
        name = name_of(head)
        if len(name) > 1 and self._is_known_by_surname(head, name):
            edit = Edit("short-name", (self.base.span(name[0], name[-1]),), name[-1].text)
            layout = {place: piece for place, piece in layout.items() if place not in [word.index for word in name]}
            layout[head.index] = sequence(self.copy(name[-1:], "short-name"), Step(edits=(edit,)))
        return layout

    def _is_known_by_surname(self, head: Token, name: tuple[Token, ...]) -> bool:
        account = self.account(head)
        if account is None or account.sharper or name[-1].entity != "PERSON" or not name[-1].text.istitle():
            return False
        if name[-1].text.endswith(".") or head.relation in ("appos", "compound") or head.dependent("compound", "amod"):
            return False
        if name[-1].norm in DESIGNATORS or clauses.marker(head) in closed.LOCATIVE | {"near", "off", "outside"}:
            return False
        known = self.lexicon.phrase(" ".join(word.norm for word in name))
        if name[-2].norm in SURNAME_PARTICLES or any("noun.location" in entry.lexnames for entry in known):
            return False
        bearers = [word for word in (*self.base.sentence, *self.novelty.other.sentence) if word.norm == name[-1].norm]
        return len(bearers) == 2 and all(self.said(title) is not None for title in head.dependents("nmod:desc"))

    def is_separable(self, child: Token) -> bool:
        """Whether the dependent is a statement of its own, with nothing lost when it is said apart."""
        if child not in self._separable:
            self._separable[child] = False  # writing its subject may lead back to it
            self._separable[child] = self._can_be_said_apart(child)
        return self._separable[child]

    def _can_be_said_apart(self, child: Token) -> bool:
        if is_quoted(child) or is_attribution(child) or not self.base.sentence.sound:
            return False
        if child.relation == "appos":
            described = child.upos == "NOUN" and child.dependent("det", "nmod:poss") is not None
            named = child.parent is not None and bool(name_of(child.parent))
            return described and named and self.stand_alone(child) is not None
        joined = child.relation in ("conj", "parataxis") or (child.relation == "acl" and phrases.is_aside(child))
        return joined and child in self.base.statements and self.stand_alone(child) is not None

    def clause(self, head: Token, skip: Collection[Token] = ()) -> Clause | None:
        """The statement as a main clause. A pronoun that opens a promoted one gives way to its noun."""
        if head.head is None:
            subject = clauses.subject_of(head)
            layout = self.layout(head, {*skip, *head.dependents("cc")})
            return Clause.parted(subject, layout, subject.index if subject and subject.precedes(head) else -1)
        found, subject = self.stand_alone(head, skip), understood_subject(head)
        if found is None or subject is None or not phrases.is_pronoun(subject) or subject in skip:
            return found
        noun = next((word for word in self.base.mentions(subject) if not phrases.is_pronoun(word)), None)
        if noun is None or noun.is_descendant_of(head) or clauses.is_clause(noun):
            return found
        fronted = self.stand_alone(head, {*skip, subject}) if subject.parent is head else None
        named = self.mention(noun, {head})
        return Clause(noun, sequence(fronted.opening, named) if fronted else named, found.rest)


def is_same_thing(novelty: Novelty, account: Account) -> bool:
    """ "A man sang" and "a man danced" need not be about one man."""
    x, y = account.x, account.y
    if not (novelty.base.exists(x) or phrases.is_definite(x)) or phrases.is_measure(x):
        return False
    if clauses.is_negative_phrase(x) or clauses.is_negative_phrase(y):
        return False
    later = x if novelty.base.input > novelty.other.input else y
    return phrases.is_definite(later) or novelty.same_story or (account.size >= _DESCRIBED and account.complete)


def is_quoted(token: Token) -> bool:
    """Whether changing the phrase would change the words of a quotation."""
    first, last = extent(token)
    return any(
        (opening.precedes(token) and token.precedes(closing) and (first.previous, last.next) != (opening, closing))
        or (opening.precedes(first) and first.precedes(closing) and closing.precedes(last))
        or (first.precedes(opening) and opening.precedes(token) and token.precedes(closing))
        for opening, closing in quotations(token.sentence)
    )  # fmt: skip


def listing(plans: list[Plan], conjunction: str = "and") -> Plan:
    """ "a, b and c"."""
    joints = ["", *[","] * (len(plans) - 2), conjunction][: len(plans)]
    return sequence(*(sequence(insert(joint, "list"), plan) for joint, plan in zip(joints, plans, strict=True)))


def full_stop(sentence: Sentence) -> Step:
    """The mark that ends the sentence, for a text that may go on after it."""
    ending = [token.text for token in sentence.tokens[-2:] if token.text in ("?", "!")]
    return insert(ending[-1] if ending else ".", "punctuation")


def is_set_off(phrase: Token) -> bool:
    return mark_before(phrase) is not None
