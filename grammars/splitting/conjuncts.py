"""Clauses and predicates that stand side by side."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases, valency
from grammars import verb_classes as verbs
from grammars.closed_classes import CONDITIONS, VERIDICAL_MARKS
from grammars.edits import Added, Detachment, Facts, Head, Part, Pieces, pieces_of, put_before, rule
from grammars.punctuation import extent, mark_after, mark_before, word_after, word_before
from grammars.reference import again
from grammars.splitting.places import is_free, is_statement

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_KEPT_JOINTS = ("but", "so", "yet")
_TRANSITIVE = 0.75  # a verb with an object in this share of its use is passive without one
_RELATIVE = ("WDT", "WP", "WP$", "WRB")


def _joint(conjunct: Token) -> Pieces | None:
    """What opens the new sentence: "But" stays and "and" goes. None for "or"."""
    words = conjunct.dependents("cc")
    if any(word.norm not in ("and", "&", *_KEPT_JOINTS) or word.children for word in words):
        return None
    return tuple(Head(word) for word in words if word.norm in _KEPT_JOINTS)


def _needs(host: Token, conjunct: Token) -> frozenset[Token]:
    """What follows the conjunct in its host has to leave too, or the order would change."""
    later = {word for word in host.children if conjunct.precedes(word) and not word.is_punct}
    return frozenset(later | ({host} if host.head is not None else set()))


def _is_comment(clause: Token) -> bool:
    """ "he said", with nothing of its own that was said."""
    return clause.lemma in verbs.SPEECH | verbs.BELIEF and not clause.dependent("ccomp", "obj", "xcomp")


def _opens_as_subordinate(clause: Token) -> bool:
    return extent(clause)[0].norm in VERIDICAL_MARKS | CONDITIONS


def _follows_a_report(host: Token, conjunct: Token) -> bool:
    """In "He claims that A and B", B may be part of the claim, whatever the parser says."""
    mark = mark_before(conjunct)
    listed = any(word.precedes(conjunct) and not word.dependent("cc") for word in host.dependents("conj"))
    return (mark is None or mark.text == ",") and any(
        (word.relation == "ccomp" or clauses.is_condition(word)) and host.precedes(word) and word.precedes(conjunct)
        for word in host.subtree
        if mark is None or listed or word.relation != "ccomp" or not conjunct.dependent("cc")
    )


@rule(
    example=("The pump failed, but the cellar stayed dry.", "The pump failed. But the cellar stayed dry."),
    never="The pump failed, or the cellar stayed dry.",
)
def joined_clause(clause: Token, facts: Facts) -> Detachment | None:
    """A clause after "and", "but", a semicolon or a colon. Harmful where a phrase before both covers the second too."""
    host, mark = clause.parent, mark_before(clause)
    if (
        host is None
        or clause.relation not in ("conj", "parataxis")
        or clause.precedes(host)
        or not is_statement(clause)
    ):
        return None
    joint, first = _joint(clause), extent(clause)[0]
    if joint is None or clause.dependent("mark") or first.xpos in _RELATIVE or clauses.is_disjunct(clause):
        return None
    if not clause.dependent("cc") and (mark is None or mark.text not in (";", ":", ",")):
        return None
    subject = clauses.subject_of(clause)
    if _is_comment(clause) or (subject is not None and subject.xpos in _RELATIVE) or not is_free(host, facts):
        return None
    parted = subject is not None and word_after(subject) is clause and mark_after(subject) is not None
    if subject is not None and parted and not any(map(mark_before, subject.subtree[1:])):
        return None  # "and some time later, left"
    if not facts.is_asserted(clause) or _follows_a_report(host, clause) or _may_continue_another(clause, host):
        return None
    if not clause.dependent("cc") and mark is not None and mark.text == "," and _opens_as_subordinate(host):
        return None  # "Once A, and B, C": the first two are no sentence
    if subject is not None and host.next is not None and host.next.norm == extent(subject)[0].norm == "that":
        return None  # "said that A, and that B"
    if _is_comment(host) and not clause.dependent("cc"):
        return None  # "Then, it is thought, the wall fell"
    pieces = (*joint, *pieces_of(clause, clause.dependents("cc")))
    return Detachment((clause,), (pieces,), needs=_needs(host, clause))


@rule(
    example=(
        "The firm was founded in 1990 and sold in 2001.",
        "The firm was founded in 1990. The firm was sold in 2001.",
    ),
    never="Nobody opened the door and left the room.",
)
def joined_predicate(verb: Token, facts: Facts) -> Detachment | None:
    """A second predicate gets the subject, auxiliaries and negation of the first."""
    host = verb.parent
    if host is None or verb.relation != "conj" or not is_free(host, facts) or _follows_a_report(host, verb):
        return None
    if not verb.dependent("cc") and mark_before(verb) is None:
        return None
    pieces = _with_subject(verb, host, facts)
    return None if pieces is None else Detachment((verb,), (pieces,), needs=_needs(host, verb))


def _with_subject(verb: Token, host: Token, facts: Facts) -> Pieces | None:
    subject = facts.subject(host)
    if subject is None or not clauses.is_clause(verb) or clauses.subject_of(verb) or verb.dependent("expl", "mark"):
        return None
    between = [word for word in host.dependents("conj", "parataxis") if word.precedes(verb)]
    if any(map(clauses.subject_of, between)) or host.dependent("expl") or not _is_complete(host, verb, facts):
        return None
    if _may_continue_another(verb, host) or clauses.is_clause(subject) or clauses.opens_with_hedge(host):
        return None
    if not _fits(verb, host, subject) or (
        verb.xpos == "VBZ" and verb.next is not None and verb.next.norm == "of" and verb.lemma != "consist"
    ):
        return None
    shared = _shared_verbs(verb, host, facts)
    added = any(word.norm == "and" for word in verb.dependents("cc"))  # "can't A or B, and C"
    neither = any(map(clauses.is_negation, shared or ())) and clauses.is_disjunct(verb) and not added
    joint = () if neither else _joint(verb)
    mention = again(subject, facts, apart=host)
    if shared is None or joint is None or mention is None or (clauses.is_disjunct(verb) and not neither):
        return None
    if any(map(clauses.is_negation, shared)) and not neither:
        return None  # "did not eat and drink" may deny only the two together
    pieces = pieces_of(verb, verb.dependents("cc"))
    early = [word for word in verb.children if word.precedes(verb) and word.relation not in ("cc", "punct")]
    if early and _hides_a_subject(early[-1]):
        return None
    start = next((word for word in early if word.relation not in ("obl", "advcl") and not mark_after(word)), verb)
    return (*joint, *put_before(pieces, start, mention, *map(Part, shared)))


def _hides_a_subject(phrase: Token) -> bool:
    """The "Brown" of "and as Chancellor, Brown gave more", taken for part of the phrase."""
    last = extent(phrase)[1]
    ending = (word for word in (last, *last.ancestors()) if word.is_descendant_of(phrase))
    return mark_after(phrase) is None and any(w.relation in ("conj", "appos") and mark_before(w) for w in ending)


def _fits(verb: Token, host: Token, subject: Token) -> bool:
    """Whether the verb agrees with the subject, and isn't a noun that was taken for a verb."""
    finite = clauses.finite_verb(verb)
    if finite is None:
        return verb.xpos != "VBG" or host.xpos == "VBG" or verb.dependent("aux") is not None
    if finite is verb and verb.xpos == "VBZ" and clauses.tense(host) == "past" and not host.dependent("aux"):
        return any(word.norm in ("now", "still", "currently", "today") for word in verb.children)
    thing = verb.dependent("obj")
    if finite is verb and verb.xpos == "VBD" and clauses.tense(host) == "present":
        if thing and phrases.is_bare(thing):
            return False  # "includes pain and reduced mobility"
        if host.dependent("cop"):
            return thing is not None or morphology.inflect(verb.lemma, "VBN") != verb.norm  # "are here, and crowded in"
    first = clauses.finite_verb(host) or finite
    numbers = [morphology.number_of(word.norm, word.xpos) for word in (first, finite)]
    return numbers[1] in (None, numbers[0] or phrases.number(subject)) or phrases.number(subject) == "first"


