"""Which clauses a sentence commits to, and which things it takes to exist."""

from __future__ import annotations

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars import verb_classes as verbs
from grammars.noun_classes import ATTRIBUTING_ADVERBS
from pipeline.analysis.sentence import Token


def is_asserted(clause: Token, *, strict: bool = False) -> bool:
    """Whether the clause, with its own negation and modals, would be true standing alone.

    With `strict`, what someone is reported to have said doesn't count.
    """
    above = clause.parent
    if clauses.is_disjunct(clause) and not clauses.negators(clause):
        return False
    if above is None:
        return not clauses.is_question(clause)
    mark = clauses.marker(clause)
    if _asks_why(clause):
        return not strict or not any(word.relation == "ccomp" for word in clause.ancestors())
    match clause.relation:
        case "conj" | "parataxis" if clauses.is_clause(above):
            reported = strict and any(is_attribution(child) for child in above.children)
            limited = any(map(clauses.is_condition, above.children)) or (
                clauses.opens_with_hedge(above) and not clauses.subject_of(clause)
            )
            return not reported and not limited and is_asserted(above, strict=strict)
        case "conj" | "parataxis":
            return clauses.finite_verb(clause) is not None and exists(above, strict=strict)
        case "ccomp":
            lemma = clauses.verb_lemma(above)
            quoted = clause.precedes(above) and lemma not in verbs.INTENSIONAL | verbs.BELIEF  # "It sank," he sighed
            transparent = lemma in verbs.FACTIVE or ((lemma in verbs.NEUTRAL_ATTRIBUTION or quoted) and not strict)
            transparent = transparent or (lemma in verbs.PERCEIVING and not clauses.finite_verb(clause))
            question = mark in ("if", "whether") or any(child.xpos.startswith("W") for child in clause.children)
            return transparent and not question and not clauses.is_infinitive(clause) and is_fact(above, strict=strict)
        case "xcomp":
            done = above.lemma in ("have", "able") and clauses.is_infinitive(clause) and clauses.tense(above) == "past"
            return (done or clauses.verb_lemma(above) in verbs.IMPLICATIVE) and is_fact(above, strict=strict)
        case "advcl" if f"{above.lemma} {mark}" in verbs.PREPOSITIONAL_IMPLICATIVE and clause.xpos == "VBG":
            return is_fact(above, strict=strict)
        case "advcl" if clauses.is_condition(clause) or clauses.is_infinitive(clause):
            return False
        case "advcl" if clause.deprel == "advcl:relcl" or not mark or mark in closed.VERIDICAL_MARKS | {"with", "so"}:
            if clauses.finite_verb(clause) and clauses.tense(clause) == "past":
                main = next((word for word in clause.ancestors() if clauses.finite_verb(word)), above)
                return is_asserted(above, strict=strict) or is_fact(main, strict=strict)
            return is_fact(above, strict=strict) or (clause.precedes(above) and is_asserted(above, strict=strict))
        case "advcl" if mark == "before" and clauses.tense(above) == "past" and not clauses.subject_of(clause):
            return is_fact(above, strict=strict) and above.lemma != "die"  # "robbed it before fleeing"
        case "acl" if clause.deprel == "acl:relcl" or not (mark or clauses.finite_verb(clause)):
            aside = clause.deprel == "acl:relcl" and phrases.is_aside(clause) and phrases.is_definite(above)
            return exists(above, strict=strict) or (aside and not strict)
    return False


def _asks_why(clause: Token) -> bool:
    """Whoever wonders why or how a thing happened takes it that it did."""
    asked = any(word.norm in ("why", "how") and word.precedes(clause) for word in clause.dependents("advmod"))
    real = clauses.finite_verb(clause) is not None and clauses.tense(clause) == "past" and not clauses.modal(clause)
    return asked and real and not any(map(clauses.is_condition, clause.ancestors()))


def is_called_in_question(clause: Token, *, strict: bool = False) -> bool:
    """Whether some word shows that the clause isn't asserted. If none does, it may only have been misparsed."""
    for word in (clause, *clause.ancestors()):
        above, mark = word.parent, clauses.marker(word)
        if clauses.is_condition(word) or clauses.is_question(word) or clauses.is_disjunct(word):
            return True
        if above is None:
            break
        if mark in closed.NONVERIDICAL_MARKS | {"whether", "so that", "as if", "as though"}:
            return True
        if any(map(clauses.is_condition, above.children)) or clauses.is_negative_phrase(above):
            return True
        if word.relation in ("ccomp", "xcomp", "csubj") or (word.relation == "acl" and mark):
            neutral = above.lemma in verbs.FACTIVE or (above.lemma in verbs.NEUTRAL_ATTRIBUTION and not strict)
            if not neutral or clauses.negators(above) or clauses.modal(above):
                return True
    return False


def is_fact(clause: Token, *, strict: bool = False) -> bool:
    """Whether the sentence says that this did or does happen: asserted, and not denied, hedged or conditional."""
    if clauses.negators(clause) or clauses.modal(clause) or clauses.hedges(clause) or clauses.is_imperative(clause):
        return False
    if any(clauses.is_condition(child) or (strict and is_attribution(child)) for child in clause.children):
        return False
    return is_asserted(clause, strict=strict)


def exists(noun: Token, *, strict: bool = False) -> bool:
    """Whether the noun refers to something real: a name, or a participant in a fact."""
    if noun.upos == "PROPN" or phrases.is_pronoun(noun):
        return True
    universal = any(word.norm in closed.UNIVERSAL_DETERMINERS for word in noun.dependents("det"))
    if universal or clauses.is_negative_phrase(noun) or noun.norm in closed.UNIVERSAL_PRONOUNS:
        return False
    if noun.dependent("cop"):
        return is_fact(noun, strict=strict)
    above = noun.parent
    if above is None:
        return True
    if clauses.is_disjunct(noun) or noun.relation == "compound" or clauses.is_condition(noun):
        return False
    if noun.relation not in ("nsubj", "conj", "appos") and not phrases.is_definite(noun):
        unreal = clauses.marker(noun) in closed.NONVERIDICAL_MARKS
        if unreal or clauses.verb_lemma(above) in verbs.INTENSIONAL:
            return False
    if _is_presupposed(noun, strict=strict):
        return True
    if not clauses.is_clause(above):
        return exists(above, strict=strict)
    if phrases.is_definite(noun) and is_asserted(above, strict=strict) and not clauses.is_imperative(above):
        return not any(map(clauses.is_condition, above.children))
    return is_fact(above, strict=strict) and not (noun.deprel == "nsubj:pass" and above.lemma in verbs.INTENSIONAL)


def _is_presupposed(noun: Token, *, strict: bool) -> bool:
    """ "efforts to end the measures that kept her alive" takes the measures for granted."""
    described = [c for c in noun.dependents("acl") if not clauses.marker(c) and not clauses.modal(c)]
    if not phrases.is_definite(noun) or not any(clauses.tense(c) == "past" or c.xpos == "VBN" for c in described):
        return False
    frames = [above for above in noun.ancestors() if above.relation == "ccomp" or clauses.is_condition(above)]
    return all(is_asserted(frame, strict=strict) for frame in frames)


def is_attribution(token: Token) -> bool:
    """A phrase that names the source of its clause: "according to police", "reportedly", "as police said"."""
    if token.relation in ("parataxis", "advcl") and token.lemma in verbs.SPEECH:
        return not token.dependent("ccomp", "obj", "xcomp")
    return clauses.marker(token) == "according to" or token.norm in ATTRIBUTING_ADVERBS
