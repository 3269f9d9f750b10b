"""Phrases around a participle, which get back a subject and a tense."""

from __future__ import annotations

from collections.abc import Collection
from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars import verb_classes as verbs
from grammars.edits import (
    Added,
    Detachment,
    Facts,
    Head,
    Part,
    Piece,
    Pieces,
    StandIn,
    pieces_of,
    put_before,
    rule,
    swap,
)
from grammars.punctuation import extent, mark_after, mark_before, word_before
from grammars.reference import again
from grammars.splitting.places import follows_a_clause, is_closed, is_free, needed_for

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


def as_sentence(
    verb: Token, facts: Facts, *, subject: Token | None = None, without: Collection[Token] = ()
) -> Pieces | None:
    """The participle's phrase as a sentence, about `subject` or else whatever it is understood of."""
    subject = subject or facts.subject(verb)
    if subject is None or clauses.subject_of(verb) or clauses.is_clause(subject) or _is_preposition(verb):
        return None
    if _has_stray_object(verb):
        return None
    mark = mark_before(verb)
    if verb.relation == "advcl" and mark is not None and mark.text == "(":
        return None  # it is about the noun before the bracket
    if verb.precedes(subject) and subject.dependent("conj"):
        return None  # "they" would come before the names
    mention = again(subject, facts, apart=verb)
    return None if mention is None else _finite(verb, mention, phrases.number(subject), facts.kind(subject), without)


def _has_stray_object(verb: Token) -> bool:
    """A passive has none, so the "reported" of "despite reported rifts" is no clause."""
    passive = verb.xpos == "VBN" and not any(word.lemma == "have" for word in verb.dependents("aux"))
    return passive and verb.dependent("obj") is not None and verb.lemma not in verbs.NAMING


def _finite(verb: Token, subject: Piece, number: str, kind: str, without: Collection[Token]) -> Pieces | None:
    helpers = verb.dependents("aux", "cop")
    first = helpers[0] if helpers else verb
    if clauses.negators(verb) or (first.xpos not in ("VBG", "VBN") and verb.upos != "ADJ") or first.lemma == "get":
        return None
    later = [word for word in verb.dependents("conj") if clauses.is_clause(word)]
    host = next((word for word in verb.ancestors() if clauses.finite_verb(clauses.leans_on(word) or word)), None)
    if host is None or any(clauses.subject_of(word) or word.dependent("aux") for word in later):
        return None
    tense = _tense(verb, host, kind)
    pieces = pieces_of(verb, without)
    early = [word for word in verb.dependents("advmod") if word.precedes(first) and word not in without]
    start = next((word for word in early if word.norm not in ("thus", "thereby")), first)
    pieces = tuple(p for p in pieces if not (isinstance(p, Part) and p.token in early and p.token.norm == "thereby"))
    if first.xpos != "VBG":
        if any(word.xpos == "VBG" for word in later):
            return None
        be = Added(morphology.conjugate("be", tense, number))
        return _dated(put_before(pieces, start, subject, be), verb)
    if any(word.xpos != "VBG" for word in later):
        return None
    modal = [word for word in clauses.auxiliaries(host) if word.xpos == "MD"] if verb.relation == "advcl" else []
    tense = "base" if modal else tense
    pieces = put_before(
        pieces, start, subject, *(Head(word, morphology.FULL_FORMS.get(word.norm, "")) for word in modal)
    )
    for word in later:
        inner = swap(pieces_of(word), word, Head(word, morphology.conjugate(word.lemma, tense, number)))
        pieces = swap(pieces, word, Part(word, marks=True, instead=((word, inner),)))
    return swap(pieces, first, Head(first, morphology.conjugate(first.lemma, tense, number)))


def _tense(verb: Token, host: Token, kind: str) -> str:
    """ "built in 1901" is past whatever the main clause is, and a town "located in Kent" still is."""
    adverbs = {word.norm for word in verb.dependents("advmod")}
    if adverbs & {"now", "today", "currently"}:
        return "present"
    if adverbs & {"formerly", "originally", "previously", "once", "first", "later", "then", "initially"}:
        return "past"
    if verb.xpos == "VBN" and not verb.dependent("aux"):
        dated = any(phrases.is_time(word) for word in verb.dependents("obl"))
        if verb.lemma in verbs.LASTING_STATES:
            return (
                "present" if kind in ("place", "thing") and verb.lemma in ("locate", "situate") else clauses.tense(host)
            )
        if dated or verb.lemma in verbs.ORIGINATING:
            return "past"
    perfect = any(word.lemma == "have" and word.xpos != "VBD" for word in clauses.auxiliaries(host))
    return "present" if perfect and verb.xpos != "VBG" else clauses.tense(host)


