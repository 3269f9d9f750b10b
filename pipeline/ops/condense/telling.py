"""A stated fact as a sentence that can be read out of its document."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from grammars import clauses, phrases
from grammars.closed_classes import BACKWARD_LOOKING, BACKWARD_OPENINGS, HEADLESS, PRONOUNS
from grammars.punctuation import extent, mark_before, quotations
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

_ASIDE = ("drop-aside", "drop-connective")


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
    named = {PRONOUNS[pronoun.norm].subject for pronoun in pruner.stand_ins}
    plan = _plan(pruner, clause, cuts=within is not None)
    if plan is None:
        return None
    whole = list(first_steps(plan))
    if _leans_back(reading, [word.token for step in whole for word in step.words if word.token], named):
        return None
    if within is None:
        result = search(context, "condense", sequence(*whole), options)
        quotes = sum(word.text.count('"') for step in whole for word in step.words)
        return result if result.text and result.text.count('"') == quotes else None
    core = (word for word in (clause, *clause.dependents("nsubj", "obj")) if word not in pruner.stand_ins)
    keep = tuple(((span_of(statement.input, word),),) for word in core if not phrases.is_relative_pronoun(word))
    result = search(context, "condense", plan, options, Limits(within, None, keep))
    return result if result.text and result.status is Status.OK else None


def _plan(pruner: Pruner, clause: Token, *, cuts: bool) -> Plan | None:
    """A main clause is copied, less what its punctuation sets off, since that is safe whatever the parse.

    One that is embedded, or has to be open to `cuts`, is written from the tree, if the sentence is a plain one.
    """
    sentence = clause.sentence
    marks = Counter(word.norm for word in sentence)
    if sentence[-1].text in "?:;" or marks['"'] % 2 or marks["("] != marks[")"] or sentence[0].text.islower():
        return None
    if clause.parent is None and not cuts:
        return _copied(pruner)
    alone = None if marks['"'] or marks["("] else pruner.stand_alone(clause)
    return alone and sequence(alone.plan, insert(".", "punctuation"))


def _copied(pruner: Pruner) -> Plan | None:
    sentence, parts = pruner.base.sentence, list[Plan]()
    at, ends = 0, {first.index: (last, rule) for first, last, rule in _asides(pruner)}
    while at < len(sentence):
        word = sentence[at]
        if at in ends:
            last, rule = ends[at]
            parts.append(Step(edits=(Edit(rule, (pruner.base.span(word, last),)),)))
            at = last.index + 1
        elif _follows_a_hole(word):
            return None
        else:
            parts.append(pruner.head(word))
            at += 1
    return sequence(*parts)


def _follows_a_hole(word: Token) -> bool:
    """Whether a title or a figure was lost before the text got here: 'a speed of about .'"""
    before = word.previous
    return before is not None and (
        before.norm == word.norm == '"'
        or (word.text in ",." and before.end < word.start and before.upos in ("ADP", "ADV"))
    )


def _asides(pruner: Pruner) -> Iterator[tuple[Token, Token, str]]:
    """The first and last word of each stretch that can go, with its rule. Each has its own facts, or none."""
    sentence, root = pruner.base.sentence, pruner.base.sentence.root
    quoted = {at for first, last in quotations(sentence) for at in range(first.index, last.index + 1)}
    opened: list[Token] = []
    for word in (word for word in sentence if word.index not in quoted):
        if word.text == "()":
            yield word, word, "drop-aside"
        elif word.text == "(":
            opened.append(word)
        elif word.text == ")" and opened:
            if not any(map(clauses.is_negation, sentence.tokens[opened[-1].index : word.index])):
                yield opened[-1], word, "drop-aside"
            opened.pop()
    first = sentence[0]
    if first.parent is root and not first.children and pruner.drops.rule(first) in _ASIDE and first.next:
        yield first, first.next if first.next.text == "," else first, "drop-connective"
    for word in sentence if sentence[-1].text == "." and not quoted else ():
        joined = word.parent is root and word.relation in ("conj", "parataxis") and clauses.subject_of(word)
        mark = mark_before(word) if joined or word.deprel == "acl:relcl" else None
        ending = mark and mark.text in ",;" and extent(word)[1].next is sentence[-1] and root.precedes(mark)
        if mark and ending and (rule := pruner.drops.rule(word)):
            yield mark, extent(word)[1], rule


def _is_entangled(clause: Token) -> bool:
    """Whether the parser may have given the clause the wrong subject, or left part of it outside."""
    if clause.relation == "acl":
        host = clause.parent
        return host is None or not phrases.is_aside(clause) or host.upos != "PROPN" or host.relation == "nmod"
    root = clause.sentence.root
    doubtful = clause.parent is not root or (clauses.is_passive(root) and not clause.dependent("obj", "aux", "cop"))
    return clause.relation == "conj" and clauses.subject_of(clause) is None and doubtful


def _leans_back(reading: Reading, words: list[Token], named: set[str]) -> bool:
    """Whether the words need an earlier sentence: "he", "these towns", "As a result". The `named` pronouns don't."""
    opening = " ".join(word.norm for word in words[:5])
    if any(f" {phrase} " in f" {opening} " for phrase in BACKWARD_OPENINGS):
        return True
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
            nouns = (other for other in reading.mentions(word) if other.precedes(word) and other in words)
            main = word.xpos != "PRP$" and word.parent is not None and word.parent.relation == "root"
            if main or not (
                PRONOUNS[word.norm].subject in named or any(not phrases.is_pronoun(noun) for noun in nouns)
            ):
                return True
    return False
