"""Relative clauses that add a fact. One that says which thing is meant stays where it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars.edits import Detachment, Facts, Part, Piece, Pieces, StandIn, pieces_of, put_after, rule, swap
from grammars.monotonicity import is_generic
from grammars.punctuation import extent, mark_before, word_after, word_before
from grammars.reference import again
from grammars.splitting.participles import as_sentence
from grammars.splitting.places import is_closed, is_free, is_statement
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_ADVERBS = {"where": "there", "when": "at that time,", "whereby": "in this way,", "whereupon": "then"}
_EMPTY_NOUNS = words(
    "term name word way thing one person place time type kind form number part member example instance case"
)
_RESULTS = words("mean make lead cause result allow enable give help prompt force surprise")
_LONG_CLAUSE = 6  # words


@rule(
    example=("The inn, which burned, reopened.", "The inn reopened. The inn burned."),
    never="Guests who paid may stay.",
)
def relative_clause(clause: Token, facts: Facts) -> Detachment | None:
    """A non-restrictive relative clause is a statement about its noun. Harmful if it hangs on the wrong noun."""
    noun = clause.parent
    if noun is None or clause.relation not in ("acl", "advcl") or clause.precedes(noun) or not is_statement(clause):
        return None
    link = next((word for word in clause.subtree if word.xpos in ("WDT", "WP", "WP$", "WRB")), None)
    if link is None or not link.precedes(clause) or link.norm in ("that", "what", "how", "why"):
        return None
    named = link.norm in ("where", "when") and _ends_with_name(clause)
    if (mark_before(clause) is None and not named) or not is_closed(clause) or not _holds(clause, noun, facts):
        return None
    holder = next(word for word in (link, *link.ancestors()) if word.parent is clause)
    if holder is not next(word for word in clause.children if not word.is_punct):
        return None
    if link.norm in _ADVERBS:
        if holder is not link or (link.norm == "when" and not phrases.is_time(word_before(clause) or noun)):
            return None
        pieces = swap(pieces_of(clause), link, StandIn(_ADVERBS[link.norm], link))
        return Detachment((clause,), (pieces,))
    return None if (said := _with_noun(clause, link, holder, facts)) is None else Detachment((clause,), (said,))


def _ends_with_name(clause: Token) -> bool:
    """A name or a date needs no clause to say which one is meant."""
    last = extent(clause)[0].previous
    return last is not None and (last.upos == "PROPN" or last.entity == "DATE")


def _holds(clause: Token, noun: Token, facts: Facts) -> bool:
    """Whether the clause is true outside whatever its noun stands in."""
    if clauses.is_clause(noun) and not phrases.is_nominal(noun):
        return facts.is_fact(noun)
    reported = any(word.relation == "ccomp" for word in noun.ancestors())
    return (facts.exists(noun) or phrases.is_definite(noun) or is_generic(noun)) and not (reported and facts.strict)


def _with_noun(clause: Token, link: Token, holder: Token, facts: Facts) -> Pieces | None:
    """The clause with its noun for the pronoun, and in a statement's order."""
    form = "possessive" if link.norm == "whose" else "subject" if link.relation == "nsubj" else "object"
    if holder is not link and link.dependent("case"):
        return _with_whole(clause, link, holder)
    mention = _mention(clause, link, form, facts)
    if mention is None or (link.relation == "det" and link.norm != "whose"):
        return None
    piece: Piece = mention if holder is link else Part(holder, instead=((link, (mention,)),))
    if holder.relation == "nsubj":
        return swap(pieces_of(clause), holder, piece)
    if holder.relation == "obl" and link.dependent("case"):
        moved = Part(link, instead=((link, (*map(Part, link.dependents("case")), mention)),))
        return swap(pieces_of(clause), holder, moved) if holder is link and _reads_fronted(link) else None
    if holder.relation == "obj" and not clause.dependent("xcomp", "ccomp", "conj") and not clauses.is_passive(clause):
        return put_after(swap(pieces_of(clause), holder), clause, piece)
    return None


def _with_whole(clause: Token, link: Token, holder: Token) -> Pieces | None:
    """ "some of which" becomes "some of these"."""
    noun = clause.parent
    if noun is None or holder.relation != "nsubj" or phrases.number(noun) != "plural" or word_after(clause):
        return None
    whole: Pieces = (*map(Part, link.dependents("case")), StandIn("them" if link.norm == "whom" else "these", link))
    return swap(pieces_of(clause), holder, Part(holder, instead=((link, whole),)))