def _shared_verbs(verb: Token, host: Token, facts: Facts) -> list[Token] | None:
    """The auxiliaries of the first predicate that the second needs. None if they don't fit it."""
    helpers = list(host.dependents("aux", "cop"))
    own = verb.dependent("aux", "cop") or verb
    passive = own is verb and own.xpos in ("VBN", "VBD") and clauses.is_passive(verb)
    if (
        passive
        and not verb.dependent("obl:agent")
        and facts.transitivity(verb) < _TRANSITIVE
        and verb.lemma not in verbs.ORIGINATING
    ):
        return None  # "was elected and played in Leeds"
    if clauses.finite_verb(verb) and not passive and not (own.xpos == "VBP" and host.xpos == "VB"):
        return []
    tag = "VBN" if own.xpos == "VBD" else "VB" if own.xpos == "VBP" else own.xpos
    wanted = {"VB": ("MD", "do"), "VBN": ("be",) if passive else ("have",), "VBG": ("be",)}.get(tag, ())
    fits = [at for at, word in enumerate(helpers) if word.xpos in wanted or word.lemma in wanted]
    if not fits or not clauses.finite_verb(host) or clauses.is_infinitive(host):
        return None
    denied = [word for word in clauses.negators(verb) if word.parent is host and clauses.is_negation(word)]
    return sorted((*helpers[: fits[-1] + 1], *denied), key=lambda word: word.index)


