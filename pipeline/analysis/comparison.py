"""The role check: which phrase of another sentence plays the same part as a phrase of this one.

Aligned is not entailed. A dependent has a counterpart only if that bears the same role to the
counterpart of its head.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.noun_classes import GENDERED
from pipeline.analysis.aligner import Alignment
from pipeline.analysis.attachment import is_aside_noun, is_interrupted_subject, is_within_reach, nearby
from pipeline.analysis.coreference import fits, possible_antecedents
from pipeline.analysis.lexicon import Lexicon, Relation
from pipeline.analysis.likeness import ENTAILING, Likeness, likeness
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import AGENT, PATIENT, Role, is_function_word, role_of, subject_role
from pipeline.analysis.sentence import Token
from pipeline.analysis.swaps import swapped_words

_CORE = (AGENT, PATIENT, "comp", "count", "alias", "and", "relative", "poss", "mod")
_LEAST_SHARED, _MOSTLY = 8, 0.6
_SURE = 0.8
_OF_AN_EVENT = {AGENT: ("poss", "by"), PATIENT: ("of", "poss", "mod", "on", "against", "into"), "time": ("mod",)}


class Counterpart(NamedTuple):
    token: Token
    doubts: Mapping[str, float]


class Pairing(NamedTuple):
    """A mention from each sentence."""

    x: Token
    y: Token
    likeness: Likeness
    doubts: Mapping[str, float] = {}


class Comparison:
    """Two readings, seen from `base`. Arguments named x are of the base, and those named y of the other."""

    def __init__(self, base: Reading, other: Reading, alignment: Alignment, lexicon: Lexicon) -> None:
        self.base, self.other, self.alignment, self.lexicon = base, other, alignment, lexicon
        self._likeness: dict[tuple[int, int], tuple[Likeness | None, Token, Token]] = {}
        self._flipped: Comparison | None = None
        self._links: dict[Token, list[Token]] = {}
        self._linked = frozenset((id(base.sentence[i]), id(other.sentence[j])) for i, j in alignment.pairs)
        for i, j in alignment.pairs:
            self._links.setdefault(base.sentence[i], []).append(other.sentence[j])

    def flipped(self) -> Comparison:
        if self._flipped is None:
            self._flipped = Comparison(self.other, self.base, self.alignment.flipped(), self.lexicon)
            self._flipped._flipped = self
        return self._flipped

    def linked(self, x: Token) -> Sequence[Token]:
        return self._links.get(x, ())

    def are_linked(self, x: Token, y: Token) -> bool:
        return (id(x), id(y)) in self._linked

    def are_paraphrases(self, x: Token, y: Token) -> bool:
        """Whether the aligner is sure of the link. Two speakers are never paraphrases, but two sources."""
        speaks = x.relation == "nsubj" and x.parent is not None and x.parent.lemma in verbs.SPEECH
        return self.are_linked(x, y) and self._probability(x, y) >= _SURE and not speaks

    def partner(self, x: Token) -> Token | None:
        """The aligned word, if one of the two follows from the other."""
        return next((y for y in self._links.get(x, ()) if self.entailing(x, y)), None)

    def twin(self, x: Token) -> Token | None:
        """The aligned word, if it is the same word."""
        return next((y for y in self._links.get(x, ()) if x.lemma == y.lemma or x.norm == y.norm), None)

    def likeness(self, x: Token, y: Token) -> Likeness | None:
        key = id(x), id(y)
        if key not in self._likeness:
            self._likeness[key] = likeness(x, y, self.lexicon), x, y  # held, so that their ids stay theirs
        return self._likeness[key][0]

    def entailing(self, x: Token, y: Token) -> Likeness | None:
        """The likeness, if one word follows from the other."""
        found = self.likeness(x, y)
        return found if found and found.relation in ENTAILING else None

    def pairings(self, x: Token, y: Token) -> list[Pairing]:
        """The ways in which the two phrases are mentions of one thing, the phrases themselves first."""
        xs, ys = _with_wholes(self.base.mentions(x)), _with_wholes(self.other.mentions(y))
        found = [Pairing(mx, my, like) for mx in xs for my in ys if (like := self.entailing(mx, my))]
        if all(phrases.is_pronoun(pairing.x) for pairing in found):
            found += self._by_guessed_antecedent(x, y, xs, ys)
        if all(phrases.is_pronoun(pairing.x) for pairing in found):
            named = [any(name_of(mention) for mention in mentions) for mentions in (xs, ys)]
            return [] if all(named) else found  # the same pronoun for two different names
        return found

    def _by_guessed_antecedent(self, x: Token, y: Token, xs: list[Token], ys: list[Token]) -> list[Pairing]:
        """A pronoun that could mean several earlier nouns means the one that the other input has in its place."""
        if phrases.is_pronoun(x):
            xs = possible_antecedents(x, self.lexicon)
        elif phrases.is_pronoun(y):
            ys = possible_antecedents(y, self.lexicon)
        else:
            return []
        doubts = {"doubt:antecedent": 1.0}
        found = [Pairing(mx, my, like, doubts) for mx in xs for my in ys if (like := self.entailing(mx, my))]
        if not xs and self._may_be_called(y, x):
            return [Pairing(x, y, Likeness(Relation.BROADER), doubts)]
        return found

    def _may_be_called(self, noun: Token, pronoun: Token) -> bool:
        """Whether the pronoun says no more of its referent than the other sentence does: "he" for "the man"."""
        subject = closed.PRONOUNS[pronoun.norm].subject
        if not fits(pronoun, noun, self.lexicon):
            return False
        said = {word.lemma for word in self.other.mentions(noun)} | {word.norm for word in self.other.mentions(noun)}
        return not clauses.is_negative_phrase(noun) and (
            subject in ("it", "they") or not said.isdisjoint(GENDERED[subject])
        )

    def counterparts(self, dependent: Token, role: str, head: Token, y: Token) -> list[Counterpart]:
        """The phrases that are to y what `dependent` is to `head`, the likeliest first. Their words may differ."""
        found: dict[Token, Mapping[str, float]] = {}
        for (name, filler), far in self._within_reach(role, head, y):
            doubts = _role_doubts(role, name, head, y)
            if doubts is not None and filler not in found and filler is not y:
                found[filler] = {**doubts, "doubt:attachment": 1.0} if far else doubts
        for name, filler in self.other.said_of(y) if phrases.is_nominal(y) else self.other.roles(y):
            adjectival = "mod" in (role, name) and (dependent.upos == "NOUN") != (filler.upos == "NOUN")
            if adjectival and filler not in found and name not in (AGENT, PATIENT) and role not in (AGENT, PATIENT):
                found |= {filler: {}} if dependent.lemma != filler.lemma and self.entailing(dependent, filler) else {}
        twin = self._in_same_words(dependent, role, head, y)
        if twin is not None and twin not in found:
            found[twin] = {"doubt:same-words": 1.0}
        misplaced = self._misplaced(dependent, role, head, y)
        if misplaced is not None and misplaced not in found:
            found[misplaced] = {"doubt:misplaced": 1.0}
        partner = self.partner(dependent) if self.is_mostly_shared else None
        if partner is not None and partner not in found and partner is not y:
            core = role in (AGENT, PATIENT)
            rival = any(not doubts and (core or self._has_own_partner(c, dependent)) for c, doubts in found.items())
            if not rival and self._may_be_misparsed(dependent, partner):
                found[partner] = {"doubt:unconfirmed": 1.0}
        if dependent in self.swapped:
            found = {
                token: doubts
                for token, doubts in found.items()
                if token.norm != dependent.norm or _is_sole(token, y, doubts)
            }
        return sorted(
            (Counterpart(*item) for item in found.items()),
            key=lambda c: (self._distance(dependent, c.token), len(c.doubts), -self._probability(dependent, c.token)),
        )

    @cached_property
    def swapped(self) -> frozenset[Token]:
        return swapped_words(self.base.sentence, self.other.sentence)

    @cached_property
    def is_mostly_shared(self) -> bool:
        """Whether the other has so many of the base's words that a role which differs is likelier a wrong parse."""
        content = [word for word in self.base.sentence if not is_function_word(word) or word.relation == "flat"]
        shared = sum(self.partner(word) is not None for word in content)
        return shared >= _LEAST_SHARED and shared >= _MOSTLY * len(content)

    def _has_own_partner(self, y: Token, x: Token) -> bool:
        """Whether y answers to some other word of the base than x, so that the two sentences swap roles."""
        return any(self.partner(word) is y and word not in x.subtree for word in self.base.sentence)

    def _may_be_misparsed(self, x: Token, y: Token) -> bool:
        """Whether y is a phrase of the same shape as x, with the same word before it, and no less real."""
        if x.relation in ("amod", "compound", "nummod", "advmod") or y.relation == "compound":
            return False
        if clauses.is_clause(x) and (clauses.is_condition(x) != clauses.is_condition(y)):
            return False
        if x in self.base.statements and y not in self.other.statements:
            return False
        return preposition_doubts(clauses.marker(x), clauses.marker(y)) is not None

    def _probability(self, x: Token, y: Token) -> float:
        return self.alignment.probability(x.index, y.index)

    def _distance(self, x: Token, y: Token) -> int:
        like = self.entailing(x, y)
        return 3 if like is None else 2 if like.doubts else 0 if like.relation is Relation.EQUIVALENT else 1

    def _within_reach(self, role: str, x: Token, y: Token) -> Iterator[tuple[Role, bool]]:
        """The roles of y, then those that a parser could as well have attached to it, marked as far."""
        other = self.other
        own = other.roles(y) if clauses.is_clause(x) or not phrases.is_nominal(y) else other.said_of(y)
        yield from ((found, False) for found in own)
        if role == "and":
            siblings = clauses.conjuncts(y.parent) if y.relation == "conj" and y.parent else ()
            yield from ((Role("and", sibling), False) for sibling in siblings)
            if x in self.base.statements and y in other.statements:
                yield from ((Role("and", clause), False) for clause in other.statements)
        elif role in ("mod", "poss", "of") and phrases.is_nominal(y):
            for word in y.dependents("compound", "amod", "nmod:poss"):  # the bracketing of "a b c" is a guess
                yield from ((found, True) for found in other.roles(word) if found.name in ("mod", "poss"))
        if role not in _CORE or (role in ("mod", "comp", "relative") and phrases.is_nominal(y)):
            for found in nearby(y):
                if found.name not in _CORE or (found.name == "comp" and role in ("comp", "purpose")):
                    yield from ((Role(found.name, part), True) for part in clauses.conjuncts(found.filler))

    def _in_same_words(self, dependent: Token, role: str, head: Token, y: Token) -> Token | None:
        """The dependent's twin, where both sentences have the same wording and only the parses differ."""
        twin = self.twin(dependent)
        if twin is None or self.twin(head) is not y or dependent.precedes(head) != twin.precedes(y):
            return None
        other_role = twin.dependent("case") is not None and clauses.marker(twin) != clauses.marker(dependent)
        if other_role or twin.relation == "compound" != dependent.relation:
            return None
        if dependent.relation == "nsubj" and is_interrupted_subject(twin, y) and subject_role(y) == role:
            return twin
        if dependent.relation == "nsubj" or (role == PATIENT and any(name == role for name, _ in self.other.roles(y))):
            return None
        if clauses.is_clause(dependent) and clauses.is_condition(twin) != clauses.is_condition(dependent):
            return None
        marks = [word for mark in dependent.dependents("case", "mark") for word in mark.subtree]
        low, high = sorted((y.index, twin.index))
        between = y.sentence.tokens[low + 1 : high]
        if any(mark.norm not in (word.norm for word in (*between, *twin.subtree)) for mark in marks):
            return None
        low, high = sorted((head.index, dependent.index))
        matched = {self.twin(word) for word in head.sentence.tokens[low + 1 : high]}
        added = [
            word for word in between if word not in matched and not word.is_punct and not word.is_descendant_of(twin)
        ]
        # Added words may be a modifier of their own, but they must not take the twin under them.
        return None if any(twin.is_descendant_of(word) and not is_aside_noun(word, twin) for word in added) else twin

    def _misplaced(self, dependent: Token, role: str, head: Token, y: Token) -> Token | None:
        """The dependent's partner, where it is a circumstance that the other parse has attached a little way off."""
        partner = self.partner(dependent)
        if partner is None or role in _CORE or role == "of" or not is_within_reach(partner, y):
            return None
        name = role_of(partner)
        timely = role == "time" and phrases.is_time(partner) and name in ("alias", "mod")
        if not timely and (name in _CORE or _role_doubts(role, name, head, y) is None):
            return None
        anywhere = role in closed.TIME_PREPOSITIONS | {"time", "according to"}
        return partner if anywhere or dependent.precedes(head) == partner.precedes(y) else None