def _reads_fronted(link: Token) -> bool:
    return clauses.marker(link) in ("in", "at", "on", "during", "after", "for", "from", "under", "through", "among")


def _mention(clause: Token, link: Token, form: str, facts: Facts) -> Piece | None:
    """The noun where the words leave no doubt which one it is, and otherwise a pronoun that leaves as much open."""
    last = word_before(clause) or link
    nouns = [
        word
        for word in (last, *last.ancestors())
        if word.precedes(clause) and word.upos in ("NOUN", "PROPN") and word.relation not in ("flat", "compound")
        if all(part.index <= last.index or part.is_punct or _is_under(part, clause) for part in _close(word))
    ]
    noun, verb = clause.parent, clauses.finite_verb(clause)
    assert noun is not None and verb is not None
    number = morphology.number_of(verb.norm, verb.xpos)
    number = number if link.parent is clause and link.relation == "nsubj" else None
    personal = link.norm in ("who", "whom")
    fitting = [
        word
        for word in dict.fromkeys((*nouns, *([noun] if phrases.is_nominal(noun) else [])))
        if number in (None, phrases.number(word), phrases.number(word, alone=True)) and not phrases.is_time(word)
        if link.norm == "whose"
        or _may_be_person(word, facts) == personal
        or (personal and word.upos == "PROPN" and word is noun)
    ]
    renamed = [word for word in fitting if word.relation == "appos" and word.parent in fitting]
    doubled = [word.parent if last in facts.name(word) and not phrases.is_container(word) else word for word in renamed]
    fitting = [word for word in fitting if word not in doubled]
    named = [
        word
        for word in fitting[:1]
        if last in facts.name(word) and word.entity not in phrases.PLACES and clauses.marker(word) != "of"
    ]
    fitting = named if named and (not personal or _may_be_person(named[0], facts)) else fitting
    whole = link.norm == "which" and link.relation == "nsubj" and number != "plural" and _may_be_sentential(clause)
    if whole and clause.relation == "acl" and clauses.negators(clause.sentence.root):
        return None  # "this" would be the denial, and the noun may be meant
    lone = len(fitting) == 1 and len(clauses.conjuncts(fitting[0])) == 1 and fitting[0].relation != "conj"
    if lone and not whole and (mention := again(fitting[0], facts, apart=clause, form=form)):
        return mention
    if noun.relation == "conj" and number != "singular":
        return None  # it may be about the whole list
    if personal or link.norm == "whose":
        plural = number == "plural" and noun.relation != "nsubj"
        if plural and form == "subject":
            return StandIn("they", link)
        return again(noun, facts, apart=clause, form=form) if noun in fitting and not noun.dependent("conj") else None
    following = word_after(clause)
    if following is not None and following.relation not in ("conj", "cc"):
        return again(noun, facts, apart=clause, form=form) if noun in fitting else None
    plural = number == "plural" or (number is None and not whole and phrases.number(noun) == "plural")
    if form != "subject" and link.relation == "obj":
        return None
    about_subject = clause.sentence.root.dependent("cop") is not None and not whole
    return StandIn(
        ("they" if plural else "it") if about_subject and noun.head is None else "these" if plural else "this", link
    )


def _close(noun: Token) -> list[Token]:
    return [part for child in noun.dependents("nmod", "compound", "flat") for part in child.subtree]


def _is_under(word: Token, clause: Token) -> bool:
    return word is clause or word.is_descendant_of(clause)


def _may_be_person(noun: Token, facts: Facts) -> bool:
    return facts.kind(noun) == "person" or noun.lemma in ("people", "police")


def _may_be_sentential(clause: Token) -> bool:
    """ "The pump failed, which surprised us"."""
    return clause.relation == "advcl" or (clause.lemma in _RESULTS and word_after(clause) is None)


