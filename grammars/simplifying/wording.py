"""Where a word may give way to a plainer one, and in which form."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from grammars import clauses, morphology, phrases
from grammars.edits import rule
from grammars.punctuation import extent, mark_after, mark_before
from grammars.simplifying import plain_words as plain
from grammars.wordlist import words

if TYPE_CHECKING:
    from pipeline.analysis.sentence import Token

_COUNTING = words("many enough several")  # plain adjectives that stand where a determiner does
_NEEDS_THE = words("first last main best same")
_OPENERS = words("so but still also")
_LONGEST_PHRASE = max(len(phrase.split()) for phrase in plain.PHRASES)


@rule(example=("The council purchased land.", "The council bought land."), never="The idea occurred to her.")
def plain_word(word: Token) -> str | None:
    """The lemma of a listed plain word that fits the word's place."""
    if word.upos == "VERB":
        return _plain_verb(word)
    if word.upos == "NOUN":
        return plain.NOUNS.get(word.lemma) if is_free_noun(word) else None
    if word.upos == "ADJ":
        return _plain_adjective(word)
    return _plain_adverb(word) if word.upos == "ADV" else None


@rule(example=("She left prior to the vote.", "She left before the vote."), never="She is best known as a poet.")
def plain_phrase(run: Sequence[Token]) -> tuple[int, str] | None:
    """How many of the first words have a listed plain phrase, and that phrase."""
    for size in range(min(len(run), _LONGEST_PHRASE), 0, -1):
        text = " ".join(word.norm for word in run[:size])
        if text in plain.PHRASES and _phrase_fits(text, run[0], run[size - 1]):
            return size, plain.PHRASES[text]
    return None


def _phrase_fits(text: str, first: Token, last: Token) -> bool:
    before, after = first.previous, last.next
    if after is None or (before is not None and before.norm in ("not", "n't")):
        return False
    if text == "known as":
        graded = any(word.norm not in ("also", "now", "often", "formerly") for word in first.dependents("advmod"))
        return (
            not graded
            and not (before and before.norm.startswith(("become", "became", "becoming")))
            and after.norm not in ("a", "an", "one", "being")
        )
    if text in ("in addition", "as a result", "at present"):
        return before is None and after.text == ","
    if text in ("a number of", "a variety of", "a large number of"):
        return after.upos in ("NOUN", "ADJ") and after.norm not in ("different", "other")
    if last.norm in ("located", "situated"):
        return after.norm in ("in", "on", "at", "near", "between", "along", "about") or after.upos == "NUM"
    if text == "within":
        return first.parent is not None and first.parent.upos == "PROPN" and not phrases.is_time(first.parent)
    if text == "as well as":
        item = first.parent
        listed = item is not None and item.relation == "conj" and phrases.is_nominal(item)
        return listed and all(word.relation != "nsubj" for word in first.ancestors())
    if text in ("along with", "together with"):
        return before is not None and before.upos != "VERB"
    if text == "such as":
        return after.upos != "ADP"
    if text == "rather than":
        return after.upos != "VERB" or after.xpos == "VBG"
    if text == "upon":
        return after.xpos != "VBG" and after.upos not in ("PROPN", "PUNCT") and bool(before and before.upos == "VERB")
    if text == "throughout":
        return first.parent is not None and phrases.is_time(first.parent) and first.relation == "case"
    return text != "regarding" or first.relation == "case"