def _is_sole(y: Token, y_head: Token, doubts: Mapping[str, float]) -> bool:
    """Whether the tree gives y its role outright, and not by way of a list."""
    return not doubts and y.parent is y_head and len(clauses.conjuncts(y)) == 1 and y.relation != "conj"


def _with_wholes(mentions: tuple[Token, ...]) -> list[Token]:
    wholes = (whole for mention in mentions if (whole := phrases.whole_of(mention)))
    return [*mentions, *(part for whole in wholes for part in clauses.conjuncts(whole))]


def _role_doubts(role: str, name: str, x: Token, y: Token) -> Mapping[str, float] | None:
    """Whether `role` under x is `name` under y: None if not, else the reasons to doubt it."""
    if y.upos == "VERB" and (x.upos == "VERB" or x.lemma == "dead") and role in (AGENT, PATIENT):
        if _is_result_of(x, y):
            return {} if (role, name) == (AGENT, PATIENT) else None
        if _is_result_of(y, x):
            return {} if (role, name) == (PATIENT, AGENT) else None
    if role == name:
        return {}
    pair = {role, name}
    verbal = tuple(clauses.is_clause(word) and word.upos != "NOUN" for word in (x, y))
    if "VERB" not in (x.upos, y.upos):
        verbal = clauses.is_clause(x), clauses.is_clause(y)
    if verbal[0] != verbal[1] and "VERB" in (x.upos, y.upos):
        core, link = (role, name) if verbal[0] else (name, role)
        verb = x if verbal[0] else y
        lone_subject = core == AGENT and link == "of" and not verb.dependent("obj") and not clauses.is_passive(verb)
        if link in _OF_AN_EVENT.get(core, ()) or lone_subject:
            return {"doubt:nominal-role": 1.0}
    if pair in ({"comp", "purpose"}, {"time", "mod"}, {"alias", "mod"}, {"relative", "mod"}):
        return {}
    if pair == {"to", PATIENT} and (x.lemma in verbs.SPEECH or _is_recipient(x if role == PATIENT else y)):
        return {}
    if not any(verbal) and pair <= closed.NOUN_LINKS and pair & {"mod", "poss", "of"}:
        return {} if pair <= {"mod", "poss", "of"} else {"doubt:preposition": 1.0}
    return preposition_doubts(role, name)


def preposition_doubts(mine: str, theirs: str) -> Mapping[str, float] | None:
    """Whether the base's preposition follows from the other's: None if not, else the reasons to doubt it."""
    if mine == theirs:
        return {}
    close = any({mine, theirs} <= group for group in closed.CLOSE_ROLES)
    return {"doubt:preposition": 1.0} if close or theirs in closed.FOLLOWS_FROM.get(mine, ()) else None


def _is_result_of(result: Token, cause: Token) -> bool:
    """ "The plant closed" is the result of "they closed the plant", and "he died" of "it killed him"."""
    if result.dependent("obj") or clauses.is_passive(result):
        return False
    effect = "die" if result.lemma == "dead" else result.lemma
    caused = cause.dependent("obj") is not None or clauses.is_passive(cause)
    return caused and (verbs.CAUSES.get(cause.lemma) == effect or {effect, cause.lemma} <= verbs.LABILE)


def _is_recipient(verb: Token) -> bool:
    """Whether the passive subject is who gets the object: "Ana was given a prize"."""
    return verb.dependent("nsubj:pass") is not None and verb.dependent("obj") is not None