def _dated(pieces: Pieces, verb: Token) -> Pieces:
    """ "born May 2" becomes "was born on May 2"."""
    date = next((word for word in verb.children if verb.precedes(word) and not word.is_punct), None)
    if date is None or not phrases.is_time(date) or date.dependent("case") or date.entity != "DATE":
        return pieces
    numbers = [word.norm for word in date.subtree if word.upos == "NUM"]
    if not numbers or not all(word.upos in ("NUM", "PROPN", "PUNCT") for word in extent(date)):
        return pieces
    return put_before(pieces, date, Added("on" if any(len(number) <= 2 for number in numbers) else "in"))


@rule(
    example=(
        "The bridge, built in 1901, carries a railway.",
        "The bridge carries a railway. The bridge was built in 1901.",
    ),
    never="Bridges built in 1901 carry a railway.",
)
def participle(verb: Token, facts: Facts) -> Detachment | None:
    """A participle or adjective between commas. Harmful if it dangles, and is not about the subject."""
    host = verb.parent
    if host is None or verb.deprel not in ("acl", "advcl", "amod") or verb.dependent("mark", "case", "nsubj"):
        return None
    fronted = verb.precedes(host) and verb.relation == "advcl"
    if (mark_after if fronted else mark_before)(verb) is None or (verb.precedes(host) and not fronted):
        return None
    if verb.upos not in ("VERB", "ADJ") or verb.dependent("cc") or any(w.xpos[0] == "W" for w in verb.subtree[:2]):
        return None
    complete = any(verb.precedes(word) and word.relation not in ("punct", "conj") for word in verb.children)
    if (
        not complete
        or not is_closed(verb)
        or (verb.lemma == "mean" and verb.next and verb.next.is_punct)
        or _has_stray_object(verb)
    ):
        return None
    if verb.relation != "advcl":
        return _of_noun(verb, host, facts)
    if not is_free(host, facts) or clauses.negators(host) or clauses.hedges(host):
        return None
    if fronted:
        return _told_first(verb, host, facts)
    last = word_before(verb)
    if follows_a_clause(verb) and not _is_result(verb, host, facts) and _has_other_subject(verb, host, facts):
        return None
    if last is not None and last.upos == "PROPN" and verb.lemma in verbs.LASTING_STATES:
        return None  # it tells of that name
    if verb.lemma in ("measure", "weigh", "date", "contain", "consist", "comprise") and host.dependent("obj"):
        return None  # or of the object
    pieces: Pieces | None
    if verb.xpos == "VBG" and _is_result(verb, host, facts):
        pieces = _finite(verb, StandIn("this", host), "singular", "event", ())
    else:
        pieces = as_sentence(verb, facts) if facts.is_fact(host) or verb.xpos != "VBG" else None
    if pieces is None or (verb.xpos != "VBG" and not _is_about_subject(verb, host)):
        return None
    return Detachment((verb,), (pieces,), needs=needed_for(host, verb))


def _told_first(verb: Token, host: Token, facts: Facts) -> Detachment | None:
    """The participle that opens a sentence takes the full subject, and the main clause mentions it again."""
    subject = clauses.subject_of(host)
    mention = again(subject, facts) if subject and host.head is None and verb.precedes(subject) else None
    if (
        subject is None
        or mention is None
        or _is_preposition(verb)
        or subject.norm in ("it", "this", "there")
        or _may_dangle(verb, subject, facts)
    ):
        return None
    if not facts.is_fact(host) and verb.xpos == "VBG":
        return None
    pieces = _finite(verb, Part(subject), phrases.number(subject), facts.kind(subject), ())
    rest = swap(pieces_of(host), subject, mention)
    return None if pieces is None else Detachment((verb,), (pieces,), first=True, remainder=rest)


def _is_preposition(verb: Token) -> bool:
    """ "including Kent", and "starting in 1867", which dates the main clause."""
    opens = verb.xpos == "VBG" and verb.relation == "advcl" and verb.lemma in verbs.BOUNDING
    return verb.lemma in verbs.PREPOSITIONAL or (opens and not verb.dependent("obj", "xcomp"))


