"""Subordinate clauses and reports. What tied them to the main clause is said in another word."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.edits import Added, Detachment, Facts, Head, Part, Pieces, StandIn, pieces_of, rule
from grammars.punctuation import extent, mark_after, mark_before
from grammars.splitting.participles import as_sentence
from grammars.splitting.places import follows_a_clause, is_free, is_last, is_statement, needed_for

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_DEGREES = ("largely", "mainly", "partly", "primarily", "mostly", "possibly", "probably", "perhaps")
_CONTRAST = ("although", "whereas", "even though", "even although")
# For each connective, whether its clause is told first, and the word that then opens the second sentence.
_FRONTED = {"because": (True, "so"), "after": (True, "then"), "when": (True, "then"), "since": (True, "so")}
_TRAILING = {"after": (True, "then"), "before": (False, "then"), "so": (False, "so")}


def _connective(clause: Token) -> tuple[str, list[Token]]:
    words = [*clause.dependents("mark"), *(word for word in clause.dependents("advmod") if word.xpos == "WRB")]
    words += [word for word in clause.dependents("advmod") if word.norm == "even" and word.next in words]
    return clauses.marker(clause), words


def _own_sentence(clause: Token, words: list[Token], facts: Facts) -> Pieces | None:
    if is_statement(clause):
        return pieces_of(clause, words)
    if (
        clause.xpos == "VBG"
        and clause.parent is not None
        and clauses.is_passive(clause.parent)
        and not clause.dependent("aux")
    ):
        return None  # "After holding a vote, it was renamed": the doer isn't named
    return as_sentence(clause, facts, without=words) if clause.xpos in ("VBG", "VBN") else None


@rule(
    example=("Because the pump failed, the cellar flooded.", "The pump failed. So the cellar flooded."),
    never="The cellar will flood if the pump fails.",
)
def subordinate_clause(clause: Token, facts: Facts) -> Detachment | None:
    """A reason, a contrast or a step in a story. Harmful if the clause belongs to another verb than the main one."""
    host = clause.parent
    if host is None or clause.deprel != "advcl" or not is_free(host, facts) or clauses.is_condition(clause):
        return None
    mark, words = _connective(clause)
    degree = [word for word in clause.dependents("advmod") if word.norm in _DEGREES and word.next in words]
    words += degree * (mark == "because" and host.precedes(clause))
    if not words or extent(clause)[0] not in {part for word in words for part in word.subtree}:
        return None  # "two days after he left"
    subject, fronted = clauses.subject_of(host), clause.precedes(host)
    own = _own_sentence(clause, words, facts)
    if own is None or subject is None or (fronted and subject.precedes(clause)):
        return None
    needs = needed_for(host, clause) if not fronted or host.head is not None else frozenset()
    if fronted and _looks_ahead(clause, subject, facts):
        return None
    if not fronted and not is_last(clause):
        return None
    comma = (mark_after if fronted else mark_before)(clause) is not None
    past = clauses.tense(host) == clauses.tense(clause) == "past" and facts.is_fact(host)
    if mark in _CONTRAST or (mark == "while" and comma):
        simultaneous = mark == "while" and (past or not is_statement(clause))
        either = mark == "while" and not fronted  # a contrast or a time
        joint = StandIn("at the same time," if simultaneous else "meanwhile," if either else "but", words[0])
        if fronted:
            return Detachment((clause,), (own,), first=True, opener=_unless_said(host, joint), needs=needs)
        return Detachment((clause,), ((joint, *own),), needs=needs)
    if any(word.norm == "even" for word in words):
        return None
    causal = mark == "because" or (mark in ("since", "as") and comma and _gives_a_reason(clause, host))
    if causal and not fronted and is_statement(clause) and (comma or not follows_a_clause(clause)):
        if clauses.negators(host) and not comma:
            return None  # "didn't leave because it rained" may deny only the reason
        be = Added(morphology.conjugate("be", clauses.tense(host), "singular"))
        reason = (StandIn("this", host), be, *map(Part, degree), StandIn("because", words[0]), *own)
        return Detachment((clause,), (reason,), needs=needs)
    if not facts.is_fact(host) and not (fronted and causal):
        return None
    first, word = (_FRONTED if fronted else _TRAILING).get(mark, (False, ""))
    if not word or (word == "then" and not past) or (mark == "since" and not causal):
        return None
    if mark == "so" and (not comma or clauses.modal(clause) in ("could", "would", "can", "may")):
        return None
    if not fronted and (follows_a_clause(clause) or (first and not _may_lead(clause, host, subject))):
        return None
    if mark == "when" and (clause.dependent("cop") or clause.lemma in verbs.STATIVE or clause.xpos == "VBG"):
        word = "at that time,"
    joint = StandIn(word, words[0])
    if first:
        return Detachment((clause,), (own,), first=True, opener=(joint,), needs=needs)
    return Detachment((clause,), ((joint, *own),), needs=needs) if host.lemma != "die" else None


def _gives_a_reason(clause: Token, host: Token) -> bool:
    """ "since" and "as" tell the time before an event, and a reason before a state."""
    subject = clauses.subject_of(clause)
    state = (
        clause.dependent("cop") or clause.lemma in verbs.STATIVE or clauses.modal(clause) or clauses.negators(clause)
    )
    perfect = any(word.lemma == "have" for word in host.dependents("aux")) and clauses.tense(clause) == "past"
    return bool(state) and not perfect and subject is not None and subject.precedes(clause) and clause.lemma != "become"


def _unless_said(host: Token, joint: StandIn) -> Pieces:
    return () if any(word.norm in ("however", "nevertheless", "yet") for word in host.children) else (joint,)


def _looks_ahead(clause: Token, subject: Token, facts: Facts) -> bool:
    """In "Although he lost, Ben smiled", the pronoun can't open the text."""
    pronouns = [word for word in clause.subtree if phrases.is_pronoun(word) and word.norm not in ("i", "we", "you")]
    own = clauses.subject_of(clause)
    return own in pronouns and not phrases.is_pronoun(subject)