@rule(
    example=(
        "Brest is a large naval port that lies at the western end of Brittany.",
        "Brest is a large naval port. Brest lies at the western end of Brittany.",
    ),
    never="A widow is a woman who has lost her husband.",
)
def defining_clause(clause: Token, facts: Facts) -> Detachment | None:
    """What a named thing is, and then a fact about it. The clause only seems to restrict: the name has done that."""
    noun = clause.parent
    subject = clauses.subject_of(noun) if noun and noun.dependent("cop") and noun.head is None else None
    if noun is None or subject is None or noun.dependent("case") or not _is_introduced(noun, clause, facts):
        return None
    generic = any(word.norm in ("a", "an") for word in subject.dependents("det")) or phrases.is_plural(subject)
    mention = again(subject, facts)
    return None if generic or mention is None or not facts.is_fact(noun) else _said_of(clause, subject, mention, facts)


@rule(
    example=(
        "The village school near the river has a small library that serves the farms of the upper valley.",
        "The village school near the river has a small library. This library serves the farms of the upper valley.",
    ),
    never="The school needs a library that serves the whole valley.",
)
def introducing_clause(clause: Token, facts: Facts) -> Detachment | None:
    """A fact brings in one new thing, and the clause goes on about it. The next sentence can do that as well."""
    noun = clause.parent
    if noun is None or noun.relation not in ("obj", "obl", "xcomp") or not _is_introduced(noun, clause, facts):
        return None
    verb = noun.parent
    if verb is None or not facts.is_fact(verb) or not facts.exists(noun) or clauses.marker(noun) in ("as", "like"):
        return None
    subject = facts.subject(verb)
    if subject is None or not phrases.is_definite(subject) or verb.lemma in ("refer", "mean", "describe", "denote"):
        return None
    if not noun.dependent("amod", "compound", "nmod") or len(clause.subtree) < _LONG_CLAUSE:
        return None
    mention = again(noun, facts, apart=clause)
    return None if mention is None else _said_of(clause, noun, mention, facts)


@rule(
    example=(
        "The port is run by the Karachi Port Trust which was set up in the nineteenth century.",
        "The port is run by the Karachi Port Trust. The Karachi Port Trust was set up in the nineteenth century.",
    ),
    never="The port is run by the trust which owns the cranes.",
)
def clause_after_name(clause: Token, facts: Facts) -> Detachment | None:
    """A name needs no narrowing, so its "who" or "which" adds a fact even with no comma."""
    noun, link = clause.parent, clauses.subject_of(clause)
    if noun is None or link is None or clause.deprel != "acl:relcl" or mark_before(clause) or word_after(clause):
        return None
    verb = noun.parent
    if verb is None or noun.relation not in ("obj", "obl") or not (is_free(verb, facts) and facts.is_fact(verb)):
        return None
    if (link.norm, noun.entity) not in (("who", "PERSON"), ("which", "ORG"), ("which", "FAC"), ("which", "GPE")):
        return None
    if word_before(clause) not in facts.name(noun) or phrases.is_plural(noun) or noun.dependent("conj", "nummod"):
        return None
    indefinite = any(word.norm != "the" for word in noun.dependents("det"))
    mention = None if indefinite else again(noun, facts, apart=clause)
    return None if mention is None else _said_of(clause, noun, mention, facts)


def _is_introduced(noun: Token, clause: Token, facts: Facts) -> bool:
    """Whether an indefinite singular has a clause that ends the sentence, and that can be about no nearer noun."""
    if clause.relation != "acl" or mark_before(clause) or word_after(clause) or clauses.marker(clause):
        return False
    if not any(word.norm in ("a", "an") for word in noun.dependents("det")) or not facts.is_upward(noun):
        return False
    if noun.xpos != "NN" or noun.lemma in _EMPTY_NOUNS or noun.dependent("conj") or len(noun.dependents("acl")) > 1:
        return False
    last = word_before(clause)
    return last is noun or (last is not None and last.upos == "PROPN" and clause.lemma not in ("locate", "situate"))


def _said_of(clause: Token, noun: Token, mention: Piece, facts: Facts) -> Detachment | None:
    own = clauses.subject_of(clause)
    if own is not None:
        fits = phrases.is_relative_pronoun(own) and own.norm != "whose" and is_statement(clause)
        return Detachment((clause,), (swap(pieces_of(clause), own, mention),)) if fits else None
    complete = any(clause.precedes(word) and not word.is_punct for word in clause.children)
    pieces = as_sentence(clause, facts, subject=noun) if complete and not clause.dependent("amod", "compound") else None
    return None if pieces is None else Detachment((clause,), (pieces,))
