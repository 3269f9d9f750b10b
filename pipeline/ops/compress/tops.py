"""The choice of the top clause: the main one, or an embedded one that the sentence asserts."""

from __future__ import annotations

from collections.abc import Iterator

from grammars import clauses, phrases
from grammars import verb_classes as verbs
from grammars.deletion import IMPERSONAL
from grammars.punctuation import extent, mark_before
from pipeline.analysis.assertion import is_asserted, is_attribution
from pipeline.analysis.names import name_of
from pipeline.analysis.sentence import Token
from pipeline.lattice.plan import Plan, Step, choice, sequence
from pipeline.ops.compress.pruner import Pruner
from pipeline.ops.drops import is_personal
from pipeline.ops.sentencewise import own_stop
from pipeline.ops.source import insert
from pipeline.provenance import Edit

_KINDS = {
    "ccomp": "report",
    "conj": "conjunct",
    "parataxis": "conjunct",
    "advcl": "adverbial",
    "acl": "relative",
    "appos": "apposition",
}
_SEPARABLE_MARKS = ("after", "because", "although", "while", "when", "as", "whereas")
_MOST_CLAUSES = 12


def plan_sentence(pruner: Pruner) -> Plan:
    """Every faithful way to shorten the sentence, and the sentence itself."""
    sentence = pruner.base.sentence
    pruner.stand_ins = {token: Step() for token in sentence if token.is_restored}  # a headline stays one
    options = [pruner.verbatim(), sequence(pruner.phrase(sentence.root), own_stop(sentence))]
    for clause in list(promotable(pruner))[:_MOST_CLAUSES]:
        if plan := _promote(pruner, clause):
            options.append(sequence(plan, insert(".", "punctuation")))
    return choice(*options)


def promotable(pruner: Pruner) -> Iterator[Token]:
    """The embedded clauses and appositions that can be sentences of their own."""
    reading = pruner.base
    for token in reading.sentence:
        if token.relation not in _KINDS or token.parent is None or token.deprel == "advcl:relcl":
            continue
        if token.relation == "appos":
            if _is_description(token, token.parent) and reading.exists(token.parent) and _is_at_large(pruner, token):
                yield token
        elif token in reading.statements and _stands_alone(pruner, token, token.parent):
            yield token


def _is_description(appositive: Token, host: Token) -> bool:
    """ "Ruiz, a vet": a name and a noun with its article."""
    described = appositive.upos == "NOUN" and appositive.dependent("det", "nmod:poss") is not None
    return described and bool(name_of(host)) and mark_before(appositive) is not None and not host.dependent("conj")


def _is_at_large(pruner: Pruner, clause: Token) -> bool:
    """Whether the words mean the same outside their quotation or report."""
    if clause in pruner.drops.quoted:
        return False
    reported = any(above.relation == "ccomp" for above in (clause, *clause.ancestors()))
    return not (
        reported and ((pruner.base.strict and clause.relation != "ccomp") or any(map(is_personal, clause.subtree)))
    )


def _stands_alone(pruner: Pruner, clause: Token, above: Token) -> bool:
    if not _is_at_large(pruner, clause) or is_attribution(clause) or clauses.is_question(clause.sentence.root):
        return False
    if not clauses.finite_verb(clauses.leans_on(clause) or clause) and not _is_aside_participle(clause):
        return False
    if clause.lemma in verbs.SPEECH and not clause.dependent("ccomp", "obj", "xcomp"):
        return False
    subject = clauses.subject_of(clause)
    if not clause.sentence.sound and not (clause.relation == "ccomp" and subject and subject.upos != "NUM"):
        return False
    if subject is None and above.dependent("expl"):
        return False
    if clause.relation in ("conj", "parataxis", "advcl") and _may_be_embedded(pruner, clause, above):
        return False
    if clause.relation == "advcl":
        whole = subject and clause.dependent("obj", "obl", "cop", "xcomp", "ccomp", "aux:pass")
        return bool(whole) and clauses.marker(clause) in _SEPARABLE_MARKS
    if clause.relation == "ccomp":
        return not any(clauses.is_negative_phrase(word) for word in above.children) and not _is_joke(above)
    if clause.relation == "acl":
        return phrases.is_aside(clause) or clauses.tense(clause) == "past"
    if subject is None:  # a verb between the two may be the real partner
        rivals = (word for word in above.subtree if above.precedes(word) and word.precedes(clause))
        if not clause.dependent("cc") or any(clauses.subject_of(word) for word in rivals):
            return False
    return not any(word.norm in ("nor", "or") for word in clause.dependents("cc"))