def _plain_verb(verb: Token) -> str | None:
    thing = verb.dependent("obj", "nsubj:pass") or (
        verb.parent if verb.xpos == "VBN" and verb.relation == "acl" else None
    )
    passive = verb.xpos == "VBN" and not verb.dependent("obj") and thing is not None
    completed = verb.dependent("xcomp", "ccomp")
    found = plain.VERBS.get(verb.lemma) or (plain.TRANSITIVE_VERBS.get(verb.lemma) if thing and not completed else None)
    if found is None or verb.dependent("compound:prt") or verb.relation in ("amod", "compound", "case"):
        return None
    marks = {clauses.marker(word) for word in verb.dependents("obl", "advcl")} | {verb.next.norm if verb.next else ""}
    if marks & plain.OTHER_SENSE.get(verb.lemma, set()) or plain.NEEDS_PREPOSITION.get(verb.lemma, "") not in marks | {
        ""
    }:
        return None
    if thing is not None and thing.lemma in plain.OTHER_OBJECTS.get(verb.lemma, ()):
        return None
    if verb.lemma in plain.ONLY_OBJECTS and not (thing and thing.lemma.lower() in plain.ONLY_OBJECTS[verb.lemma]):
        return None
    if verb.lemma == "create" and thing is not None and (passive or thing.upos == "PROPN"):
        return None  # a state or a firm is not "made"
    if verb.lemma in ("declare", "proclaim") and not verb.dependent("ccomp"):
        return None
    if verb.lemma == "occur" and clauses.tense(verb) == "present" and verb.dependent("obl"):
        return None  # "gypsum occurs in rock"
    if verb.lemma in plain.NAMING:
        return found if passive and verb.next is not None and verb.next.upos not in ("ADP", "PART") else None
    if (passive and found in plain.NO_PASSIVE) or (completed and verb.lemma in plain.NOT_WITH_A_CLAUSE):
        return None
    if found in ("have", "get") and verb.xpos in ("VBN", "VBG"):
        return None
    if verb.lemma == "remain" and not marks & {"in", "at", "with", "there"}:
        return None
    if verb.lemma in ("state", "assert", "contend", "intend", "cease") and bool(completed) == (found == "stop"):
        return None
    parted = " " in found and not passive and thing is not None and (phrases.is_pronoun(thing) or thing.precedes(verb))
    return None if parted else found


def is_free_noun(noun: Token) -> bool:
    """Not part of a term, as in "error rate" or "standard error"."""
    return noun.relation not in ("compound", "flat") and not noun.dependent("compound", "flat")


def _plain_adjective(adjective: Token) -> str | None:
    found, noun = plain.ADJECTIVES.get(adjective.norm), adjective.parent
    if found is None or adjective.dependent("obl") or adjective.relation == "conj" or adjective.dependent("conj"):
        return None
    before = noun is not None and adjective.relation == "amod"
    if found in _COUNTING | _NEEDS_THE | {"earlier", "later", "extra", "different", "large", "remaining", "coming"}:
        if noun is None or not before or adjective.children:
            return None
        article = noun.dependent("det", "nmod:poss")
        if found in _COUNTING and (article or extent(noun)[0].relation == "nummod" or noun.dependent("nummod")):
            return None
        if found in _NEEDS_THE and (article is None or article.norm in ("a", "an")):
            return None
        if found == "large" and noun.lemma not in plain.SIZED:
            return None
    if found == "needed" and adjective.dependent("xcomp", "csubj", "advcl", "ccomp"):
        return None
    return None if found in ("better", "worse", "needed", "populated") and not adjective.children and before else found


def _plain_adverb(adverb: Token) -> str | None:
    found, head = plain.ADVERBS.get(adverb.norm), adverb.parent
    if found is None or head is None or any(not word.is_punct for word in adverb.children):
        return None
    opens = adverb.previous is None
    following = adverb.next
    if found in _OPENERS:
        return found if opens or (found == "also" and not mark_before(adverb)) else None
    if found == "very":
        return found if following is head and head.xpos in ("JJ", "RB") else None
    if found == "about":
        return found if following is not None and following.upos in ("NUM", "SYM") else None
    if found in ("first", "once", "fully", "greatly"):
        return found if following is head and head.xpos in ("VBN", "VBD") and head.relation != "amod" else None
    if found == "usually" and clauses.tense(head) == "past" and head.upos == "ADJ":
        return None  # "the reviews were generally good"
    if found in ("earlier", "at once", "at the same time", "after that"):
        if following is not None and following.norm in ("after", "before", "following"):
            return None
        return found if opens or (head.precedes(adverb) and (not following or following.is_punct)) else None
    if adverb.norm == "shortly":
        return found if following is not None and following.norm.startswith("after") else None
    return None if found == "now" and clauses.tense(head) == "past" and not mark_after(adverb) else found


def in_form_of(lemma: str, word: Token, text: str) -> str | None:
    """The lemma inflected as `text` inflects the word. A splitting rule may have given that another form."""
    if word.upos not in ("VERB", "NOUN"):
        return lemma
    tags = (word.xpos,) if text.lower() == word.norm else ("VBD", "VBZ", "VB", "VBG")
    for tag in tags:
        if len(tags) == 1 or morphology.inflect(word.lemma, tag) == text.lower():
            return morphology.inflect(lemma, "VB" if tag == "VBP" else tag)
    return None