def _may_dangle(verb: Token, subject: Token, facts: Facts) -> bool:
    """ "Walking home, the rain began", "Born in Leeds, his father was a miner"."""
    before = word_before(verb)
    if verb.xpos != "VBG" and before is not None and before.upos in ("NOUN", "PROPN") and not phrases.is_time(before):
        return True  # it may tell of that noun
    owner = subject.dependent("nmod:poss")
    if owner is not None and (phrases.is_pronoun(owner) or facts.kind(owner) == "person"):
        return True
    if subject.upos == "PROPN" or facts.kind(subject) in ("person", "group", "animal"):
        return False
    if verb.xpos == "VBG":
        return verb.lemma not in verbs.DONE_BY_THINGS
    return facts.kind(subject) == "event" and subject.parent is not None and clauses.is_passive(subject.parent)


def _of_noun(verb: Token, noun: Token, facts: Facts) -> Detachment | None:
    if not phrases.is_nominal(noun) or not (facts.exists(noun) or phrases.is_definite(noun)) or noun.relation == "conj":
        return None
    subject = clauses.subject_of(noun) if noun.dependent("cop") and not noun.dependent("case") else noun
    if verb.xpos == "VBG" and noun.relation != "nsubj" and subject is noun:
        return None  # as likely as not, it tells of the subject
    if noun.relation == "nmod" and verb.lemma not in verbs.LASTING_STATES and not _is_bracketed(verb):
        return None  # it may tell of an earlier noun
    last = word_before(verb)
    lower = last is not None and any(
        word.relation == "nmod" and word.is_descendant_of(noun) for word in (last, *last.ancestors())
    )
    if (lower and noun.relation != "nsubj" and subject is noun) or (
        _is_bracketed(verb) and (lower or subject is not noun) and last is not noun
    ):
        return None  # it may tell of the later noun
    pieces = (
        as_sentence(verb, facts, subject=subject)
        if subject and all(map(_is_bracketed, noun.dependents("conj")))
        else None
    )
    return None if pieces is None else Detachment((verb,), (pieces,))


def _has_other_subject(verb: Token, host: Token, facts: Facts) -> bool:
    """Whether the clause that ends just before the participle could give it another subject, or a doubt."""
    last = word_before(verb) or host
    inner = [word for word in (last, *last.ancestors()) if clauses.is_clause(word) and word.is_descendant_of(host)]
    return any(clauses.finite_verb(word) or (word.relation != "acl" and not facts.is_asserted(word)) for word in inner)


def _is_bracketed(phrase: Token) -> bool:
    mark = mark_before(phrase)
    return mark is not None and mark.text == "("


def _is_result(verb: Token, host: Token, facts: Facts) -> bool:
    """In "The dam burst, flooding the town" it is the event that floods."""
    subject = facts.subject(host)
    acts = subject is not None and facts.kind(subject) in ("person", "group") and not clauses.is_passive(host)
    if verb.lemma == "make":
        return verb.dependent("xcomp", "ccomp") is not None
    return verb.lemma in verbs.RESULTING or (verb.lemma in verbs.HARMING | verbs.BEARING_ON and not acts)


def _is_about_subject(verb: Token, host: Token) -> bool:
    """A passive participle at the end tells of the noun before it, unless the main clause says what the subject is."""
    return host.dependent("cop") is not None or clauses.is_passive(host) or not host.dependent("obj")


@rule(
    example=(
        "The town grew fast, with its population reaching 9,000 in 1901.",
        "The town grew fast. Its population reached 9,000 in 1901.",
    ),
    never="The town will not grow with its people leaving.",
)
def absolute(verb: Token, facts: Facts) -> Detachment | None:
    """ "with", a subject and a participle, after a comma."""
    host, subject = verb.parent, clauses.subject_of(verb)
    if host is None or subject is None or verb.deprel != "advcl" or verb.precedes(host) or mark_before(verb) is None:
        return None
    marks = [*verb.dependents("mark", "case"), *subject.dependents("case")]
    if [word.norm for word in marks] != ["with"] or not is_free(host, facts) or not facts.is_fact(host):
        return None
    if not subject.precedes(verb) or (verb.dependent("aux", "cop") or verb).xpos != "VBG":
        return None
    number = phrases.number(phrases.whole_of(subject) or subject)
    pieces = _finite(verb, Part(subject, bare=True), number, "thing", (*marks, subject))
    return None if pieces is None else Detachment((verb,), (pieces,), needs=needed_for(host, verb))