def _is_joke(report: Token) -> bool:
    """ "falsely said", "once said": the writer doesn't stand by the report."""
    doubted = any(
        word.norm in ("mistakenly", "incorrectly", "jokingly", "once") for word in report.dependents("advmod")
    )
    return doubted or report.lemma in verbs.SPEECH - verbs.NEUTRAL_ATTRIBUTION - verbs.FACTIVE


def _is_aside_participle(clause: Token) -> bool:
    return clause.deprel == "acl" and clause.xpos == "VBN" and phrases.is_aside(clause) and not clauses.marker(clause)


def _may_be_embedded(pruner: Pruner, clause: Token, above: Token) -> bool:
    """In "He claims that A and B", B may be part of the claim, whatever the parser says."""
    return any(
        word.precedes(clause)
        and (word.relation == "ccomp" or clauses.is_condition(word))
        and not is_asserted(word, strict=pruner.base.strict)
        for word in above.subtree
        if above.precedes(clause)
    )


def _speaker_meant(pruner: Pruner, pronoun: Token, clause: Token) -> Token | None:
    """The "Acme" of "Acme said it will cut jobs". "He" or "they" may as well be someone of an earlier sentence."""
    speaker = clauses.subject_of(clause.parent) if clause.relation == "ccomp" and clause.parent else None
    if (
        pronoun.norm != "it"
        or speaker is None
        or speaker not in pruner.base.mentions(pronoun)
        or clause.precedes(speaker)
    ):
        return None
    acts = clause.upos == "VERB" and not clauses.is_passive(clause) and clause.dependent("obj", "xcomp", "obl")
    body = pruner.lexicon.kind(speaker) in ("group", "place") and phrases.number(speaker) == "singular"
    return speaker if acts and body and clause.lemma not in IMPERSONAL else None


def _promote(pruner: Pruner, clause: Token) -> Plan | None:
    """The clause as a sentence. A pronoun for something that is left behind gives way to its noun."""
    kind = _KINDS[clause.relation]
    features = {f"promoted:{kind}": 1.0}
    subject = clauses.subject_of(clause)
    stand_ins = {}
    if subject is not None and phrases.is_pronoun(subject) and not is_personal(subject):
        if noun := _speaker_meant(pruner, subject, clause):
            edit = Edit("resolve-pronoun", (pruner.base.span(subject),), noun.text)
            stand_ins[subject] = sequence(Step(edits=(edit,)), pruner.mention(noun))
        else:
            features["doubt:antecedent"] = 1.0
    if clauses.modal(clause) == "would" and kind == "report":
        features["doubt:tense"] = 1.0
    if kind == "relative" and not phrases.is_aside(clause):
        features["promoted:restrictive"] = 1.0
    pruner.stand_ins = stand_ins
    alone = pruner.stand_alone(clause)
    pruner.stand_ins = {}
    if alone is None:
        return None
    first, last = extent(clause)
    words = clause.sentence.tokens
    around = [run for run in (words[: first.index], words[last.index + 1 :]) if not all(t.is_punct for t in run)]
    edit = Edit(f"promote-{kind}", tuple(pruner.base.span(run[0], run[-1]) for run in around))
    return sequence(Step(features=features, edits=(edit,)), alone.plan)
