"""Who does what to whom, seen through passives, relative clauses, control, coordination and nominalisation."""

from __future__ import annotations

from typing import NamedTuple

from grammars import clauses, phrases
from grammars import closed_classes as closed
from grammars.fusion import EMPTY_ADVERBS
from grammars.memory import remembered
from grammars.verb_classes import BLAMING, DESCRIBING, MOTION, POSTURE, SUBJECT_CONTROL, SUPPORT
from pipeline.analysis.sentence import Token

AGENT, PATIENT = "agent", "patient"
_FUNCTION = ("det", "case", "mark", "aux", "cop", "cc", "expl", "fixed", "flat", "punct", "goeswith")
_NAMED = {
    "obj": PATIENT,
    "iobj": "to",
    "ccomp": "comp",
    "xcomp": "comp",
    "nummod": "count",
    "conj": "and",
    "parataxis": "and",
    "obl:agent": AGENT,
    "nmod:poss": "poss",
    "nmod:desc": "alias",
    "acl:relcl": "relative",
}


class Role(NamedTuple):
    name: str
    filler: Token


@remembered
def is_function_word(token: Token) -> bool:
    return token.relation in _FUNCTION or token.deprel == "compound:prt"


@remembered
def is_content(word: Token) -> bool:
    if word.is_punct or (word.relation == "advmod" and word.norm in EMPTY_ADVERBS):
        return False
    return word.relation == "flat" or not (is_function_word(word) or phrases.is_relative_pronoun(word))


def have_opposite_roles(x: Token, y: Token) -> bool:
    """Whether one acts, and the other is acted on."""
    return {role_of(x), role_of(y)} == {AGENT, PATIENT}


@remembered
def role_of(dependent: Token) -> str:
    """The role that a dependent bears to its head. A prepositional phrase's role is its preposition."""
    head = dependent.parent
    if head is not None and dependent.relation in ("nsubj", "csubj"):
        return subject_role(head)
    if dependent.deprel in _NAMED:
        return _NAMED[dependent.deprel]
    if dependent.relation == "appos":
        return "in" if phrases.is_container(dependent) else "alias"
    mark = clauses.marker(dependent)
    if dependent.relation in ("acl", "advcl"):
        if dependent.relation == "acl":
            return (
                "comp" if mark in ("to", "that") or (not mark and clauses.subject_of(dependent)) else mark or "relative"
            )
        return "purpose" if mark == "to" else mark or "and"
    timely = not mark or mark in closed.TIME_PREPOSITIONS
    if timely and phrases.is_time(dependent) and dependent.relation in ("obl", "nmod", "advmod"):
        return "time"
    return mark or "mod"


def subject_role(clause: Token) -> str:
    return PATIENT if clauses.is_passive(clause) else AGENT


@remembered
def understood_subject(clause: Token) -> Token | None:
    """The noun that the clause is about, wherever in the sentence it stands."""
    own, above = clauses.subject_of(clause), clause.parent
    if own is not None:
        return antecedent(own) if phrases.is_relative_pronoun(own) else own
    if above is None:
        return None
    if clause.relation == "acl":
        if clauses.marker(clause):  # "his plan to stay"
            return above.dependent("nmod:poss")
        return above
    if clause.relation == "xcomp" and above.lemma not in SUBJECT_CONTROL and (target := above.dependent("obj", "iobj")):
        return target
    blamed = above.lemma in BLAMING and clauses.marker(clause) in ("of", "for", "with")
    if clause.relation == "advcl" and blamed and (target := above.dependent("obj")):
        return target
    if clause.relation in ("xcomp", "advcl", "conj", "ccomp") and clauses.is_clause(above):
        if clauses.is_infinitive(clause) and (agent := above.dependent("obl:agent")):
            return agent
        return understood_subject(above)
    if clause.relation in ("xcomp", "advcl") and above.relation == "xcomp":  # "seemed able to go"
        return understood_subject(above)
    return None


def antecedent(relative_pronoun: Token) -> Token:
    """The word that the pronoun's relative clause hangs on."""
    clause = next(above for above in relative_pronoun.ancestors() if above.deprel.endswith(":relcl"))
    return clause.parent or clause


def gap_filler(clause: Token) -> Token | None:
    """The noun that is the missing object of a relative clause without a pronoun: "the car he sold"."""
    if clause.deprel != "acl:relcl" or clause.upos != "VERB" or clause.dependent("obj", "ccomp", "xcomp"):
        return None
    if clauses.is_passive(clause) or any(map(phrases.is_relative_pronoun, clause.subtree)):
        return None
    return clause.parent


