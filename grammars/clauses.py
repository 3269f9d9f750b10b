"""What a clause's function words say: voice, tense, negation and modality."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import closed_classes as closed
from grammars.memory import remembered
from grammars.noun_classes import HEDGES

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

FINITE_TAGS = ("VBD", "VBZ", "VBP", "MD")


@remembered
def is_clause(token: Token) -> bool:
    """Whether the token heads a predication: a verb that isn't a mere modifier, or a word with a copula."""
    if token.dependent("cop"):
        return True
    return token.upos in ("VERB", "AUX") and token.relation not in ("amod", "compound", "aux", "cop", "case", "flat")


@remembered
def verb_lemma(verb: Token) -> str:
    """The lemma with its particle: "put off"."""
    particle = verb.dependent("compound:prt")
    return f"{verb.lemma} {particle.norm}" if particle else verb.lemma


def subject_of(clause: Token) -> Token | None:
    return clause.dependent("nsubj", "csubj")


@remembered
def finite_verb(clause: Token) -> Token | None:
    """The clause's own word that carries tense."""
    first = clause.dependent("aux", "cop") or clause
    return first if first.xpos in FINITE_TAGS else None


def leans_on(clause: Token) -> Token | None:
    """The first conjunct, if this one shares its auxiliaries: "charged" in "was arrested and charged"."""
    first = clause.parent
    if clause.relation != "conj" or first is None or subject_of(clause) or clause.dependent("aux", "cop"):
        return None
    if clause.xpos in ("VBZ", "VBP") and first.xpos != "VB":
        return None
    if clause.xpos == "VBD" and not (first.xpos == "VBN" and not clause.dependent("obj", "ccomp", "xcomp")):
        return None
    return first if first.dependent("aux", "cop") else None


@remembered
def auxiliaries(clause: Token) -> tuple[Token, ...]:
    return (leans_on(clause) or clause).dependents("aux", "cop")


@remembered
def is_passive(clause: Token) -> bool:
    if clause.dependent("aux:pass", "nsubj:pass", "csubj:pass", "obl:agent"):
        return True
    if first := leans_on(clause):
        return clause.xpos in ("VBN", "VBD") and is_passive(first) and not clause.dependent("obj")
    return clause.xpos == "VBN" and not clause.dependent("aux", "obj") and not subject_of(clause)


def is_gapped(clause: Token) -> bool:
    """The "six hurt" of "two were killed and six hurt"."""
    return clause.relation == "conj" and clause.dependent("nsubj:pass") is not None and not clause.dependent("aux")


@remembered
def is_infinitive(clause: Token) -> bool:
    if clause.relation == "conj" and clause.xpos == "VB" and clause.parent and not clause.dependent("aux"):
        return is_infinitive(clause.parent)
    return any(mark.norm == "to" for mark in clause.dependents("mark"))


@remembered
def is_imperative(clause: Token) -> bool:
    bare = (clause.dependent("aux", "cop") or clause).xpos == "VB" or any(a.lemma == "do" for a in auxiliaries(clause))
    if clause.relation == "conj" and clause.parent:
        return bare and not subject_of(clause) and is_imperative(clause.parent)
    return clause.head is None and bare and not subject_of(clause) and not clause.dependent("expl")


def is_question(clause: Token) -> bool:
    ending = [token.text for token in clause.sentence.tokens[-2:]]
    return clause.head is None and "?" in ending and (ending[-1] != ")" or clause.sentence[0].text == "(")


def is_fragment(clause: Token) -> bool:
    """The main clause of a sentence that has lost its beginning: "will pay the owners"."""
    first = clause.sentence[0]
    return clause.head is None and first.xpos in FINITE_TAGS and first.text.islower() and not is_question(clause)


def is_existential(clause: Token) -> bool:
    return clause.lemma == "be" and any(word.norm == "there" for word in clause.dependents("expl"))


@remembered
def is_negation(token: Token) -> bool:
    """ "not", "never" and the like, but not the "not" of "not only"."""
    if token.relation != "advmod" and token.deprel != "cc:preconj":
        return False
    if token.next and token.next.norm in ("only", "just") and token.lemma == "not":
        return False
    return token.lemma in closed.NEGATIONS or any(word.norm == "no" for word in token.children)


@remembered
def is_negative_phrase(noun: Token) -> bool:
    """ "no guest", "nobody", "few guests"; not "a few guests"."""
    determiners = {word.norm for word in noun.dependents("det", "amod", "nummod")}
    if "few" in determiners | {noun.norm}:
        return not any(word.norm in ("a", "the") or word.deprel == "nmod:poss" for word in noun.subtree)
    return noun.norm in closed.NEGATIVE_PRONOUNS or bool(determiners & closed.NEGATIVE_DETERMINERS)


