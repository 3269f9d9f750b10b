"""Subject, relation and object of each clause that a sentence asserts, with its negation and modality."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grammars import clauses, morphology, phrases
from grammars.closed_classes import ARTICLES
from grammars.monotonicity import UP
from grammars.punctuation import extent, quotations
from grammars.verb_classes import SPEECH
from pipeline.analysis.assertion import is_attribution
from pipeline.analysis.names import name_of
from pipeline.analysis.reading import Reading
from pipeline.analysis.roles import antecedent, gap_filler, understood_subject
from pipeline.analysis.sentence import Token

_OF_A_CLAUSE = ("nsubj", "csubj", "cop", "aux", "mark", "expl", "advcl", "parataxis", "obl", "discourse", "advmod")
_SHORT = 4  # words in an object that can be part of a relation: "signed bill in"
_COMPLEMENTS = ("obj", "iobj", "obl", "xcomp", "ccomp", "advmod")


class Thing(NamedTuple):
    """A subject or object. Those with the same `key` are one node."""

    label: str
    key: str
    named: bool = False


class Fact(NamedTuple):
    clause: Token
    subject: Thing
    relation: str
    object: Thing | None
    negated: bool
    modality: str
    verb: str  # the relation, whatever its tense and auxiliaries


def _text(words: Sequence[Token]) -> str:
    words = [word for word in words if not word.is_restored]
    gaps = (" " * (before.end != word.start) for before, word in zip(words, words[1:], strict=False))  # noqa: RUF007
    return "".join(word.text + next(gaps, "") for word in words)


def _thing(words: Sequence[Token], *, named: bool = False) -> Thing:
    words = words[words[0].norm in ARTICLES and len(words) > 1 :]
    label = _text(words)
    common = words[0].index == 0 and words[0].upos != "PROPN" and words[0].text.istitle() and not named
    key = " ".join(word.norm for word in words if not word.is_punct)
    return Thing(label[0].lower() + label[1:] if common else label, key, named)


class Extractor:
    """`referents` has the nouns of earlier sentences for pronouns. A fact with an unexplained pronoun is left out."""

    def __init__(self, reading: Reading, referents: Mapping[Token, Token]) -> None:
        self._reading, self._referents = reading, referents

    def facts(self) -> Iterator[Fact]:
        reading = self._reading
        quoted = {at for first, last in quotations(reading.sentence) for at in range(first.index, last.index)}
        for clause in reading.statements:
            subject = understood_subject(clause)
            reports = clause.lemma in SPEECH and any(c in reading.statements for c in clause.dependents("ccomp"))
            finite = clauses.finite_verb(clauses.leans_on(clause) or clause)
            if subject and finite and not reports and not is_attribution(clause) and clause.index not in quoted:
                yield from self._of_clause(clause, subject)

    def _of_clause(self, clause: Token, subject: Token) -> Iterator[Fact]:
        doer = self._noun(subject)
        if doer is None or clauses.is_clause(subject):
            return
        negators = [word for word in clauses.negators(clause) if clauses.is_negation(word)]
        negated = len(negators) % 2 == 1
        conditional = any(map(clauses.is_condition, clause.children))
        modality = " ".join(
            filter(None, ("conditional" * conditional, clauses.modal(clause), *sorted(clauses.hedges(clause))))
        )
        agent = clause.dependent("obl:agent")
        if agent and not negated and (actor := self._noun(agent)):
            past = clauses.tense(clause) == "past"
            verb = clauses.verb_lemma(clause)
            relation = morphology.inflect(verb, "VBD" if past else "VB" if modality else "VBZ")
            yield Fact(clause, actor, relation, doer, False, modality, verb)
            return
        for words, tail, thing in self._predicates(clause, whole=bool(clauses.negators(clause))):
            if thing == doer:
                continue
            copula = clause.dependent("cop")
            verb = f"be {clauses.tense(clause)}" if copula else "be " * clauses.is_passive(clause) + clause.lemma
            relation = " ".join("has been" if word.norm == "been" else word.norm for word in words)
            yield Fact(clause, doer, f"{relation} {tail}".strip(), thing, negated, modality, f"{verb} {tail}".strip())

    def _predicates(self, clause: Token, *, whole: bool) -> Iterator[tuple[list[Token], str, Thing | None]]:
        """The verb, the rest of the relation, and the object. What is denied is denied only as a `whole`."""
        if copula := clause.dependent("cop"):
            rest = [word for word in clause.subtree if copula.precedes(word) and not clauses.is_negation(word)]
            thing = _thing(_trimmed(rest)) if whole and _trimmed(rest) else self._noun(clause)
            if thing:
                yield [copula], "" if whole else clauses.marker(clause) * bool(clause.dependent("case")), thing
            return
        passive = (clauses.leans_on(clause) or clause).dependents("aux:pass") if clauses.is_passive(clause) else ()
        words = [*passive, clause]
        tail = [word.norm for word in clause.dependents("compound:prt")]
        after = [word for word in clause.dependents(*_COMPLEMENTS) if clause.precedes(word)]
        after = [word for word in after if not clauses.is_negation(word) and not is_attribution(word)]
        if after and (whole or clause.dependent("ccomp", "xcomp", "iobj")):
            stretch = clause.sentence.tokens[extent(after[0])[0].index : extent(after[-1])[1].index + 1]
            yield words, " ".join(tail), _thing(stretch)
            return
        direct = clause.dependent("obj") or (None if passive else gap_filler(clause))
        thing = self._noun(direct) if direct else None
        if direct and not thing:
            return
        tail += [] if direct else [word.norm for word in after[:1] if word.relation == "advmod" and not word.children]
        circumstances = [(word, self._noun(word)) for word in clause.dependents("obl") if not is_attribution(word)]
        if thing or not circumstances:
            yield words, " ".join(tail), thing
        for word, place in circumstances if thing is None or len(thing.label.split()) <= _SHORT else ():
            if place and (clauses.marker(word) or phrases.is_time(word)):
                yield words, " ".join([*tail, *([thing.label] if thing else []), clauses.marker(word) or "at"]), place

    def _noun(self, noun: Token) -> Thing | None:
        noun = antecedent(noun) if phrases.is_relative_pronoun(noun) else noun
        if phrases.is_pronoun(noun):
            inside = (mention for mention in self._reading.mentions(noun) if not phrases.is_pronoun(mention))
            noun = self._referents.get(noun) or next(inside, noun)
        if noun.upos in ("PRON", "DET") and not noun.dependent("nmod") and noun.xpos != "NN":
            return None
        name = name_of(noun) or next((name for word in noun.dependents("appos") if (name := name_of(word))), ())
        if name and not noun.dependent("conj") and (name_of(noun) or not phrases.is_plural(noun)):
            return _thing(name, named=True)
        upward = noun.sentence is not self._reading.sentence or self._reading.polarity[noun.index] is UP
        kept = [word for child in noun.children if _belongs(child, noun, upward) for word in child.subtree]
        words = _trimmed(sorted((noun, *kept), key=lambda word: word.index))
        return _thing(words) if words else None


def _belongs(child: Token, noun: Token, upward: bool) -> bool:
    """Whether a dependent is part of what names the thing. Where a restriction can't be dropped, it is."""
    if child.relation in ("case", "cc") or phrases.is_aside(child) or (child.is_punct and child.text != "-"):
        return False
    if any(child.precedes(word) for word in noun.dependents("case")) and noun.relation == "obl":
        return False  # the "shortly" of "shortly before dawn"
    if noun.dependent("cop") and (
        child.relation in _OF_A_CLAUSE or (child.relation == "conj" and clauses.is_clause(child))
    ):
        return noun.upos == "ADJ" and child.relation in ("obl", "advmod") and not clauses.is_negation(child)
    return not upward or child.relation != "acl"


def _trimmed(words: Sequence[Token]) -> Sequence[Token]:
    places = [at for at, word in enumerate(words) if not word.is_punct and not word.is_restored]
    return words[places[0] : places[-1] + 1] if places else ()
