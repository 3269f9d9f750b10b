"""Where a sentence may be cut."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses
from grammars.edits import Facts
from grammars.noun_classes import UNITS
from grammars.numerals import CARDINALS
from grammars.punctuation import (
    BRACKETS,
    extent,
    leaves_its_bracket,
    mark_after,
    open_brackets,
    phrase_from,
    quotations,
    word_after,
    word_before,
)

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_SHORT = 6  # words in a phrase that can follow an aside and still be read with the verb before it


def is_rewritable(root: Token) -> bool:
    """Not a fragment, a question, or a lead-in that ends in a colon."""
    plain = is_statement(root) and not clauses.is_question(root) and not clauses.is_fragment(root)
    return plain and root.sentence[-1].text != ":"


def is_statement(clause: Token) -> bool:
    """Whether it has a subject and a tense, and so reads as a sentence."""
    subject = clauses.subject_of(clause) or clause.dependent("expl")
    if subject is None or _is_miscounted(subject):
        return False
    return clauses.is_clause(clause) and clauses.finite_verb(clause) is not None


def _is_miscounted(noun: Token) -> bool:
    """ "four Grand Slam mixed doubles titles": a singular with a count is only the start of a noun phrase."""
    counts = (CARDINALS.get(word.norm, 0) for word in noun.dependents("nummod") if word.precedes(noun))
    return noun.xpos in ("NN", "NNP") and noun.lemma not in UNITS and any(count > 1 for count in counts)


def is_enclosed(phrase: Token) -> bool:
    """Whether the phrase begins inside a quotation, or shares a bracket with other words."""
    first, last = extent(phrase)
    if any(opening.precedes(first) and first.precedes(closing) and first.previous is not opening
           for opening, closing in quotations(phrase.sentence)):  # fmt: skip
        return True
    depth = open_brackets(phrase.sentence.tokens[: first.index])
    whole = first.previous and first.previous.text in BRACKETS and last.next and last.next.text in BRACKETS.values()
    return depth > bool(whole and not leaves_its_bracket(phrase))


def leaves_a_scar(phrase: Token) -> bool:
    """Whether the words on either side of the phrase may belong with it, whatever the parser says."""
    before, after, host = word_before(phrase), word_after(phrase), phrase.parent
    if before is None or host is None or phrase.precedes(host):
        return False
    if before.upos == "CCONJ" or (before.norm == "is" and before.previous and before.previous.norm == "that"):
        return True
    if extent(phrase)[0].norm == "but" and _awaits_but(phrase):
        return True
    if after is None or phrase.relation not in ("acl", "advcl"):
        return False
    bracketed = (mark := mark_after(phrase)) is not None and mark.text in BRACKETS.values()
    if bracketed or any(word.relation == "nsubj" for word in phrase.ancestors()):
        return False
    following = phrase_from(after)
    if following is None:
        return False
    long = following.relation == "obl" and len(following.subtree) > _SHORT
    return long or following.relation in ("appos", "advcl", "acl", "nmod")


def _awaits_but(phrase: Token) -> bool:
    """Whether a "not only" before the phrase has had no "but" yet."""
    earlier = " ".join(token.norm for token in phrase.sentence.tokens[: extent(phrase)[0].index])
    return "not only" in earlier.rpartition(" but ")[2]


def needed_for(host: Token, phrase: Token) -> frozenset[Token]:
    """What has to be detached before a clause can leave its host: the host, and the conjuncts that follow it."""
    later = {word for word in host.dependents("conj", "parataxis") if phrase.precedes(word) and clauses.is_clause(word)}
    return frozenset(later | ({host} if host.head is not None else set()))


def is_free(host: Token, facts: Facts) -> bool:
    """Whether nothing in the clause reaches over what is joined to it: a condition, a source, "not only"."""
    if not clauses.is_clause(host) or clauses.is_imperative(host) or not facts.is_asserted(host):
        return False
    if any(clauses.is_condition(word) or word.deprel == "cc:preconj" for word in host.children):
        return False
    if any(host.precedes(word) for word in host.dependents("cc")):
        return False  # the parser has found nothing for it to join
    if host.upos == "VERB" and any(_is_misjoined(word, host) for word in host.dependents("conj")):
        return False
    if any(word.norm == "only" and word.relation == "advmod" for word in host.children):
        return False
    sourced = any(clauses.marker(word) == "according to" or word.norm == "reportedly" for word in host.children)
    return not (sourced and facts.strict)


def _is_misjoined(conjunct: Token, host: Token) -> bool:
    """A noun among verbs, or a passive participle after an active verb, is part of something else."""
    if not clauses.is_clause(conjunct):
        return conjunct.upos in ("NOUN", "PROPN")
    lone = conjunct.dependent("obl:agent") and not conjunct.dependent("aux", "nsubj", "cc")
    return bool(lone) and not clauses.is_passive(host)


def is_last(phrase: Token) -> bool:
    """Whether only further clauses follow it under its head."""
    siblings = phrase.parent.children if phrase.parent else ()
    return all(word.relation in ("punct", "conj", "parataxis") for word in siblings if phrase.precedes(word))


def follows_a_clause(phrase: Token) -> bool:
    """Whether the words before it end another clause, to which it may belong."""
    last, host = word_before(phrase), phrase.parent
    above = (last, *last.ancestors()) if last and host else ()
    return any(clauses.is_clause(word) and host is not None and word.is_descendant_of(host) for word in above)


def is_closed(phrase: Token) -> bool:
    """Whether a mark or the end of the sentence follows, and no further item of a list."""
    following = word_after(phrase)
    if following is None:
        return True
    holder = next(
        (
            word
            for word in (following, *following.ancestors())
            if extent(word)[0] is following and word.relation in ("conj", "appos")
        ),
        None,
    )
    listed = holder is not None and not clauses.is_clause(holder) and holder.relation == "conj"
    return mark_after(phrase) is not None and not listed