@remembered
def roles(head: Token) -> tuple[Role, ...]:
    """All that bears a role to the word. Each conjunct bears the role of its coordination."""
    found = [
        Role(role_of(child), antecedent(child) if phrases.is_relative_pronoun(child) else child)
        for child in head.children
        if not is_function_word(child)
    ]
    above = head.parent
    if clauses.is_clause(head) or head.relation == "xcomp":
        if not clauses.subject_of(head) and (subject := understood_subject(head)):
            found.append(Role(subject_role(head), subject))
        if filler := gap_filler(head):
            found.append(Role(PATIENT, filler))
        found += _shared_object(head)
    elif above is not None and head.relation in ("amod", "nmod", "appos") and head.deprel != "nmod:poss":
        found.append(Role(PATIENT if head.xpos == "VBN" else AGENT, above))  # "the red car": the car is red
    elif above is not None and head.relation == "conj" and (subject := clauses.subject_of(above)):
        found.append(Role(AGENT, subject))  # "is tall and thin"
    elif above is not None and _tells_of_subject(head, above) and (subject := understood_subject(above)):
        found.append(Role(AGENT, subject))
    if phrases.is_nominal(head):
        found += _through_empty_verbs(head)
    return tuple(
        Role(_own_role(name, part, filler), part)
        for name, filler in found
        for part in (clauses.conjuncts(filler) if name != "and" or filler.relation != "conj" else (filler,))
        if part is not head
    )


def _tells_of_subject(noun: Token, verb: Token) -> bool:
    """Whoever makes a speech speaks, and whoever sits in a boat is in it."""
    if verb.upos != "VERB" or clauses.is_passive(verb):
        return False
    if noun.relation == "obj":
        return verb.lemma in SUPPORT
    return noun.relation == "obl" and verb.lemma in POSTURE | MOTION and role_of(noun) not in ("to", "from", "into")


def _through_empty_verbs(noun: Token) -> list[Role]:
    """A wall "made of stone" is a stone wall, and a man "wearing a hat" is in a hat and with one."""
    verbs = (child for child in noun.dependents("acl", "amod") if noun.precedes(child))
    verbs = (child for child in verbs if not clauses.negators(child) and not clauses.modal(child))
    return [role for verb in verbs for role in described_by(verb)]


def described_by(verb: Token) -> list[Role]:
    """The roles that the verb's complements bear to its subject, if all it does is to tie them to it."""
    return [
        Role(name, part)
        for child in verb.dependents("obj", "obl", "xcomp", "advmod")
        for name in DESCRIBING.get(f"{verb.lemma} {clauses.marker(child)}".strip(), ())
        for part in clauses.conjuncts(child)
    ]


def _own_role(name: str, conjunct: Token, first: Token) -> str:
    """A conjunct with its own preposition has its own role: "in Leeds and near York"."""
    return clauses.marker(conjunct) if conjunct is not first and conjunct.dependent("case") and name != "poss" else name


def _shared_object(verb: Token) -> list[Role]:
    """In "stole and sold the car" the car belongs to both verbs, whichever the parser gave it to."""
    if verb.dependent("obj"):
        return []
    partners = [verb.parent] if verb.relation == "conj" and verb.parent else list(verb.dependents("conj"))
    return [
        Role(PATIENT, thing)
        for partner in partners
        if abs(partner.index - verb.index) == 2 and not clauses.is_passive(verb)
        for thing in partner.dependents("obj")
        if verb.precedes(thing)
    ]


def circumstances_within(phrase: Token) -> list[Token]:
    """The times and places inside an object or circumstance, which locate its clause as well.

    "During a game at the stadium" is at the stadium, while "for a theft at the stadium" is not.
    """
    if clauses.is_clause(phrase) or not _locates(phrase) or clauses.is_negative_phrase(phrase):
        return []
    found = []
    for child in phrase.dependents("nmod", "appos"):
        if role_of(child) in closed.TIME_PREPOSITIONS | {"time", "near"}:
            found.append(child)
        found += circumstances_within(child)
    return found


def _locates(phrase: Token) -> bool:
    if phrase.relation in ("obj", "nsubj", "appos"):
        return True
    return phrase.relation in ("obl", "nmod") and role_of(phrase) in closed.LOCATING | {AGENT, "time"}