def _is_complete(host: Token, verb: Token, facts: Facts) -> bool:
    """Whether the first predicate can end a sentence: not the "written" of "written and directed by Ana"."""
    own = [word for word in host.children if host.precedes(word) and word.precedes(verb)]
    if (last := word_before(verb)) and last.xpos == "IN":
        return False  # "grew fond of and later bought the farm"
    if any(word.relation not in ("conj", "cc", "punct", "compound") for word in own):
        lone = not any(verb.precedes(word) and word.relation not in ("punct", "conj") for word in verb.children)
        return not (lone and verb.upos == "VERB" and facts.transitivity(verb) > 0.8 and not clauses.is_passive(verb))
    if host.dependent("cop"):
        return True
    unaided = not verb.dependent("aux") and clauses.finite_verb(verb) is None
    shares = valency.shares_object(host) or (clauses.is_passive(host) and not verb.dependent("aux")) or unaided
    return not shares and (verb.dependent("aux") is not None or facts.transitivity(host) < 0.5)


def _may_continue_another(verb: Token, host: Token) -> bool:
    """In "saw the man who stole it and ran", the parser's choice of who ran can't be trusted."""
    last = extent(verb)[0].previous
    if last is None or last.is_punct:
        return False
    inner = [word for word in (last, *last.ancestors()) if word.is_descendant_of(host) and word.precedes(verb)]
    forms = {(verb.dependent("aux", "cop") or verb).xpos in clauses.FINITE_TAGS}
    return any(
        clauses.is_clause(word) and word.relation != "conj" and (clauses.finite_verb(word) is not None) in forms
        for word in inner
    )


@rule(
    example=(
        "Ortiz claimed that the pump had failed and that the cellar was flooded.",
        "Ortiz claimed that the pump had failed. Ortiz also claimed that the cellar was flooded.",
    ),
    never="Ortiz denied that the pump had failed and that the cellar was flooded.",
)
def reported_conjunct(clause: Token, facts: Facts) -> Detachment | None:
    """The second half of a report keeps its source."""
    first = clause.parent
    verb = first.parent if first is not None and first.relation == "ccomp" else None
    if first is None or verb is None or clause.relation != "conj" or verb.head is not None or first.precedes(verb):
        return None
    speaker = clauses.subject_of(verb)
    mention = again(speaker, facts) if speaker and verb.lemma in verbs.SPEECH and facts.is_fact(verb) else None
    if mention is None or _joint(clause) != () or clauses.is_disjunct(clause) or clauses.is_passive(verb):
        return None
    if any(map(clauses.is_condition, first.children)) or verb.dependent("obj", "iobj", "conj"):
        return None
    said = pieces_of(clause, clause.dependents("cc")) if is_statement(clause) else _with_subject(clause, first, facts)
    if said is None:
        return None
    that = () if clause.dependent("mark") else (Added("that"),)
    helpers = tuple(map(Part, verb.dependents("aux")))
    pieces = (mention, *helpers, Added("also"), Head(verb), *that, *said)
    return Detachment((clause,), (pieces,), needs=_needs(first, clause) - {first})


@rule(
    example=("The bridge (it was built in 1901) has closed.", "The bridge has closed. It was built in 1901."),
    never="The bridge, police said, has closed.",
)
def inserted_clause(clause: Token, facts: Facts) -> Detachment | None:
    """A whole sentence between brackets or dashes."""
    mark = mark_before(clause)
    if clause.relation not in ("parataxis", "appos", "acl", "conj", "advcl") or not is_statement(clause):
        return None
    if mark is None or mark.text not in ("(", "--", "—", "–", "-") or clause.dependent("mark", "cc"):
        return None
    if any(word.xpos in _RELATIVE or phrases.is_relative_pronoun(word) for word in clause.subtree[:3]):
        return None
    return None if _is_comment(clause) else Detachment((clause,), (pieces_of(clause),))
