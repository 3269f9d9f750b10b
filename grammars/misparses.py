"""Signs that the parser has drawn a phrase wrongly, so that deleting it would break the sentence."""

from __future__ import annotations

from typing import TYPE_CHECKING

from grammars import clauses, deletion, phrases
from grammars import verb_classes as verbs
from grammars.parsing import CLAUSE_VERBS
from grammars.punctuation import extent, mark_after, mark_before, phrase_from, word_after

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token


def holds_a_joint(phrase: Token) -> bool:
    """Whether a wrong parse has put the "and" between two other phrases at the edge of this one."""
    return phrase.relation not in ("conj", "cc") and any(word.upos == "CCONJ" for word in extent(phrase))


def leaves_a_seam(phrase: Token) -> bool:
    """Whether "and" would end the sentence, or two nouns would meet. Then the parse has cut the phrase short."""
    first, last = extent(phrase)
    before, after = first.previous, last.next
    if before is None or phrase.relation in ("conj", "cc"):
        return False
    if (before.norm == "of" and first.upos == "ADP") or _may_go_on(phrase):
        return True
    if after is None or after.is_punct:
        return before.upos == "CCONJ" and word_after(phrase) is None
    following = after.parent if after.relation in ("det", "amod", "compound") and after.parent else after
    nominal = all(word.upos in ("NOUN", "PROPN") for word in (before, following))
    return nominal and first.upos == "ADP" and following.relation != "nsubj" and not phrases.is_time(following)


def may_hide_the_main_clause(phrase: Token, head: Token) -> bool:
    """Where the parse of a whole sentence has no subject, the subject or the verb may be in any large phrase."""
    sentence = phrase.sentence
    if head.parent is not None or sentence.sound or sentence[-1].text != "." or phrase.relation in ("amod", "advmod"):
        return False
    return not (clauses.subject_of(head) or head.dependent("expl") or clauses.is_imperative(head))


def _may_go_on(phrase: Token) -> bool:
    """Whether what follows the phrase may be part of it: "by the time [reviews came]", "for a child [to read]"."""
    host, after = phrase.parent, word_after(phrase)
    if after is None or host is None or phrase.precedes(host) or phrase.relation not in ("obl", "nmod", "acl"):
        return False
    next_phrase, mark = phrase_from(after), mark_after(phrase)
    if next_phrase is None or (phrases.is_aside(phrase) and phrase.relation != "acl"):
        return False
    if mark is not None:  # "in a poem, [the Pestlied]"
        named = next_phrase.relation in ("appos", "obj") and mark.text == "," and not mark_before(phrase)
        return named and next_phrase.parent is not None and next_phrase.parent.relation != "nsubj"
    if after.xpos == "TO":
        return clauses.marker(phrase) == "for" and not phrases.is_measure(phrase) and phrase.upos == "NOUN"
    subject = clauses.subject_of(next_phrase)
    bare = subject is not None and extent(subject)[0] is after and not after.xpos.startswith("W")
    return bare and next_phrase.parent is not None and next_phrase.parent.lemma not in CLAUSE_VERBS


def may_complete_the_verb(phrase: Token, noun: Token) -> bool:
    """The parser may give the "to the road" of "links the farm to the road" to the noun."""
    verb = noun.parent if noun.relation == "obj" and phrase.relation == "nmod" else None
    if verb is None or verb.lemma not in deletion.NEEDS_PHRASE | verbs.NEEDS_GOAL:
        return False
    return clauses.marker(phrase) in ("to", "with", "into", "from") and not verb.dependent("obl")


def is_misread_participle(phrase: Token) -> bool:
    """A past "participle" with an object is the main verb, and the "boxing" of "a Leeds boxing club" is no verb."""
    if phrase.deprel != "acl" or mark_before(phrase) or phrase.dependent("mark", "aux"):
        return False
    thing = phrase.dependent("obj")
    if phrase.xpos == "VBG":
        return (
            thing is not None and thing is extent(phrase)[1] and phrases.is_bare(thing) and not phrases.is_plural(thing)
        )
    gerund = any(word.xpos == "VBG" for word in phrase.dependents("xcomp"))
    fronted = any(word.precedes(phrase) for word in phrase.dependents("obl"))
    return fronted or gerund or (thing is not None and phrase.lemma not in ("name", "call", "title", "dub", "entitle"))
