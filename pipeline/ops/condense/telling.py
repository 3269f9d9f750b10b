"""A stated fact as a sentence that can be read out of its document."""

from __future__ import annotations

from collections import Counter

from grammars import clauses, phrases
from grammars.closed_classes import BACKWARD_LOOKING, HEADLESS
from grammars.punctuation import mark_before, quotations
from pipeline.analysis.reading import Reading
from pipeline.analysis.sameness import is_dummy
from pipeline.analysis.sentence import Token
from pipeline.lattice.limits import Limits
from pipeline.lattice.plan import Plan, Step, first_steps, sequence
from pipeline.lattice.word import span_of
from pipeline.ops.compress.pruner import Pruner
from pipeline.ops.compress.tops import promotable
from pipeline.ops.condense.collection import Statement
from pipeline.ops.context import Context, Options
from pipeline.ops.drops import is_personal
from pipeline.ops.naming import RULE, mention
from pipeline.ops.search import search
from pipeline.ops.source import insert
from pipeline.provenance import Edit
from pipeline.result import Result, Status

_ASIDE = ("drop-aside", "drop-connective", "drop-attribution")


def tell(context: Context, statement: Statement, options: Options, *, within: int | None = None) -> Result | None:
    """The fact's clause without its asides, or compressed to fit `within`. None if it can't stand alone."""
    clause = statement.fact.clause
    reading = Reading(clause.sentence, statement.input, context.lexicon, strict=options.strict)
    pruner = Pruner(reading, context.lexicon, {word: {"kept": 1.0} for word in clause.sentence}, {})
    if clause.parent is not None and (clause not in promotable(pruner) or _is_entangled(clause)):
        return None
    for reference in statement.references:
        if words := mention(statement.input, reference):
            edit = Edit(RULE, (reading.span(reference.pronoun),), " ".join(word.text for word in words))
            pruner.stand_ins[reference.pronoun] = Step(tuple(words), edits=(edit,))
    plan = _plan(pruner, clause)
    if plan is None:
        return None
    whole = list(first_steps(plan))
    if _leans_back(reading, [word.token for step in whole for word in step.words if word.token]):
        return None
    if within is None:
        return search(context, "condense", sequence(*whole), options)
    core = (word for word in (clause, *clause.dependents("nsubj", "obj")) if word not in pruner.stand_ins)
    keep = tuple(((span_of(statement.input, word),),) for word in core if not phrases.is_relative_pronoun(word))
    result = search(context, "condense", plan, options, Limits(within, None, keep))
    return result if result.text and result.status is Status.OK else None


def _plan(pruner: Pruner, clause: Token) -> Plan | None:
    """Quotations and titles are often misparsed, so a sentence that has any is told as it stands."""
    sentence = clause.sentence
    marks = Counter(word.norm for word in sentence)
    if sentence[-1].text in "?:;" or marks['"'] % 2 or marks["("] != marks[")"] or sentence[0].text.islower():
        return None
    if marks['"']:
        return _without_brackets(pruner) if clause.parent is None else None
    dropped = _asides(pruner, clause)
    alone = pruner.stand_alone(clause, dropped)
    cuts = Step(edits=tuple(Edit(rule, (pruner.span(word),)) for word, rule in dropped.items()))
    return alone and sequence(cuts, alone.plan, insert(".", "punctuation"))


def _without_brackets(pruner: Pruner) -> Plan | None:
    """The sentence as it stands, but for what it has in round brackets outside its quotations."""
    sentence, parts = pruner.base.sentence, list[Plan]()
    quoted = {at for first, last in quotations(sentence) for at in range(first.index, last.index)}
    opened: list[Token] = []
    for word in sentence:
        if word.text == "(" and word.index not in quoted:
            opened.append(word)
        elif word.text == ")" and opened and word.index not in quoted:
            first = opened.pop()
            if any(map(clauses.is_negation, sentence.tokens[first.index : word.index])):
                return None
            parts.append(Step(edits=(Edit("drop-aside", (pruner.base.span(first, word),)),)))
        elif not opened:
            if word.norm == '"' and word.next and word.next.norm == '"':
                return None  # a title or a foreign word was lost before the text got here
            parts.append(pruner.head(word))
    return None if opened else sequence(*parts)


def _asides(pruner: Pruner, clause: Token) -> dict[Token, str]:
    """What is set off within the clause, and the clauses that are joined to it. Each has its own facts."""
    found: dict[Token, str] = {}
    for word in clause.subtree:
        if word is clause or word.is_punct or any(above in found for above in word.ancestors()):
            continue
        joined = word.parent is clause and word.relation in ("conj", "parataxis") and clauses.is_clause(word)
        loose = (phrases.is_aside(word) and word.deprel != "nmod:desc") or word.relation in (
            "cc",
            "discourse",
            "advmod",
        )
        rule = pruner.drops.rule(word) if loose or (joined and clauses.subject_of(word)) else None
        names = word.relation == "appos" and word.upos == "PROPN" and (mark := mark_before(word)) and mark.text == ","
        if rule and not names and (joined or rule in _ASIDE):
            found[word] = rule
    return found


def _is_entangled(clause: Token) -> bool:
    """Whether the parser may have given the clause the wrong subject, or left part of it outside."""
    if clause.relation == "acl":
        host = clause.parent
        return host is None or not phrases.is_aside(clause) or host.upos != "PROPN" or host.relation == "nmod"
    return (
        clause.relation == "conj" and clauses.subject_of(clause) is None and clause.parent is not clause.sentence.root
    )


def _leans_back(reading: Reading, words: list[Token]) -> bool:
    """Whether the words need an earlier sentence: "he", "these towns", "the latter"."""
    marks = quotations(reading.sentence)
    for word in words:
        if word.sentence is not reading.sentence or any(a.precedes(word) and word.precedes(b) for a, b in marks):
            continue
        if word.norm in BACKWARD_LOOKING and not (word.norm == "such" and word.next and word.next.norm == "as"):
            return True
        pointing = word.norm in ("that", "those") and word.xpos == "DT" and not word.dependent("nmod", "acl")
        headless = word.norm in HEADLESS and word.relation == "nsubj" and not word.dependent("nmod", "acl")
        if pointing or headless or is_personal(word) or (word.norm == "there" and word.relation == "advmod"):
            return True
        if phrases.is_pronoun(word) and not is_dummy(word) and not word.norm.endswith(("self", "selves")):
            nouns = (other for other in words if other.sentence is not word.sentence or other.precedes(word))
            main = word.xpos != "PRP$" and word.parent is not None and word.parent.relation == "root"
            if main or not any(other.upos in ("NOUN", "PROPN") and _may_be(word, other, reading) for other in nouns):
                return True
    return False


def _may_be(pronoun: Token, noun: Token, reading: Reading) -> bool:
    return noun.sentence is not pronoun.sentence or noun in reading.mentions(pronoun)