def _may_lead(clause: Token, host: Token, subject: Token) -> bool:
    """Whether a clause that came second can be told first: it leans on no word of the main clause."""
    leans = any(phrases.is_pronoun(word) for word in clause.subtree) or not is_statement(clause)
    return extent(subject)[0] is extent(host)[0] and (phrases.is_pronoun(subject) or not leans)


@rule(
    example=(
        "A lorry hit the old stone bridge near Exeter on Monday evening, a spokesman for the county police said.",
        "A lorry hit the old stone bridge near Exeter on Monday evening. A spokesman for the county police said so.",
    ),
    never="A lorry hit the bridge, the driver claimed.",
)
def attribution(clause: Token, facts: Facts) -> Detachment | None:
    """A neutral report is told first, and its source after it. Under strict attribution they stay together."""
    verb = clause.parent
    if verb is None or verb.head is not None or clause.relation != "ccomp" or not is_statement(clause):
        return None
    speaker, first = clauses.subject_of(verb), extent(clause)[0]
    if speaker is None or facts.strict or verb.lemma not in verbs.NEUTRAL_ATTRIBUTION or not facts.is_fact(verb):
        return None
    quoted = first.previous is not None and first.previous.is_punct and first.previous.text != ","
    if (
        quoted
        or clauses.is_passive(verb)
        or verb.dependent("conj", "advcl", "parataxis")
        or not facts.is_asserted(clause)
    ):
        return None
    if any(map(phrases.is_pronoun, clause.subtree)) or (verb.precedes(clause) and clauses.modal(clause) == "would"):
        return None
    rest = [word for word in verb.children if word not in (clause, speaker) and not word.is_punct]
    helpers = [word for word in rest if word.relation in ("aux", "advmod") and word.precedes(verb)]
    told = [word for word in rest if word.relation in ("obj", "iobj")]
    later = [word for word in rest if word not in (*helpers, *told)]
    that = Added("so") if verb.lemma in ("say", "tell") else StandIn("this", clause)
    source = (Part(speaker), *map(Part, helpers), Head(verb), *map(Part, told), that, *map(Part, later))
    return Detachment((clause,), (pieces_of(clause, clause.dependents("mark")),), first=True, remainder=source)