@remembered
def negators(clause: Token) -> tuple[Token, ...]:
    """The words that deny the clause: its "not", or an argument such as "nobody"."""
    own = [child for child in clause.children if is_negation(child)]
    first = leans_on(clause)
    if first and not own and not any(word.norm == "but" for word in clause.dependents("cc")):
        own = [child for child in first.children if is_negation(child)]
    arguments = [child for child in clause.dependents("nsubj", "obj", "iobj", "obl") if marker(child) != "with"]
    if clause.dependent("cop"):
        arguments.append(clause)
    if clause.relation == "conj" and clause.parent and not subject_of(clause):
        arguments += clause.parent.dependents("nsubj")
    return (*own, *filter(is_negative_phrase, arguments))


@remembered
def modal(clause: Token) -> str:
    """The class of the clause's modal; "is to go" counts as future. "" if there is none."""
    chain = auxiliaries(clause)
    for auxiliary in chain:
        if auxiliary.lemma in closed.MODALS:
            return closed.MODALS[auxiliary.lemma]
    return "future" if is_infinitive(clause) and chain and chain[0].xpos in FINITE_TAGS else ""


@remembered
def hedges(token: Token) -> frozenset[str]:
    """The classes of the modifiers that keep the word from being plainly true: alleged, former, almost."""
    return frozenset(HEDGES[child.norm] for child in token.children if is_hedge(child))


def opens_with_hedge(clause: Token) -> bool:
    """A hedge before the first predicate reaches over those joined to it."""
    return any(is_hedge(word) and word.precedes(clause) for word in clause.children)


def is_hedge(token: Token) -> bool:
    return token.norm in HEDGES and (token.relation in ("amod", "advmod", "compound") or token.deprel == "nmod:desc")


@remembered
def tense(clause: Token) -> str:
    """ "past" (the perfect too) or "present". A clause without a finite verb takes the tense of the one above it."""
    for token in (clause, *clause.ancestors()):
        finite = finite_verb(leans_on(token) or token)
        if finite:
            perfect = any(auxiliary.lemma == "have" for auxiliary in auxiliaries(token))
            return "past" if finite.xpos == "VBD" or perfect else "present"
    return "present"


@remembered
def marker(token: Token) -> str:
    """The preposition or connective that introduces a phrase, reduced to the role that it marks."""
    parts = [part for child in token.dependents("case", "mark") for part in child.subtree if part.xpos != "POS"]
    if token.relation == "advcl" and not parts:
        parts = [child for child in token.dependents("advmod") if child.xpos == "WRB"]
    text = " ".join(part.norm for part in sorted(parts, key=lambda part: part.index) if not part.is_punct)
    if not text and token.relation == "conj" and token.parent and not finite_verb(token):
        return marker(token.parent)
    return closed.SAME_ROLE.get(text, text)


@remembered
def is_condition(token: Token) -> bool:
    """A phrase that limits when its clause holds: "if it rains", "except on Sundays", "had he known"."""
    if token.relation not in ("advcl", "obl", "nmod"):
        return False
    mark = marker(token)
    if mark in closed.CONDITIONS | closed.EXCEPTIONS or mark.endswith(" if") or token.norm in closed.CONDITIONS:
        return True
    if token.relation != "advcl" or token.parent is None:
        return False
    finite, subject = finite_verb(token), subject_of(token)
    if finite and subject and finite.precedes(subject) and finite.norm in ("had", "should", "were"):
        return True
    habitual = tense(token.parent) == "present" and token.parent.xpos != "VBG"
    return mark in ("when", "once") and tense(token) == "present" and (habitual or bool(modal(token.parent)))


@remembered
def conjuncts(token: Token) -> tuple[Token, ...]:
    """The token and the phrases coordinated with it from the right."""
    found = [token]
    for child in token.dependents("conj"):
        if is_clause(child) == is_clause(token) or (token.dependent("cop") and not is_clause(child)):
            found += conjuncts(child)
    return tuple(found)


@remembered
def is_disjunct(token: Token) -> bool:
    """Whether the token is one of several alternatives joined by "or"."""
    first = token
    while first.relation == "conj" and first.parent:
        first = first.parent
    return any(word.norm in ("or", "and/or") for part in conjuncts(first)[1:] for word in part.dependents("cc"))


def is_operator(token: Token) -> bool:
    """A negation or hedge, which is matched along with its head."""
    return is_negation(token) or (is_hedge(token) and not token.dependent("conj"))


def is_listed(token: Token) -> bool:
    """A later conjunct in a list of nouns or adjectives, which bears the role of the first."""
    head = token.parent
    return token.relation == "conj" and head is not None and not is_clause(head) and not is_clause(token)
